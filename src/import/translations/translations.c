#include "import/translations/translations.h"

#include <glib/gi18n.h>

#include "analysis/surveys/catalog.h"
#include "import/translations/entries.h"
#include "model/document/languages.h"
#include "model/fields/types.h"
#include "model/io/input.h"
#include "model/tree/children.h"
#include "model/tree/path.h"

/* What a file has for one language. */
typedef struct {
  const char *tag;   /* interned */
  GHashTable *texts; /* by source, the entry that translates it */
} Column;

typedef struct {
  RpTranslationImport *import;
  RpNode *root;
  RpCatalog *catalog;
  GHashTable *sources; /* RpCatalogTexts, by their sources as they are and simplified */
  GArray *columns;
  const char *language;
} Merger;

/* Spreadsheets trim their cells, editors compose accents, and Windows changes line ends. */
static char *
simplify(const char *text)
{
  g_autofree char *normal = g_utf8_normalize(text, -1, G_NORMALIZE_NFKC);
  GString *simple = g_string_new(NULL);

  for (const char *at = g_strstrip(normal); *at != '\0'; at++) {
    if (!g_ascii_isspace(*at) || !g_ascii_isspace(at[1]))
      g_string_append_c(simple, g_ascii_isspace(*at) ? ' ' : *at);
  }
  return g_string_free(simple, FALSE);
}

static GHashTable *
index_sources(const RpCatalog *catalog)
{
  GHashTable *sources = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  for (int exact = FALSE; exact <= TRUE; exact++) {
    for (guint i = 0; i < catalog->texts->len; i++) {
      RpCatalogText *text = &g_array_index(catalog->texts, RpCatalogText, i);

      g_hash_table_insert(sources, exact ? g_strdup(text->source) : simplify(text->source), text);
    }
  }
  return sources;
}

static void
clear_column(gpointer column)
{
  g_hash_table_unref(((Column *)column)->texts);
}

static Column *
find_column(const Merger *merger, const char *given)
{
  const char *tag = rp_language_spell(merger->root, given);
  guint i = 0;

  while (i < merger->columns->len && g_array_index(merger->columns, Column, i).tag != tag)
    i++;
  if (i == merger->columns->len)
    g_array_append_vals(merger->columns,
                        &(Column){ tag, g_hash_table_new(g_str_hash, g_str_equal) }, 1);
  return &g_array_index(merger->columns, Column, i);
}

static void
warn(const Merger *merger, const RpTranslationEntry *entry, const char *reason)
{
  g_autofree char *quoted = rp_text_abridge(entry->source);

  /* Translators: a line of a file, a text in it, and a sentence about that. */
  g_ptr_array_add(merger->import->warnings,
                  g_strdup_printf(_("Line %u, “%s”: %s"), entry->line, quoted, reason));
}

static gboolean
fail_at(const RpTranslationEntry *entry, GError **error)
{
  rp_input_prefix_line(error, entry->line, NULL);
  return FALSE;
}

static gboolean
take_entry(const Merger *merger, const RpTranslationEntry *entry, GError **error)
{
  const char *language = entry->language != NULL ? entry->language : merger->language;
  g_autofree char *simple = simplify(entry->source);
  const RpCatalogText *text = g_hash_table_lookup(merger->sources, entry->source);
  const RpTranslationEntry *earlier;
  g_autofree char *fault = NULL;
  RpSeverity severity;
  Column *column;

  if (language == NULL)
    return rp_input_fail(error, _("The file does not say which language it is in"));
  if (!rp_language_is_tag(language))
    return rp_input_fail(error, _("“%s” is no language tag, such as de or zh-CN"), language);
  text = text != NULL ? text : g_hash_table_lookup(merger->sources, simple);
  if (text == NULL || entry->is_fuzzy) {
    warn(merger, entry,
         text == NULL ? _("The project has no such text, so it is left out")
                      : _("It is marked as needing work, so it is left out"));
    return TRUE;
  }
  column = find_column(merger, language);
  earlier = g_hash_table_lookup(column->texts, text->source);
  if (earlier != NULL && !g_str_equal(earlier->text, entry->text))
    return rp_input_fail(error, _("Line %u translates the same text in another way"),
                         earlier->line) ||
           fail_at(entry, error);
  g_hash_table_insert(column->texts, (gpointer)text->source, (gpointer)entry);
  fault = rp_translation_find_fault(text->source, entry->text, &severity);
  if (fault != NULL)
    warn(merger, entry, fault);
  return TRUE;
}

/* A table gives back the translation that it was given, but trimmed. */
static gboolean
is_same(const char *old, const char *text)
{
  g_autofree char *trimmed = g_strstrip(g_strdup(old));

  return g_str_equal(old, text) || g_str_equal(trimmed, text);
}

