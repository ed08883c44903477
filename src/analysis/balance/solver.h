/* A solver: the study that looks for the value of a knob at which a battle meets a goal.
 *
 * It tries the knob's present value and a sweep of the range, and halves the gap in which the goal
 * is crossed nearest to the present value. It goes on to find how far the values reach that the
 * fights cannot tell from the goal. Last it plays its answer with fresh seeds, because the fights
 * that chose a value flatter it. */
#pragma once

#include "analysis/balance/knob.h"
#include "analysis/balance/measure.h"
#include "analysis/balance/study.h"

G_BEGIN_DECLS

typedef struct {
  RpMeasure measure;
  double target;
} RpGoal;

/* A value that has been played. */
typedef struct {
  gint64 value;
  RpEstimate estimate;
} RpProbe;

typedef enum {
  RP_SOLUTION_FOUND,
  RP_SOLUTION_BETWEEN,      /* the goal lies between two neighboring values, and neither meets it */
  RP_SOLUTION_OUT_OF_REACH, /* every value tried is on one side of it */
} RpSolutionKind;

typedef struct {
  RpSolutionKind kind;
  RpProbe best;     /* the nearest to the goal, as the fresh seeds measure it */
  RpProbe other;    /* if the goal lies between: the value on its other side */
  gint64 low, high; /* if it is found: the values that may meet it, with 95% confidence */
} RpSolution;

typedef struct {
  RpStudy study;
  RpKnobRange range;
  RpGoal goal;
  GArray *probes;      /* of RpProbe, by rising value */
  RpSolution solution; /* once the study is done */

  /* private */
  gint64 value; /* being played */
  RpSample sample;
} RpSolver;

RpStudy *rp_solver_new(const RpStudyOptions *options, const RpKnobRange *range, RpGoal goal);

/* From just above 0 to ten times the knob's value. */
RpKnobRange rp_solver_suggest_range(const RpKnob *knob);

/* The solution in words, for the caller to free: one line that answers, and sentences that say how
 * sure it is. */
char *rp_solver_describe_answer(const RpSolver *solver);
char *rp_solver_describe_confidence(const RpSolver *solver);

G_END_DECLS
