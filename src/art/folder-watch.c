#include "art/folder-watch.h"

/* What the monitors share. One that is just then reporting outlasts the watch. */
typedef struct {
  GWeakRef owner;
  void (*on_change)(gpointer owner);
} Listener;

struct RpFolderWatch {
  Listener *listener;
  GHashTable *monitors; /* from a folder's path to its GFileMonitor */
};

static void
clear_listener(gpointer listener)
{
  g_weak_ref_clear(&((Listener *)listener)->owner);
}

static void
release_listener(gpointer listener, GClosure *closure)
{
  g_atomic_rc_box_release_full(listener, clear_listener);
}

/* A worker may be dropping the owner's last reference just now, which only a GWeakRef can tell. */
static void
on_changed(Listener *listener)
{
  g_autoptr(GObject) owner = g_weak_ref_get(&listener->owner);

  if (owner != NULL)
    listener->on_change(owner);
}

RpFolderWatch *
rp_folder_watch_new(gpointer owner, void (*on_change)(gpointer owner))
{
  RpFolderWatch *watch = g_new(RpFolderWatch, 1);

  watch->listener = g_atomic_rc_box_new0(Listener);
  g_weak_ref_init(&watch->listener->owner, owner);
  watch->listener->on_change = on_change;
  watch->monitors = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
  return watch;
}

void
rp_folder_watch_free(RpFolderWatch *watch)
{
  g_hash_table_unref(watch->monitors);
  release_listener(watch->listener, NULL);
  g_free(watch);
}

static gboolean
add_monitor(RpFolderWatch *watch, const char *path)
{
  g_autoptr(GFile) folder = g_file_new_for_path(path);
  GFileMonitor *monitor = g_file_monitor_directory(folder, G_FILE_MONITOR_NONE, NULL, NULL);

  if (monitor == NULL)
    return FALSE;
  g_signal_connect_data(monitor, "changed", G_CALLBACK(on_changed),
                        g_atomic_rc_box_acquire(watch->listener), release_listener,
                        G_CONNECT_SWAPPED);
  return g_hash_table_insert(watch->monitors, g_strdup(path), monitor);
}

gboolean
rp_folder_watch_add(RpFolderWatch *watch, GHashTable *paths)
{
  gboolean grew = FALSE;
  GHashTableIter iter;
  gpointer path;

  g_hash_table_iter_init(&iter, paths);
  while (g_hash_table_iter_next(&iter, &path, NULL)) {
    if (!g_hash_table_contains(watch->monitors, path))
      grew |= add_monitor(watch, path);
  }
  return grew;
}
