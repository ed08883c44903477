#include "export/game/bmfont.h"

static int
compare_characters(gconstpointer a, gconstpointer b)
{
  return GPOINTER_TO_INT(a) - GPOINTER_TO_INT(b);
}

static void
write_glyph(GString *text, const RpSheet *sheet, gunichar character, const RpGlyph *glyph)
{
  static const int channel_bits[] = { 15, 4, 2, 1, 8 };
  guint page = 0;

  g_ptr_array_find(sheet->pages, glyph->page, &page);
  g_string_append_printf(
      text,
      "char id=%u x=%d y=%d width=%d height=%d xoffset=%d yoffset=%d xadvance=%d page=%u chnl=%d\n",
      character, glyph->area.x, glyph->area.y, glyph->area.width, glyph->area.height,
      glyph->offset.x, glyph->offset.y, glyph->advance, page, channel_bits[glyph->channel]);
}

GBytes *
rp_bmfont_write(const RpSheet *sheet, const char *stem)
{
  const RpTypeface *typeface = sheet->typeface;
  g_autoptr(GList) characters =
      g_list_sort(g_hash_table_get_keys(typeface->glyphs), compare_characters);
  GString *text = g_string_new(NULL);

  g_string_printf(text, "info size=%d unicode=1\ncommon lineHeight=%d base=%d pages=%u packed=1\n",
                  typeface->size, typeface->line_height, typeface->base, sheet->pages->len);
  for (guint i = 0; i < sheet->pages->len; i++)
    g_string_append_printf(text, "page id=%u file=\"%s-%u.png\"\n", i, stem, i);
  for (GList *link = characters; link != NULL; link = link->next)
    write_glyph(text, sheet, GPOINTER_TO_UINT(link->data),
                g_hash_table_lookup(typeface->glyphs, link->data));
  for (guint i = 0; i < typeface->kernings->len; i++) {
    const RpKerning *pair = &g_array_index(typeface->kernings, RpKerning, i);

    g_string_append_printf(text, "kerning first=%u second=%u amount=%d\n", pair->first,
                           pair->second, pair->amount);
  }
  return g_string_free_to_bytes(text);
}
