/* Proofs: each text of a project set in each of its fonts and languages, to find what a font lacks
 * and what does not fit. */
#pragma once

#include "analysis/surveys/catalog.h"
#include "art/library.h"

G_BEGIN_DECLS

/* This blocks while fonts load. @cancellable may be NULL. */
void rp_proofs_find_problems(const RpCatalog *catalog, RpArtLibrary *art, GPtrArray *problems,
                             GCancellable *cancellable);

G_END_DECLS
