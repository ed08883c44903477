#include "art/typeface.h"

#include <glib/gi18n.h>

#include "model/io/input.h"

RpTypeface *
rp_typeface_new(void)
{
  static int last_id;
  RpTypeface *typeface = g_new0(RpTypeface, 1);

  typeface->id = g_atomic_int_add(&last_id, 1) + 1;
  typeface->glyphs = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  typeface->kernings = g_array_new(FALSE, FALSE, sizeof(RpKerning));
  typeface->inks = g_array_new(FALSE, FALSE, sizeof(RpPoint));
  return typeface;
}

void
rp_typeface_free(RpTypeface *typeface)
{
  g_clear_pointer(&typeface->outlines, hb_font_destroy);
  g_clear_pointer(&typeface->file, g_bytes_unref);
  g_hash_table_unref(typeface->glyphs);
  g_array_unref(typeface->kernings);
  g_array_unref(typeface->inks);
  g_free(typeface);
}

/* Equal cells are what artists mostly draw, and keep a number from jittering as it counts. So the
 * gaps decide only if there is one between each two characters, and the cells would not do. */
static gboolean
is_cut_at_gaps(const RpTypeface *typeface, int count)
{
  int width = rp_page_get_size(typeface->strip).x, cell = width / count;

  for (int i = 0; i < count && (int)typeface->inks->len == count; i++) {
    RpPoint ink = g_array_index(typeface->inks, RpPoint, i);

    if (width % count != 0 || ink.x < i * cell || ink.y > (i + 1) * cell)
      return TRUE;
  }
  return FALSE;
}

static gboolean
can_cut(const RpTypeface *typeface, int count)
{
  int width = rp_page_get_size(typeface->strip).x;

  return count > 0 && (is_cut_at_gaps(typeface, count) ||
                       (width % count == 0 && width / count <= RP_TYPEFACE_MAX_SIDE));
}

gboolean
rp_typeface_check_strip(const RpTypeface *typeface, const char *strip, GError **error)
{
  int count = (int)g_utf8_strlen(strip, -1);

  return typeface->strip == NULL || can_cut(typeface, count) ||
         rp_input_fail(
             error,
             _("The image cannot be cut into the %d characters “%s”: it is %d pixels "
               "wide, and its gaps part it into %u. List what it shows, from left to right"),
             count, strip, rp_page_get_size(typeface->strip).x, typeface->inks->len);
}

static gboolean
cut_glyph(const RpTypeface *typeface, const char *strip, gunichar character, RpGlyph *glyph)
{
  const char *found = g_utf8_strchr(strip, -1, character);
  int count = (int)g_utf8_strlen(strip, -1);
  RpPoint size = rp_page_get_size(typeface->strip);
  int place, width;

  if (found == NULL || !can_cut(typeface, count))
    return FALSE;
  place = (int)g_utf8_pointer_to_offset(strip, found);
  width = size.x / count;
  *glyph = (RpGlyph){ typeface->strip, { place * width, 0, width, size.y }, .advance = width };
  if (is_cut_at_gaps(typeface, count)) {
    RpPoint ink = g_array_index(typeface->inks, RpPoint, place);

    glyph->area = (RpRect){ ink.x, 0, MIN(ink.y - ink.x, RP_TYPEFACE_MAX_SIDE), size.y };
    glyph->advance = glyph->area.width + 1 + size.y / 32;
  }
  return TRUE;
}

gboolean
rp_typeface_find_glyph(const RpTypeface *typeface, const char *strip, gunichar character,
                       RpGlyph *glyph)
{
  const RpGlyph *found = g_hash_table_lookup(typeface->glyphs, GUINT_TO_POINTER(character));

  if (typeface->outlines != NULL)
    return hb_font_get_nominal_glyph(typeface->outlines, character, &(hb_codepoint_t){ 0 });
  if (typeface->strip != NULL)
    return cut_glyph(typeface, strip, character, glyph);
  if (found != NULL)
    *glyph = *found;
  return found != NULL;
}

int
rp_kerning_compare(gconstpointer a, gconstpointer b)
{
  const RpKerning *one = a, *other = b;

  return one->first != other->first ? (int)one->first - (int)other->first
                                    : (int)one->second - (int)other->second;
}

int
rp_typeface_get_kerning(const RpTypeface *typeface, gunichar first, gunichar second)
{
  guint index;

  return g_array_binary_search(typeface->kernings, &(RpKerning){ first, second },
                               rp_kerning_compare, &index)
             ? g_array_index(typeface->kernings, RpKerning, index).amount
             : 0;
}

GdkPixbuf *
rp_glyph_get_image(const RpGlyph *glyph)
{
  g_autoptr(GdkPixbuf) stored = rp_page_get_area(glyph->page, glyph->area);
  GdkPixbuf *image;

  if (glyph->channel == 0)
    return g_steal_pointer(&stored);
  image = rp_image_new_blank(glyph->area.width, glyph->area.height);
  for (int y = 0; y < glyph->area.height; y++) {
    guint8 *out = gdk_pixbuf_get_pixels(image) + (gsize)y * gdk_pixbuf_get_rowstride(image);

    for (int x = 0; x < glyph->area.width; x++, out += 4) {
      memset(out, 0xff, 3);
      out[3] = rp_image_get_pixel(stored, x, y)[glyph->channel - 1];
    }
  }
  return image;
}
