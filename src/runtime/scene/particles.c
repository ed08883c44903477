#include "particles.h"

static int32_t
get_rate(const RpEmitterRecord *emitter, RpEmissionSource source)
{
  bool is_steady = source == RP_EMISSION_AURA || source == RP_EMISSION_WEATHER;

  return is_steady && emitter->rate == 0
             ? emitter->burst * RP_TICKS_PER_SECOND / (rp_emitter_get_longest_life(emitter) + 1)
             : emitter->rate;
}

int32_t
rp_sampler_name_emission(const RpSampler *sampler, int32_t name, int32_t nth)
{
  return (int32_t)(rp_name_hash(rp_run_get_string(sampler->run, name)) / 4) + nth;
}

RpItem *
rp_sampler_add_particles(RpSampler *sampler, const RpActor *actor, RpSpot spot,
                         const RpEmission *emission)
{
  const RpEmitterRecord *emitter;
  int32_t longest;
  RpSpot area = emission->area;
  RpItem *item;

  if (emission->emitter == RP_NONE || emission->age < 0)
    return NULL;
  emitter = &sampler->run->program->emitters[emission->emitter];
  longest = rp_emitter_get_longest_life(emitter);
  if (emission->age - longest >= emission->span || !rp_sampler_reserve(sampler, 1))
    return NULL;
  item = rp_sampler_append(sampler, RP_ITEM_PARTICLES, actor, spot.x, spot.y);
  rp_item_identify(item,
                   emission->serial % (INT32_MAX / RP_N_EMISSION_SOURCES) * RP_N_EMISSION_SOURCES +
                       (int32_t)emission->source);
  area = area.x != 0 || area.y != 0 ? area : emitter->area;
  item->width = area.x;
  item->height = area.y;
  item->emitter = emission->emitter;
  item->text = rp_run_get_string(sampler->run, emitter->name);
  item->blend = emitter->blend;
  item->rate = get_rate(emitter, emission->source);
  /* Starting a tick in leaves the burst out. */
  item->trail = emission->source != RP_EMISSION_EFFECT;
  item->value = item->trail + emission->age;
  item->max = item->trail + emission->span;
  if (emission->source == RP_EMISSION_WEATHER) {
    item->value += longest;
    item->max += longest;
  }
  return item;
}
