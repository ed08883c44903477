#include "art/library.h"

#include <glib/gi18n.h>

#include "art/asset.h"
#include "art/clip.h"
#include "art/folder-watch.h"
#include "art/sheet-formats.h"
#include "model/document/files.h"

#define MAX_HALVINGS 8

/* How long a burst of writes is given to end, and how often progress is told. */
#define SETTLE_MS 60
#define PROGRESS_MS 100

struct _RpArtLibrary {
  GObject parent_instance;
  GFile *folder;

  GMutex lock;        /* for this group */
  GHashTable *assets; /* RpAssets, by make_key() */
  GThread *watcher;   /* the thread that never waits, or NULL */
  gboolean sweep_due; /* a sweep is to start, or to follow the one under way */
  gboolean sweeping;

  /* Only the watcher's thread uses these. */
  RpFolderWatch *folders;
  gboolean awaited; /* someone was told to ask again */
  guint progress_source;
};

G_DEFINE_FINAL_TYPE(RpArtLibrary, rp_art_library, G_TYPE_OBJECT)

static guint changed_signal;
static GParamSpec *progress_property;

static void request_sweep(RpArtLibrary *self, guint delay_ms);

static GPtrArray *
list_assets(RpArtLibrary *self)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
  GPtrArray *assets = g_ptr_array_new_with_free_func((GDestroyNotify)rp_asset_unref);
  GHashTableIter iter;
  gpointer asset;

  g_hash_table_iter_init(&iter, self->assets);
  while (g_hash_table_iter_next(&iter, NULL, &asset))
    g_ptr_array_add(assets, rp_asset_ref(asset));
  return assets;
}

static void
pack_asset(RpAsset *asset)
{
  g_autoptr(RpSheet) sheet = rp_asset_get_sheet(asset);

  for (guint i = 0; sheet != NULL && i < sheet->pages->len; i++)
    rp_page_pack(sheet->pages->pdata[i]);
}

/* A sweep reads and packs, on a worker, each file that is new or has changed. */
static void
sweep_in_thread(GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  g_autoptr(GPtrArray) assets = list_assets(source);
  gboolean changed = FALSE;

  for (guint i = 0; i < assets->len; i++) {
    changed |= rp_asset_refresh(assets->pdata[i]);
    rp_asset_read(assets->pdata[i]);
    pack_asset(assets->pdata[i]);
  }
  g_task_return_boolean(task, changed);
}

static void
on_folder_changed(gpointer self)
{
  request_sweep(self, SETTLE_MS);
}

static void
monitor_folders(RpArtLibrary *self)
{
  g_autoptr(GPtrArray) assets = list_assets(self);
  g_autoptr(GHashTable) folders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < assets->len; i++)
    rp_asset_list_folders(assets->pdata[i], folders);
  /* Nothing was listening to a new folder between the reading and now. */
  if (rp_folder_watch_add(self->folders, folders))
    request_sweep(self, 0);
}

static gboolean
tell_progress(gpointer self)
{
  g_object_notify_by_pspec(self, progress_property);
  return G_SOURCE_CONTINUE;
}

static void
on_swept(GObject *source, GAsyncResult *result, gpointer user_data)
{
  RpArtLibrary *self = RP_ART_LIBRARY(source);
  gboolean changed = g_task_propagate_boolean(G_TASK(result), NULL) || self->awaited;
  gboolean again;

  g_clear_handle_id(&self->progress_source, g_source_remove);
  self->awaited = FALSE;
  monitor_folders(self);

  g_mutex_lock(&self->lock);
  again = self->sweep_due;
  self->sweep_due = self->sweeping = FALSE;
  g_mutex_unlock(&self->lock);
  if (again)
    request_sweep(self, SETTLE_MS);

  tell_progress(self);
  if (changed)
    g_signal_emit(self, changed_signal, 0);
}

static gboolean
start_sweep(gpointer user_data)
{
  RpArtLibrary *self = user_data;
  g_autoptr(GTask) task = g_task_new(self, NULL, on_swept, NULL);
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);

  self->sweep_due = FALSE;
  self->sweeping = TRUE;
  self->progress_source = g_timeout_add(PROGRESS_MS, tell_progress, self);
  g_task_run_in_thread(task, sweep_in_thread);
  return G_SOURCE_REMOVE;
}

