#include "art/sheet-formats.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "art/file-kinds.h"
#include "art/names.h"
#include "art/readers/webp.h"
#include "art/relink.h"
#include "art/sound.h"
#include "model/io/input.h"

#define MAX_LIST_LENGTH 200

typedef struct {
  const char *suffix;
  RpSheetKind kind;
  gboolean (*read)(RpSheet *sheet, GFile *file, GError **error);
} Format;

gboolean
rp_sheet_read_image(RpSheet *sheet, GFile *file, GError **error)
{
  g_autoptr(GdkPixbuf) image = rp_image_load(file, error);

  return image != NULL && rp_sheet_add_picture(sheet, image, 0, error);
}

static gboolean
refuse_spine_binary(RpSheet *sheet, GFile *file, GError **error)
{
  return rp_input_fail(error, _("Spine’s binary files are not read. In Spine, export the skeleton "
                                "as JSON, with “Pack” checked."));
}

static gboolean
refuse_dragonbones_binary(RpSheet *sheet, GFile *file, GError **error)
{
  return rp_input_fail(error, _("DragonBones’ binary files and projects are not read. In "
                                "DragonBones, export the skeleton as JSON, with a texture atlas."));
}

/* The first row also reads files of which nothing is known. An animation of one picture becomes an
 * image. */
static const Format formats[] = {
  { ".jpg", RP_SHEET_IMAGE, rp_sheet_read_image },
  { ".jpeg", RP_SHEET_IMAGE, rp_sheet_read_image },
  { ".bmp", RP_SHEET_IMAGE, rp_sheet_read_image },
  { ".tga", RP_SHEET_IMAGE, rp_sheet_read_image },
  { ".png", RP_SHEET_ANIMATION, rp_sheet_read_png },
  { ".apng", RP_SHEET_ANIMATION, rp_sheet_read_png },
  { ".webp", RP_SHEET_ANIMATION, rp_sheet_read_webp },
  { ".gif", RP_SHEET_ANIMATION, rp_sheet_read_gif },
  { ".aseprite", RP_SHEET_ATLAS, rp_sheet_read_aseprite },
  { ".ase", RP_SHEET_ATLAS, rp_sheet_read_aseprite },
  { ".json", RP_SHEET_ATLAS, rp_sheet_read_json },
  { ".plist", RP_SHEET_ATLAS, rp_sheet_read_plist },
  { ".xml", RP_SHEET_ATLAS, rp_sheet_read_starling },
  { ".atlas", RP_SHEET_ATLAS, rp_sheet_read_gdx },
  { ".atlas.txt", RP_SHEET_ATLAS, rp_sheet_read_gdx },
  { ".dbbin", RP_SHEET_ATLAS, refuse_dragonbones_binary },
  { ".dbproj", RP_SHEET_ATLAS, refuse_dragonbones_binary },
  { ".skel", RP_SHEET_ATLAS, refuse_spine_binary },
  { ".skel.bytes", RP_SHEET_ATLAS, refuse_spine_binary },
  { ".spine", RP_SHEET_ATLAS, refuse_spine_binary },
};

static const Format *
find_format(const char *name)
{
  g_autofree char *lower = g_ascii_strdown(name, -1);

  for (guint i = 0; i < G_N_ELEMENTS(formats); i++) {
    if (g_str_has_suffix(lower, formats[i].suffix))
      return &formats[i];
  }
  return NULL;
}

gboolean
rp_sheet_is_art_name(const char *name, gboolean *is_atlas)
{
  const Format *format = find_format(name);

  if (is_atlas != NULL)
    *is_atlas = format != NULL && format->kind == RP_SHEET_ATLAS;
  return format != NULL;
}

/* What a file holds counts for more than its name. */
static const Format *
identify(GFile *file)
{
  const char *suffix = rp_file_sniff_suffix(file);
  const Format *format = find_format(suffix != NULL ? suffix : g_file_peek_path(file));

  return format != NULL ? format : &formats[0];
}

