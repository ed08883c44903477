#include "analysis/timing/schedule.h"

#include "model/editing/edits.h"

/* How a step lets the list go on. */
typedef struct {
  gboolean wait;
  int overlap;
} Release;

static void
clear_entrance(gpointer entrance)
{
  rp_node_unref(((RpEntrance *)entrance)->step);
}

GArray *
rp_schedule_new(const RpPass *pass, guint n_rows)
{
  GArray *schedule = g_array_new(FALSE, FALSE, sizeof(RpEntrance));

  g_array_set_clear_func(schedule, clear_entrance);
  for (guint row = 0; row < n_rows; row++) {
    const RpBar *bar = rp_pass_get_bar(pass, row);
    RpEntrance entrance = { bar,
                            bar->beat,
                            bar->timing.held,
                            bar->timing.length,
                            bar->beat + bar->timing.held,
                            RP_FOREVER,
                            rp_bar_floats(bar),
                            rp_node_ref(bar->step) };

    g_array_append_val(schedule, entrance);
  }
  return schedule;
}

/* Whether @bar plays a clip on the actor of @wait, as one that walks does too. */
static gboolean
plays_for(const RpBar *bar, const RpBar *wait)
{
  return (rp_bar_is(bar, play) ||
          rp_step_has_trait(bar->record, RP_STEP_PURSUES | RP_STEP_ON_GRID)) &&
         bar->timing.done && bar->record->who == wait->record->who;
}

/* The overlap with which a Wait for Marker that came after its clip still holds nothing up. */
static int
find_idle_overlap(const RpEntrance *all, guint row)
{
  int overlap = 0;

  for (guint i = 0; i < row; i++) {
    if (plays_for(all[i].bar, all[row].bar))
      overlap = MAX(overlap, all[i].start + all[i].length - all[row].start);
  }
  return overlap;
}

/* For each row, the latest beat at which the list may come to it. One more follows the last. */
static int *
list_deadlines(const GArray *schedule)
{
  const RpEntrance *all = (const RpEntrance *)schedule->data;
  int *deadlines = g_new(int, schedule->len + 1);

  deadlines[schedule->len] = RP_FOREVER;
  for (guint row = schedule->len; row-- > 0;) {
    int own = !all[row].floats                    ? all[row].start
              : rp_bar_is(all[row].bar, wait_all) ? RP_FOREVER
                                                  : MIN(all[row].marker, all[row].due);

    deadlines[row] = MIN(own, deadlines[row + 1]);
  }
  return deadlines;
}

/* The beat by which the steps above @row end, as far as the engine knows at @beat. */
static int
find_horizon(const RpEntrance *all, guint row, int beat)
{
  int horizon = 0;

  for (guint i = 0; i < row; i++) {
    gboolean is_known =
        beat == RP_FOREVER || (all[i].start <= beat && rp_bar_is_foreseeable(all[i].bar));

    horizon = MAX(horizon, all[i].start + (is_known ? all[i].held : 0));
  }
  return horizon;
}

/* The beat at which the list goes on from @row, which it came to at @reached. */
static int
find_next(const RpEntrance *all, guint row, int reached, Release release)
{
  int next = all[row].start;

  if (!rp_bar_is_foreseeable(all[row].bar))
    release.overlap = 0;
  if (!rp_bar_is(all[row].bar, wait_all))
    return release.wait ? next + MAX(all[row].held - release.overlap, 0) : reached;
  if (!all[row].bar->timing.done)
    return next;
  if (release.overlap == 0)
    return MAX(next, find_horizon(all, row, RP_FOREVER));
  while (find_horizon(all, row, next) - release.overlap > next)
    next = find_horizon(all, row, next) - release.overlap;
  return next;
}

/* Lets the list go on as late as it can by @deadline. An overlap comes before not waiting, since
 * it keeps the next step tied to the end of this one, whatever art that depends on. */
static Release
choose_release(const RpEntrance *all, guint row, int deadline, Release old)
{
  const RpEntrance *own = &all[row];
  int excess = own->start + own->held - deadline;

  if (rp_bar_is(own->bar, wait_all) && !own->bar->timing.done)
    return old;
  if (rp_bar_is(own->bar, wait_all))
    return (Release){ old.wait, find_horizon(all, row, RP_FOREVER) <= deadline
                                    ? 0
                                    : MAX(find_horizon(all, row, deadline) - deadline, 1) };
  if (!old.wait)
    return old;
  if (own->start > deadline || (excess > 0 && !rp_bar_is_foreseeable(own->bar)))
    return (Release){ FALSE, 0 };
  return (Release){ TRUE, own->held > 0 ? MAX(excess, 0) : old.overlap };
}

static void
put_time(RpNode **step, const char *key, int old_ticks, int ticks)
{
  if (ticks != old_ticks)
    rp_record_put(step, key, rp_node_new_int(rp_ms_from_ticks(ticks)));
}

static void
write_step(RpEntrance *entrance, int delay, Release release)
{
  const RpStepRecord *record = entrance->bar->record;

  /* Without its delay, a step that takes no time has nothing to be waited for. */
  if (delay == 0 && record->delay > 0 && !rp_step_has_trait(record, RP_STEP_TIMED | RP_STEP_CALLS))
    release.wait = TRUE;
  put_time(&entrance->step, "delay", record->delay, delay);
  put_time(&entrance->step, "overlap", record->overlap, release.overlap);
  if (release.wait != record->wait)
    rp_record_put(&entrance->step, "wait", rp_node_new_bool(release.wait));
  /* Nothing waits for a loop that overlaps. */
  if (!release.wait && entrance->bar->timing.stays &&
      !rp_node_as_int(rp_node_get(entrance->step, "hold")))
    entrance->held = 0;
}

int
rp_schedule_settle(GArray *schedule)
{
  RpEntrance *all = (RpEntrance *)schedule->data;
  const RpPass *pass = all->bar->pass;
  g_autoptr(GArray) before = rp_schedule_new(pass, schedule->len);
  g_autofree int *old_deadlines = list_deadlines(before);
  g_autofree int *deadlines = list_deadlines(schedule);
  int reached = pass->beat;

  for (guint row = 0; row < schedule->len; row++) {
    RpEntrance *own = &all[row];
    Release release = { own->bar->record->wait, own->bar->record->overlap };
    int next;

    if (own->floats) {
      own->start = MIN(reached + own->bar->record->delay, deadlines[row]);
      own->held = rp_bar_is(own->bar, wait_marker) ? own->marker - own->start : 0;
    }
    /* What leaves the following steps as much room as before stays as it was written. */
    if (row + 1 < schedule->len &&
        deadlines[row + 1] - find_next(all, row, reached, release) !=
            old_deadlines[row + 1] - all[row + 1].bar->timing.reached &&
        deadlines[row + 1] != RP_FOREVER)
      release = choose_release(all, row, deadlines[row + 1], release);
    if (rp_bar_is(own->bar, wait_marker) && !own->floats && own->bar->timing.done)
      release.overlap = MAX(release.overlap, find_idle_overlap(all, row));
    next = find_next(all, row, reached, release);
    write_step(own, own->start - reached, release);
    reached = next;
  }
  return find_horizon(all, schedule->len, RP_FOREVER);
}
