#include "model/fields/titles.h"

#include "model/fields/dictionary.h"
#include "runtime/program/languages.h"

/* A message, one of its translations, and the language of that. */
static const char *const translations[][3] = {
#include "model/translated-titles.h"
};

/* Pairs of a field's label and the title of a table's column that shows the same. */
static const char *const column_titles[][2] = {
  { "Health after", "Health left" },
};

static GHashTable *
index_translations(void)
{
  GHashTable *index = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < G_N_ELEMENTS(translations); i++) {
    char *folded = rp_word_fold(translations[i][1]);

    g_hash_table_insert(
        index, folded,
        g_slist_append(g_hash_table_lookup(index, folded), (gpointer)translations[i][0]));
  }
  return index;
}

/* Borrows the list of the messages that translate to the @folded text. */
static const GSList *
translate_back(const char *folded)
{
  static GHashTable *index;

  if (g_once_init_enter(&index))
    g_once_init_leave(&index, index_translations());
  return g_hash_table_lookup(index, folded);
}

static gboolean
has_key(const RpField *field, const char *english)
{
  return g_ascii_strcasecmp(field->key, english) == 0;
}

static gboolean
has_title(const RpField *field, const char *english)
{
  for (guint i = 0; i < G_N_ELEMENTS(column_titles); i++) {
    if (g_str_equal(field->label, column_titles[i][0]) &&
        g_ascii_strcasecmp(column_titles[i][1], english) == 0)
      return TRUE;
  }
  return g_ascii_strcasecmp(field->label, english) == 0;
}

static const RpField *
find_by(const RpType *type, gboolean (*matches)(const RpField *field, const char *english),
        const char *english)
{
  const RpField *found = NULL;

  for (const RpField *field = type->fields; field->key != NULL; field++) {
    if (matches(field, english))
      return field;
  }
  for (guint i = 0; found == NULL && type->variants != NULL && type->variants[i] != NULL; i++)
    found = find_by(type->variants[i], matches, english);
  return found;
}

static const RpField *
find_in_english(const RpType *type, const char *english)
{
  const RpField *field = find_by(type, has_key, english);

  return field != NULL ? field : find_by(type, has_title, english);
}

const RpField *
rp_type_find_titled_field(const RpType *type, const char *title)
{
  g_autofree char *folded = rp_word_fold(title);
  const RpField *field = find_in_english(type, folded);

  if (field != NULL)
    return field;
  for (const GSList *link = translate_back(folded); field == NULL && link != NULL;
       link = link->next)
    field = find_in_english(type, link->data);
  return field;
}

static const char *
find_built_in(const char *language, const char *source)
{
  const char *best = rp_language_match("en", language) > 0 ? source : NULL;

  for (guint i = 0; best == NULL && i < G_N_ELEMENTS(translations); i++) {
    if (g_str_equal(translations[i][0], source) &&
        rp_language_match(translations[i][2], language) > 0)
      best = translations[i][1];
  }
  return best;
}

const char *
rp_translation_find(RpNode *root, const char *language, const char *source, gboolean is_built_in)
{
  RpNode *translation = rp_node_get(rp_node_get(root, "translations"), language);
  const char *text = rp_node_as_text(rp_node_get(rp_node_get(translation, "texts"), source));

  if (text != NULL && *text != '\0')
    return text;
  return is_built_in ? find_built_in(language, source) : NULL;
}