gboolean
rp_sheet_is_art_file(GFile *file, gboolean *is_atlas)
{
  g_autofree char *name = g_file_get_basename(file);

  if (rp_sheet_is_art_name(name, is_atlas))
    return TRUE;
  if (g_file_peek_path(file) == NULL || identify(file)->kind != RP_SHEET_ATLAS)
    return FALSE;
  if (is_atlas != NULL)
    *is_atlas = TRUE;
  return TRUE;
}

/* Text that changes whenever the file at @path does. */
static char *
take_stamp(const char *path)
{
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GFileInfo) info =
      g_file_query_info(file, "etag::value,standard::size,unix::inode", 0, NULL, NULL);

  if (info == NULL)
    return g_strdup("");
  return g_strdup_printf("%s %" G_GOFFSET_FORMAT " %" G_GUINT64_FORMAT, g_file_info_get_etag(info),
                         g_file_info_get_size(info),
                         g_file_info_get_attribute_uint64(info, G_FILE_ATTRIBUTE_UNIX_INODE));
}

static gboolean
is_stale(gpointer path, gpointer stamp, gpointer user_data)
{
  g_autofree char *now = take_stamp(path);

  return !g_str_equal(now, stamp);
}

gboolean
rp_stamps_are_current(GHashTable *stamps)
{
  return g_hash_table_find(stamps, is_stale, NULL) == NULL;
}

static gboolean
fail_as_missing(GFile *file, GError **error)
{
  g_autofree char *name = g_file_get_parse_name(file);
  g_autoptr(GFile) match = rp_relink_find_near_match(file);
  g_autofree char *match_name = match != NULL ? g_file_get_parse_name(match) : NULL;

  if (match == NULL)
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _("The file “%s” is missing"), name);
  else
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                _("The file “%s” is missing, but there is “%s”, which differs only in letter case "
                  "or in how accents are stored"),
                name, match_name);
  return FALSE;
}

gboolean
rp_art_check_exists(GFile *file, GError **error)
{
  if (g_file_peek_path(file) != NULL &&
      g_file_query_file_type(file, 0, NULL) == G_FILE_TYPE_REGULAR)
    return TRUE;
  return error != NULL && fail_as_missing(file, error);
}

/* Notes that @sheet, which may be NULL, depends on @file, and checks that it is there. */
static gboolean
depend_on(RpSheet *sheet, GFile *file, GError **error)
{
  const char *path = g_file_peek_path(file);

  if (sheet != NULL && path != NULL)
    g_hash_table_insert(sheet->stamps, g_strdup(path), take_stamp(path));
  return rp_art_check_exists(file, error);
}

static void
name_file_in_error(GFile *file, GError **error)
{
  g_autofree char *name = g_filename_display_basename(g_file_peek_path(file));

  g_prefix_error(error, _("Cannot read “%s”: "), name);
}

gboolean
rp_sheet_read(RpSheet *sheet, GFile *file, GError **error)
{
  const Format *format;

  if (!depend_on(sheet, file, error))
    return FALSE;
  format = identify(file);
  sheet->kind = format->kind;
  if (!format->read(sheet, file, error) || (sheet->frames->len == 0 && !rp_sheet_refuse(error))) {
    name_file_in_error(file, error);
    return FALSE;
  }
  if (sheet->kind == RP_SHEET_ANIMATION && sheet->frames->len == 1)
    sheet->kind = RP_SHEET_IMAGE;
  return TRUE;
}

gboolean
rp_sheet_check_sound(RpSheet *sheet, GFile *file, GError **error)
{
  g_autoptr(GBytes) sound = NULL;

  if (!depend_on(sheet, file, error))
    return FALSE;
  sound = rp_sound_load(file, NULL, error);
  if (sound == NULL)
    name_file_in_error(file, error);
  return sound != NULL;
}

gboolean
rp_sheet_read_font(RpSheet *sheet, GFile *file, GError **error)
{
  if (!depend_on(sheet, file, error))
    return FALSE;
  if (rp_sheet_read_typeface(sheet, file, error))
    return TRUE;
  name_file_in_error(file, error);
  return FALSE;
}

