/* A step in one line, worded from its field table. */
#pragma once

#include "editor/table/line.h"

G_BEGIN_DECLS

/* The field at @index among those particular to a step of @type, which are all but its kind, who,
 * condition and wait; or NULL past the last. The first says the most, and those that a form
 * folds away come last. */
const RpField *rp_step_get_detail(const RpType *type, guint index);

/* Appends the details of @step that matter, such as "Clip attack · Speed 150 %". */
void rp_step_summarize(const RpNode *step, RpLine *line);

/* Whether @step lets the next one start before it has ended. */
gboolean rp_step_overlaps_next(const RpNode *step);

G_END_DECLS
