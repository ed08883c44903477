/* The steps that unfold below a step that calls a move, and their bars. */
#pragma once

#include "analysis/timing/bars.h"

G_BEGIN_DECLS

/* One line of an unfolded row. */
typedef struct {
  RpNode *step; /* borrowed from the root */
  guint row;    /* in its own list */
  guint caller; /* the index of the line that calls it */
  guint depth;  /* 0 for the row's own step */
} RpCalledStep;

/* Whether @step has anything to unfold. */
gboolean rp_step_calls_any(RpNode *root, const RpNode *step);

/* The RpCalledSteps of @step: itself and, if @unfolded, the steps that it calls and that they call,
 * in the order written. */
GArray *rp_called_steps_list(RpNode *root, RpNode *step, gboolean unfolded);

/* The bars of the line at @index, one for each round, given the row's own @bar, which may be
 * NULL. */
GPtrArray *rp_called_steps_find_bars(const GArray *lines, guint index, const RpBar *bar);

G_END_DECLS
