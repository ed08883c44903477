/* Takes the steps of a study on workers, so that a first answer comes at once and then sharpens. */
#pragma once

#include "analysis/balance/study.h"

G_BEGIN_DECLS

#define RP_TYPE_BALANCER (rp_balancer_get_type())
G_DECLARE_FINAL_TYPE(RpBalancer, rp_balancer, RP, BALANCER, GObject)

/* The signal "advanced" (RpStudy) follows each step. Until the study is done, what it has found may
 * be read only during that signal. */

RpBalancer *rp_balancer_new(void);

/* Drops the work in hand, and plays @study, which it keeps a reference to. */
void rp_balancer_start(RpBalancer *self, RpStudy *study);
void rp_balancer_stop(RpBalancer *self);

G_END_DECLS
