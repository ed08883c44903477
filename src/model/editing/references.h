/* Names and their uses: what uses a thing, and renaming it.
 *
 * All of this follows from the field tables' "refers" and "keys". */
#pragma once

#include "model/io/input.h"
#include "model/tree/node.h"

G_BEGIN_DECLS

/* Borrows the name of the one of @things, a project's moves or characters, that has a server's @id
 * as its name, or else as its own id. Returns NULL if none has, or @id is NULL. */
const char *rp_references_find_id(const RpNode *things, const char *id);

/* The paths, as strings that the array owns, of every use of the map entry at @path: a move, an
 * actor, a state, a clip, a stat. Uses within the entry itself do not count. */
GPtrArray *rp_references_find_usages(RpNode *root, const char *path);

/* Returns a new root in which the map entry at @path is called @new_name and every use follows,
 * in expressions too. Fails if the name is blank or taken.
 *
 * Steps name a clip or a marker for whichever sprite performs them. If others answer to the old
 * name too, the steps keep it, and a renamed clip gets an alias so that they still play it. */
RpNode *rp_references_rename(RpNode *root, const char *path, const char *new_name, GError **error);

/* The next two do the same for many entries of the map at @map_path, in one pass over the project.
 * Their names are the keys of the table given. */

/* Returns a table from each of those names, which it borrows, to the array of its uses. */
GHashTable *rp_references_find_all_usages(RpNode *root, const char *map_path, GHashTable *names);
/* The map must exist, and the values of @new_names differ. Returns NULL if one of them is taken. */
RpNode *rp_references_rename_all(RpNode *root, const char *map_path, GHashTable *new_names);

G_END_DECLS
