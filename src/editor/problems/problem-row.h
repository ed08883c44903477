/* One row of the list of problems: what is wrong, and where. */
#pragma once

#include "editor/session/session.h"

G_BEGIN_DECLS

#define RP_TYPE_PROBLEM_ROW (rp_problem_row_get_type())
G_DECLARE_FINAL_TYPE(RpProblemRow, rp_problem_row, RP, PROBLEM_ROW, GtkBox)

/* The signal "dismiss" asks to dismiss its warning, or to bring that back. */

/* Shows @problem of the project @root, and keeps neither. Unless it @wraps, the message is cut to
 * one line. */
void rp_problem_row_show(RpProblemRow *self, RpNode *root, const RpProblem *problem,
                         gboolean wraps);

G_END_DECLS
