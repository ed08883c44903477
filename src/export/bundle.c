#include "export/bundle.h"

#include <glib/gi18n.h>

#include "art/sound.h"
#include "draw/pictures/lettering.h"
#include "export/bmfont.h"
#include "export/jpeg.h"
#include "export/raster.h"
#include "model/document/files.h"
#include "model/io/input.h"
#include "model/tree/path.h"
#include "runtime/program/format.h"

#define MAX_STEM_LENGTH 48
/* How much of the progress is done when the sprites are packed, and when their pages are
 * painted. */
#define PACKING_SHARE 0.2
#define PAINTING_SHARE 0.95

typedef struct {
  const RpExportJob *job;
  RpNode *root; /* as rewritten so far */
  GTree *files;
  GHashTable *taken_stems; /* case-folded */
  GHashTable *atlases;     /* by sprite */
  GHashTable *copies;      /* the bundle's path for each of the project's other files */
  GHashTable *image_sizes; /* RpPoints, by the bundle's path */
  GError *error;
  GPtrArray *skin; /* the atlases of its shapes and its letters */
} Bundler;

static void
bundler_clear(Bundler *bundler)
{
  rp_node_unref(bundler->root);
  g_tree_unref(bundler->files);
  g_hash_table_unref(bundler->taken_stems);
  g_hash_table_unref(bundler->atlases);
  g_hash_table_unref(bundler->copies);
  g_hash_table_unref(bundler->image_sizes);
  g_ptr_array_unref(bundler->skin);
  g_clear_error(&bundler->error);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Bundler, bundler_clear)

/* Keeps the letters and digits of @name, in any script. */
static char *
make_safe(const char *name)
{
  GString *safe = g_string_new(NULL);

  for (int i = 0; i < MAX_STEM_LENGTH && *name != '\0'; i++, name = g_utf8_next_char(name)) {
    gunichar letter = g_utf8_get_char(name);

    g_string_append_unichar(safe, g_unichar_isalnum(letter) || letter == '-' ? letter : '_');
  }
  /* Windows keeps these names for devices, whatever their suffix. */
  if (g_regex_match_simple("^(|con|prn|aux|nul|com\\d|lpt\\d)$", safe->str, G_REGEX_CASELESS, 0))
    g_string_append_c(safe, '_');
  return g_string_free(safe, FALSE);
}

/* A path in @folder, without a suffix, that no other has even where case is ignored. */
static char *
take_stem(Bundler *bundler, const char *folder, const char *name)
{
  g_autofree char *safe = make_safe(name);
  char *stem = g_strdup_printf("%s/%s", folder, safe);

  for (int i = 2; !g_hash_table_add(bundler->taken_stems, g_utf8_casefold(stem, -1)); i++) {
    g_free(stem);
    stem = g_strdup_printf("%s/%s_%d", folder, safe, i);
  }
  return stem;
}

static void
replace(Bundler *bundler, const char *path, RpNode *value)
{
  g_autoptr(RpNode) before = bundler->root;

  bundler->root = rp_path_replace(before, path, value);
}

static gboolean
pack_sprite(Bundler *bundler, const char *name, GError **error)
{
  g_autofree char *stem = take_stem(bundler, "sprites", name);
  g_autofree char *path = rp_path_join("", "sprites", name, NULL);
  RpAtlas *atlas = rp_atlas_new(bundler->job->root, name, bundler->job->art, stem, error);

  if (atlas == NULL)
    return FALSE;
  g_hash_table_insert(bundler->atlases, (gpointer)name, atlas);
  replace(bundler, path, rp_atlas_rewrite_sprite(atlas));
  return TRUE;
}

static GFile *
locate(const Bundler *bundler, const char *path)
{
  return g_file_resolve_relative_path(rp_art_library_get_folder(bundler->job->art), path);
}

