/* An actor's own items in a scene: its shadow, and its body with the picture that it shows. */
#include "../state/clips.h"
#include "../state/grid.h"
#include "sampler.h"

#define FALLEN_OPACITY 35

void
rp_sampler_add_shadow(const RpSampler *sampler, const RpActor *actor, int32_t y)
{
  RpItem *item = rp_sampler_append(sampler, RP_ITEM_SHADOW, actor,
                                   (int32_t)rp_actor_get(actor, RP_CHANNEL_X, sampler->beat), y);
  int32_t shrink = rp_clamp(rp_actor_get(actor, RP_CHANNEL_LIFT, sampler->beat) / 4, 0, 50);

  item->width = rp_actor_get_body(sampler->run, actor, sampler->beat).width *
                rp_sampler_get_percent(sampler, actor, RP_CHANNEL_SCALE) / 100 * (120 - shrink) /
                100;
  item->height = item->width / 4;
  item->opacity = rp_sampler_get_percent(sampler, actor, RP_CHANNEL_OPACITY);
}

/* An actor with no clip for its fall dims instead. */
static void
dim(RpItem *item, int32_t elapsed)
{
  int32_t lost = (100 - FALLEN_OPACITY) * rp_clamp(elapsed, 0, RP_FALL_BEATS) / RP_FALL_BEATS;

  item->opacity = item->opacity * (100 - lost) / 100;
}

static void
set_picture(const RpSampler *sampler, const RpActor *actor, RpPose pose, RpItem *item)
{
  const RpProgram *program = sampler->run->program;
  int32_t idle =
      pose.clip == NULL ? rp_clip_find_idle(sampler->run, actor, sampler->beat) : RP_NONE;
  const RpClipRecord *stand_in = idle != RP_NONE ? &program->clips[idle] : NULL;
  bool leftward = rp_actor_looks_left(actor, sampler->beat);

  if (stand_in != NULL && pose.name == RP_WORD_DEAD)
    dim(item, sampler->beat - pose.start);
  if (stand_in != NULL)
    pose = (RpPose){ .clip = stand_in };
  rp_sampler_show(sampler, item, &pose, item->facing);
  item->mirror =
      pose.clip != NULL ? !pose.clip->directed && leftward != pose.clip->faces_left : leftward;
  if (pose.clip != NULL)
    item->scale = item->scale * pose.clip->scale / 100;
}

void
rp_sampler_add_body(const RpSampler *sampler, const RpActor *actor, int32_t y)
{
  int32_t beat = sampler->beat;
  RpItem *item = rp_sampler_append(sampler, RP_ITEM_ACTOR, actor,
                                   (int32_t)rp_actor_get(actor, RP_CHANNEL_X, beat),
                                   y - (int32_t)rp_actor_get(actor, RP_CHANNEL_LIFT, beat));
  RpPose pose = rp_clip_get_pose(sampler->run, actor, beat);
  RpBody body = rp_actor_get_body(sampler->run, actor, beat);
  const RpSegment *tint = rp_track_find(&actor->tracks[RP_CHANNEL_TINT], beat);
  const RpSegment *flash = rp_track_find(&actor->tracks[RP_CHANNEL_FLASH], beat);

  if (rp_segment_get_value(flash, beat) > rp_segment_get_value(tint, beat))
    tint = flash;
  item->tint = rp_clamp(rp_segment_get_value(tint, beat), 0, 100);
  item->color = item->tint > 0 ? tint->color : 0;
  item->width = body.width;
  item->height = body.height;
  item->scale = rp_sampler_get_percent(sampler, actor, RP_CHANNEL_SCALE);
  item->opacity = rp_sampler_get_percent(sampler, actor, RP_CHANNEL_OPACITY);
  item->angle = (int32_t)(rp_actor_get(actor, RP_CHANNEL_ANGLE, beat) % 360);
  item->turn_y = -item->height * item->scale / 200;
  item->facing = (int32_t)rp_actor_get_held(actor, RP_CHANNEL_FACING, beat);
  item->text = rp_run_get_string(sampler->run, actor->name);
  item->clip = rp_run_get_string(sampler->run, pose.name);
  item->value = pose.time;
  item->max = pose.duration;
  set_picture(sampler, actor, pose, item);
  rp_sampler_tint_by_status(sampler, actor, item);
}
