/* Paths name a place in the document, as JSON Pointers: "/battles/duel/commands/3/hurt".
 *
 * The root is "". Problems, the selection and edits all speak in paths. Every string that these
 * functions return is newly allocated. */
#pragma once

#include "model/tree/node.h"

G_BEGIN_DECLS

/* Appends a NULL-terminated run of keys to @path. */
char *rp_path_join(const char *path, ...) G_GNUC_NULL_TERMINATED;
/* Appends a list index to @path. */
char *rp_path_index(const char *path, guint index);
/* The path of the child at @index of @node, a list or a map, which is at @path. */
char *rp_path_nth(const char *path, const RpNode *node, guint index);
/* Drops the last key. The root's parent is the root. */
char *rp_path_get_parent(const char *path);
/* Keeps at most the first @depth keys. A depth of 2 gives the move, battle or other named thing. */
char *rp_path_truncate(const char *path, guint depth);
/* The keys of @path, unescaped. */
GStrv rp_path_split(const char *path);
/* The last key, unescaped; "" for the root. */
char *rp_path_get_leaf(const char *path);
/* Whether @path is @ancestor or lies below it. */
gboolean rp_path_is_within(const char *path, const char *ancestor);
/* The index of the item of the list at @list_path that @path is within, or -1. */
int rp_path_get_row(const char *path, const char *list_path);
/* The same for the @rows at @list_path, which may be a map too. */
int rp_path_find_row(const char *path, const char *list_path, const RpNode *rows);

/* Borrows the node at @path, or returns NULL. */
RpNode *rp_path_lookup(RpNode *root, const char *path);

/* The row that describes the place at @path, whether or not the document has a value there, or
 * NULL.
 * @is_element, which may be NULL, tells an item of the field's list or map from the whole field. */
const RpField *rp_path_get_field(RpNode *root, const char *path, gboolean *is_element);

/* Returns a new root with @value, whose reference it takes, at @path. NULL removes the key or item,
 * and an index just past the end of a list appends. Omitted lists, maps and records on the way are
 * made, and a field's list or map that is left empty is omitted. If @path leads nowhere, the result
 * is @root again. */
RpNode *rp_path_replace(RpNode *root, const char *path, RpNode *value);

G_END_DECLS
