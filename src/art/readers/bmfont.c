/* Reads AngelCode's BMFont, as text or as XML. Both are rows with a tag and named values. */
#include <glib/gi18n.h>

#include "art/readers/atlas-xml.h"
#include "art/sheet-formats.h"
#include "model/io/input.h"

#define MAX_PAGES 256
#define MAX_CHARACTER 0x10ffff

/* A character, until all pages are known. */
typedef struct {
  gunichar character;
  int page;
  RpGlyph glyph;
} Entry;

typedef struct {
  RpSheet *sheet;
  GFile *file;
  GHashTable *row; /* the values of the row at hand, by name */
  GArray *entries;
  RpPage *pages[MAX_PAGES];
  gboolean is_opaque[MAX_PAGES];
  gboolean is_packed;
} Reading;

static int
get_number(const Reading *reading, const char *name)
{
  const char *text = g_hash_table_lookup(reading->row, name);

  return text != NULL ? (int)CLAMP(g_ascii_strtoll(text, NULL, 10), -G_MAXINT, G_MAXINT) : 0;
}

static int
get_length(const Reading *reading, const char *name)
{
  const char *text = g_hash_table_lookup(reading->row, name);
  int length = text != NULL ? rp_sheet_round(g_ascii_strtod(text, NULL)) : 0;

  return CLAMP(length, -RP_TYPEFACE_MAX_SIDE, RP_TYPEFACE_MAX_SIDE);
}

static gboolean
is_opaque(const GdkPixbuf *image)
{
  RpPoint size = rp_image_get_size(image);

  for (int y = 0; y < size.y; y++) {
    for (int x = 0; x < size.x; x++) {
      if (rp_image_get_pixel(image, x, y)[3] != 0xff)
        return FALSE;
    }
  }
  return TRUE;
}

static gboolean
read_page(Reading *reading, GError **error)
{
  GPtrArray *pages = reading->sheet->pages;
  int id = get_number(reading, "id");
  g_autoptr(GFile) page = NULL;
  g_autoptr(GdkPixbuf) image = NULL;

  if (id < 0 || id >= MAX_PAGES || reading->pages[id] != NULL)
    return rp_input_fail(error, _("Page %d comes twice, or is not between 0 and %d"), id,
                         MAX_PAGES - 1);
  page = rp_sheet_find_page(reading->sheet, reading->file,
                            g_hash_table_lookup(reading->row, "file"), id == 0, error);
  image = page != NULL ? rp_image_load(page, error) : NULL;
  if (page != NULL && image == NULL)
    rp_input_prefix_error(error, page);
  if (image == NULL || !rp_sheet_add_page(reading->sheet, image, error))
    return FALSE;
  reading->pages[id] = pages->pdata[pages->len - 1];
  reading->is_opaque[id] = is_opaque(image);
  return TRUE;
}

/* BMFont's bits are 1 for blue, 2 for green, 4 for red and 8 for alpha. */
static int
find_channel(int bits)
{
  return bits == 4 ? 1 : bits == 2 ? 2 : bits == 1 ? 3 : bits == 8 ? 4 : 0;
}

/* The id -1 is the picture for a missing character, which has no use here. */
static void
read_character(Reading *reading)
{
  int id = get_number(reading, "id");
  Entry entry = { id,
                  get_number(reading, "page"),
                  { NULL,
                    { get_number(reading, "x"), get_number(reading, "y"),
                      get_number(reading, "width"), get_number(reading, "height") },
                    { get_length(reading, "xoffset"), get_length(reading, "yoffset") },
                    MAX(0, get_length(reading, "xadvance")),
                    find_channel(get_number(reading, "chnl")) } };

  if (id > 0 && id <= MAX_CHARACTER)
    g_array_append_val(reading->entries, entry);
}

static void
read_kerning(const Reading *reading)
{
  RpKerning pair = { get_number(reading, "first"), get_number(reading, "second"),
                     get_length(reading, "amount") };

  if (pair.amount != 0 && pair.first <= MAX_CHARACTER && pair.second <= MAX_CHARACTER)
    g_array_append_val(reading->sheet->typeface->kernings, pair);
}

static gboolean
read_row(Reading *reading, const char *tag, GError **error)
{
  RpTypeface *typeface = reading->sheet->typeface;

  if (g_str_equal(tag, "info")) {
    typeface->size = ABS(get_length(reading, "size"));
  } else if (g_str_equal(tag, "common")) {
    typeface->line_height = get_length(reading, "lineHeight");
    typeface->base = get_length(reading, "base");
    reading->is_packed = get_number(reading, "packed") != 0;
  } else if (g_str_equal(tag, "char")) {
    read_character(reading);
  } else if (g_str_equal(tag, "kerning")) {
    read_kerning(reading);
  } else if (g_str_equal(tag, "page")) {
    return read_page(reading, error);
  }
  return reading->entries->len + typeface->kernings->len <= RP_TYPEFACE_MAX_ENTRIES ||
         rp_input_fail(error, _("It has more than %d characters and pairs"),
                       RP_TYPEFACE_MAX_ENTRIES);
}

