#include "art/asset.h"

#include "art/sheet-formats.h"

struct RpAsset {
  GFile *file;
  GMutex reading; /* held throughout a reading, so that there is one at a time */
  GMutex lock;    /* held briefly, for the members below */
  RpSheet *sheet;
  GHashTable *stamps; /* of the latest reading; NULL before the first */
  GError *error;      /* likewise */
};

RpAsset *
rp_asset_new(GFile *file)
{
  RpAsset *asset = g_atomic_rc_box_new0(RpAsset);

  asset->file = g_object_ref(file);
  g_mutex_init(&asset->reading);
  g_mutex_init(&asset->lock);
  return asset;
}

static void
clear_asset(gpointer data)
{
  RpAsset *asset = data;

  g_object_unref(asset->file);
  g_mutex_clear(&asset->reading);
  g_mutex_clear(&asset->lock);
  g_clear_pointer(&asset->sheet, rp_sheet_unref);
  g_clear_pointer(&asset->stamps, g_hash_table_unref);
  g_clear_error(&asset->error);
}

RpAsset *
rp_asset_ref(RpAsset *asset)
{
  return g_atomic_rc_box_acquire(asset);
}

void
rp_asset_unref(RpAsset *asset)
{
  g_atomic_rc_box_release_full(asset, clear_asset);
}

gboolean
rp_asset_is_read(RpAsset *asset)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&asset->lock);

  return asset->stamps != NULL;
}

static void
read_now(RpAsset *asset)
{
  g_autoptr(RpSheet) sheet = rp_sheet_new();
  GError *error = NULL;
  gboolean good = rp_sheet_read(sheet, asset->file, &error);
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&asset->lock);

  g_clear_pointer(&asset->stamps, g_hash_table_unref);
  asset->stamps = g_hash_table_ref(sheet->stamps);
  g_clear_error(&asset->error);
  asset->error = error;
  if (good) {
    g_clear_pointer(&asset->sheet, rp_sheet_unref);
    asset->sheet = g_steal_pointer(&sheet);
  }
}

void
rp_asset_read(RpAsset *asset)
{
  g_autoptr(GMutexLocker) locker = NULL;

  /* Looking first spares the caller a wait for another thread's refresh. */
  if (rp_asset_is_read(asset))
    return;
  locker = g_mutex_locker_new(&asset->reading);
  if (asset->stamps == NULL)
    read_now(asset);
}

gboolean
rp_asset_refresh(RpAsset *asset)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&asset->reading);

  if (asset->stamps == NULL || rp_stamps_are_current(asset->stamps))
    return FALSE;
  read_now(asset);
  return TRUE;
}

RpSheet *
rp_asset_get_sheet(RpAsset *asset)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&asset->lock);

  return asset->sheet != NULL ? rp_sheet_ref(asset->sheet) : NULL;
}

gboolean
rp_asset_check(RpAsset *asset, GError **error)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&asset->lock);

  if (asset->error != NULL)
    g_propagate_error(error, g_error_copy(asset->error));
  return asset->error == NULL;
}

static void
add_folder(gpointer path, gpointer stamp, gpointer folders)
{
  g_hash_table_add(folders, g_path_get_dirname(path));
}

void
rp_asset_list_folders(RpAsset *asset, GHashTable *folders)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&asset->lock);

  if (asset->stamps != NULL)
    g_hash_table_foreach(asset->stamps, add_folder, folders);
}
