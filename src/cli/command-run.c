/* riposte-cli run: plays a battle and prints what happened. */
#include "analysis/narration.h"
#include "analysis/stories/formula-story.h"
#include "analysis/stories/turn-story.h"
#include "cli/console.h"
#include "cli/project.h"
#include "export/run-json.h"

#define RULE_INDENT 19

static gboolean as_json;
static gboolean with_reasons;

static void
print_json(const RpRun *run)
{
  g_autoptr(RpJsonWriter) writer = rp_json_writer_new();

  rp_json_begin_object(writer, NULL, RP_JSON_BLOCK);
  rp_run_write_json(run, writer);
  rp_json_end(writer);
  rp_cli_print_json(writer);
}

/* Returns the lines that tell of a rule or a formula with the values that it saw; or NULL. */
static GStrv
tell_story(const RpPlayback *playback, int index)
{
  RpEventKind kind = rp_run_get_event(rp_playback_get_run(playback), index)->kind;
  g_autofree char *text = kind == RP_EVENT_RULE       ? rp_turn_story_tell_rule(playback, index)
                          : kind == RP_EVENT_RECKONED ? rp_formula_story_tell(playback, index)
                                                      : NULL;

  return text != NULL ? g_strsplit(text, "\n", -1) : NULL;
}

/* The values in a story have no line of their own. */
static gboolean
is_in_story(const RpRun *run, const RpEvent *event)
{
  const RpEvent *cause = rp_run_get_event(run, event->cause);

  if (cause == NULL || cause->kind == RP_EVENT_RECKONED)
    return cause != NULL;
  return cause->kind == RP_EVENT_RULE && event->command == RP_NONE &&
         event->kind != RP_EVENT_FORCED;
}

static void
append_event(GString *log, const RpPlayback *playback, int index)
{
  const RpRun *run = rp_playback_get_run(playback);
  const RpEvent *event = rp_run_get_event(run, index);
  g_auto(GStrv) lines = tell_story(playback, index);
  g_autofree char *time = rp_narrate_tick(event->tick);
  g_autofree char *text = rp_narrate_event(run, event);

  if (!with_reasons && rp_event_is_bookkeeping(event))
    return;
  for (int i = 0; lines != NULL && lines[i] != NULL; i++)
    g_string_append_printf(log, "%*s%s\n", i == 0 ? RULE_INDENT : RULE_INDENT + 2, "", lines[i]);
  if (lines == NULL && !is_in_story(run, event))
    g_string_append_printf(log, "%8s %6d  %s\n", time, event->tick, text);
}

/* g_print() flushes at each call, so the log is printed in one. */
static void
print_log(const RpPlayback *playback)
{
  const RpRun *run = rp_playback_get_run(playback);
  g_autoptr(GString) log = g_string_new(NULL);
  g_autofree char *end = rp_narrate_tick(rp_run_get_ticks(run));
  RpActorView actor;

  for (int i = 0; i < rp_run_count_events(run); i++)
    append_event(log, playback, i);
  g_string_append_printf(log, "%8s %6d  %s\n\n", end, rp_run_get_ticks(run),
                         rp_narrate_outcome(rp_run_get_outcome(run)));
  for (int i = 0; rp_run_view_actor(run, i, rp_run_get_duration(run), &actor); i++)
    g_string_append_printf(log, "%s: %" G_GINT64_FORMAT "/%" G_GINT64_FORMAT "\n", actor.name,
                           actor.hp, actor.max_hp);
  g_print("%s", log->str);
}

static gboolean
play(const RpCliCall *call, GError **error)
{
  g_autoptr(RpPlayback) playback = rp_cli_project_play(
      call->project, with_reasons && !as_json ? RP_DETAIL_REASONS : RP_DETAIL_SCENES, error);

  if (playback == NULL)
    return FALSE;

  const RpRun *run = rp_playback_get_run(playback);
  if (as_json)
    print_json(run);
  else
    print_log(playback);
  return TRUE;
}

const RpCliCommand rp_run_command = {
  "run",
  N_("PROJECT"),
  N_("Play a battle and print its log"),
  .n_operands = 1,
  .plays_project = TRUE,
  .options =
      (const GOptionEntry[]){
          { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_("Print JSON") },
          { "why", 0, 0, G_OPTION_ARG_NONE, &with_reasons,
            N_("Add to the log why each move and target was chosen, and each trigger fired or "
               "not") },
          { NULL },
      },
  .run = play,
};
