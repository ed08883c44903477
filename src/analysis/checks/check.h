/* Finds all the problems of a project that show without opening any file.
 *
 * A check compiles everything, plays every battle, rehearses every move and surveys every machine.
 * A checker remembers its last check, and repeats only the battles and rehearsals that read what an
 * edit touched. */
#pragma once

#include <gio/gio.h>

#include "compile/problem.h"
#include "model/memo/memo.h"

G_BEGIN_DECLS

typedef struct RpChecker RpChecker;

RpChecker *rp_checker_new(void);
RpChecker *rp_checker_ref(RpChecker *checker);
void rp_checker_unref(RpChecker *checker);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpChecker, rp_checker_unref)

/* Returns a new list of the RpProblems of @root, or NULL if @cancellable, which may be NULL, is
 * cancelled. Any thread may call it; calls on one checker take turns. */
GPtrArray *rp_checker_check(RpChecker *checker, RpNode *root, GCancellable *cancellable);

/* The same within a pass of the caller's own @memo over @root. That may be NULL. */
GPtrArray *rp_check_project(RpNode *root, RpMemo *memo, GCancellable *cancellable);

G_END_DECLS
