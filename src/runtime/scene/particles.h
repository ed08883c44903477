/* The items of emitters. One stands for many particles, which only a draw list tells apart. */
#pragma once

#include "sampler.h"

/* A trail is laid in so many straight pieces. */
#define RP_TRAIL_PIECES 16

typedef enum {
  RP_EMISSION_EFFECT,
  RP_EMISSION_AURA,    /* an emitter that only bursts flows steadily instead */
  RP_EMISSION_WEATHER, /* likewise, and it is in full swing from the start */
  RP_EMISSION_TRAIL,   /* the first of a trail's pieces. They have no burst. */
  RP_N_EMISSION_SOURCES = RP_EMISSION_TRAIL + RP_TRAIL_PIECES,
} RpEmissionSource;

typedef struct {
  int32_t emitter; /* may be RP_NONE */
  RpEmissionSource source;
  int32_t serial; /* tells it from the others of its source and actor */
  int32_t age;    /* the beats since it began */
  int32_t span;   /* the beats for which it emits; may be RP_FOREVER */
  RpSpot area;    /* in place of the emitter's, unless it is all zeros */
} RpEmission;

/* A serial for the @nth emission of the thing whose name is the string @name. The serial seeds the
 * particles, and an index would differ between a preview of one battle and an export of all. */
int32_t rp_sampler_name_emission(const RpSampler *sampler, int32_t name, int32_t nth);

/* Adds the item of @emission at @spot, for @actor, which may be NULL. Returns it, for the caller to
 * pose, or NULL if it has no particles left. */
RpItem *rp_sampler_add_particles(RpSampler *sampler, const RpActor *actor, RpSpot spot,
                                 const RpEmission *emission);
