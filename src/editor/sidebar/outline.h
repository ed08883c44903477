/* What the sidebar lists, as paths: sections such as "/moves", their things, and search results. */
#pragma once

#include <gio/gio.h>

#include "model/tree/path.h"

G_BEGIN_DECLS

/* The row for the project's own settings. */
#define RP_OUTLINE_SETTINGS ""

/* The heading of the places within things that a search finds. It is no path. */
#define RP_OUTLINE_MATCHES "matches"

/* How many places within things a search gives at most. */
#define RP_OUTLINE_MAX_MATCHES 200

/* Every section, each followed by its things unless its key is among the @folded. */
GStrv rp_outline_list(RpNode *root, const char *const *folded);

/* Searches on a worker, in any letter case, for the things whose names contain @text, under their
 * sections; and then for the names and values within things that do. */
void rp_outline_search_async(RpNode *root, const char *text, GCancellable *cancellable,
                             GAsyncReadyCallback callback, gpointer user_data);
GStrv rp_outline_search_finish(GAsyncResult *result, GError **error);

G_END_DECLS
