/* A sweep: the study of a battle at evenly spaced values of a knob, or just as it stands. */
#pragma once

#include "analysis/balance/knob.h"
#include "analysis/balance/study.h"

G_BEGIN_DECLS

/* The most values that a sweep tries. */
#define RP_SWEEP_MAX_POINTS 11

/* Each variant is a point. */
typedef struct {
  RpStudy study;
  RpKnobRange range; /* its knob has no name if the battle is played as it stands */
  gint64 values[RP_SWEEP_MAX_POINTS];
  RpTally *tallies[RP_SWEEP_MAX_POINTS];
} RpSweep;

/* With a NULL @range, its one point is the battle as it stands. */
RpStudy *rp_sweep_new(const RpStudyOptions *options, const RpKnobRange *range);

/* Fills @values with those of @range, in rising order and with both ends, and counts them. */
guint rp_sweep_list_values(const RpKnobRange *range, gint64 values[RP_SWEEP_MAX_POINTS]);
/* Half the knob's value on either side of it, in even steps. */
RpKnobRange rp_sweep_suggest_range(const RpKnob *knob);

G_END_DECLS
