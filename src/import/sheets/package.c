#include "import/sheets/package.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n.h>
#include <string.h>

#define MAX_DEPTH 64
#define BLOCK_BYTES 16384

typedef struct archive Archive;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Archive, archive_read_free)

gboolean
rp_package_fail(GError **error)
{
  return rp_input_fail(error, _("The workbook is damaged, or was cut short"));
}

static gboolean
check_room(gint64 size, gint64 room, GError **error)
{
  if (size <= room)
    return TRUE;
  g_set_error(error, RP_INPUT_ERROR, RP_INPUT_ERROR_LIMIT,
              _("Unpacked, the workbook is larger than the limit of %d MiB"),
              RP_INPUT_MAX_BYTES >> 20);
  return FALSE;
}

/* The size that an entry states may be a lie. */
static GBytes *
unpack_part(Archive *archive, gint64 *room, GError **error)
{
  g_autoptr(GByteArray) part = g_byte_array_new();
  guint8 block[BLOCK_BYTES];
  la_ssize_t size;

  while ((size = archive_read_data(archive, block, sizeof block)) > 0) {
    if (!check_room(size, *room, error))
      return NULL;
    *room -= size;
    g_byte_array_append(part, block, (guint)size);
  }
  if (size == 0)
    return g_byte_array_free_to_bytes(g_steal_pointer(&part));
  rp_package_fail(error);
  return NULL;
}

static gboolean
unpack_parts(Archive *archive, GHashTable *parts, GError **error)
{
  gint64 room = RP_INPUT_MAX_BYTES;
  struct archive_entry *entry;
  int status;

  /* A warning is of a name that this locale cannot spell. */
  while ((status = archive_read_next_header(archive, &entry)) == ARCHIVE_OK ||
         status == ARCHIVE_WARN) {
    g_autofree char *path = g_strconcat("/", archive_entry_pathname(entry), NULL);
    g_autofree char *name = g_ascii_strdown(path, -1);
    GBytes *part;

    if (!g_str_has_suffix(name, ".xml") && !g_str_has_suffix(name, ".rels"))
      continue;
    if (!check_room(archive_entry_size(entry), room, error))
      return FALSE;
    part = unpack_part(archive, &room, error);
    if (part == NULL)
      return FALSE;
    g_hash_table_insert(parts, g_steal_pointer(&name), part);
  }
  return status == ARCHIVE_EOF || rp_package_fail(error);
}

GHashTable *
rp_package_unpack(GBytes *bytes, GError **error)
{
  g_autoptr(Archive) archive = archive_read_new();
  g_autoptr(GHashTable) parts =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);

  /* This reader starts from the directory at the end, which a file that is cut short lacks. */
  archive_read_support_format_zip_seekable(archive);
  if (archive_read_open_memory(archive, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)) !=
      ARCHIVE_OK) {
    rp_package_fail(error);
    return NULL;
  }
  return unpack_parts(archive, parts, error) ? g_steal_pointer(&parts) : NULL;
}

typedef struct {
  RpPartFunc on_open;
  RpPartFunc on_close;
  gpointer user_data;
  GString *text;
  guint depth;
} Walk;

static const char *
skip_prefix(const char *name)
{
  const char *colon = strchr(name, ':');

  return colon != NULL ? colon + 1 : name;
}

const char *
rp_part_element_get(const RpPartElement *element, const char *key, const char *fallback)
{
  for (guint i = 0; element->keys[i] != NULL; i++) {
    if (g_str_equal(skip_prefix(element->keys[i]), key) &&
        !g_str_has_prefix(element->keys[i], "xmlns"))
      return element->values[i];
  }
  return fallback;
}

static RpPartElement
get_element(GMarkupParseContext *context)
{
  const GSList *stack = g_markup_parse_context_get_element_stack(context);

  return (RpPartElement){ skip_prefix(stack->data),
                          stack->next != NULL ? skip_prefix(stack->next->data) : "" };
}

static void
open_element(GMarkupParseContext *context, const char *name, const char **keys, const char **values,
             gpointer user_data, GError **error)
{
  Walk *walk = user_data;
  RpPartElement element = get_element(context);

  element.keys = keys;
  element.values = values;
  g_string_truncate(walk->text, 0);
  if (++walk->depth > MAX_DEPTH)
    rp_package_fail(error);
  else
    walk->on_open(&element, walk->user_data, error);
}

static void
close_element(GMarkupParseContext *context, const char *name, gpointer user_data, GError **error)
{
  Walk *walk = user_data;
  RpPartElement element = get_element(context);

  element.text = walk->text->str;
  walk->depth--;
  if (walk->on_close != NULL)
    walk->on_close(&element, walk->user_data, error);
}

static void
add_text(GMarkupParseContext *context, const char *text, gsize length, gpointer user_data,
         GError **error)
{
  if (g_utf8_validate_len(text, length, NULL))
    g_string_append_len(((Walk *)user_data)->text, text, (gssize)length);
  else
    rp_package_fail(error);
}

/* GMarkup builds no tree and expands no entities, so a part costs no more than its size. */
gboolean
rp_package_walk(GHashTable *parts, const char *name, RpPartFunc on_open, RpPartFunc on_close,
                gpointer user_data, GError **error)
{
  static const GMarkupParser parser = { open_element, close_element, add_text };
  g_autofree char *key = g_ascii_strdown(name, -1);
  GBytes *part = g_hash_table_lookup(parts, key);
  gsize size = part != NULL ? g_bytes_get_size(part) : 0;
  const char *xml = size > 0 ? g_bytes_get_data(part, NULL) : "";
  const char *start = rp_input_skip_mark(xml, size);
  g_autoptr(GString) text = g_string_new(NULL);
  Walk walk = { on_open, on_close, user_data, text };
  g_autoptr(GMarkupParseContext) context =
      g_markup_parse_context_new(&parser, G_MARKUP_TREAT_CDATA_AS_TEXT, &walk, NULL);
  g_autoptr(GError) fault = NULL;

  if (g_markup_parse_context_parse(context, start, xml + size - start, &fault) &&
      g_markup_parse_context_end_parse(context, &fault))
    return TRUE;
  if (fault->domain == G_MARKUP_ERROR)
    return rp_package_fail(error);
  g_propagate_error(error, g_steal_pointer(&fault));
  return FALSE;
}