/* Returns the texts of a language with @changes, which it empties, in place of its @old ones. */
static RpNode *
join_texts(RpNode *old, GArray *changes)
{
  g_autoptr(RpNode) changed = rp_children_to_map(changes, TRUE);
  g_autoptr(GArray) all = rp_children_copy(changed, rp_node_get_length(changed));

  for (guint i = 0; i < rp_node_get_length(old); i++) {
    if (rp_node_get(changed, rp_node_get_key(old, i)) == NULL)
      rp_children_add(all, rp_node_get_key(old, i), rp_node_ref(rp_node_get_nth(old, i)));
  }
  return rp_children_to_map(all, TRUE);
}

static void
apply_column(const Merger *merger, const Column *column)
{
  RpTranslationImport *import = merger->import;
  gboolean is_own = g_str_equal(column->tag, rp_node_get_text(merger->root, "language"));
  g_autofree char *path = rp_path_join("/translations", column->tag, NULL);
  g_autoptr(GArray) changes = rp_children_new(0);
  guint n_new = 0, n_changed = 0, n_same = 0, n_missing = 0;

  for (guint i = 0; i < merger->catalog->texts->len; i++) {
    const RpCatalogText *text = &g_array_index(merger->catalog->texts, RpCatalogText, i);
    const RpTranslationEntry *entry = g_hash_table_lookup(column->texts, text->source);
    const char *old = rp_catalog_text_translate(text, merger->root, column->tag);

    old = old == NULL && is_own ? text->source : old;
    if (entry == NULL || (old != NULL && is_same(old, entry->text))) {
      *(old != NULL ? &n_same : &n_missing) += 1;
      continue;
    }
    *(old != NULL ? &n_changed : &n_new) += 1;
    rp_children_add(changes, g_intern_string(text->source), rp_node_new_text(entry->text));
  }
  if (changes->len > 0) {
    g_autoptr(RpNode) before = import->root;
    g_autoptr(RpNode) blank = rp_node_build(&rp_translation_type, NULL);
    RpNode *old = rp_path_lookup(before, path);

    import->root = rp_path_replace(before, path,
                                   rp_node_with(old != NULL ? old : blank, "texts",
                                                join_texts(rp_node_get(old, "texts"), changes)));
    import->language = import->language != NULL ? import->language : column->tag;
  }
  /* Translators: a language's tag, and four counts of texts. */
  g_ptr_array_add(import->summary,
                  g_strdup_printf(_("%s: %u new, %u changed, %u as before, %u still missing"),
                                  column->tag, n_new, n_changed, n_same, n_missing));
}

static gboolean
merge(RpTranslationImport *import, const GArray *entries, const char *language, GError **error)
{
  g_autoptr(RpNode) root = rp_node_ref(import->root);
  g_autoptr(RpCatalog) catalog = rp_catalog_new(root);
  g_autoptr(GHashTable) sources = index_sources(catalog);
  g_autoptr(GArray) columns = g_array_new(FALSE, FALSE, sizeof(Column));
  Merger merger = { import, root, catalog, sources, columns, language };

  g_array_set_clear_func(columns, clear_column);
  if (entries->len == 0)
    return rp_input_fail(error, _("It has no translations. A table needs a column named by a "
                                  "language’s tag, such as de or zh-CN"));
  for (guint i = 0; i < entries->len; i++) {
    if (!take_entry(&merger, &g_array_index(entries, RpTranslationEntry, i), error))
      return FALSE;
  }
  for (guint i = 0; i < columns->len; i++)
    apply_column(&merger, &g_array_index(columns, Column, i));
  return TRUE;
}

RpTranslationImport *
rp_translation_import_new(RpNode *root, GFile *file, const char *language, const char *encoding,
                          GError **error)
{
  g_autoptr(GBytes) bytes = rp_input_load(file, NULL, NULL, error);
  g_autoptr(GArray) entries =
      bytes != NULL ? rp_translation_entries_read(bytes, encoding, error) : NULL;
  g_autoptr(RpTranslationImport) import = g_new(RpTranslationImport, 1);

  *import = (RpTranslationImport){ rp_node_ref(root), NULL,
                                   g_ptr_array_new_null_terminated(0, g_free, TRUE),
                                   g_ptr_array_new_null_terminated(0, g_free, TRUE) };
  if (entries != NULL && merge(import, entries, language, error))
    return g_steal_pointer(&import);
  if (bytes != NULL)
    rp_input_prefix_error(error, file);
  return NULL;
}

void
rp_translation_import_free(RpTranslationImport *import)
{
  rp_node_unref(import->root);
  g_ptr_array_unref(import->summary);
  g_ptr_array_unref(import->warnings);
  g_free(import);
}
