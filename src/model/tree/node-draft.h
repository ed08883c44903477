/* Finishing a node in place, for the reader, which is the only one to have seen it yet. A copy of
 * every record would double the memory that opening a project touches. */
#pragma once

#include "model/tree/node.h"

G_BEGIN_DECLS

/* Puts @entry, whose value it takes, at @index of a list or map. Making a record drops the
 * entries whose value is NULL. */
void rp_draft_put(RpNode *draft, guint index, RpEntry entry);

/* Each finishes the map @draft. */
void rp_draft_make_record(RpNode *draft, const RpType *type);
void rp_draft_make_sorted(RpNode *draft);

G_END_DECLS
