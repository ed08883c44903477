/* Whose turn comes when: by speed, by side, or as gauges fill. */
#pragma once

#include "../state/actor.h"

/* Lines the actors up for a new round. */
void rp_order_begin_round(RpRun *run);

/* The fighter whose turn is next in this round, or NULL once the round is over. */
RpActor *rp_order_take_next(RpRun *run);

/* Fills the order of @mark with the actor whose turn it is, and with those who follow if nothing
 * changes. */
void rp_order_foresee(RpRun *run, RpTurnMark *mark);
