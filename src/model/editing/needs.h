/* What the named things of a project need of each other, as a character needs its sprite. */
#pragma once

#include "model/tree/node.h"

G_BEGIN_DECLS

/* Returns a table from the path of each thing that needs others to a GPtrArray of their paths. */
GHashTable *rp_needs_find(RpNode *root);

/* Returns a project that has only the things of @root at @paths, and all that they need. */
RpNode *rp_needs_extract(RpNode *root, GStrv paths);

/* Adds to the set @found, which borrows them, the paths that @table leads to from @path, in one
 * step or more. */
void rp_needs_follow(GHashTable *table, const char *path, GHashTable *found);
/* Returns the table of @needs the other way round: from a thing to those that need it. */
GHashTable *rp_needs_reverse(GHashTable *needs);

G_END_DECLS
