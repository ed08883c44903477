#include "points.h"

#include "clips.h"
#include "grid.h"
#include "log.h"

static const RpClipPointRecord *
find_in_pose(const RpProgram *program, const RpPose *pose, int32_t name)
{
  const RpClipPointRecord *found = NULL;
  int32_t frame;

  if (pose->clip == NULL)
    return NULL;
  frame = program->frames[pose->clip->frames.first + rp_pose_get_frame(program, pose)].picture -
          pose->clip->pictures.first;
  RP_FOR_EACH (i, pose->clip->points) {
    const RpClipPointRecord *point = &program->clip_points[i];

    if (point->name == name && (found == NULL || point->frame <= frame))
      found = point;
  }
  return found;
}

/* @length of the art, at two scales in percent. */
static int32_t
enlarge(int32_t length, int32_t scale, int32_t clip_scale)
{
  return rp_clamp(rp_scale((int64_t)length * scale, clip_scale, 100 * 100), -RP_MAX_PIXELS,
                  RP_MAX_PIXELS);
}

bool
rp_point_find(const RpRun *run, const RpActor *actor, int32_t name, int32_t beat, RpSpot *offset)
{
  RpPose pose = name != RP_NONE ? rp_clip_get_pose(run, actor, beat) : (RpPose){ 0 };
  const RpClipPointRecord *point = find_in_pose(run->program, &pose, name);
  int32_t scale, middle, x, y;

  if (point == NULL)
    return false;
  scale = rp_clamp(rp_actor_get(actor, RP_CHANNEL_SCALE, beat), 0, 10000);
  middle = rp_actor_get_body(run, actor, beat).height * scale / 200;
  x = enlarge(point->place.x, scale, pose.clip->scale);
  y = enlarge(point->place.y, scale, pose.clip->scale) + middle;
  if (rp_actor_looks_left(actor, beat) != pose.clip->faces_left)
    x = -x;
  rp_turn(&x, &y, rp_actor_get(actor, RP_CHANNEL_ANGLE, beat));
  *offset = (RpSpot){ x, y - middle };
  return true;
}

bool
rp_point_exists(const RpRun *run, const RpActor *actor, int32_t name)
{
  const RpProgram *program = run->program;
  int32_t sprite = rp_actor_get_body(run, actor, run->clock.now).sprite;
  RpSlice clips = sprite != RP_NONE ? program->sprites[sprite].clips : (RpSlice){ 0 };

  RP_FOR_EACH (clip, clips) {
    RP_FOR_EACH (i, program->clips[clip].points) {
      if (program->clip_points[i].name == name)
        return true;
    }
  }
  return false;
}

void
rp_point_check(RpRun *run, const RpActor *actor, int32_t name, RpOrigin origin)
{
  RpPose pose;
  RpEvent *event;

  if (name == RP_NONE || !run->options.checks_markers)
    return;
  pose = rp_clip_get_pose(run, actor, run->clock.now);
  if (pose.clip == NULL || find_in_pose(run->program, &pose, name) != NULL)
    return;
  event = rp_log_fault(run, RP_FAULT_MISSING_POINT, actor, name, origin);
  if (event != NULL)
    event->from = rp_run_get_string(run, pose.clip->name);
}
