/* What a server's codes mean, in whatever letter case a report spells them. */
#pragma once

#include "model/tree/node.h"

G_BEGIN_DECLS

typedef struct RpCodebook RpCodebook;

RpCodebook *rp_codebook_new(void);
void rp_codebook_free(RpCodebook *book);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpCodebook, rp_codebook_free)

/* Enters @code, unless it is there already. The book borrows @meaning. */
void rp_codebook_add(RpCodebook *book, const char *code, const char *meaning);
/* Enters each key of the map @table as a code for its value. */
void rp_codebook_add_table(RpCodebook *book, const RpNode *table);
/* Enters each key of the map @things as a code for itself, and then each "id" as one for its
 * key. */
void rp_codebook_add_things(RpCodebook *book, const RpNode *things);

/* What @code means: as it is spelled, or else in another letter case. Returns NULL if it is NULL
 * or unknown, and also sets @error if entries that differ only in case leave it open. */
const char *rp_codebook_find(const RpCodebook *book, const char *code, GError **error);

G_END_DECLS
