#include "import/translations/entries.h"

#include <glib/gi18n.h>

#include "import/data-file.h"
#include "model/document/languages.h"

static const RpType row_type = {
  "text",
  .fields = (const RpField[]){ { "source", RP_KIND_TEXT, N_("Source") },
                               { "translation", RP_KIND_TEXT, N_("Translation") },
                               { 0 } },
};

static void
clear_entry(gpointer data)
{
  RpTranslationEntry *entry = data;

  g_free(entry->language);
  g_free(entry->source);
  g_free(entry->text);
}

/* Any column but those of languages is a note. "id" and "no" are languages too, but not while they
 * hold numbers. */
static gboolean
is_translation(const char *column, const char *cell)
{
  gboolean is_serial =
      cell[strspn(cell, "0123456789.")] == '\0' &&
      (g_ascii_strcasecmp(column, "id") == 0 || g_ascii_strcasecmp(column, "no") == 0);

  return g_str_equal(column, "translation") || (rp_language_is_tag(column) && !is_serial);
}

static gboolean
read_row(const RpNode *row, guint line, GArray *entries, GError **error)
{
  const char *source = rp_node_as_text(rp_node_get(row, "source"));

  for (guint i = 0; i < rp_node_get_length(row); i++) {
    const char *column = rp_node_get_key(row, i), *text = rp_node_as_text(rp_node_get_nth(row, i));

    if (!is_translation(column, text != NULL ? text : "text"))
      continue;
    if (source == NULL || text == NULL) {
      rp_input_fail(error, _("The row lacks its source, or a cell holds a list. Start a text in "
                             "brackets with an apostrophe"));
      rp_input_prefix_line(error, line, NULL);
      return FALSE;
    }
    g_array_append_vals(
        entries,
        &(RpTranslationEntry){ g_str_equal(column, "translation") ? NULL : g_strdup(column),
                               g_strdup(source), g_strdup(text), line },
        1);
  }
  return TRUE;
}

static gboolean
read_table(const char *text, GArray *entries, GError **error)
{
  g_autoptr(GError) fault = NULL;
  g_autoptr(RpSpreadsheet) table = rp_spreadsheet_parse(text, strlen(text), &row_type, &fault);

  if (fault != NULL) {
    g_propagate_error(error, g_steal_pointer(&fault));
    return FALSE;
  }
  if (table == NULL)
    return rp_input_fail(error,
                         _("This is neither a PO file nor a table with a column called “source”"));
  for (guint i = 0; i < rp_node_get_length(table->rows); i++) {
    if (!read_row(rp_node_get_nth(table->rows, i), g_array_index(table->lines, guint, i), entries,
                  error))
      return FALSE;
  }
  return TRUE;
}

GArray *
rp_translation_entries_read(GBytes *bytes, const char *encoding, GError **error)
{
  g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(RpTranslationEntry));
  g_autoptr(GBytes) decoded = rp_data_decode(bytes, encoding, error);
  g_autoptr(GString) text = NULL;
  const char *start;

  if (decoded == NULL)
    return NULL;
  g_array_set_clear_func(entries, clear_entry);
  text = g_string_new_len(g_bytes_get_data(decoded, NULL), (gssize)g_bytes_get_size(decoded));
  start = rp_input_skip_mark(text->str, text->len);
  return (rp_po_is_likely(start) ? rp_po_read : read_table)(start, entries, error)
             ? g_steal_pointer(&entries)
             : NULL;
}

gboolean
rp_file_has_translations(GFile *file)
{
  g_autofree char *name = rp_input_get_name(file);
  g_autofree char *start = NULL;

  if (!g_regex_match_simple("\\.[ct]sv$", name, G_REGEX_CASELESS, 0))
    return g_regex_match_simple("\\.po$", name, G_REGEX_CASELESS, 0);
  start = rp_input_peek(file);
  /* A report may have a column "source" too, so a language must follow it. */
  return g_regex_match_simple(
      "\\bsource\"?[,;\\t]\"?([a-z]{2}([-_]\\w+)*|translation)\"?[,;\\t\\r\\n]", start,
      G_REGEX_CASELESS | G_REGEX_RAW, 0);
}
