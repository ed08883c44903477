/* Forgetting a run's past, and the actors and strings that nothing needs any more. */
#include <stdlib.h>
#include <string.h>

#include "../play/cast.h"
#include "../rules/change.h"
#include "../state/cursor.h"
#include "../state/music.h"
#include "../state/overlay.h"
#include "../state/reactions.h"
#include "../state/turn-marks.h"
#include "../tasks/script.h"
#include "carry.h"

/* Strings are swept once they have doubled, and there are this many more. */
#define SPARE_STRINGS 64

/* Whether @actor has left for good, and shows in no picture from @beat on. The last to have a name
 * that the program knows is never gone, since the camera, an end or a join may ask for it. */
static bool
is_gone(const RpRun *run, const RpActor *actor, int32_t beat)
{
  const RpSegment *presence = &actor->tracks[RP_CHANNEL_PRESENT].last;

  return actor->has_left && !presence->to && presence->start <= beat &&
         actor->books.first == RP_NONE &&
         (!rp_run_is_programs_string(run, actor->name) ||
          rp_run_find_latest_actor(run, rp_run_get_string(run, actor->name)) != actor);
}

static int32_t
count_gone(const RpRun *run, int32_t beat)
{
  int32_t count = 0;

  for (int32_t i = 0; run->has_turnover && i < run->actors.end; i++)
    count += is_gone(run, rp_run_get_actors(run)[i], beat);
  return count;
}

static void
keep_only_strings(RpRun *run, const bool *kept)
{
  rp_name_table_reset(&run->string_table);
  for (int32_t i = 0; i < run->strings.end; i++) {
    char **text = RP_AT(&run->strings, char *, i);

    if (kept[i]) {
      rp_name_table_add(&run->string_table, *text, run->program->counts[RP_TABLE_STRING] + i,
                        &run->budget);
    } else if (*text != NULL) {
      run->budget.left += strlen(*text) + 1;
      free(*text);
      *text = NULL;
    }
  }
  run->first_gap = 0;
  run->n_strings_kept = (int32_t)run->string_table.n_names;
}

/* Goes through the whole run, as saving would, to see what is still referred to. */
static void
sweep(RpRun *run, int32_t beat)
{
  bool actors[RP_MAX_ACTORS] = { false };
  RpArchive trace = { RP_ARCHIVE_TRACE, run, .needed_actors = actors,
                      .needed_strings = calloc(run->strings.end + 1, sizeof(bool)) };

  if (trace.needed_strings == NULL)
    return;
  rp_carry_run(&trace);
  for (int32_t i = 0; i < run->actors.end; i++)
    actors[i] |= !is_gone(run, rp_run_get_actors(run)[i], beat);
  rp_cast_keep_only(run, actors);
  keep_only_strings(run, trace.needed_strings);
  free(trace.needed_strings);
  run->n_gone_kept = count_gone(run, beat);
}

static void
sweep_if_due(RpRun *run, int32_t beat)
{
  if (count_gone(run, beat) > run->n_gone_kept ||
      run->string_table.n_names > 2 * (uint32_t)run->n_strings_kept + SPARE_STRINGS)
    sweep(run, beat);
}

void
rp_run_forget(RpRun *run, int32_t tick)
{
  /* Slow motion looks back a beat. */
  int32_t shown = rp_clock_get_beat(&run->clock, tick) - (rp_clock_get_lag(&run->clock, tick) > 0);
  int32_t beat = (int32_t)rp_min(shown, run->clock.now);
  RpSlice overlays = rp_overlays_find(run, beat);
  /* A shot and its trail look back to where the shooter and the target were, and a number to its
   * command. */
  int32_t seen = overlays.count > 0 ? rp_overlay_get(run, overlays.first)->start : beat;
  /* A bar looks back to what it has just lost. */
  int32_t drained = (int32_t)rp_min(seen, beat - RP_TRAIL_BEATS);
  const RpQueued *oldest;

  for (int32_t i = 0; i < run->actors.end; i++) {
    for (int32_t channel = 0; channel < rp_run_count_channels(run); channel++)
      rp_track_forget(&rp_run_get_actors(run)[i]->tracks[channel], drained);
  }
  for (int i = 0; i < RP_N_CAMERA_TRACKS; i++)
    rp_track_forget(&run->camera[i], i == RP_CAMERA_SHAKE ? tick : beat);
  rp_track_forget(&run->backdrop, beat);
  rp_cursor_forget(run, tick);
  rp_array_forget(&run->overlays, sizeof(RpOverlay), overlays.first);
  rp_array_forget(&run->fillings, sizeof(RpFilling),
                  rp_array_find_after(&run->fillings, sizeof(RpFilling), seen - 1));
  rp_music_forget(run, tick);
  rp_turn_marks_forget(run, seen);
  oldest = rp_queue_forget(&run->queue, seen, rp_reactions_find_oldest_command(&run->reactions));
  if (oldest != NULL && oldest->start != RP_FOREVER && oldest->end == RP_FOREVER) {
    rp_changes_forget(run, oldest->first_change);
    rp_script_forget(run, oldest->first_mark);
  }
  if (oldest != NULL)
    beat = (int32_t)rp_min(beat, oldest->start);
  rp_clock_forget(&run->clock, (int32_t)rp_min(beat, run->last_step));
  sweep_if_due(run, drained);
}
