/* The wording of a program: every text that its items are known to show, so that those can be made
 * into pictures. */
#pragma once

#include "model/tree/node.h"
#include "runtime/program/format.h"

G_BEGIN_DECLS

typedef struct RpWording RpWording;

RpWording *rp_wording_new(void);
void rp_wording_free(RpWording *wording);

/* Notes the texts and clips in @steps, a list that may be NULL, of the move or state @owner. The
 * nodes and the name must outlive the wording. */
void rp_wording_add_steps(RpWording *wording, const char *owner, RpNode *steps);
/* Notes a copy of a @text that an item of @kind may have. */
void rp_wording_add(RpWording *wording, RpItemKind kind, const char *text);

/* Inserts into @letters, which takes both, each text that @source may be for an item of @kind, with
 * what is shown for it. */
void rp_wording_list(RpWording *wording, RpItemKind kind, RpSource source, GTree *letters);

G_END_DECLS
