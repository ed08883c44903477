#include "editor/log/reasons.h"

#include <glib/gi18n.h>

#include "analysis/narration.h"
#include "analysis/stories/formula-story.h"
#include "analysis/stories/turn-story.h"
#include "model/document/value.h"
#include "model/tree/path.h"

/* Machines that keep each other going make chains as long as the battle. */
#define MOST_CAUSES 30

static void
clear_reason(gpointer reason)
{
  g_free(((RpReason *)reason)->text);
}

static GArray *
new_reasons(void)
{
  GArray *reasons = g_array_new(FALSE, FALSE, sizeof(RpReason));

  g_array_set_clear_func(reasons, clear_reason);
  return reasons;
}

static void
add_reason(GArray *reasons, int event, char *text)
{
  g_array_append_vals(reasons, &(RpReason){ event, text }, 1);
}

static char *
word_cause(const RpRun *run, const RpEvent *event)
{
  g_autofree char *time = rp_narrate_tick(event->tick);
  g_autofree char *sentence = rp_narrate_event(run, event);

  return g_strdup_printf("%s  %s", time, sentence);
}

GArray *
rp_reasons_list_causes(const RpPlayback *playback, int index)
{
  const RpRun *run = rp_playback_get_run(playback);
  const RpEvent *event = rp_run_get_event(run, index);
  GArray *reasons = new_reasons();

  while (event != NULL && reasons->len < MOST_CAUSES) {
    index = event->cause;
    event = rp_run_get_event(run, index);
    if (event == NULL || event->kind == RP_EVENT_RULE || event->kind == RP_EVENT_TURN)
      break;
    add_reason(reasons, index, word_cause(run, event));
    if ((event->kind == RP_EVENT_COMMAND && event->from == NULL) || event->kind == RP_EVENT_TIMER)
      break;
  }
  return reasons;
}

static gboolean
is_trigger(const RpEvent *event)
{
  return event->kind == RP_EVENT_TRIGGERED || event->kind == RP_EVENT_UNTRIGGERED;
}

/* With @alone, its own sentence is the heading already. */
static void
add_trigger(GArray *reasons, const RpPlayback *playback, int index, gboolean alone)
{
  const RpRun *run = rp_playback_get_run(playback);
  const RpEvent *event = rp_run_get_event(run, index);
  const char *path = rp_build_get_row_path(rp_playback_get_build(playback), event->row);
  RpNode *when = path != NULL
                     ? rp_node_get(rp_path_lookup(rp_playback_get_root(playback), path), "when")
                     : NULL;
  g_autofree char *sentence = alone ? NULL : rp_narrate_event(run, event);
  g_autoptr(GString) text = g_string_new(sentence);

  if (when != NULL && event->amount <= RP_HINDRANCE_CHANCE) {
    g_autofree char *condition = rp_value_format(when);

    g_string_append(text, alone ? "" : "\n");
    g_string_append_printf(
        text, event->amount == RP_HINDRANCE_CONDITION ? _("“%s” fails") : _("“%s” holds"),
        condition);
    rp_formula_story_append_values(text, run, index);
  }
  if (text->len > 0)
    add_reason(reasons, index, g_strdup(text->str));
}

GArray *
rp_reasons_list_triggers(const RpPlayback *playback, int index)
{
  const RpRun *run = rp_playback_get_run(playback);
  const RpEvent *asked = rp_run_get_event(run, index);
  const RpEvent *event = rp_run_get_event(run, asked->cause);
  gboolean is_command = asked->kind == RP_EVENT_COMMAND;
  GArray *reasons = new_reasons();

  if (is_trigger(asked))
    add_trigger(reasons, playback, index, TRUE);
  else if (is_command && event != NULL && is_trigger(event))
    add_trigger(reasons, playback, asked->cause, FALSE);
  if (!is_command && asked->kind != RP_EVENT_DAMAGE && asked->kind != RP_EVENT_DEATH)
    return reasons;
  for (int i = index + 1; asked->command != RP_NONE && reasons->len < MOST_CAUSES &&
                          (event = rp_run_get_event(run, i)) != NULL;
       i++) {
    if (is_trigger(event) && event->command == asked->command)
      add_trigger(reasons, playback, i, FALSE);
  }
  return reasons;
}

static char *
word_row(const RpPlayback *playback, int index)
{
  const RpEvent *event = rp_run_get_event(rp_playback_get_run(playback), index);
  const char *path = rp_build_get_row_path(rp_playback_get_build(playback), event->row);
  g_autofree char *list_path = rp_path_get_parent(path);
  RpNode *row = rp_path_lookup(rp_playback_get_root(playback), path);
  g_autofree char *condition = rp_value_format(rp_node_get(row, "when"));
  int number = rp_path_get_row(path, list_path) + 1;
  GString *text;

  if (event->kind == RP_EVENT_STATE)
    return g_strdup_printf(_("Row %d is taken, to %s"), number, event->to);
  text = g_string_new(NULL);
  g_string_printf(text, event->amount != 0 ? _("Row %d: “%s” holds") : _("Row %d: “%s” fails"),
                  number, condition);
  rp_formula_story_append_values(text, rp_playback_get_run(playback), index);
  return g_string_free(text, FALSE);
}

GArray *
rp_reasons_list_rows(const RpPlayback *playback, int index)
{
  const RpRun *run = rp_playback_get_run(playback);
  const RpEvent *asked = rp_run_get_event(run, index);
  GArray *reasons = new_reasons();
  int sent = asked->kind == RP_EVENT_SENT ? index : asked->cause;
  const RpEvent *event;

  if (asked->kind != RP_EVENT_SENT && asked->kind != RP_EVENT_STATE &&
      asked->kind != RP_EVENT_IGNORED)
    return reasons;
  for (int i = MAX(sent + 1, rp_run_find_event(run, asked->tick));
       (event = rp_run_get_event(run, i)) != NULL && event->tick == asked->tick; i++) {
    if ((event->kind == RP_EVENT_TRIED || event->kind == RP_EVENT_STATE) && event->row != RP_NONE &&
        event->cause == sent && event->actor == asked->actor)
      add_reason(reasons, i, word_row(playback, i));
  }
  return reasons;
}

GArray *
rp_reasons_list_rules(const RpPlayback *playback, int index)
{
  const RpRun *run = rp_playback_get_run(playback);
  int turn = rp_turn_story_find_turn(run, index);
  GArray *reasons = new_reasons();

  for (int i = turn; (i = rp_turn_story_find_next_rule(run, turn, i)) != RP_NONE;) {
    RpReason reason = { i, rp_turn_story_tell_rule(playback, i) };

    g_array_insert_val(
        reasons, rp_run_get_event(run, i)->verdict >= RP_VERDICT_CHOSEN ? 0 : reasons->len, reason);
  }
  return reasons;
}

GArray *
rp_reasons_list_formulas(const RpPlayback *playback, int index)
{
  const RpRun *run = rp_playback_get_run(playback);
  g_autoptr(GArray) found = rp_formula_story_find(run, index);
  GArray *reasons = new_reasons();

  for (guint i = 0; i < found->len; i++) {
    int entry = g_array_index(found, int, i);
    const RpEvent *formula = rp_run_get_event(run, entry);
    g_autofree char *story = rp_formula_story_tell(playback, entry);
    gboolean is_part = g_str_equal(formula->from, "amount") &&
                       rp_run_get_event(run, index)->amount < formula->amount;

    add_reason(
        reasons, entry,
        g_strjoin("\n", story, is_part ? _("This blow lands only a part of it") : NULL, NULL));
  }
  return reasons;
}
