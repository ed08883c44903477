/* What an item says of the clip that it shows: its picture, and the pose of a skeleton. */
#include "../state/posing.h"
#include "sampler.h"

static const char *
name_animation(const RpProgram *program, const RpPictureRecord *picture, int32_t animation)
{
  RpSlice animations = program->skeletons[picture->skeleton].animations;

  return rp_program_get_string(program, program->animations[animations.first + animation].name);
}

void
rp_sampler_show(const RpSampler *sampler, RpItem *item, const RpPose *pose, int32_t facing)
{
  const RpProgram *program = sampler->run->program;
  const RpPictureRecord *first = rp_clip_get_first_pose(program, pose->clip);
  const RpActor *actor =
      first != NULL && item->actor != RP_NONE ? rp_run_get_actor(sampler->run, item->actor) : NULL;
  RpPosing posing;

  item->picture = rp_pose_get_picture(program, pose, facing);
  if (first == NULL)
    return;
  posing = item->kind == RP_ITEM_ACTOR
               ? rp_actor_get_posing(sampler->run, actor, pose, sampler->beat)
               : rp_pose_get_posing(program, pose);
  item->animation = name_animation(program, first, posing.now.animation);
  item->skin = actor != NULL ? rp_program_get_string(program, actor->character->skin) : NULL;
  item->time = (double)posing.now.time / RP_MOMENTS_PER_SECOND;
  item->age = (double)posing.now.age / RP_MOMENTS_PER_SECOND;
  item->fade = (int32_t)(posing.fade * 100 + 0.5F);
  if (item->fade > 0) {
    item->last_animation = name_animation(program, first, posing.before.animation);
    item->last_time = (double)posing.before.time / RP_MOMENTS_PER_SECOND;
  }
}

void
rp_item_show_like(RpItem *item, const RpItem *other)
{
  item->picture = other->picture;
  item->animation = other->animation;
  item->skin = other->skin;
  item->time = other->time;
  item->age = other->age;
  item->fade = other->fade;
  item->last_animation = other->last_animation;
  item->last_time = other->last_time;
}
