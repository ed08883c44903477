/* Keeps the problems of a project up to date, by checking it on a worker once edits pause. */
#pragma once

#include "art/library.h"
#include "compile/problem.h"

G_BEGIN_DECLS

#define RP_TYPE_PROBLEM_WATCH (rp_problem_watch_get_type())
G_DECLARE_FINAL_TYPE(RpProblemWatch, rp_problem_watch, RP, PROBLEM_WATCH, GObject)

/* The signal "changed" says that a check has finished. */

RpProblemWatch *rp_problem_watch_new(void);

/* Checks @root and its @art soon, in place of any check that is due or under way. */
void rp_problem_watch_queue(RpProblemWatch *self, RpNode *root, RpArtLibrary *art);
/* Drops any such check. */
void rp_problem_watch_cancel(RpProblemWatch *self);
gboolean rp_problem_watch_is_busy(RpProblemWatch *self);

/* Borrows the RpProblems of the last check, in the order found. */
const GPtrArray *rp_problem_watch_get_all(RpProblemWatch *self);
/* Borrows the dismissed warnings, which are not among those. */
const GPtrArray *rp_problem_watch_get_dismissed(RpProblemWatch *self);
/* Borrows the run of @n_problems that lie at or below @path. */
RpProblem *const *rp_problem_watch_find(RpProblemWatch *self, const char *path, guint *n_problems);

G_END_DECLS
