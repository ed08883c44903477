/* Hash tables whose keys are trees, by what they hold. */
#pragma once

#include "model/tree/node.h"

G_BEGIN_DECLS

/* A table in which equal nodes are one key. It borrows its keys and values. */
GHashTable *rp_node_table_new(void);

G_END_DECLS