GBytes *
rp_sheet_load_description(RpSheet *sheet, GFile *file, GError **error)
{
  return depend_on(sheet, file, error) ? rp_input_load(file, NULL, NULL, error) : NULL;
}

GFile *
rp_sheet_resolve(GFile *file, const char *path)
{
  g_autoptr(GFile) folder = g_file_get_parent(file);
  g_autofree char *forward = g_strdelimit(g_strdup(path), "\\", '/');

  return g_file_resolve_relative_path(folder, forward);
}

/* A description that was written where letter case does not count cannot be mended in Riposte. */
static GFile *
find_near_page(RpSheet *sheet, GFile *named)
{
  g_autoptr(GFile) match = rp_relink_find_near_match(named);
  g_autofree char *name = rp_input_get_name(named);
  g_autofree char *match_name = match != NULL ? rp_input_get_name(match) : NULL;

  if (match == NULL || !depend_on(sheet, match, NULL))
    return NULL;
  if (sheet != NULL)
    rp_sheet_add_note(sheet, _("It names the image “%s”, and “%s” is used in its place."), name,
                      match_name);
  return g_steal_pointer(&match);
}

static GFile *
find_beside(RpSheet *sheet, GFile *file, const char *name)
{
  g_autoptr(GFile) other = rp_sheet_resolve(file, name);

  return depend_on(sheet, other, NULL) ? g_steal_pointer(&other) : NULL;
}

GFile *
rp_sheet_find_page(RpSheet *sheet, GFile *file, const char *name, gboolean may_guess,
                   GError **error)
{
  g_autofree char *own_name = g_file_get_basename(file);
  g_autofree char *stem = rp_name_drop_extension(own_name);
  g_autofree char *namesake = g_strconcat(stem, ".png", NULL);
  g_autoptr(GFile) named = rp_sheet_resolve(file, name != NULL && *name != '\0' ? name : namesake);
  g_autofree char *bare_name = g_file_get_basename(named);
  GFile *found;

  if (depend_on(sheet, named, NULL))
    return g_steal_pointer(&named);
  found = find_beside(sheet, file, bare_name);
  if (found == NULL)
    found = find_near_page(sheet, named);
  if (found == NULL && may_guess)
    found = find_beside(sheet, file, namesake);
  if (found == NULL)
    fail_as_missing(named, error);
  return found;
}

gboolean
rp_sheet_load_page(RpSheet *sheet, GFile *file, const char *name, GError **error)
{
  return rp_sheet_load_packed_page(sheet, file, name, FALSE, error);
}

/* Packers set the flag for an engine's sake too, with pixels that belie it. */
gboolean
rp_sheet_load_packed_page(RpSheet *sheet, GFile *file, const char *name, gboolean is_premultiplied,
                          GError **error)
{
  g_autoptr(GFile) page = rp_sheet_find_page(sheet, file, name, TRUE, error);
  g_autoptr(GdkPixbuf) image = page != NULL ? rp_image_load(page, error) : NULL;

  if (page != NULL && image == NULL)
    rp_input_prefix_error(error, page);
  if (image != NULL && is_premultiplied && rp_image_looks_premultiplied(image))
    rp_image_unpremultiply(image);
  return image != NULL && rp_sheet_add_page(sheet, image, error);
}

void
rp_sheet_list_name(GString *list, const char *name)
{
  if (list->len < MAX_LIST_LENGTH)
    g_string_append_printf(list, list->len > 0 ? _(", “%s”") : _("“%s”"), name);
  else if (!g_str_has_suffix(list->str, "…"))
    g_string_append(list, "…");
}

gboolean
rp_sheet_refuse(GError **error)
{
  g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                      _("It describes no frames of a sprite sheet"));
  return FALSE;
}

int
rp_sheet_round(double number)
{
  return (int)lround(fmin(fmax(number, -RP_MAX_PIXELS), RP_MAX_PIXELS));
}