/* Ends the word at @at before one of @ends, and returns what follows that. */
static char *
end_word(char *at, const char *ends)
{
  at += strcspn(at, ends);
  if (*at != '\0')
    *at++ = '\0';
  return at;
}

/* A quote ends a value only before a space, since tools write letter=""" for the quote itself. */
static char *
end_quoted(char *at)
{
  while (*at != '\0' && !(*at == '"' && strchr(" \t", at[1]) != NULL))
    at++;
  return end_word(at, "\"");
}

static gboolean
read_line(Reading *reading, char *line, GError **error)
{
  char *tag = line + strspn(line, " \t");

  g_hash_table_remove_all(reading->row);
  for (char *at = end_word(tag, " \t"); strchr(at, '=') != NULL;) {
    char *name = at, *value = end_word(at, "=");

    at = *value == '"' ? end_quoted(++value) : end_word(value, " \t");
    g_hash_table_insert(reading->row, g_strstrip(name), value);
  }
  return read_row(reading, tag, error);
}

static gboolean
read_text(Reading *reading, const char *data, gsize size, GError **error)
{
  g_autofree char *text = g_utf8_make_valid(data, (gssize)size);

  for (char *line = text, *next; *line != '\0'; line = next) {
    next = end_word(line, "\r\n");
    if (!read_line(reading, line, error))
      return FALSE;
  }
  return TRUE;
}

/* libxml2 limits the depth. */
static gboolean
read_elements(Reading *reading, xmlNode *parent, GError **error)
{
  for (xmlNode *node = xmlFirstElementChild(parent); node != NULL;
       node = xmlNextElementSibling(node)) {
    g_hash_table_remove_all(reading->row);
    for (xmlAttr *value = node->properties; value != NULL; value = value->next)
      g_hash_table_insert(reading->row, (gpointer)value->name,
                          (gpointer)rp_xml_get_attribute(node, (const char *)value->name));
    if (!read_row(reading, (const char *)node->name, error) || !read_elements(reading, node, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
read_rows(Reading *reading, GBytes *bytes, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data(bytes, &size), *end = data + size;
  const char *start = rp_input_skip_mark(data, size);
  g_autoptr(xmlDoc) document = NULL;

  while (start < end && g_ascii_isspace(*start))
    start++;
  if (end - start > 3 && memcmp(start, "BMF", 3) == 0)
    return rp_input_fail(error, _("It is a binary BMFont. Export it as text or XML"));
  /* UTF-16, which starts with one of these bytes, comes only as XML. */
  if (start == end || (*start != '<' && (guchar)*start < 0xfe))
    return read_text(reading, start, end - start, error);
  document = rp_xml_parse(bytes, error);
  return document != NULL && read_elements(reading, xmlDocGetRootElement(document), error);
}

static gboolean
place_glyph(const Reading *reading, Entry *entry, GError **error)
{
  RpGlyph *glyph = &entry->glyph;
  RpRect area = glyph->area;
  RpPoint size;

  if (area.width <= 0 || area.height <= 0)
    return TRUE;
  glyph->page = entry->page >= 0 && entry->page < MAX_PAGES ? reading->pages[entry->page] : NULL;
  if (glyph->page == NULL)
    return rp_input_fail(error, _("Character %u is on page %d, which the file does not name"),
                         entry->character, entry->page);
  size = rp_page_get_size(glyph->page);
  if (area.x < 0 || area.y < 0 || area.width > size.x - area.x || area.height > size.y - area.y)
    return rp_input_fail(error, _("Character %u lies outside its image, which is %d by %d pixels"),
                         entry->character, size.x, size.y);
  if (MAX(area.width, area.height) > RP_TYPEFACE_MAX_SIDE)
    return rp_input_fail(error, _("Character %u is larger than %d pixels"), entry->character,
                         RP_TYPEFACE_MAX_SIDE);
  /* A page without transparency has white letters on black. */
  if (!reading->is_packed || glyph->channel == 0)
    glyph->channel = reading->is_opaque[entry->page] ? 1 : 0;
  return TRUE;
}

static gboolean
finish(const Reading *reading, GError **error)
{
  RpTypeface *typeface = reading->sheet->typeface;

  if (reading->entries->len == 0 || typeface->line_height <= 0)
    return rp_input_fail(error,
                         _("It is no BMFont file: it lists no characters, or no line height"));
  if (typeface->size == 0)
    typeface->size = typeface->line_height;
  g_array_sort(typeface->kernings, rp_kerning_compare);
  for (guint i = 0; i < reading->entries->len; i++) {
    Entry *entry = &g_array_index(reading->entries, Entry, i);

    if (!place_glyph(reading, entry, error))
      return FALSE;
    g_hash_table_insert(typeface->glyphs, GUINT_TO_POINTER(entry->character),
                        g_memdup2(&entry->glyph, sizeof entry->glyph));
  }
  return TRUE;
}

gboolean
rp_sheet_read_bmfont(RpSheet *sheet, GFile *file, GError **error)
{
  g_autoptr(GBytes) bytes = rp_sheet_load_description(sheet, file, error);
  g_autoptr(GHashTable) row = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(Entry));
  Reading reading = { sheet, file, row, entries };

  return bytes != NULL && read_rows(&reading, bytes, error) && finish(&reading, error);
}