static void
request_sweep(RpArtLibrary *self, guint delay_ms)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);

  if (self->watcher == NULL)
    return;
  if (!self->sweep_due && !self->sweeping)
    g_timeout_add_full(G_PRIORITY_DEFAULT, delay_ms, start_sweep, g_object_ref(self),
                       g_object_unref);
  self->sweep_due = TRUE;
}

/* A project may name one file as several sorts. */
static char *
make_key(RpNames sort, const char *path)
{
  return g_strdup_printf("%d %s", sort, path);
}

static RpAsset *
obtain_asset(RpArtLibrary *self, RpNames sort, const char *path)
{
  g_autofree char *key = make_key(sort, path);
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
  RpAsset *asset = g_hash_table_lookup(self->assets, key);
  g_autoptr(GFile) file = NULL;

  if (asset != NULL)
    return rp_asset_ref(asset);
  file = g_file_resolve_relative_path(self->folder, path);
  asset = rp_asset_new(file, sort == RP_NAMES_SOUND       ? rp_sheet_check_sound
                             : sort == RP_NAMES_FONT_FILE ? rp_sheet_read_font
                                                          : rp_sheet_read);
  g_hash_table_insert(self->assets, g_steal_pointer(&key), rp_asset_ref(asset));
  g_clear_pointer(&locker, g_mutex_locker_free);
  request_sweep(self, 0);
  return asset;
}

static gboolean
may_wait(RpArtLibrary *self)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);

  return self->watcher != g_thread_self();
}

static RpAsset *
obtain_read_asset(RpArtLibrary *self, RpNames sort, const char *path, GError **error)
{
  g_autoptr(RpAsset) asset = NULL;

  if (path == NULL || path[0] == '\0') {
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME, _("No image is chosen"));
    return NULL;
  }
  asset = obtain_asset(self, sort, path);
  if (!rp_asset_is_read(asset) && !may_wait(self)) {
    self->awaited = TRUE;
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_PENDING, _("Loading “%s”…"), path);
    return NULL;
  }
  rp_asset_read(asset);
  rp_asset_tell_memo(asset);
  return g_steal_pointer(&asset);
}

static double
measure_progress(RpArtLibrary *self)
{
  g_autoptr(GPtrArray) assets = list_assets(self);
  guint n_read = 0;

  for (guint i = 0; i < assets->len; i++)
    n_read += rp_asset_is_read(assets->pdata[i]);
  return assets->len > 0 ? (double)n_read / assets->len : 1;
}

static void
rp_art_library_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_double(value, measure_progress(RP_ART_LIBRARY(object)));
}

static void
rp_art_library_finalize(GObject *object)
{
  RpArtLibrary *self = RP_ART_LIBRARY(object);

  g_object_unref(self->folder);
  g_mutex_clear(&self->lock);
  g_hash_table_unref(self->assets);
  rp_folder_watch_free(self->folders);
  G_OBJECT_CLASS(rp_art_library_parent_class)->finalize(object);
}

static void
rp_art_library_class_init(RpArtLibraryClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);

  object_class->get_property = rp_art_library_get_property;
  object_class->finalize = rp_art_library_finalize;
  progress_property = g_param_spec_double("progress", NULL, NULL, 0, 1, 1,
                                          G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property(object_class, 1, progress_property);
  changed_signal = g_signal_new("changed", RP_TYPE_ART_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
rp_art_library_init(RpArtLibrary *self)
{
  g_mutex_init(&self->lock);
  self->assets =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)rp_asset_unref);
  self->folders = rp_folder_watch_new(self, on_folder_changed);
}

RpArtLibrary *
rp_art_library_new(GFile *folder)
{
  RpArtLibrary *self = g_object_new(RP_TYPE_ART_LIBRARY, NULL);

  self->folder = g_object_ref(folder);
  return self;
}

GFile *
rp_art_library_get_folder(RpArtLibrary *self)
{
  return self->folder;
}

