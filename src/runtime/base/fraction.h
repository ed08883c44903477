/* Exact fractions, for the decimals in expressions. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* 256 bits hold a 64-bit stat times more than twenty factors such as 1.37. */
#define RP_FRACTION_LIMBS 8

/* The parts have their least significant limb first, and are not in lowest terms. */
typedef struct {
  uint32_t above[RP_FRACTION_LIMBS];
  uint32_t below[RP_FRACTION_LIMBS]; /* never 0 */
  int32_t sign;                      /* -1, 0 or 1 */
} RpFraction;

RpFraction rp_fraction_from_whole(int64_t value);

/* Cuts toward zero. If that does not fit, it saturates and sets @overflowed. */
int64_t rp_fraction_cut(const RpFraction *value, bool *overflowed);

/* A result whose parts outgrow their limbs loses its last digits, and sets @overflowed. */
RpFraction rp_fraction_add(const RpFraction *a, const RpFraction *b, bool *overflowed);
RpFraction rp_fraction_subtract(const RpFraction *a, const RpFraction *b, bool *overflowed);
RpFraction rp_fraction_multiply(const RpFraction *a, const RpFraction *b, bool *overflowed);
/* @b is not 0. */
RpFraction rp_fraction_divide(const RpFraction *a, const RpFraction *b, bool *overflowed);

/* The sign of @a - @b. */
int32_t rp_fraction_compare(const RpFraction *a, const RpFraction *b);
