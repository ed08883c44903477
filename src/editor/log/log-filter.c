#include "editor/log/log-filter.h"

#include <glib/gi18n.h>

#include "analysis/narration.h"

#define KIND(name) ((guint64)1 << RP_EVENT_##name)

const RpChoice rp_log_groups[] = {
  { "all", N_("All Kinds") },
  { "commands", N_("Commands") },
  { "health", N_("Health and Death") },
  { "states", N_("State Changes") },
  { "events", N_("Events and Timers") },
  { "ignored", N_("Ignored Events and Faults") },
  { "stats", N_("Stats and Statuses") },
  { "triggers", N_("Triggers, Fired or Not") },
  { "grid", N_("Walking") },
  { 0 },
};

/* The kinds in each of those groups. */
static const guint64 group_kinds[] = {
  ~(KIND(TRIED) | KIND(SAW) | KIND(TURN) | KIND(RULE) | KIND(RATED) | KIND(UNTRIGGERED) |
    KIND(RECKONED)),
  KIND(COMMAND) | KIND(IDLE) | KIND(WAVE) | KIND(GOAL) | KIND(END),
  KIND(DAMAGE) | KIND(HEAL) | KIND(MISS) | KIND(DEATH) | KIND(REVIVE) | KIND(SUMMON) | KIND(LEAVE),
  KIND(STATE),
  KIND(SENT) | KIND(IGNORED) | KIND(TIMER) | KIND(NOTIFY) | KIND(SOUND) | KIND(MUSIC),
  KIND(IGNORED) | KIND(FAULT),
  KIND(STAT) | KIND(STATUS) | KIND(TARGET) | KIND(COUNTDOWN) | KIND(RESISTED) | KIND(ABSORBED) |
      KIND(SKIPPED) | KIND(FORCED),
  KIND(TRIGGERED) | KIND(UNTRIGGERED),
  KIND(STEP) | KIND(TOUCH) | KIND(EXAMINE) | KIND(ENCOUNTER),
};

G_STATIC_ASSERT(G_N_ELEMENTS(group_kinds) + 1 == G_N_ELEMENTS(rp_log_groups));
G_STATIC_ASSERT(RP_N_EVENT_KINDS <= 64);

gboolean
rp_log_concerns(const RpRun *run, const RpEvent *event, const char *actor)
{
  return actor == NULL || g_strcmp0(rp_run_get_actor_name(run, event->actor), actor) == 0 ||
         g_strcmp0(rp_run_get_actor_name(run, event->source), actor) == 0;
}

GArray *
rp_log_filter(const RpRun *run, const char *actor, const RpChoice *group)
{
  GArray *indexes = g_array_new(FALSE, FALSE, sizeof(int));
  guint64 kinds = group_kinds[group - rp_log_groups];
  const RpEvent *event;

  for (int i = 0; (event = rp_run_get_event(run, i)) != NULL; i++) {
    if ((kinds >> event->kind & 1) != 0 && rp_log_concerns(run, event, actor) &&
        (group != rp_log_groups || !rp_event_is_bookkeeping(event)))
      g_array_append_val(indexes, i);
  }
  return indexes;
}

guint
rp_log_count_before(const GArray *indexes, int index)
{
  guint low = 0, high = indexes->len;

  while (low < high) {
    guint middle = low + (high - low) / 2;

    if (g_array_index(indexes, int, middle) < index)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}
