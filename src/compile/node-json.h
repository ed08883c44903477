/* A node of the document in the form that the runtime reads JSON in. Going through text would cost
 * more than all else that compiling a command does. */
#pragma once

#include "model/tree/node.h"
#include "runtime/json/tree.h"

G_BEGIN_DECLS

/* It starts as all zeros, and can be used again and again. */
typedef struct {
  RpJsonValue *values;
  gsize length, capacity;
} RpNodeJson;

/* Returns @node as a tree, which borrows its texts and is valid until the next call. Numbers and
 * booleans have no text in it. */
const RpJsonValue *rp_node_json_fill(RpNodeJson *json, const RpNode *node);

void rp_node_json_clear(RpNodeJson *json);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RpNodeJson, rp_node_json_clear)

G_END_DECLS
