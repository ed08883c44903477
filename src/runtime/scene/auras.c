/* What a status shows on the actor itself: an aura, and a tint. */
#include "../state/clips.h"
#include "../state/grid.h"
#include "particles.h"

#define FADE_BEATS 12

/* How far a channel has come on since it stopped being 0, or is left since it became 0, in percent.
 */
static int32_t
get_onset(const RpActor *actor, RpChannel channel, int32_t beat)
{
  const RpSegment *change = rp_track_find(&actor->tracks[channel], beat);
  int32_t done = 100 * rp_clamp((int64_t)beat - change->start, 0, FADE_BEATS) / FADE_BEATS;

  return (change->to != 0) * done + (change->from != 0) * (100 - done);
}

static int32_t
get_presence(const RpSampler *sampler, const RpActor *actor, const RpStatusRecord *status)
{
  return get_onset(actor, RP_CHANNEL_STATS + status->stat, sampler->beat) *
         get_onset(actor, RP_CHANNEL_ALIVE, sampler->beat) / 100;
}

void
rp_sampler_tint_by_status(const RpSampler *sampler, const RpActor *actor, RpItem *body)
{
  const RpProgram *program = sampler->run->program;

  for (int32_t i = 0; i < program->counts[RP_TABLE_STATUS]; i++) {
    const RpStatusRecord *status = &program->statuses[i];
    int32_t tint = status->tint_strength > body->tint
                       ? status->tint_strength * get_presence(sampler, actor, status) / 100
                       : 0;

    if (tint > body->tint) {
      body->tint = tint;
      body->color = status->tint;
    }
  }
}

/* An aura as it shows on one actor. */
typedef struct {
  int32_t index;
  const RpStatusRecord *status;
  RpSpot spot;
  int32_t scale, opacity;
  bool leftward;
} Aura;

static void
add_art(RpSampler *sampler, const RpActor *actor, const Aura *aura)
{
  const RpProgram *program = sampler->run->program;
  RpPose pose =
      rp_clip_get_pose_after(program, aura->status->aura.clip, RP_NONE, sampler->beat, true);
  RpItem *item;

  if (pose.clip == NULL || !rp_sampler_reserve(sampler, 1))
    return;
  item = rp_sampler_append(sampler, RP_ITEM_AURA, actor, aura->spot.x, aura->spot.y);
  rp_item_identify(item, aura->index);
  rp_sampler_show(sampler, item, &pose, RP_NO_DIRECTION);
  item->text = rp_program_get_string(program, program->stats[aura->status->stat]);
  item->scale = (int32_t)rp_scale(aura->scale, pose.clip->scale, 100);
  item->opacity = aura->opacity;
  item->blend = aura->status->aura.blend;
  item->mirror = aura->leftward != pose.clip->faces_left;
}

/* The particles go by the battle's clock, so that a status that stacks does not start them anew. */
static void
add_particles(RpSampler *sampler, const RpActor *actor, const Aura *aura)
{
  const RpDecor *decor = &aura->status->aura;
  RpBody body = rp_actor_get_body(sampler->run, actor, sampler->beat);
  int32_t cover = aura->status->aura_at == RP_PLACE_CENTER ? 100 : 0;
  int32_t serial =
      rp_sampler_name_emission(sampler, sampler->run->program->stats[aura->status->stat], 0);
  RpItem *item = rp_sampler_add_particles(
      sampler, actor, aura->spot,
      &(RpEmission){
          decor->emitter, RP_EMISSION_AURA, serial, sampler->beat, RP_FOREVER,
          .area = { body.width * cover / decor->scale, body.height * cover / decor->scale } });

  if (item == NULL)
    return;
  item->scale = aura->scale;
  item->opacity = aura->opacity;
  item->mirror = aura->leftward;
}

static void
add_aura(RpSampler *sampler, const RpActor *actor, int32_t index, int32_t presence)
{
  const RpStatusRecord *status = &sampler->run->program->statuses[index];
  int32_t size = rp_sampler_get_percent(sampler, actor, RP_CHANNEL_SCALE);
  bool leftward = rp_actor_looks_left(actor, sampler->beat);
  int32_t height = rp_actor_get_body(sampler->run, actor, sampler->beat).height;
  int32_t rise = status->aura_at == RP_PLACE_HEAD     ? height
                 : status->aura_at == RP_PLACE_CENTER ? height / 2
                                                      : 0;
  RpSpot offset = {
    (leftward ? -1 : 1) * (int32_t)rp_scale(status->aura.offset.x, size, 100),
    (int32_t)rp_scale(status->aura.offset.y - rise, size, 100),
  };
  Aura aura = { index,
                status,
                rp_actor_locate(actor, offset, sampler->beat),
                status->aura.scale * size / 100,
                status->aura.opacity * presence *
                    rp_sampler_get_percent(sampler, actor, RP_CHANNEL_OPACITY) / (100 * 100),
                leftward };

  add_art(sampler, actor, &aura);
  add_particles(sampler, actor, &aura);
}

void
rp_sampler_add_auras(RpSampler *sampler, const RpActor *actor, bool front)
{
  const RpProgram *program = sampler->run->program;

  for (int32_t i = 0; i < program->counts[RP_TABLE_STATUS]; i++) {
    const RpDecor *aura = &program->statuses[i].aura;
    bool shows = aura->front == front && (aura->clip != RP_NONE || aura->emitter != RP_NONE);
    int32_t presence = shows ? get_presence(sampler, actor, &program->statuses[i]) : 0;

    if (presence > 0)
      add_aura(sampler, actor, i, presence);
  }
}
