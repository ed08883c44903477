/* A schedule: when each step of a pass is wanted, and the delays, waits and overlaps that bring
 * that about without changing their order. Times are in beats. */
#pragma once

#include "analysis/timing/bars.h"

G_BEGIN_DECLS

/* One step of a schedule. */
typedef struct {
  const RpBar *bar;
  int start;
  int held;        /* as in RpTiming */
  int length;      /* likewise */
  int marker;      /* the beat that a Wait for Marker waits for */
  int due;         /* the beat by which that has to begin, lest it hear another clip */
  gboolean floats; /* its start is whenever the list comes to it */
  RpNode *step;
} RpEntrance;

/* The RpEntrances of the first @n_rows of @pass, as they are. Each owns its step. */
GArray *rp_schedule_new(const RpPass *pass, guint n_rows);

/* Rewrites the steps of @schedule, so that each starts when it says. One that needs no change
 * keeps its node. Returns the beat by which all have ended. */
int rp_schedule_settle(GArray *schedule);

G_END_DECLS
