#include "model/fields/clip-timing.h"

#include <math.h>

#include "model/fields/types.h"
#include "runtime/program/format.h"

int
rp_clip_count_frames(const RpNode *clip)
{
  guint listed = rp_node_get_length(rp_node_get(clip, "sequence"));

  return listed > 0 ? (int)listed : (int)rp_node_get_int(clip, "frames");
}

int
rp_clip_count_steps(const RpNode *clip)
{
  int count = rp_clip_count_frames(clip);
  int repeats =
      rp_node_get_bool(clip, "loop") ? 0 : (int)rp_node_as_int(rp_node_get(clip, "repeats"));
  gboolean pingpong = rp_node_get_bool(clip, "pingpong");

  if (repeats == 0 || count < 1)
    return pingpong && count > 2 ? 2 * count - 2 : count;
  /* A cycle is never longer than the longest ping-pong without repeats. */
  repeats = CLAMP(2 * RP_CLIP_MAX_FRAMES / count, 1, repeats);
  return pingpong ? 1 + repeats * (count - 1) : repeats * count;
}

int
rp_clip_get_frame_at_step(const RpNode *clip, int step)
{
  int count = rp_clip_count_frames(clip);
  int period = rp_node_get_bool(clip, "pingpong") ? 2 * count - 2 : count;

  step %= MAX(period, 1);
  return step < count ? step : period - step;
}

RpNode *
rp_clip_get_frame(const RpNode *clip, int index)
{
  return rp_node_get_nth(rp_node_get(clip, "sequence"), index);
}

double
rp_clip_get_ms(const RpNode *clip, int index)
{
  RpNode *ms = rp_node_get(rp_clip_get_frame(clip, index), "ms");

  return ms != NULL ? rp_node_as_number(ms) : 1000 / rp_node_get_number(clip, "fps");
}

/* The running total is rounded, and not each frame, so that nothing drifts. */
gboolean
rp_clip_walk_on(RpClipWalk *walk)
{
  if (walk->n_steps == 0)
    walk->length = rp_clip_count_steps(walk->clip);
  if (walk->n_steps >= walk->length)
    return FALSE;
  walk->frame = rp_clip_get_frame_at_step(walk->clip, walk->n_steps++);
  walk->ms += rp_clip_get_ms(walk->clip, walk->frame);
  walk->start = walk->end;
  /* The sliver keeps a total that is exactly half a tick from falling short through rounding. */
  walk->end = (int)MIN(round(walk->ms * RP_TICKS_PER_SECOND / 1000 + 1e-6), RP_MAX_DURATION);
  return TRUE;
}

RpClipWalk
rp_clip_walk_to_tick(const RpNode *clip, int tick)
{
  RpClipWalk walk = { clip };

  while (rp_clip_walk_on(&walk) && walk.end <= tick)
    continue;
  return walk;
}
