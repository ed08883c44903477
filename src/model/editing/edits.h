/* The edits that forms and tables share. None changes a node: they make new ones.
 *
 * To delete a named thing, give rp_path_replace() its path and NULL. Functions that are given a
 * node take its reference. @rows are indexes in ascending order. */
#pragma once

#include "model/tree/path.h"

G_BEGIN_DECLS

/* New values */

/* One value of @field as it starts out: its default, or a fresh record. For a list or map this is
 * one item. */
RpNode *rp_edit_new_value(const RpField *field);
/* A fresh record. A type with variants gives its first, and a variant has its "do" set. */
RpNode *rp_edit_new_record(const RpType *type);
/* The plain value that leaving @field out stands for, or NULL if there is none. */
RpNode *rp_edit_get_default(const RpField *field);
/* Whether leaving @field out means the same as @value. */
gboolean rp_edit_is_default(const RpField *field, const RpNode *value);
/* @text as a name, if @map, which may be NULL, has no such key; otherwise "slash-2", "slash-3" and
 * so on. */
char *rp_edit_make_unique_name(const RpNode *map, const char *text);

/* Fields */

/* Like rp_path_replace(), but leaves the key out if @value is its field's default. */
RpNode *rp_edit_set(RpNode *root, const char *path, RpNode *value);

/* Replaces the caller's own @record or map with a copy that has @value, whose reference it takes,
 * under @key. NULL or a field's default leaves the key out. */
void rp_record_put(RpNode **record, const char *key, RpNode *value);
/* Likewise, for a @path below it. */
void rp_record_put_at(RpNode **record, const char *path, RpNode *value);

/* Named things. @new_path, which may be NULL, receives the path of the new one. */

/* Adds @value to the map at @map_path under a unique form of @name. NULL @value adds a fresh one
 * that is ready for use, and NULL @name takes the name of its type. */
RpNode *rp_edit_add(RpNode *root, const char *map_path, const char *name, RpNode *value,
                    char **new_path);
/* Copies the map entry at @path. */
RpNode *rp_edit_duplicate(RpNode *root, const char *path, char **new_path);

/* Rows of the list or map at @list_path, which may be omitted from the document */

/* Inserts the children of @items before @position, or at the end if that lies past it. Those for a
 * map come in a map, and get unique forms of their names. */
RpNode *rp_edit_insert_rows(RpNode *root, const char *list_path, guint position, RpNode *items);
RpNode *rp_edit_remove_rows(RpNode *root, const char *list_path, const guint *rows, guint n_rows);
/* The copies follow the last of @rows. */
RpNode *rp_edit_duplicate_rows(RpNode *root, const char *list_path, const guint *rows,
                               guint n_rows);
/* Gathers @rows before the row that is now at @before, or at the end if that is the length.
 * @first, which may be NULL, receives where they then start. */
RpNode *rp_edit_move_rows(RpNode *root, const char *list_path, const guint *rows, guint n_rows,
                          guint before, guint *first);
/* Sets @key in each of @rows whose type has it, or leaves it out if @value is NULL or its
 * default. @key may also be a path from the row, such as "/stats/hp". */
RpNode *rp_edit_set_in_rows(RpNode *root, const char *list_path, const guint *rows, guint n_rows,
                            const char *key, RpNode *value);
/* Turns each of @rows into @variant, keeping the values that still mean the same. */
RpNode *rp_edit_change_variant(RpNode *root, const char *list_path, const guint *rows, guint n_rows,
                               const RpType *variant);

G_END_DECLS
