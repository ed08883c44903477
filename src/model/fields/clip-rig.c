#include "model/fields/clip-rig.h"

#include <math.h>

#include "model/fields/clip-timing.h"

void
rp_clip_rig_clear(RpClipRig *rig)
{
  g_clear_pointer(&rig->tables, g_bytes_unref);
}

gboolean
rp_clip_is_skeletal(const RpNode *clip)
{
  return rp_node_get(clip, "animation") != NULL;
}

/* A plain clip spreads the whole animation over its frames, however long an artist has since made
 * it. One that picks frames counts them as the artist did. */
int
rp_clip_rig_get_time(const RpClipRig *rig, const RpNode *clip, int index, double part)
{
  const RpNode *frame = rp_clip_get_frame(clip, index);
  double first = (double)rp_node_get_int(clip, "first");
  double cell = first + (frame != NULL ? (double)rp_node_get_int(frame, "cell") : index);
  int count = frame != NULL || first > 0 ? rig->n_frames : rp_clip_count_frames(clip);

  return (int)lround(rig->length * MIN((cell + part) / count, 1));
}

RpPoint
rp_clip_rig_get_pivot(const RpClipRig *rig, const RpNode *clip)
{
  RpPoint pivot = rp_node_as_point(rp_node_get(clip, "pivot"));

  return (RpPoint){ rig->origin.x + pivot.x, rig->origin.y + pivot.y };
}