/* Stores @contents, which it takes, under a name like that of @original, and borrows the path. */
static const char *
store(Bundler *bundler, const char *folder, const char *original, const char *suffix,
      GBytes *contents)
{
  g_autofree char *name = g_path_get_basename(original);
  char *dot = strrchr(name, '.');

  if (dot != NULL)
    *dot = '\0';

  g_autofree char *stem = take_stem(bundler, folder, name);
  char *path = g_strconcat(stem, ".", suffix, NULL);
  g_tree_insert(bundler->files, path, contents);
  return path;
}

static const char *
copy_sound(Bundler *bundler, const char *path, GError **error)
{
  g_autoptr(GFile) file = locate(bundler, path);
  const char *suffix;
  GBytes *contents = rp_sound_load(file, &suffix, error);

  if (contents == NULL) {
    rp_input_prefix_error(error, file);
    return NULL;
  }
  return store(bundler, "sounds", path, suffix, contents);
}

/* Takes @pixels. */
static GBytes *
convert_to_png(GdkPixbuf *pixels, GError **error)
{
  g_autoptr(GdkPixbuf) shared = pixels;
  /* A copy has no gaps between its rows. */
  g_autoptr(GdkPixbuf) image = gdk_pixbuf_copy(shared);
  RpPoint size = rp_image_get_size(image);

  return rp_raster_to_png(
      &(RpRaster){ RP_RASTER_ART, size.x, size.y, gdk_pixbuf_read_pixels(image) }, error);
}

/* Only the pixels go: those of a JPEG as a JPEG, which is far smaller, and any others as a PNG. */
static const char *
copy_background(Bundler *bundler, const char *original, GError **error)
{
  g_autoptr(RpStill) still = rp_art_library_get_still(bundler->job->art, original, error);
  g_autoptr(GFile) file = locate(bundler, original);
  g_autoptr(GBytes) whole = still != NULL ? rp_input_load(file, NULL, NULL, error) : NULL;

  if (whole == NULL)
    return NULL;

  GBytes *jpeg = rp_jpeg_strip(whole);
  GBytes *contents = jpeg != NULL ? jpeg : convert_to_png(rp_still_get_image(still), error);
  if (contents == NULL)
    return NULL;

  const char *path =
      store(bundler, "backgrounds", original, jpeg != NULL ? "jpg" : "png", contents);
  RpPoint size = rp_still_get_size(still);
  g_hash_table_insert(bundler->image_sizes, (gpointer)path, g_memdup2(&size, sizeof size));
  return path;
}

/* A BMFont is written anew, since it names its pages, and those must have safe names. */
static const char *
copy_bmfont(Bundler *bundler, const char *original, const RpSheet *sheet, GError **error)
{
  const char *path = store(bundler, "fonts", original, "fnt", g_bytes_new(NULL, 0));

  /* No other stem has a dot, so none of these is taken. */
  for (guint i = 0; i < sheet->pages->len; i++) {
    GBytes *page = convert_to_png(rp_page_get_image(sheet->pages->pdata[i]), error);

    if (page == NULL)
      return NULL;
    g_tree_insert(bundler->files, g_strdup_printf("%s-%u.png", path, i), page);
  }
  g_tree_insert(bundler->files, g_strdup(path), rp_bmfont_write(sheet, path + strlen("fonts/")));
  return path;
}

static const char *
copy_font(Bundler *bundler, const char *original, GError **error)
{
  g_autoptr(RpSheet) sheet = rp_art_library_get_font(bundler->job->art, original, error);
  const RpTypeface *typeface = sheet != NULL ? sheet->typeface : NULL;
  GBytes *strip;

  if (typeface == NULL)
    return NULL;
  if (typeface->outlines != NULL)
    return store(bundler, "fonts", original, strrchr(original, '.') + 1,
                 g_bytes_ref(typeface->file));
  if (typeface->strip == NULL)
    return copy_bmfont(bundler, original, sheet, error);
  strip = convert_to_png(rp_page_get_image(typeface->strip), error);
  return strip != NULL ? store(bundler, "fonts", original, "png", strip) : NULL;
}

