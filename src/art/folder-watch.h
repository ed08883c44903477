/* Tells an object when anything changes in a set of folders.
 *
 * It watches folders and not files, because paint programs save by replacing the file. */
#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

typedef struct RpFolderWatch RpFolderWatch;

/* @on_change is called with the GObject @owner, for as long as that lives. Its last reference may
 * go on any thread, and the watch with it. */
RpFolderWatch *rp_folder_watch_new(gpointer owner, void (*on_change)(gpointer owner));
void rp_folder_watch_free(RpFolderWatch *watch);

/* Watches the set of @paths too, and returns whether any of them was new. */
gboolean rp_folder_watch_add(RpFolderWatch *watch, GHashTable *paths);

G_END_DECLS
