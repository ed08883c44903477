/* Plays many seeds of a battle on workers, in growing batches, so that a first answer comes at once
 * and then sharpens. */
#pragma once

#include "analysis/balance.h"

G_BEGIN_DECLS

#define RP_TYPE_BALANCER (rp_balancer_get_type())
G_DECLARE_FINAL_TYPE(RpBalancer, rp_balancer, RP, BALANCER, GObject)

/* The signal "tallied" follows each batch. */

RpBalancer *rp_balancer_new(void);

/* Drops the work in hand, and plays the same @n_runs seeds of @battle in each of @roots, an array
 * of RpNodes that it keeps a reference to. */
void rp_balancer_start(RpBalancer *self, GPtrArray *roots, const char *battle, guint64 n_runs);
void rp_balancer_stop(RpBalancer *self);

/* These two are only for handlers of "tallied". */

/* Borrows the error that has ended the work, and sets @index to its root; or returns NULL. */
const RpProblem *rp_balancer_get_error(RpBalancer *self, guint *index);
/* Borrows what has been counted so far for one of the roots, unless there is an error. */
const RpTally *rp_balancer_get_tally(RpBalancer *self, guint index);

G_END_DECLS
