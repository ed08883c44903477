/* The usual condition compares one of self's stats with a number. Loading a program turns each into
 * a range of values, so that a run tries it without walking its terms. */
#pragma once

#include "format.h"

typedef struct {
  int32_t stat;         /* RP_NONE if the term is no such comparison */
  uint64_t first, span; /* the values that pass, which may wrap around */
} RpStatTest;

/* The test that @term, which is valid, comes to. */
RpStatTest rp_stat_test_from_term(const RpTermRecord *term);

static inline bool
rp_stat_test_passes(const RpStatTest *test, int64_t value)
{
  return (uint64_t)value - test->first <= test->span;
}
