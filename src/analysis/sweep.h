/* A sweep: one stat of a battle's cast, tried with a range of values. */
#pragma once

#include "model/tree/node.h"

G_BEGIN_DECLS

/* The most values that a sweep tries. */
#define RP_SWEEP_MAX_POINTS 11

typedef struct {
  const char *battle;
  const char *subject; /* an actor of that battle, or else a character in all its parts there */
  const char *stat;
  gint64 from, to;
} RpSweep;

/* Fills @values with evenly spaced ones, in rising order and with both ends, and counts them. */
guint rp_sweep_list_values(const RpSweep *sweep, gint64 values[RP_SWEEP_MAX_POINTS]);
/* The subjects that the battle offers: its actors, then the characters that several of them
 * play. */
GStrv rp_sweep_list_subjects(const RpSweep *sweep, RpNode *root);
/* The subject's stats, with health first; none if there is no such subject. */
GStrv rp_sweep_list_stats(const RpSweep *sweep, RpNode *root);
/* The value of the stat as the battle stands. */
gint64 rp_sweep_get_current(const RpSweep *sweep, RpNode *root);
/* Returns a copy of @root in which the subject's stat is @value. Health raises a maximum that
 * is too low for it. */
RpNode *rp_sweep_apply(const RpSweep *sweep, RpNode *root, gint64 value);
/* A sentence that says so, if the sweep takes the maximum below the health that an actor starts
 * with; or NULL. The caller frees it. */
char *rp_sweep_describe_cut(const RpSweep *sweep, RpNode *root);

G_END_DECLS
