/* JSON text as a tree, which is one array: each value is followed by all that it holds. */
#pragma once

#include "tokens.h"

typedef struct {
  const RpJsonValue *root; /* NULL after a fault */
  RpJsonFault fault;
  size_t fault_offset; /* for rp_json_locate() */
  bool starts_object;  /* even if a fault follows */
  /* private */
  RpArray values;
  char *texts;
} RpJsonTree;

/* Reads @text, which needs no NUL and is not kept. With @many, the root is an array of the values
 * that follow each other, as in JSON Lines. Clear @tree whatever this returns. */
bool rp_json_tree_read(RpJsonTree *tree, const char *text, size_t size, bool many);

/* The same from @tokens, of which none has been taken. It clears them. */
bool rp_json_tree_take(RpJsonTree *tree, RpJsonTokens *tokens);

void rp_json_tree_clear(RpJsonTree *tree);

/* Walks the items or members of @parent in the order written. A scalar has none. */
#define RP_JSON_FOR_EACH(child, parent)                                                  \
  for (const RpJsonValue *(child) = (parent) + 1; (child) < (parent) + (parent)->extent; \
       (child) += (child)->extent)

/* The member of @object called @key, by a search of all. NULL if there is none, or if @object is
 * NULL or no object. */
const RpJsonValue *rp_json_find_member(const RpJsonValue *object, const char *key);
