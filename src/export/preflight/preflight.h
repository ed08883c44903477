/* Everything that is wrong with a project, its files included: what `riposte-cli check` and the
 * editor list, and what an export must not have. */
#pragma once

#include "analysis/checks/check.h"
#include "art/library.h"

G_BEGIN_DECLS

/* Returns a new list of the RpProblems of @root and of the images and sounds that it uses, or NULL
 * if @cancellable is cancelled. It blocks. @checker and @cancellable may be NULL. */
GPtrArray *rp_preflight_check(RpNode *root, RpArtLibrary *art, RpChecker *checker,
                              GCancellable *cancellable);

/* The same within a pass of @memo, which may be NULL, so that only changed files are read. */
GPtrArray *rp_preflight_check_with_memo(RpNode *root, RpArtLibrary *art, RpMemo *memo,
                                        GCancellable *cancellable);

G_END_DECLS
