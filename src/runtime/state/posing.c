#include "posing.h"

const RpPictureRecord *
rp_clip_get_first_pose(const RpProgram *program, const RpClipRecord *clip)
{
  const RpPictureRecord *picture =
      clip != NULL && clip->passes.count > 0
          ? &program->pictures[program->frames[clip->frames.first].picture]
          : NULL;

  return picture != NULL && picture->skeleton != RP_NONE ? picture : NULL;
}

/* Where the passes of @clip have got at a @moment of the clip. */
static int32_t
follow_passes(const RpProgram *program, const RpClipRecord *clip, int64_t moment)
{
  RpArray passes = { (void *)&program->passes[clip->passes.first], .end = clip->passes.count };
  int32_t index = (int32_t)rp_min(
      rp_array_find_after(&passes, sizeof(RpPassRecord), (int32_t)(moment / RP_MOMENTS_PER_TICK)),
      passes.end - 1);
  const RpPassRecord *pass = RP_AT(&passes, RpPassRecord, index);
  int64_t start = index > 0 ? (int64_t)pass[-1].end * RP_MOMENTS_PER_TICK : 0;
  int64_t span = (int64_t)pass->end * RP_MOMENTS_PER_TICK - start;

  if (span <= 0 || moment < start || moment - start >= span)
    return pass->to;
  return (int32_t)(pass->from + (pass->to - pass->from) * (moment - start) / span);
}

static RpAnimationTime
get_time(const RpProgram *program, const RpPose *pose)
{
  const RpPictureRecord *first = rp_clip_get_first_pose(program, pose->clip);
  RpSlice animations = program->skeletons[first->skeleton].animations;
  int64_t length = program->animations[animations.first + first->animation].length;
  int64_t cycle = (int64_t)pose->clip->duration * RP_MOMENTS_PER_TICK;
  int64_t laps = rp_min(pose->age / cycle, RP_MAX_DURATION), rest = pose->age % cycle;

  return (RpAnimationTime){
    first->animation, follow_passes(program, pose->clip, pose->repeats || laps == 0 ? rest : cycle),
    laps * length + rest * length / cycle
  };
}

RpPosing
rp_pose_get_posing(const RpProgram *program, const RpPose *pose)
{
  return (RpPosing){ .now = get_time(program, pose) };
}

RpPosing
rp_actor_get_posing(const RpRun *run, const RpActor *actor, const RpPose *pose, int32_t beat)
{
  const RpProgram *program = run->program;
  RpPosing posing = rp_pose_get_posing(program, pose);
  int64_t since = (int64_t)beat - pose->start;
  const RpPictureRecord *other;
  RpPose before;

  if (pose->start <= 0 || since < 0 || since >= pose->clip->fade)
    return posing;
  before = rp_clip_get_pose(run, actor, pose->start - 1);
  other = rp_clip_get_first_pose(program, before.clip);
  if (other == NULL || other->skeleton != rp_clip_get_first_pose(program, pose->clip)->skeleton)
    return posing;
  before.age += (since + 1) * RP_MOMENTS_PER_TICK;
  posing.before = get_time(program, &before);
  /* In whole percents, as a scene has it. */
  posing.fade = (float)((pose->clip->fade - since) * 100 / (pose->clip->fade + 1)) / 100;
  return posing;
}
