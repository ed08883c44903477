/* Reads a font: outlines through HarfBuzz, or a strip of characters, or else a BMFont.
 *
 * Outlines are kept in memory and never shown to fontconfig, so they are the project's alone, and a
 * file may be replaced while it is in use. */
#include <glib/gi18n.h>

#include "art/sheet-formats.h"
#include "model/document/fonts.h"
#include "model/io/input.h"

static gboolean
has_table(hb_face_t *face, const char *tag)
{
  hb_blob_t *table = hb_face_reference_table(face, hb_tag_from_string(tag, -1));
  gboolean found = hb_blob_get_length(table) > 0;

  hb_blob_destroy(table);
  return found;
}

static gboolean
check_outlines(const RpTypeface *typeface, GError **error)
{
  hb_face_t *face = hb_font_get_face(typeface->outlines);
  gsize size;
  const char *data = g_bytes_get_data(typeface->file, &size);

  if (size > 3 && memcmp(data, "wOF", 3) == 0)
    return rp_input_fail(error, _("It is a web font. Use its TrueType or OpenType file"));
  if (hb_face_get_glyph_count(face) == 0 || !has_table(face, "cmap") || !has_table(face, "hmtx"))
    return rp_input_fail(error, _("It is no TrueType or OpenType font, or it is cut short"));
  if (!has_table(face, "glyf") && !has_table(face, "CFF ") && !has_table(face, "CFF2"))
    return rp_input_fail(error, _("It has no outlines of letters"));
  return TRUE;
}

static gboolean
read_outlines(RpSheet *sheet, GFile *file, GError **error)
{
  RpTypeface *typeface = sheet->typeface;
  hb_font_extents_t extents;
  hb_blob_t *blob;
  hb_face_t *face;

  typeface->file = rp_sheet_load_description(sheet, file, error);
  if (typeface->file == NULL)
    return FALSE;
  blob = hb_blob_create(g_bytes_get_data(typeface->file, NULL), g_bytes_get_size(typeface->file),
                        HB_MEMORY_MODE_READONLY, NULL, NULL);
  face = hb_face_create(blob, 0);
  typeface->outlines = hb_font_create(face);
  typeface->size = (int)hb_face_get_upem(face);
  hb_face_destroy(face);
  hb_blob_destroy(blob);
  hb_font_make_immutable(typeface->outlines);
  hb_font_get_extents_for_direction(typeface->outlines, HB_DIRECTION_LTR, &extents);
  typeface->base = CLAMP(extents.ascender + extents.line_gap / 2, 0, 2 * typeface->size);
  typeface->line_height = CLAMP(extents.ascender - extents.descender + extents.line_gap,
                                typeface->size / 2, 3 * typeface->size);
  return check_outlines(typeface, error);
}

static gboolean
has_ink(const GdkPixbuf *image, int x)
{
  for (int y = 0; y < gdk_pixbuf_get_height(image); y++) {
    if (rp_image_get_pixel(image, x, y)[3] > 0)
      return TRUE;
  }
  return FALSE;
}

static gboolean
read_strip(RpSheet *sheet, GFile *file, GError **error)
{
  g_autoptr(GdkPixbuf) image = rp_image_load(file, error);
  RpTypeface *typeface = sheet->typeface;
  RpRect visible;

  if (image == NULL || !rp_sheet_add_page(sheet, image, error))
    return FALSE;
  if (gdk_pixbuf_get_height(image) > RP_TYPEFACE_MAX_SIDE)
    return rp_input_fail(error, _("A strip of characters is one row, at most %d pixels high"),
                         RP_TYPEFACE_MAX_SIDE);
  visible = rp_image_find_visible(image);
  typeface->strip = rp_sheet_get_first_page(sheet);
  typeface->size = typeface->line_height = gdk_pixbuf_get_height(image);
  typeface->base = visible.y + visible.height;
  for (int x = visible.x; x < visible.x + visible.width; x++) {
    RpPoint ink = { x, x };

    while (ink.y < visible.x + visible.width && has_ink(image, ink.y))
      x = ++ink.y;
    if (ink.y > ink.x)
      g_array_append_val(typeface->inks, ink);
  }
  return TRUE;
}

gboolean
rp_sheet_read_typeface(RpSheet *sheet, GFile *file, GError **error)
{
  const char *path = g_file_peek_path(file);
  gboolean is_atlas;

  sheet->typeface = rp_typeface_new();
  if (rp_font_file_has_outlines(path))
    return read_outlines(sheet, file, error);
  if (rp_sheet_is_art_name(path, &is_atlas) && !is_atlas)
    return read_strip(sheet, file, error);
  return rp_sheet_read_bmfont(sheet, file, error);
}
