#include "fraction.h"

#include <string.h>

#include "arithmetic.h"

#define LIMB_BITS 32

/* Room for the sum of two products of parts. */
#define WIDE_LIMBS (2 * RP_FRACTION_LIMBS + 1)

typedef struct {
  uint32_t limbs[WIDE_LIMBS];
} Wide;

static int32_t
count_limbs(const uint32_t *limbs, int32_t room)
{
  while (room > 0 && limbs[room - 1] == 0)
    room--;
  return room;
}

static Wide
multiply(const uint32_t *a, const uint32_t *b)
{
  int32_t n_a = count_limbs(a, RP_FRACTION_LIMBS);
  int32_t n_b = count_limbs(b, RP_FRACTION_LIMBS);
  Wide product = { { 0 } };

  for (int32_t i = 0; i < n_a; i++) {
    uint64_t carry = 0;

    for (int32_t j = 0; j < n_b; j++, carry >>= LIMB_BITS) {
      carry += (uint64_t)a[i] * b[j] + product.limbs[i + j];
      product.limbs[i + j] = (uint32_t)carry;
    }
    product.limbs[i + n_b] = (uint32_t)carry;
  }
  return product;
}

static int32_t
compare(const Wide *a, const Wide *b)
{
  for (int32_t i = WIDE_LIMBS - 1; i >= 0; i--) {
    if (a->limbs[i] != b->limbs[i])
      return a->limbs[i] > b->limbs[i] ? 1 : -1;
  }
  return 0;
}

/* @a + @b if @sign is 1. If it is -1, @a - @b, of which @a is not the smaller. */
static Wide
combine(const Wide *a, const Wide *b, int32_t sign)
{
  uint64_t carry = sign < 0;
  Wide sum;

  for (int32_t i = 0; i < WIDE_LIMBS; i++, carry >>= LIMB_BITS) {
    carry += (uint64_t)a->limbs[i] + (sign < 0 ? ~b->limbs[i] : b->limbs[i]);
    sum.limbs[i] = (uint32_t)carry;
  }
  return sum;
}

static RpFraction
narrow(int32_t sign, Wide above, Wide below, bool *overflowed)
{
  int64_t longest =
      rp_max(count_limbs(above.limbs, WIDE_LIMBS), count_limbs(below.limbs, WIDE_LIMBS));
  int64_t excess = rp_max(0, longest - RP_FRACTION_LIMBS);
  RpFraction result;

  memcpy(result.above, above.limbs + excess, sizeof result.above);
  memcpy(result.below, below.limbs + excess, sizeof result.below);
  result.below[0] |= count_limbs(result.below, RP_FRACTION_LIMBS) == 0;
  result.sign = count_limbs(result.above, RP_FRACTION_LIMBS) > 0 ? sign : 0;
  *overflowed |= excess > 0;
  return result;
}

static RpFraction
from_magnitude(uint64_t magnitude, int32_t sign)
{
  return (RpFraction){ { (uint32_t)magnitude, (uint32_t)(magnitude >> LIMB_BITS) }, { 1 }, sign };
}

RpFraction
rp_fraction_from_whole(int64_t value)
{
  return from_magnitude(value < 0 ? 0 - (uint64_t)value : (uint64_t)value, rp_sign(value));
}

static uint64_t
join(const uint32_t *limbs)
{
  return (uint64_t)limbs[1] << LIMB_BITS | limbs[0];
}

/* The size of @value rounded down, or UINT64_MAX if it is more. */
static uint64_t
find_quotient(const RpFraction *value)
{
  uint64_t quotient = 0;

  if (count_limbs(value->above, RP_FRACTION_LIMBS) <= 2 &&
      count_limbs(value->below, RP_FRACTION_LIMBS) <= 2)
    return join(value->above) / join(value->below);
  for (uint64_t bit = UINT64_C(1) << 63; bit != 0; bit >>= 1) {
    RpFraction guess = from_magnitude(quotient | bit, value->sign);

    if (rp_fraction_compare(value, &guess) != -value->sign)
      quotient |= bit;
  }
  return quotient;
}

int64_t
rp_fraction_cut(const RpFraction *value, bool *overflowed)
{
  uint64_t quotient = value->sign != 0 ? find_quotient(value) : 0;

  if (quotient <= INT64_MAX)
    return value->sign * (int64_t)quotient;
  *overflowed |= value->sign > 0 || quotient - 1 > INT64_MAX;
  return value->sign > 0 ? INT64_MAX : INT64_MIN;
}

RpFraction
rp_fraction_add(const RpFraction *a, const RpFraction *b, bool *overflowed)
{
  static const uint32_t one[RP_FRACTION_LIMBS] = { 1 };
  /* A long sum of like decimals keeps their denominator. */
  bool is_alike = memcmp(a->below, b->below, sizeof a->below) == 0;
  Wide first = multiply(a->above, is_alike ? one : b->below);
  Wide second = multiply(b->above, is_alike ? one : a->below);
  Wide below = multiply(a->below, is_alike ? one : b->below);
  int32_t sign = a->sign == b->sign ? 1 : -1;

  return compare(&first, &second) >= 0
             ? narrow(a->sign, combine(&first, &second, sign), below, overflowed)
             : narrow(b->sign, combine(&second, &first, sign), below, overflowed);
}

RpFraction
rp_fraction_subtract(const RpFraction *a, const RpFraction *b, bool *overflowed)
{
  RpFraction opposite = *b;

  opposite.sign = -b->sign;
  return rp_fraction_add(a, &opposite, overflowed);
}

RpFraction
rp_fraction_multiply(const RpFraction *a, const RpFraction *b, bool *overflowed)
{
  return narrow(a->sign * b->sign, multiply(a->above, b->above), multiply(a->below, b->below),
                overflowed);
}

RpFraction
rp_fraction_divide(const RpFraction *a, const RpFraction *b, bool *overflowed)
{
  return narrow(a->sign * b->sign, multiply(a->above, b->below), multiply(a->below, b->above),
                overflowed);
}

int32_t
rp_fraction_compare(const RpFraction *a, const RpFraction *b)
{
  Wide first = multiply(a->above, b->below);
  Wide second = multiply(b->above, a->below);

  return a->sign != b->sign ? rp_sign(a->sign - b->sign) : a->sign * compare(&first, &second);
}
