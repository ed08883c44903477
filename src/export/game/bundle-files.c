/* The files that a bundle has copies of, with nothing attached: sounds, backgrounds, fonts and
 * skeletons. */
#include <glib/gi18n.h>

#include "art/sheet-formats.h"
#include "art/sound.h"
#include "export/game/bmfont.h"
#include "export/game/bundle-private.h"
#include "export/game/jpeg.h"
#include "export/raster.h"
#include "model/document/files.h"
#include "model/io/input.h"
#include "model/tree/path.h"

/* The path of the copy, and the size of an image. */
#define DETAILS_TYPE "(sii)"

/* One file on its way into the bundle. */
typedef struct {
  RpArtLibrary *art;
  const char *original;
  const char *stem;
  GTree *files;
  GPtrArray *paths; /* of the copy, and then of its pages */
  RpPoint size;
} Copying;

static GFile *
locate(const Copying *copying)
{
  return g_file_resolve_relative_path(rp_art_library_get_folder(copying->art), copying->original);
}

/* Takes @contents, and fails if those are NULL. @rest follows the stem and a @separator. */
static gboolean
store_as(Copying *copying, const char *separator, const char *rest, GBytes *contents)
{
  char *path;

  if (contents == NULL)
    return FALSE;
  path = g_strconcat(copying->stem, separator, rest, NULL);
  g_tree_insert(copying->files, path, contents);
  g_ptr_array_add(copying->paths, g_strdup(path));
  return TRUE;
}

static gboolean
store(Copying *copying, const char *suffix, GBytes *contents)
{
  return store_as(copying, ".", suffix, contents);
}

