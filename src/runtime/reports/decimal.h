/* Amounts with fractions, and the whole numbers that stand for them in a battle.
 *
 * Health is rounded up, and a blow is what it takes from that. So roundings never add up, and a
 * unit falls exactly when it does on the server. */
#pragma once

#include "../riposte.h"

/* @whole plus @millionths, which are never negative. */
typedef struct {
  int64_t whole;
  int32_t millionths;
} RpDecimal;

/* Reads @text, such as 13.5, -0,25 or 1e-7, to the nearest millionth. */
bool rp_decimal_read(const char *text, RpDecimal *number);

RpDecimal rp_decimal_subtract(RpDecimal a, RpDecimal b);
int32_t rp_decimal_get_sign(RpDecimal number);
int64_t rp_decimal_round_up(RpDecimal number);

/* A unit's health on the server. It starts as all zeros. */
typedef struct {
  bool has_hp; /* or else only the fraction of @hp is known */
  bool has_most;
  RpDecimal hp, most;
} RpExactHealth;

/* Takes @loss, which is negative for healing, from @health, and then makes it @stated unless that
 * is NULL. Returns the loss as a whole number. */
int64_t rp_exact_health_lose(RpExactHealth *health, RpDecimal loss, const RpDecimal *stated);
