#include "analysis/stories/turn-story.h"

#include <glib/gi18n.h>

#include "analysis/narration.h"
#include "analysis/stories/formula-story.h"
#include "analysis/surveys/step-index.h"
#include "model/document/value.h"
#include "model/fields/types.h"
#include "model/tree/path.h"

/* The chain ends at the first command: one that a trigger played was nobody's choice. */
int
rp_turn_story_find_turn(const RpRun *run, int index)
{
  const RpEvent *event = rp_run_get_event(run, index);

  while (event != NULL && event->kind != RP_EVENT_COMMAND && event->kind != RP_EVENT_IDLE)
    event = event->command != RP_NONE ? rp_run_get_event(run, event->cause) : NULL;
  if (event == NULL || event->kind == RP_EVENT_IDLE)
    return event != NULL ? event->cause : RP_NONE;
  event = rp_run_get_event(run, event->cause);
  return event != NULL && event->kind == RP_EVENT_RULE ? event->cause : RP_NONE;
}

int
rp_turn_story_find_next_rule(const RpRun *run, int turn, int index)
{
  const RpEvent *event;

  while (turn != RP_NONE && (event = rp_run_get_event(run, ++index)) != NULL &&
         event->kind != RP_EVENT_TURN) {
    if (event->kind == RP_EVENT_RULE && event->cause == turn)
      return index;
  }
  return RP_NONE;
}

/* ---- Rules ---- */

static void
append_aim(GString *text, const RpNode *rule, const RpEvent *chosen)
{
  const RpChoice *pick =
      rp_field_find_choice(rp_type_find_field(&rp_rule_type, "pick"), chosen->to);
  g_autofree char *prefer =
      rp_node_get(rule, "prefer") != NULL ? rp_value_format(rp_node_get(rule, "prefer")) : NULL;

  g_string_append_c(text, '\n');
  if (prefer != NULL)
    g_string_append_printf(text, _("Target: the highest “%s”"), prefer);
  else
    g_string_append_printf(text, _("Target: %s"), pick != NULL ? _(pick->label) : chosen->to);
}

char *
rp_turn_story_tell_rule(const RpPlayback *playback, int index)
{
  const RpRun *run = rp_playback_get_run(playback);
  const RpEvent *event = rp_run_get_event(run, index);
  const RpEvent *next = rp_run_get_event(run, index + 1);
  g_autofree char *path = rp_playback_locate(playback, event);
  const RpNode *rule = rp_path_lookup(rp_playback_get_root(playback), path);
  g_autofree char *sentence = rp_narrate_event(run, event);
  GString *text = g_string_new(sentence);

  if (rp_node_get_record_type(rule) != &rp_rule_type)
    rule = NULL;
  if (event->verdict == RP_VERDICT_CHOSEN) {
    if (next == NULL || next->kind != RP_EVENT_FORCED)
      append_aim(text, rule, event);
  } else if (rp_node_get(rule, "when") != NULL &&
             (event->verdict == RP_VERDICT_ALLOWED || event->verdict == RP_VERDICT_UNMET)) {
    g_autofree char *condition = rp_value_format(rp_node_get(rule, "when"));

    g_string_append_c(text, '\n');
    g_string_append_printf(text, _("Condition: %s"), condition);
  }
  rp_formula_story_append_values(text, run, index);
  return g_string_free(text, FALSE);
}

/* ---- A player's options ---- */

char *
rp_turn_story_tell_refusal(const RpRun *run, const RpOptionView *option)
{
  return rp_narrate_event(run, &(RpEvent){ .kind = RP_EVENT_RULE,
                                           .actor = rp_run_get_chooser(run),
                                           .source = RP_NONE,
                                           .name = option->move,
                                           .verdict = option->verdict,
                                           .from = option->obstacle,
                                           .amount = option->needs,
                                           .hp = option->has });
}

static RpNode *
find_move(const RpPlayback *playback, const char *cmd)
{
  const RpRun *run = rp_playback_get_run(playback);
  RpNode *root = rp_playback_get_root(playback);
  RpActorView actor = { 0 };

  rp_run_view_actor(run, rp_run_get_chooser(run), 0, &actor);
  return rp_moves_find_for(root, rp_node_get(rp_node_get(root, "characters"), actor.character),
                           cmd);
}

static char *
tell_cost(const RpNode *cost)
{
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < rp_node_get_length(cost); i++)
    g_string_append_printf(text, "%s%" G_GINT64_FORMAT " %s", i > 0 ? ", " : "",
                           rp_node_as_int(rp_node_get_nth(cost, i)), rp_node_get_key(cost, i));
  return g_string_free(text, text->len == 0);
}

char *
rp_turn_story_tell_terms(const RpPlayback *playback, const RpOptionView *option)
{
  int turns = (int)option->needs;

  switch (option->verdict) {
  case RP_VERDICT_ALLOWED:
    return tell_cost(rp_node_get(find_move(playback, option->move), "cost"));
  case RP_VERDICT_UNPAID:
    /* Translators: a stat, how much of it an actor has, and how much a move needs. */
    return g_strdup_printf(_("%s %lld of %lld"), option->obstacle, (long long)option->has,
                           (long long)option->needs);
  case RP_VERDICT_COOLING:
    return g_strdup_printf(ngettext("in %d turn", "in %d turns", turns), turns);
  case RP_VERDICT_BARRED:
    return g_strdup_printf(_("barred by %s"), option->obstacle);
  default:
    return g_strdup(_("no target"));
  }
}