static gboolean
copy_sound(Copying *copying, GError **error)
{
  g_autoptr(GFile) file = locate(copying);
  const char *suffix = NULL;
  GBytes *contents;

  rp_memo_note_file(g_file_peek_path(file));
  contents = rp_sound_load(file, &suffix, error);
  if (contents == NULL)
    rp_input_prefix_error(error, file);
  return store(copying, suffix, contents);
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
static gboolean
copy_background(Copying *copying, GError **error)
{
  g_autoptr(RpStill) still = rp_art_library_get_still(copying->art, copying->original, error);
  g_autoptr(GFile) file = locate(copying);
  g_autoptr(GBytes) whole = still != NULL ? rp_input_load(file, NULL, NULL, error) : NULL;

  if (whole == NULL)
    return FALSE;
  copying->size = rp_still_get_size(still);
  return store(copying, "jpg", rp_jpeg_strip(whole)) ||
         store(copying, "png", convert_to_png(rp_still_get_image(still), error));
}

/* A BMFont is written anew, since it names its pages, and those must have safe names. No other stem
 * has a dot, so none of these is taken. */
static gboolean
copy_bmfont(Copying *copying, const RpSheet *sheet, GError **error)
{
  g_autofree char *name = g_strconcat(strchr(copying->stem, '/') + 1, ".fnt", NULL);

  store(copying, "fnt", rp_bmfont_write(sheet, name));
  for (guint i = 0; i < sheet->pages->len; i++) {
    g_autofree char *suffix = g_strdup_printf("fnt-%u.png", i);

    if (!store(copying, suffix, convert_to_png(rp_page_get_image(sheet->pages->pdata[i]), error)))
      return FALSE;
  }
  return TRUE;
}

static gboolean
copy_font(Copying *copying, GError **error)
{
  g_autoptr(RpSheet) sheet = rp_art_library_get_font(copying->art, copying->original, error);
  const RpTypeface *typeface = sheet != NULL ? sheet->typeface : NULL;

  if (typeface == NULL)
    return FALSE;
  if (typeface->outlines != NULL)
    return store(copying, strrchr(copying->original, '.') + 1, g_bytes_ref(typeface->file));
  if (typeface->strip == NULL)
    return copy_bmfont(copying, sheet, error);
  return store(copying, "png", convert_to_png(rp_page_get_image(typeface->strip), error));
}

/* An image keeps its name, by which the skeleton knows it, though it becomes a PNG. */
static GBytes *
load_bare(GFile *file, GError **error)
{
  gboolean is_description;
  GdkPixbuf *pixels;

  if (!rp_sheet_is_art_name(g_file_peek_path(file), &is_description) || is_description)
    return rp_input_load(file, NULL, NULL, error);
  pixels = rp_image_load(file, error);
  return pixels != NULL ? convert_to_png(pixels, error) : NULL;
}

/* What lies outside @folder goes beside the skeleton, where readers look too. */
static gboolean
copy_part(Copying *copying, GFile *folder, GFile *part, GError **error)
{
  g_autofree char *name = g_file_has_prefix(part, folder) ? rp_files_get_relative_path(folder, part)
                                                          : g_file_get_basename(part);

  if (g_utf8_validate(name, -1, NULL))
    return store_as(copying, "/", name, load_bare(part, error));
  return rp_input_fail(error, _("A file of “%s” has a name that is not UTF-8"), copying->original);
}

/* It has a folder, with all the files that it is read from. */
static gboolean
copy_skeleton(Copying *copying, GError **error)
{
  g_autoptr(RpSheet) sheet = rp_art_library_get_sheet(copying->art, copying->original, error);
  g_autoptr(GFile) file = locate(copying);
  g_autoptr(GFile) folder = g_file_get_parent(file);
  g_autoptr(GList) paths = NULL;

  if (sheet == NULL || !copy_part(copying, folder, file, error))
    return FALSE;
  paths = g_list_sort(g_hash_table_get_keys(sheet->stamps), (GCompareFunc)strcmp);
  for (GList *path = paths; path != NULL; path = path->next) {
    g_autoptr(GFile) part = g_file_new_for_path(path->data);

    if (!g_file_equal(part, file) && rp_art_check_exists(part, NULL) &&
        !copy_part(copying, folder, part, error))
      return FALSE;
  }
  return TRUE;
}

typedef struct {
  const char *folder;
  gboolean (*copy)(Copying *copying, GError **error);
} Sort;

static const Sort sounds = { "sounds", copy_sound };
static const Sort fonts = { "fonts", copy_font };
static const Sort backgrounds = { "backgrounds", copy_background };
static const Sort skeletons = { "skeletons", copy_skeleton };

/* NULL for the frames of a sprite, which are packed. */
static const Sort *
find_sort(const RpBundler *bundler, const RpField *field, const char *place)
{
  g_autofree char *holder = rp_path_get_parent(place);

  if (rp_path_is_within(place, "/sprites"))
    return rp_clip_is_skeletal(rp_path_lookup(bundler->root, holder)) ? &skeletons : NULL;
  return field->refers == RP_NAMES_SOUND       ? &sounds
         : field->refers == RP_NAMES_FONT_FILE ? &fonts
                                               : &backgrounds;
}

static char *
take_stem(RpBundler *bundler, const Sort *sort, const char *original)
{
  g_autofree char *name = g_path_get_basename(original);
  char *dot = strrchr(name, '.');

  if (dot != NULL)
    *dot = '\0';
  return rp_bundler_take_stem(bundler, sort->folder, name);
}

/* Returns the details, or NULL with the bundler's error. */
static GVariant *
obtain_copy(RpBundler *bundler, const Sort *sort, const char *original)
{
  g_autofree char *stem = take_stem(bundler, sort, original);
  g_autofree char *key = g_strconcat("copy\n", stem, "\n", original, NULL);
  g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
  Copying copying = { bundler->job->art, original, stem, bundler->bundle->files, paths };
  GVariant *details = rp_bundler_recall(bundler, key);

  if (details != NULL)
    return details;
  rp_memo_listen(bundler->memo);
  if (sort->copy(&copying, &bundler->error))
    details = g_variant_ref_sink(
        g_variant_new(DETAILS_TYPE, paths->pdata[0], copying.size.x, copying.size.y));
  rp_bundler_keep(bundler, key, paths, details);
  return details;
}

/* Returns the path of the copy, or NULL with the bundler's error. */
static char *
add_copy(RpBundler *bundler, const Sort *sort, const char *original)
{
  g_autoptr(GVariant) details = obtain_copy(bundler, sort, original);
  RpPoint size;
  char *path;

  if (details == NULL)
    return NULL;
  g_variant_get(details, DETAILS_TYPE, &path, &size.x, &size.y);
  g_hash_table_insert(bundler->image_sizes, path, g_memdup2(&size, sizeof size));
  if (sort == &skeletons)
    rp_rig_store_add_copy(bundler->rigs, path, original);
  return path;
}

static char *
copy_file(const char *file, const RpField *field, const char *place, gpointer user_data)
{
  RpBundler *bundler = user_data;
  const Sort *sort = bundler->error == NULL ? find_sort(bundler, field, place) : NULL;
  g_autofree char *key = NULL;

  if (sort == NULL)
    return NULL;
  key = g_strconcat(sort->folder, "/", file, NULL);
  if (!g_hash_table_contains(bundler->copies, key))
    g_hash_table_insert(bundler->copies, g_strdup(key), add_copy(bundler, sort, file));
  return g_strdup(g_hash_table_lookup(bundler->copies, key));
}

void
rp_bundler_copy_files(RpBundler *bundler)
{
  g_autoptr(RpNode) before = bundler->root;

  bundler->root = rp_files_rewrite(before, copy_file, bundler);
}
