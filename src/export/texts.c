/* A project's texts for translators, as a PO file or a table. */
#include <glib/gi18n.h>

#include "analysis/surveys/catalog.h"
#include "export/export.h"
#include "import/spreadsheet.h"
#include "model/document/languages.h"
#include "model/document/name.h"
#include "model/io/input.h"
#include "model/io/output.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define BUILT_IN_PLACE "built-in"

static void
append_po_string(GString *po, const char *keyword, const char *text)
{
  g_string_append_printf(po, "%s \"", keyword);
  for (; *text != '\0'; text++) {
    const char *special = strchr("\n\r\t\"\\", *text);

    if (special != NULL)
      g_string_append_printf(po, "\\%c",
                             *text == '\n'   ? 'n'
                             : *text == '\r' ? 'r'
                             : *text == '\t' ? 't'
                                             : *text);
    else
      g_string_append_c(po, *text);
  }
  g_string_append(po, "\"\n");
}

/* Without a @language it is a template. It has no date, so that the same project gives the same
 * bytes. */
static void
write_po(GString *po, const RpCatalog *catalog, const char *language)
{
  RpNode *root = rp_build_get_root(catalog->build);
  g_autofree char *locale = g_strdelimit(g_strdup(language != NULL ? language : ""), "-", '_');
  g_autofree char *header =
      g_strdup_printf("Language: %s\nMIME-Version: 1.0\nContent-Type: text/plain; charset=UTF-8\n"
                      "Content-Transfer-Encoding: 8bit\nX-Source-Language: %s\n",
                      locale, rp_node_get_text(root, "language"));

  append_po_string(po, "msgid", "");
  append_po_string(po, "msgstr", header);
  for (guint i = 0; i < catalog->texts->len; i++) {
    const RpCatalogText *text = &g_array_index(catalog->texts, RpCatalogText, i);
    const char *translation =
        language != NULL ? rp_catalog_text_translate(text, root, language) : NULL;
    g_autofree char *place = rp_name_from_text(text->path != NULL ? text->path : BUILT_IN_PLACE);

    g_string_append_printf(po, "\n#. %s\n", place);
    append_po_string(po, "msgid", text->source);
    append_po_string(po, "msgstr", translation != NULL ? translation : "");
  }
}

/* Without the mark, Excel takes the file for the system's old encoding. */
static void
write_table(GString *table, const RpCatalog *catalog, const char *const *languages)
{
  RpNode *root = rp_build_get_root(catalog->build);

  g_string_append(table, BYTE_ORDER_MARK "source");
  for (const char *const *language = languages; *language != NULL; language++)
    rp_spreadsheet_append_csv_cell(g_string_append_c(table, ','), *language);
  g_string_append(table, ",place\r\n");
  for (guint i = 0; i < catalog->texts->len; i++) {
    const RpCatalogText *text = &g_array_index(catalog->texts, RpCatalogText, i);

    rp_spreadsheet_append_csv_cell(table, text->source);
    for (const char *const *language = languages; *language != NULL; language++) {
      const char *translation = rp_catalog_text_translate(text, root, *language);

      rp_spreadsheet_append_csv_cell(g_string_append_c(table, ','),
                                     translation != NULL ? translation : "");
    }
    rp_spreadsheet_append_csv_cell(g_string_append_c(table, ','),
                                   text->path != NULL ? text->path : BUILT_IN_PLACE);
    g_string_append(table, "\r\n");
  }
}

gboolean
rp_export_texts(const RpExportJob *job, GFile *target, GError **error)
{
  g_autofree char *name = rp_input_get_name(target);
  g_autofree char *lower = g_ascii_strdown(name, -1);
  g_autofree const char **all = rp_languages_list(job->root);
  const char *language = job->playback.language;
  g_autoptr(RpCatalog) catalog = rp_catalog_new(job->root);
  g_autoptr(GString) text = g_string_new(NULL);
  g_autoptr(GBytes) bytes = NULL;

  if (g_str_has_suffix(lower, ".csv"))
    write_table(text, catalog, language != NULL ? (const char *[]){ language, NULL } : all + 1);
  else if (g_str_has_suffix(lower, ".pot"))
    write_po(text, catalog, NULL);
  else if (!g_str_has_suffix(lower, ".po"))
    return rp_input_fail(error, _("“%s” must end in .po, .pot or .csv"), name);
  else if (language == NULL && (all[1] == NULL || all[2] != NULL))
    return rp_input_fail(error, _("A PO file holds one language. Say which, with --language"));
  else
    write_po(text, catalog, language != NULL ? language : all[1]);
  bytes = g_string_free_to_bytes(g_steal_pointer(&text));
  return rp_output_save(target, bytes, job->cancellable, error);
}
