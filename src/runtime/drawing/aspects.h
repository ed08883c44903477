/* The numbers that a skin reads from an item. */
#pragma once

#include "../program/program.h"

typedef struct {
  double values[RP_N_ASPECTS];
} RpAspects;

/* All but the size of a text, which is 0. */
RpAspects rp_aspects_read(const RpProgram *program, const RpItem *item);

static inline double
rp_aspects_measure(const RpAspects *aspects, RpMeasure measure)
{
  return (measure.fixed + measure.share * aspects->values[measure.aspect]) / 100;
}

static inline bool
rp_aspects_pass(const RpAspects *aspects, RpAspectTest test)
{
  return aspects->values[test.aspect] > test.low - 1.0 && aspects->values[test.aspect] <= test.high;
}

/* @value as a part of the item's maximum, from 0 to 1. */
double rp_item_get_part(const RpItem *item, int64_t value);
