#include "analysis/checks/key-guesser.h"

#include <string.h>

#include "model/fields/titles.h"
#include "model/fields/types.h"

/* People mark a key as their own, or switch one off, by starting it with one of these. */
#define OWN_MARKS "_$#/"

struct RpKeyGuesser {
  const RpCensus *census;
  GHashTable *dictionaries; /* of the fields of each RpType met */
};

RpKeyGuesser *
rp_key_guesser_new(const RpCensus *census)
{
  RpKeyGuesser *guesser = g_new(RpKeyGuesser, 1);

  *guesser = (RpKeyGuesser){ census, g_hash_table_new_full(NULL, NULL, NULL,
                                                           (GDestroyNotify)rp_dictionary_free) };
  return guesser;
}

void
rp_key_guesser_free(RpKeyGuesser *guesser)
{
  g_hash_table_unref(guesser->dictionaries);
  g_free(guesser);
}

static gboolean
is_note(const char *key)
{
  static const char *const notes[] = { "note", "notes", "comment", "todo", "description", "name",
                                       "id",   "label", "title",   "tag",  "tags",        NULL };
  g_autofree char *folded = rp_word_fold(key);

  return strchr(OWN_MARKS, key[0]) != NULL || g_str_has_prefix(folded, "x-") ||
         g_str_has_prefix(folded, "x_") || g_str_has_prefix(folded, "own_") ||
         g_strv_contains(notes, folded);
}

static const RpDictionary *
get_dictionary(RpKeyGuesser *guesser, const RpType *type)
{
  RpDictionary *dictionary = g_hash_table_lookup(guesser->dictionaries, type);

  if (dictionary != NULL)
    return dictionary;
  dictionary = rp_dictionary_new();
  for (const RpField *field = type->fields; field->key != NULL; field++)
    rp_dictionary_add(dictionary, field->key, field->key);
  for (const RpField *field = type->fields; field->key != NULL; field++) {
    rp_dictionary_add(dictionary, field->label, field->key);
    rp_dictionary_add_synonyms(dictionary, field->key);
  }
  g_hash_table_insert(guesser->dictionaries, (gpointer)type, dictionary);
  return dictionary;
}

static const char *
guess_field(RpKeyGuesser *guesser, const RpType *type, const char *key)
{
  const RpField *titled = rp_type_find_titled_field(type, key);

  return titled != NULL ? titled->key
                        : rp_dictionary_find(get_dictionary(guesser, type), key, RP_LIKENESS_TYPO);
}

static gboolean
is_key_of_other_step(const RpType *type, const char *key)
{
  const RpField *field = rp_type_find_variant(&rp_step_type, type->name) == type
                             ? rp_type_find_titled_field(&rp_step_type, key)
                             : NULL;

  return field != NULL && g_ascii_strcasecmp(field->key, key) == 0;
}

/* A command may well have both a "target" and "targets", so there a key that is set already is not
 * what another one means. Elsewhere few keys are the user's own. */
static gboolean
may_mean(const RpNode *record, const char *meant)
{
  return meant != NULL &&
         (!rp_node_get_record_type(record)->open || rp_node_get(record, meant) == NULL);
}

RpKeyGuess
rp_key_guesser_guess(RpKeyGuesser *guesser, const RpNode *record, const char *key)
{
  const RpType *type = rp_node_get_record_type(record);
  const char *meant;

  if (is_note(key))
    return (RpKeyGuess){ RP_MEANT_NONE };
  meant = guess_field(guesser, type, key);
  if (may_mean(record, meant))
    return (RpKeyGuess){ RP_MEANT_FIELD, meant };
  if (type == &rp_command_type) {
    meant = rp_census_suggest(guesser->census, RP_CENSUS_READ_KEYS, key, RP_LIKENESS_TYPO);
    if (may_mean(record, meant))
      return (RpKeyGuess){ RP_MEANT_READ_KEY, meant };
  } else if (rp_type_find_field(type, "stats") != NULL) {
    meant = rp_census_suggest(guesser->census, RP_CENSUS_LIVE_STATS, key, RP_LIKENESS_TYPO);
    if (meant != NULL && rp_node_get_kind(rp_node_get(record, key)) == RP_NODE_INT)
      return (RpKeyGuess){ RP_MEANT_STAT, meant };
  }
  return (RpKeyGuess){ is_key_of_other_step(type, key) ? RP_MEANT_OTHER_STEP : RP_MEANT_NONE };
}
