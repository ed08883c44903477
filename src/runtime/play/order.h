/* Whose turn comes when: by speed, by side, or as gauges fill. */
#pragma once

#include "../state/actor.h"

/* So much more than any speed that rounding never reorders two turns. */
#define RP_FULL_GAUGE (INT64_C(1) << 60)
#define RP_MAX_GAUGE_SPEED 1000000000

typedef struct {
  int64_t rank; /* the highest acts first, or fills its gauge fastest */
  int64_t lot;  /* breaks a tie */
  RpActor *actor;
  int64_t gauge;
} RpTurnPlace;

/* Lines the actors up for a new round. */
void rp_order_begin_round(RpRun *run);

/* The fighter whose turn is next in this round, or NULL once the round is over. */
RpActor *rp_order_take_next(RpRun *run);

/* Fills the order of @mark with the actor whose turn it is, and with those who follow if nothing
 * changes. */
void rp_order_foresee(RpRun *run, RpTurnMark *mark);