static char *
copy_file(const char *file, const RpField *field, const char *place, gpointer user_data)
{
  Bundler *bundler = user_data;
  g_autofree char *key = g_strdup_printf("%d %s", field->refers, file);
  const char *path = g_hash_table_lookup(bundler->copies, key);

  if (bundler->error != NULL || rp_path_is_within(place, "/sprites"))
    return NULL;
  if (path == NULL) {
    path =
        (field->refers == RP_NAMES_SOUND       ? copy_sound
         : field->refers == RP_NAMES_FONT_FILE ? copy_font
                                               : copy_background)(bundler, file, &bundler->error);
    g_hash_table_insert(bundler->copies, g_steal_pointer(&key), (gpointer)path);
  }
  return g_strdup(path);
}

/* Where a state lies in the editor's graph is of no use to a game. */
static void
drop_graph_places(Bundler *bundler)
{
  RpNode *machines = rp_node_get(bundler->job->root, "machines");

  for (guint i = 0; i < rp_node_get_length(machines); i++) {
    RpNode *states = rp_node_get(rp_node_get_nth(machines, i), "states");

    for (guint j = 0; j < rp_node_get_length(states); j++) {
      g_autofree char *path = rp_path_join("", "machines", rp_node_get_key(machines, i), "states",
                                           rp_node_get_key(states, j), "at", NULL);

      if (rp_node_get(rp_node_get_nth(states, j), "at") != NULL)
        replace(bundler, path, NULL);
    }
  }
}

static void
place_picture(RpPicture *picture, gpointer user_data)
{
  const Bundler *bundler = user_data;

  if (picture->sprite != NULL) {
    rp_atlas_place(g_hash_table_lookup(bundler->atlases, picture->sprite), picture);
    return;
  }

  RpNode *arena = rp_node_get(rp_node_get(bundler->root, "arenas"), picture->clip);
  picture->page = rp_node_get_text(arena, "background");

  const RpPoint *size = g_hash_table_lookup(bundler->image_sizes, picture->page);
  picture->width = picture->page_width = size->x;
  picture->height = picture->page_height = size->y;
}

static void
place_skin(RpPicture *pictures, guint n_pictures, gpointer user_data)
{
  const Bundler *bundler = user_data;

  g_ptr_array_add(
      bundler->skin,
      rp_atlas_new_for_skin(bundler->job->root, bundler->job->art, pictures, n_pictures,
                            pictures->kind == RP_PICTURE_TEXT ? "skin/text" : "skin/skin"));
}

static GArray *
list_kernings(const RpPicture *letter, gpointer user_data)
{
  const RpExportJob *job = ((Bundler *)user_data)->job;
  g_auto(RpLettering) lettering = { 0 };
  GArray *records;

  if (!rp_lettering_init(&lettering, job->art, job->root, letter, NULL) ||
      lettering.own.sheet == NULL)
    return NULL;
  records = g_array_new(FALSE, FALSE, sizeof(RpKerningRecord));
  for (guint i = 0; i < lettering.own.sheet->typeface->kernings->len; i++) {
    RpKerning pair = g_array_index(lettering.own.sheet->typeface->kernings, RpKerning, i);
    RpKerningRecord record = { (int)pair.first, (int)pair.second,
                               rp_lettering_get_kerning(&lettering, pair.first, pair.second) };

    g_array_append_val(records, record);
  }
  return records;
}

static int
compare_paths(gconstpointer a, gconstpointer b, gpointer user_data)
{
  return strcmp(a, b);
}

