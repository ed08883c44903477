/* Bringing a project of an older format up to the current one.
 *
 * A row of a field table says in which format it appeared. In an older file a key of that name is
 * the user's own, so it moves aside, from "delay" to "own_delay", and the expressions that read it
 * as cmd.delay follow. The new name depends on the old one alone, so branches that are migrated
 * apart still merge. */
#pragma once

#include "model/tree/node.h"

G_BEGIN_DECLS

/* Returns a new root for @root, which was read as a project of the older @format. */
RpNode *rp_migrate(RpNode *root, int format);

/* Hears that the user's own @old_key is now at @path. */
typedef void (*RpMovedKeyFunc)(const char *old_key, const char *path, gpointer user_data);

/* Calls @func for the first key of each name that has moved aside, if @root has an original. */
void rp_migration_list_moved_keys(const RpNode *root, RpMovedKeyFunc func, gpointer user_data);

G_END_DECLS