void
rp_art_library_watch(RpArtLibrary *self)
{
  g_mutex_lock(&self->lock);
  self->watcher = g_thread_self();
  g_mutex_unlock(&self->lock);
  request_sweep(self, 0);
}

void
rp_art_library_expect(RpArtLibrary *self, const char *path)
{
  rp_asset_unref(obtain_asset(self, RP_NAMES_IMAGE, path));
}

static char *
adopt_file(const char *file, const RpField *field, const char *path, gpointer user_data)
{
  RpArtLibrary **pair = user_data;
  g_autofree char *key = make_key(field->refers, file);
  RpAsset *asset = g_hash_table_lookup(pair[1]->assets, key);

  if (asset != NULL && !g_hash_table_contains(pair[0]->assets, key))
    g_hash_table_insert(pair[0]->assets, g_steal_pointer(&key), rp_asset_ref(asset));
  return NULL;
}

void
rp_art_library_adopt(RpArtLibrary *self, RpArtLibrary *other, RpNode *root)
{
  RpArtLibrary *pair[] = { self, other };

  g_mutex_lock(&self->lock);
  g_mutex_lock(&other->lock);
  rp_node_unref(rp_files_rewrite(root, adopt_file, pair));
  g_mutex_unlock(&other->lock);
  g_mutex_unlock(&self->lock);
  request_sweep(self, 0);
}

gboolean
rp_art_library_check_file(RpArtLibrary *self, const char *path, GError **error)
{
  g_autoptr(RpAsset) asset = obtain_read_asset(self, RP_NAMES_IMAGE, path, error);

  return asset != NULL && rp_asset_check(asset, error);
}

gboolean
rp_art_library_check_sound(RpArtLibrary *self, const char *path, GError **error)
{
  g_autoptr(RpAsset) asset = obtain_read_asset(self, RP_NAMES_SOUND, path, error);

  return asset != NULL && rp_asset_check(asset, error);
}

void
rp_art_library_add_input(RpArtLibrary *self, const char *path, RpInputSet *inputs)
{
  g_autoptr(GFile) file = g_file_resolve_relative_path(self->folder, path);
  g_autoptr(RpAsset) atlas = NULL;
  gboolean is_atlas;

  if (g_file_query_file_type(file, G_FILE_QUERY_INFO_NONE, NULL) != G_FILE_TYPE_REGULAR)
    return;
  rp_input_set_add(inputs, g_file_peek_path(file));
  rp_sheet_is_art_file(file, &is_atlas);
  atlas = is_atlas ? obtain_read_asset(self, RP_NAMES_IMAGE, path, NULL) : NULL;
  if (atlas != NULL)
    rp_asset_list_inputs(atlas, inputs);
}

void
rp_art_library_list_parts(RpArtLibrary *self, RpNames sort, const char *path, RpInputSet *parts)
{
  g_autoptr(RpAsset) asset = obtain_read_asset(self, sort, path, NULL);

  if (asset != NULL && rp_asset_check(asset, NULL))
    rp_asset_list_inputs(asset, parts);
}

static char *
add_input(const char *file, const RpField *field, const char *path, gpointer user_data)
{
  gpointer *pair = user_data;
  g_autoptr(RpAsset) font = field->refers == RP_NAMES_FONT_FILE
                                ? obtain_read_asset(pair[0], field->refers, file, NULL)
                                : NULL;

  if (font != NULL)
    rp_asset_list_inputs(font, pair[1]);
  else
    rp_art_library_add_input(pair[0], file, pair[1]);
  return NULL;
}

RpInputSet *
rp_art_library_list_inputs(RpArtLibrary *self, RpNode *root)
{
  RpInputSet *inputs = rp_input_set_new();
  gpointer pair[] = { self, inputs };

  rp_node_unref(rp_files_rewrite(root, add_input, pair));
  return inputs;
}