RpBundle *
rp_bundle_new(const RpExportJob *job, const char *battle, GError **error)
{
  RpNode *sprites = rp_node_get(job->root, "sprites");
  guint n_sprites = rp_node_get_length(sprites);
  g_auto(Bundler) bundler = {
    job,
    rp_node_ref(job->root),
    g_tree_new_full(compare_paths, NULL, g_free, (GDestroyNotify)g_bytes_unref),
    g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
    g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)rp_atlas_free),
    g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
    g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free),
    .skin = g_ptr_array_new_with_free_func((GDestroyNotify)rp_atlas_free),
  };

  for (guint i = 0; i < n_sprites; i++) {
    if (!rp_export_job_advance(job, PACKING_SHARE * i / n_sprites, error) ||
        !pack_sprite(&bundler, rp_node_get_key(sprites, i), error))
      return NULL;
  }
  drop_graph_places(&bundler);
  replace(&bundler, "/spreadsheets", NULL);

  g_autoptr(RpNode) packed = bundler.root;
  bundler.root = rp_files_rewrite(packed, copy_file, &bundler);
  if (bundler.error != NULL) {
    g_propagate_error(error, g_steal_pointer(&bundler.error));
    return NULL;
  }

  RpBundle *bundle = g_new(RpBundle, 1);
  bundle->build = rp_build_new(
      bundler.root, &(RpBuildOptions){ battle, place_picture, &bundler, .place_skin = place_skin,
                                       .list_kernings = list_kernings, .all_languages = TRUE });
  bundle->skin = g_ptr_array_ref(bundler.skin);
  bundle->files = g_tree_ref(bundler.files);
  bundle->atlases = g_hash_table_ref(bundler.atlases);
  return bundle;
}

void
rp_bundle_free(RpBundle *bundle)
{
  rp_build_free(bundle->build);
  g_tree_unref(bundle->files);
  g_hash_table_unref(bundle->atlases);
  g_ptr_array_unref(bundle->skin);
  g_free(bundle);
}

static GHashTable *
find_shown_sprites(const RpRun *run)
{
  GHashTable *shown = g_hash_table_new(g_str_hash, g_str_equal);
  RpPicture picture;

  for (int i = 0; rp_program_get_picture(rp_run_get_program(run), i, &picture); i++) {
    if (picture.sprite != NULL && rp_run_needs_picture(run, i))
      g_hash_table_add(shown, (gpointer)picture.sprite);
  }
  return shown;
}

static gboolean
add_file(gpointer files, const char *path, GBytes *contents, GError **error)
{
  g_tree_insert(files, g_strdup(path), g_bytes_ref(contents));
  return TRUE;
}

gboolean
rp_bundle_add_pages(RpBundle *bundle, const RpExportJob *job, const RpRun *run, GError **error)
{
  g_autoptr(GHashTable) shown = run != NULL ? find_shown_sprites(run) : NULL;
  g_autoptr(RpPngQueue) images = rp_png_queue_new(add_file, bundle->files);
  guint count;
  g_autofree gpointer *sprites =
      g_hash_table_get_keys_as_array(shown != NULL ? shown : bundle->atlases, &count);

  for (guint i = 0; i < bundle->skin->len; i++) {
    if (!rp_atlas_write(bundle->skin->pdata[i], bundle->files, images, error))
      return FALSE;
  }
  for (guint i = 0; i < count; i++) {
    if (!rp_export_job_advance(job, PACKING_SHARE + (PAINTING_SHARE - PACKING_SHARE) * i / count,
                               error) ||
        !rp_atlas_write(g_hash_table_lookup(bundle->atlases, sprites[i]), bundle->files, images,
                        error))
      return FALSE;
  }
  return rp_png_queue_finish(images, error);
}

RpRun *
rp_bundle_play(const RpBundle *bundle, const RpExportJob *job, GError **error)
{
  const RpProgram *program = rp_build_get_program(bundle->build);
  const char *name = job->playback.battle;
  RpRunOptions options = {
    .battle = name != NULL ? rp_program_find(program, RP_THING_BATTLE, name) : 0,
    .has_seed = job->playback.has_seed,
    .seed = job->playback.seed,
  };
  RpRun *run = options.battle != RP_NONE ? rp_run_new(program, &options) : NULL;

  if (run == NULL) {
    g_set_error_literal(error, RP_EXPORT_ERROR, RP_EXPORT_ERROR_FAILED,
                        _("There is no battle to export"));
    return NULL;
  }
  rp_run_set_language(run, job->playback.language);
  rp_run_play_stored(run);
  return run;
}
