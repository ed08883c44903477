#include "art/sheet-formats.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "art/names.h"
#include "art/sound.h"
#include "model/io/input.h"

typedef struct {
  const char *suffix;
  RpSheetKind kind;
  gboolean (*read)(RpSheet *sheet, GFile *file, GError **error);
} Format;

static gboolean
read_image(RpSheet *sheet, GFile *file, GError **error)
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

/* The first row also reads files whose names say nothing. */
static const Format formats[] = {
  { ".png", RP_SHEET_IMAGE, read_image },
  { ".jpg", RP_SHEET_IMAGE, read_image },
  { ".jpeg", RP_SHEET_IMAGE, read_image },
  { ".bmp", RP_SHEET_IMAGE, read_image },
  { ".tga", RP_SHEET_IMAGE, read_image },
  { ".webp", RP_SHEET_IMAGE, read_image },
  { ".gif", RP_SHEET_ANIMATION, rp_sheet_read_gif },
  { ".json", RP_SHEET_ATLAS, rp_sheet_read_json },
  { ".plist", RP_SHEET_ATLAS, rp_sheet_read_plist },
  { ".xml", RP_SHEET_ATLAS, rp_sheet_read_starling },
  { ".atlas", RP_SHEET_ATLAS, rp_sheet_read_gdx },
  { ".atlas.txt", RP_SHEET_ATLAS, rp_sheet_read_gdx },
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

gboolean
rp_art_check_exists(GFile *file, GError **error)
{
  g_autofree char *name = NULL;

  if (g_file_peek_path(file) != NULL &&
      g_file_query_file_type(file, 0, NULL) == G_FILE_TYPE_REGULAR)
    return TRUE;
  name = g_file_get_parse_name(file);
  g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _("The file “%s” is missing"), name);
  return FALSE;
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
  format = find_format(g_file_peek_path(file));
  if (format == NULL)
    format = &formats[0];
  sheet->kind = format->kind;
  if (format->read(sheet, file, error) && (sheet->frames->len > 0 || rp_sheet_refuse(error)))
    return TRUE;
  name_file_in_error(file, error);
  return FALSE;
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

GFile *
rp_sheet_find_page(RpSheet *sheet, GFile *file, const char *name, gboolean may_guess,
                   GError **error)
{
  g_autofree char *own_name = g_file_get_basename(file);
  g_autofree char *stem = rp_name_drop_extension(own_name);
  g_autofree char *namesake = g_strconcat(stem, ".png", NULL);
  g_autoptr(GFile) named = rp_sheet_resolve(file, name != NULL && *name != '\0' ? name : namesake);
  g_autofree char *bare_name = g_file_get_basename(named);
  const char *const beside[] = { bare_name, may_guess ? namesake : bare_name };

  if (depend_on(sheet, named, NULL))
    return g_steal_pointer(&named);
  for (guint i = 0; i < G_N_ELEMENTS(beside); i++) {
    g_autoptr(GFile) other = rp_sheet_resolve(file, beside[i]);

    if (depend_on(sheet, other, NULL))
      return g_steal_pointer(&other);
  }
  return rp_art_check_exists(named, error) ? g_steal_pointer(&named) : NULL;
}

gboolean
rp_sheet_load_page(RpSheet *sheet, GFile *file, const char *name, GError **error)
{
  g_autoptr(GFile) page = rp_sheet_find_page(sheet, file, name, TRUE, error);
  g_autoptr(GdkPixbuf) image = page != NULL ? rp_image_load(page, error) : NULL;

  if (page != NULL && image == NULL)
    rp_input_prefix_error(error, page);
  return image != NULL && rp_sheet_add_page(sheet, image, error);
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
