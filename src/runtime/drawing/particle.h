/* One particle, which follows from its emitter, its key and its age alone. */
#pragma once

#include "../program/program.h"
#include "geometry.h"

typedef struct {
  RpVector place;   /* from the emitter, with x forward */
  RpVector heading; /* where its right side points; of length 1 */
  double size;
  double opacity; /* from 0 to 1 */
  uint32_t color;
} RpParticle;

/* Describes the particle whose random numbers come from @key, @age ticks after its birth somewhere
 * in @area. Returns false if it has died. */
bool rp_particle_sample(const RpEmitterRecord *emitter, RpSpot area, uint64_t key, double age,
                        RpParticle *particle);
