#include "analysis/timing/paces.h"

#include "runtime/program/program.h"

typedef struct {
  int beat, length;
  int speed;       /* 0 for a hit-stop */
  int order;       /* among those of one beat */
  int row;         /* of the dragged list, in any pass, that it is or is called by; or -1 */
  gboolean is_own; /* it is that row's step itself */
} Pace;

/* Follows the calls that led to @timing. */
static void
trace_pace(const RpPass *pass, const RpTiming *timing, Pace *pace)
{
  const RpRun *run = rp_playback_get_run(pass->playback);
  int first = rp_pass_get_bar(pass, 0)->timing.step;

  pace->is_own = rp_pass_get_bar(pass, timing->step - first) != NULL;
  pace->row = -1;
  for (; timing != NULL; timing = rp_run_get_timing(run, timing->caller)) {
    if (pace->row < 0 && rp_pass_get_bar(pass, timing->step - first) != NULL)
      pace->row = timing->step - first;
    if (timing->caller != 0)
      pace->order = timing->caller;
  }
}

static gboolean
keeps_ahead(const RpPass *pass, const RpTiming *timing, gboolean pushes)
{
  if (pass->caller == NULL || timing->pass == pass->number || timing->reached < pass->last_beat)
    return FALSE;
  return (pushes && pass->caller->record->wait) ||
         timing->caller == rp_pass_get_bar(pass, 0)->timing.caller;
}

GArray *
rp_paces_list(const RpPass *pass, int reach, gboolean pushes)
{
  const RpRun *run = rp_playback_get_run(pass->playback);
  GArray *paces = g_array_new(FALSE, FALSE, sizeof(Pace));
  const RpTiming *timing;

  for (int number = 1; (timing = rp_run_get_timing(run, number)) != NULL &&
                       timing->reached <= pass->last_beat + reach;
       number++) {
    const RpStepRecord *step = &rp_run_get_program(run)->steps[timing->step];
    gboolean slows = step->kind == RP_STEP_KIND(slow_motion);
    Pace pace = { timing->reached + timing->delay, timing->length,
                  slows ? ((const RpSlowMotionArgs *)step->args)->speed : 0, number };
    gboolean counts = pace.beat >= pass->beat - reach &&
                      (number < pass->number || !keeps_ahead(pass, timing, pushes));

    if (timing->done && counts && (slows || step->kind == RP_STEP_KIND(hit_stop))) {
      trace_pace(pass, timing, &pace);
      g_array_append_val(paces, pace);
    }
  }
  return paces;
}

static int
compare_paces(gconstpointer a, gconstpointer b)
{
  const Pace *one = a, *other = b;

  return one->beat != other->beat ? one->beat - other->beat : one->order - other->order;
}

int
rp_paces_count_ticks(const GArray *paces, const GArray *schedule, int beat)
{
  const RpEntrance *all = (const RpEntrance *)schedule->data;
  g_autoptr(GArray) moved = g_array_copy((GArray *)paces);
  RpBudget budget = { G_MAXSIZE };
  RpClock clock = { 0 };
  int ticks;

  for (guint i = 0; i < moved->len; i++) {
    Pace *pace = &g_array_index(moved, Pace, i);

    if (pace->row >= 0)
      pace->beat += all[pace->row].start - all[pace->row].bar->beat;
    if (pace->is_own)
      pace->length = all[pace->row].length;
  }
  g_array_sort(moved, compare_paces);
  for (guint i = 0; i < moved->len; i++) {
    const Pace *pace = &g_array_index(moved, Pace, i);

    clock.now = pace->beat;
    if (pace->speed == 0)
      rp_clock_stop(&clock, pace->length, &budget);
    else
      rp_clock_slow(&clock, pace->speed, pace->length, &budget);
  }
  ticks = rp_clock_get_tick(&clock, beat);
  rp_clock_clear(&clock);
  return ticks;
}
