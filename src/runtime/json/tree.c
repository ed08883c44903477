#include "tree.h"

#include <stdlib.h>
#include <string.h>

static RpJsonValue *
get_value(const RpJsonTree *tree, int32_t index)
{
  return RP_AT(&tree->values, RpJsonValue, index);
}

static bool
append(RpJsonTree *tree, RpJsonTokens *tokens, const RpJsonValue *value)
{
  if (!rp_array_make_room(&tree->values, sizeof(RpJsonValue), &tokens->budget)) {
    tokens->fault = RP_JSON_FAULT_TOO_LARGE;
    return false;
  }
  *get_value(tree, tree->values.end++) = *value;
  return true;
}

/* Fills the array or object that is last in @tree, up to its closing bracket or the end. */
static void
read_children(RpJsonTree *tree, RpJsonTokens *tokens)
{
  int32_t parent = tree->values.end - 1;
  int32_t n_children = 0;
  RpJsonValue child;

  while (rp_json_tokens_next(tokens, &child) && child.type != RP_JSON_CLOSE &&
         append(tree, tokens, &child)) {
    n_children++;
    if (child.type == RP_JSON_ARRAY || child.type == RP_JSON_OBJECT)
      read_children(tree, tokens);
  }
  get_value(tree, parent)->n_children = n_children;
  get_value(tree, parent)->extent = tree->values.end - parent;
}

bool
rp_json_tree_take(RpJsonTree *tree, RpJsonTokens *tokens)
{
  *tree = (RpJsonTree){ 0 };
  if (append(tree, tokens, &(RpJsonValue){ .type = RP_JSON_ARRAY }))
    read_children(tree, tokens);
  tree->fault = tokens->fault;
  tree->fault_offset = tokens->at - tokens->start;
  tree->starts_object = tree->values.end > 1 && get_value(tree, 1)->type == RP_JSON_OBJECT;
  if (tree->fault == RP_JSON_FAULT_NONE)
    tree->root = get_value(tree, tokens->many ? 0 : 1);
  tree->texts = tokens->texts;
  tokens->texts = NULL;
  rp_json_tokens_clear(tokens);
  return tree->root != NULL;
}

bool
rp_json_tree_read(RpJsonTree *tree, const char *text, size_t size, bool many)
{
  RpJsonTokens tokens;

  rp_json_tokens_init(&tokens, text, size, many);
  return rp_json_tree_take(tree, &tokens);
}

void
rp_json_tree_clear(RpJsonTree *tree)
{
  free(tree->values.items);
  free(tree->texts);
  *tree = (RpJsonTree){ 0 };
}

const RpJsonValue *
rp_json_find_member(const RpJsonValue *object, const char *key)
{
  if (object == NULL || object->type != RP_JSON_OBJECT)
    return NULL;
  RP_JSON_FOR_EACH (member, object) {
    if (strcmp(member->key, key) == 0)
      return member;
  }
  return NULL;
}
