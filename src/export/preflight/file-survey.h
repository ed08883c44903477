/* Going through the files that a project names, without reading those that a memo knows. */
#pragma once

#include "art/library.h"
#include "model/memo/memo.h"

G_BEGIN_DECLS

/* Adds what is wrong with the images, sounds and fonts of @root to @problems. It blocks. @memo and
 * @cancellable may be NULL. */
void rp_file_survey_find_problems(RpNode *root, RpArtLibrary *art, RpMemo *memo,
                                  GPtrArray *problems, GCancellable *cancellable);

/* Like rp_art_library_list_inputs(). @memo may be NULL. */
RpInputSet *rp_file_survey_list_inputs(RpNode *root, RpArtLibrary *art, RpMemo *memo);

G_END_DECLS