static RpSheet *
get_sheet(RpArtLibrary *self, RpNames sort, const char *path, GError **error)
{
  g_autoptr(RpAsset) asset = obtain_read_asset(self, sort, path, error);
  g_autoptr(GError) fault = NULL;
  RpSheet *sheet;

  if (asset == NULL)
    return NULL;
  /* In this order, because a refresh in between can only add a sheet. */
  rp_asset_check(asset, &fault);
  sheet = rp_asset_get_sheet(asset);
  if (sheet == NULL)
    g_propagate_error(error, g_steal_pointer(&fault));
  return sheet;
}

RpSheet *
rp_art_library_get_sheet(RpArtLibrary *self, const char *path, GError **error)
{
  return get_sheet(self, RP_NAMES_IMAGE, path, error);
}

RpSheet *
rp_art_library_get_font(RpArtLibrary *self, const char *path, GError **error)
{
  return get_sheet(self, RP_NAMES_FONT_FILE, path, error);
}

gboolean
rp_art_library_check_font(RpArtLibrary *self, RpNode *font, GError **error)
{
  g_autoptr(RpAsset) asset =
      obtain_read_asset(self, RP_NAMES_FONT_FILE, rp_node_get_text(font, "file"), error);
  g_autoptr(RpSheet) sheet =
      asset != NULL && rp_asset_check(asset, error) ? rp_asset_get_sheet(asset) : NULL;

  return sheet != NULL &&
         rp_typeface_check_strip(sheet->typeface, rp_node_get_text(font, "strip"), error);
}

RpStill *
rp_art_library_get_still(RpArtLibrary *self, const char *path, GError **error)
{
  g_autoptr(RpSheet) sheet = rp_art_library_get_sheet(self, path, error);

  return sheet != NULL ? rp_sheet_cut_page(sheet, 0, NULL) : NULL;
}

gboolean
rp_art_library_get_frame(RpArtLibrary *self, RpNode *clip, int index, int direction,
                         RpArtFrame *frame, GError **error)
{
  return rp_art_library_get_likeness(self, clip, index, direction, NULL, 1, frame, error);
}

gboolean
rp_art_library_measure_frame(RpArtLibrary *self, RpNode *clip, int index, int direction,
                             RpRect *box, GError **error)
{
  g_autoptr(RpSheet) sheet = rp_art_library_get_sheet(self, rp_clip_get_file(clip, index), error);
  RpSheetFrame found;

  if (sheet == NULL || !rp_clip_locate(clip, index, direction, sheet, &found, error))
    return FALSE;
  *box = (RpRect){ -found.pivot.x, -found.pivot.y, found.cut.size.x, found.cut.size.y };
  return TRUE;
}

gboolean
rp_art_library_get_likeness(RpArtLibrary *self, RpNode *clip, int index, int direction,
                            const char *skin, double zoom, RpArtFrame *frame, GError **error)
{
  g_autoptr(RpSheet) sheet = rp_art_library_get_sheet(self, rp_clip_get_file(clip, index), error);
  RpSheetFrame found;

  *frame = (RpArtFrame){ 0 };
  if (sheet == NULL || !rp_clip_locate(clip, index, direction, sheet, &found, error))
    return FALSE;
  for (guint i = 0; i < sheet->rigs->len; i++) {
    if (sheet->rigs->pdata[i] == found.rig)
      found.pose.skin = rp_skeleton_find_skin(sheet->skeletons->pdata[i], skin);
  }
  while (found.rig != NULL && found.pose.level < MAX_HALVINGS &&
         zoom * (2 << found.pose.level) <= 1)
    found.pose.level++;
  frame->level = found.pose.level;
  frame->still = rp_sheet_cut_frame(sheet, &found, rp_node_as_text(rp_node_get(clip, "key")));
  frame->pivot = found.pivot;
  return TRUE;
}

RpRect
rp_art_frame_get_extent(const RpArtFrame *frame)
{
  RpRect seen = rp_still_get_visible(frame->still);
  int step = 1 << frame->level;

  return (RpRect){ seen.x * step - frame->pivot.x, seen.y * step - frame->pivot.y,
                   seen.width * step, seen.height * step };
}

void
rp_art_frame_clear(RpArtFrame *frame)
{
  g_clear_pointer(&frame->still, rp_still_unref);
}
