/* How a row view shows the problems at or below a path. */
#pragma once

#include "editor/session/session.h"
#include "editor/table/row-view.h"

G_BEGIN_DECLS

/* The mark of the worst of them, or none. */
RpMarks rp_problem_marks_find(RpSession *session, const char *path);

/* A new string with the messages of the first few, a line each; NULL if there are none. */
char *rp_problem_marks_explain(RpSession *session, const char *path);

G_END_DECLS
