#include "points.h"

#include "grid.h"
#include "log.h"
#include "posing.h"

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

/* The bone called @name of the skeleton that @clip poses, or RP_NONE. */
static int32_t
find_bone(const RpProgram *program, const RpClipRecord *clip, int32_t name)
{
  const RpPictureRecord *first = rp_clip_get_first_pose(program, clip);
  RpSlice bones = first != NULL ? program->skeletons[first->skeleton].bones : (RpSlice){ 0 };

  RP_FOR_EACH (i, bones) {
    if (program->bones[i].name == name)
      return i - bones.first;
  }
  return RP_NONE;
}

static int32_t
round_pixels(float length, int32_t start)
{
  return length > -RP_MAX_PIXELS && length < RP_MAX_PIXELS
             ? rp_clamp((int64_t)(length + (length < 0 ? -0.5F : 0.5F)) + start, -RP_MAX_PIXELS,
                        RP_MAX_PIXELS)
             : 0;
}

/* Sets @place to where the bone @name starts in the @pose of @actor, from the pivot. */
static bool
locate_bone(const RpRun *run, const RpActor *actor, const RpPose *pose, int32_t name, int32_t beat,
            RpSpot *place)
{
  const RpProgram *program = run->program;
  const RpPictureRecord *first = rp_clip_get_first_pose(program, pose->clip);
  int32_t bone = find_bone(program, pose->clip, name);
  RpPuppet puppet = { 0 };
  RpPosing posing;
  RpDot origin;

  if (bone == RP_NONE)
    return false;
  posing = rp_actor_get_posing(run, actor, pose, beat);
  if (!rp_puppet_pose(&puppet, program, &program->skeletons[first->skeleton], &posing))
    return false;
  origin = puppet.bones.placed[bone].world.origin;
  *place = (RpSpot){ round_pixels(origin.x, first->x), round_pixels(origin.y, first->y) };
  rp_puppet_clear(&puppet);
  return true;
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
  RpSpot place = point != NULL ? point->place : (RpSpot){ 0 };
  int32_t scale, middle, x, y;

  if (point == NULL && !locate_bone(run, actor, &pose, name, beat, &place))
    return false;
  scale = rp_clamp(rp_actor_get(actor, RP_CHANNEL_SCALE, beat), 0, 10000);
  middle = rp_actor_get_body(run, actor, beat).height * scale / 200;
  x = enlarge(place.x, scale, pose.clip->scale);
  y = enlarge(place.y, scale, pose.clip->scale) + middle;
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
    if (find_bone(program, &program->clips[clip], name) != RP_NONE)
      return true;
    RP_FOR_EACH (i, program->clips[clip].points) {
      if (program->clip_points[i].name == name)
        return true;
    }
  }
  return false;
}

/* A program that was compiled without its art does not know the bones. */
static bool
may_have_bone(const RpProgram *program, const RpClipRecord *clip, int32_t name)
{
  return clip->passes.count > 0 && (rp_clip_get_first_pose(program, clip) == NULL ||
                                    find_bone(program, clip, name) != RP_NONE);
}

void
rp_point_check(RpRun *run, const RpActor *actor, int32_t name, RpOrigin origin)
{
  RpPose pose;
  RpEvent *event;

  if (name == RP_NONE || !run->options.checks_markers)
    return;
  pose = rp_clip_get_pose(run, actor, run->clock.now);
  if (pose.clip == NULL || find_in_pose(run->program, &pose, name) != NULL ||
      may_have_bone(run->program, pose.clip, name))
    return;
  event = rp_clip_log_lack(run, RP_FAULT_MISSING_POINT, actor, name, origin);
  if (event != NULL)
    event->from = rp_run_get_string(run, pose.clip->name);
}
