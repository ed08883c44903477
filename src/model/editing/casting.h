/* Adding characters to the cast of a battle. */
#pragma once

#include "model/tree/node.h"

G_BEGIN_DECLS

/* Where a new actor stands. */
typedef struct {
  const char *side; /* "left" or "right"; NULL for whichever has fewer actors */
  const char *key;  /* "at" or "cell"; NULL for the next free slot */
  RpPoint point;
} RpCastPlace;

/* The side of @cast that has fewer actors, or else "left". */
const char *rp_casting_find_smaller_side(const RpNode *cast);

/* Replaces the caller's own @root with one in which the battle at @battle_path has an actor of
 * @character, named after it. Returns the actor's path, which the caller frees. */
char *rp_casting_add(RpNode **root, const char *battle_path, const char *character,
                     RpCastPlace place);

G_END_DECLS
