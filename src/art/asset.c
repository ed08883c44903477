#include "art/asset.h"

#include "art/sheet-formats.h"
#include "model/io/links.h"
#include "model/memo/memo.h"

struct RpAsset {
  GFile *file;
  RpAssetReader read;
  GMutex reading; /* held throughout a reading, so that there is one at a time */
  GMutex lock;    /* held briefly, for the members below */
  RpSheet *sheet;
  GHashTable *stamps; /* of the latest reading; NULL before the first */
  GPtrArray *folders; /* likewise */
  GError *error;      /* likewise */
};

RpAsset *
rp_asset_new(GFile *file, RpAssetReader read)
{
  RpAsset *asset = g_atomic_rc_box_new0(RpAsset);

  asset->file = g_object_ref(file);
  asset->read = read;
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
  g_clear_pointer(&asset->folders, g_ptr_array_unref);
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
add_folders(gpointer path, gpointer stamp, gpointer folders)
{
  g_auto(GStrv) places = rp_links_trace(path);

  for (char **place = places; *place != NULL; place++)
    g_ptr_array_add(folders, g_path_get_dirname(*place));
}

static void
read_now(RpAsset *asset)
{
  g_autoptr(RpSheet) sheet = rp_sheet_new();
  GError *error = NULL;
  gboolean good = asset->read(sheet, asset->file, &error);
  GPtrArray *folders = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GMutexLocker) locker = NULL;

  g_hash_table_foreach(sheet->stamps, add_folders, folders);
  locker = g_mutex_locker_new(&asset->lock);
  g_clear_pointer(&asset->folders, g_ptr_array_unref);
  asset->folders = folders;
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

void
rp_asset_list_folders(RpAsset *asset, GHashTable *folders)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&asset->lock);

  for (guint i = 0; asset->folders != NULL && i < asset->folders->len; i++)
    g_hash_table_add(folders, g_strdup(asset->folders->pdata[i]));
}

static void
add_input(gpointer path, gpointer stamp, gpointer inputs)
{
  rp_input_set_add(inputs, path);
}

void
rp_asset_list_inputs(RpAsset *asset, RpInputSet *inputs)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&asset->reading);

  if (asset->stamps != NULL)
    g_hash_table_foreach(asset->stamps, add_input, inputs);
}

static void
note_file(gpointer path, gpointer stamp, gpointer is_news)
{
  *(gboolean *)is_news |= rp_memo_note_file(path);
}

void
rp_asset_tell_memo(RpAsset *asset)
{
  g_autoptr(GHashTable) stamps = NULL;
  gboolean is_news = FALSE;

  g_mutex_lock(&asset->lock);
  stamps = g_hash_table_ref(asset->stamps);
  g_mutex_unlock(&asset->lock);
  g_hash_table_foreach(stamps, note_file, &is_news);
  if (is_news && !rp_stamps_are_current(stamps))
    rp_memo_spoil();
}
