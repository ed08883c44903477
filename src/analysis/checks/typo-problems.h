/* Typos: the keys, stats and names that a project may hold, but that do nothing because
 * they were meant to be others. All are warnings, and suggest what was meant. */
#pragma once

#include "compile/problem.h"
#include "model/tree/node.h"

G_BEGIN_DECLS

/* Appends the typos of @root, and its actors that start with more health than they can hold. If
 * @battle is not NULL, the other battles are left out. */
void rp_typo_problems_find(RpNode *root, const char *battle, GPtrArray *problems);

/* Appends a warning for each key of the imported @rows that nothing in @root reads, typo or not.
 * It points at the first row that has the key, as if the list were at @path. */
void rp_typo_problems_find_unread(RpNode *root, RpNode *rows, const char *path,
                                  GPtrArray *problems);

G_END_DECLS
