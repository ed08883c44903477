#include "import/codebook.h"

#include <glib/gi18n.h>

#include "model/fields/dictionary.h"
#include "model/io/input.h"

/* Both tables own their keys, and lead to meanings. */
struct RpCodebook {
  GHashTable *exact;
  GHashTable *folded; /* to NULL where codes of different meanings fold alike */
};

RpCodebook *
rp_codebook_new(void)
{
  RpCodebook *book = g_new(RpCodebook, 1);

  book->exact = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  book->folded = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  return book;
}

void
rp_codebook_free(RpCodebook *book)
{
  g_hash_table_unref(book->exact);
  g_hash_table_unref(book->folded);
  g_free(book);
}

void
rp_codebook_add(RpCodebook *book, const char *code, const char *meaning)
{
  gpointer earlier;
  char *folded;

  if (code == NULL || g_hash_table_contains(book->exact, code))
    return;
  g_hash_table_insert(book->exact, g_strdup(code), (gpointer)meaning);
  folded = rp_word_fold(code);
  if (g_hash_table_lookup_extended(book->folded, folded, NULL, &earlier) &&
      g_strcmp0(earlier, meaning) != 0)
    meaning = NULL;
  g_hash_table_insert(book->folded, folded, (gpointer)meaning);
}

void
rp_codebook_add_table(RpCodebook *book, const RpNode *table)
{
  for (guint i = 0; i < rp_node_get_length(table); i++)
    rp_codebook_add(book, rp_node_get_key(table, i), rp_node_as_text(rp_node_get_nth(table, i)));
}

void
rp_codebook_add_things(RpCodebook *book, const RpNode *things)
{
  for (guint i = 0; i < rp_node_get_length(things); i++)
    rp_codebook_add(book, rp_node_get_key(things, i), rp_node_get_key(things, i));
  for (guint i = 0; i < rp_node_get_length(things); i++) {
    const RpNode *thing = rp_node_get_nth(things, i);
    const RpType *type = rp_node_get_record_type(thing);

    if (type != NULL && rp_type_find_field(type, "id") != NULL)
      rp_codebook_add(book, rp_node_get_text(thing, "id"), rp_node_get_key(things, i));
  }
}

const char *
rp_codebook_find(const RpCodebook *book, const char *code, GError **error)
{
  gpointer meaning = code != NULL ? g_hash_table_lookup(book->exact, code) : NULL;
  g_autofree char *folded = NULL;

  if (code == NULL || meaning != NULL)
    return meaning;
  folded = rp_word_fold(code);
  if (g_hash_table_lookup_extended(book->folded, folded, NULL, &meaning) && meaning == NULL)
    rp_input_fail(error, _("“%s” could be either of two names that differ only in letter case"),
                  code);
  return meaning;
}
