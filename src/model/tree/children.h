/* Gathers the children of a node that is being made, and releases them if it never is. */
#pragma once

#include "model/tree/node.h"

G_BEGIN_DECLS

/* An array of RpEntry that owns their values. */
GArray *rp_children_new(guint n_expected);
/* One that starts with the first @count children of @node. */
GArray *rp_children_copy(const RpNode *node, guint count);

/* Appends @value, whose reference it takes, under @key: a static or interned string, or NULL for a
 * list. NULL @value adds nothing and returns FALSE. */
gboolean rp_children_add(GArray *children, const char *key, RpNode *value);

/* Each makes a node of @children, and leaves the array empty. */
RpNode *rp_children_to_list(GArray *children);
RpNode *rp_children_to_map(GArray *children, gboolean sorted);
RpNode *rp_children_to_record(GArray *children, const RpType *type);
RpNode *rp_children_to_like(GArray *children, const RpNode *like);

G_END_DECLS
