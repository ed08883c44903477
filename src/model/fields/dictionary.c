#include "model/fields/dictionary.h"

#include <glib/gi18n.h>
#include <string.h>

/* Longer words are compared by their start. */
#define MAX_LETTERS 40
/* Two letters swapped, or one doubled or left single, rarely turn a word into another real one. */
#define TYPO_COST 1
#define EDIT_COST 2

typedef struct {
  const char *meaning;
  guint length;
  gunichar letters[MAX_LETTERS];
} Word;

struct RpDictionary {
  GArray *words;
};

/* Each row is a key or a stat, and then what is written for it by mistake. */
static const char *const synonyms[][8] = {
  { "accuracy", "hit_chance", "hit_rate" },
  { "after", "delay", "timeout", "duration", "ms" },
  { "amount", "damage", "dmg", "hurt" },
  { "at", "position", "pos" },
  { "atk", "attack" },
  { "attacker", "actor", "caster" },
  { "clip", "animation", "anim" },
  { "cmd", "command", "move" },
  { "crit", "critical" },
  { "critical", "crit", "crit_chance", "crit_rate" },
  { "def", "defense", "defence" },
  { "degrees", "rotation" },
  { "enter", "entry", "on_enter" },
  { "exit", "on_exit" },
  { "heal", "healing" },
  { "hp", "health" },
  { "hurt", "damage", "dmg", "amount" },
  { "initial", "start" },
  { "max_hp", "hp_max", "max_health" },
  { "ms", "duration", "time", "length", "milliseconds", "millis", "seconds" },
  { "opacity", "alpha" },
  { "side", "team" },
  { "size", "scale" },
  { "speed", "spd" },
  { "target", "defender", "victim" },
  { "times", "repeat", "count" },
  { "when", "if", "guard" },
  { "who", "target", "actor" },
};

char *
rp_word_fold(const char *text)
{
  g_autofree char *normal = NULL;

  if (g_str_is_ascii(text))
    return g_ascii_strdown(text, -1);
  normal = g_utf8_normalize(text, -1, G_NORMALIZE_NFKC);
  return g_utf8_casefold(normal, -1);
}

char *
rp_word_suggest(const char *message, const char *meant)
{
  /* Translators: the first is a sentence without its full stop, and the second a name. */
  return meant != NULL ? g_strdup_printf(_("%s. Did you mean “%s”?"), message, meant)
                       : g_strdup(message);
}

static Word
spell(const char *text, const char *meaning)
{
  g_autofree char *folded = rp_word_fold(text);
  Word word = { meaning };

  for (const char *c = folded; *c != '\0' && word.length < MAX_LETTERS; c = g_utf8_next_char(c)) {
    if (strchr(" -_", *c) == NULL)
      word.letters[word.length++] = g_utf8_get_char(c);
  }
  return word;
}

RpDictionary *
rp_dictionary_new(void)
{
  RpDictionary *dictionary = g_new(RpDictionary, 1);

  dictionary->words = g_array_new(FALSE, FALSE, sizeof(Word));
  return dictionary;
}

void
rp_dictionary_free(RpDictionary *dictionary)
{
  g_array_unref(dictionary->words);
  g_free(dictionary);
}

void
rp_dictionary_add(RpDictionary *dictionary, const char *word, const char *meaning)
{
  if (dictionary->words->len < RP_DICTIONARY_MAX_WORDS) {
    Word spelled = spell(word, meaning);

    g_array_append_val(dictionary->words, spelled);
  }
}

void
rp_dictionary_add_synonyms(RpDictionary *dictionary, const char *meaning)
{
  for (guint i = 0; i < G_N_ELEMENTS(synonyms); i++) {
    for (guint j = 1; synonyms[i][j] != NULL && g_str_equal(synonyms[i][0], meaning); j++)
      rp_dictionary_add(dictionary, synonyms[i][j], meaning);
  }
}

/* What it costs to put in or take out the letter of @word that is @count from its start. */
static guint
get_gap_cost(const Word *word, guint count)
{
  return count > 1 && word->letters[count - 1] == word->letters[count - 2] ? TYPO_COST : EDIT_COST;
}

/* The edit distance, in which swapping two neighbours is one edit. */
static guint
measure_distance(const Word *a, const Word *b)
{
  guint costs[MAX_LETTERS + 1][MAX_LETTERS + 1];

  for (guint i = 0; i <= a->length; i++) {
    for (guint j = 0; j <= b->length; j++) {
      guint cost = i + j == 0 ? 0 : G_MAXUINT;

      if (i > 0)
        cost = MIN(cost, costs[i - 1][j] + get_gap_cost(a, i));
      if (j > 0)
        cost = MIN(cost, costs[i][j - 1] + get_gap_cost(b, j));
      if (i > 0 && j > 0)
        cost = MIN(cost,
                   costs[i - 1][j - 1] + (a->letters[i - 1] != b->letters[j - 1] ? EDIT_COST : 0));
      if (i > 1 && j > 1 && a->letters[i - 1] == b->letters[j - 2] &&
          a->letters[i - 2] == b->letters[j - 1])
        cost = MIN(cost, costs[i - 2][j - 2] + TYPO_COST);
      costs[i][j] = cost;
    }
  }
  return costs[a->length][b->length];
}

/* How far apart two words may be, the longer of which has @length letters. */
static guint
get_allowance(guint length, RpLikeness likeness)
{
  static const guint allowances[][9] = {
    [RP_LIKENESS_CASE] = { 0 },
    [RP_LIKENESS_TYPO] = { 0, 0, 1, 1, 2, 2, 2, 3, 4 },
    [RP_LIKENESS_HINT] = { 0, 0, 1, 2, 3, 3, 4, 4, 5 },
  };

  return allowances[likeness][MIN(length, G_N_ELEMENTS(allowances[0]) - 1)];
}

const char *
rp_dictionary_find(const RpDictionary *dictionary, const char *word, RpLikeness likeness)
{
  const Word wanted = spell(word, NULL);
  const char *meaning = NULL;
  guint least = G_MAXUINT;

  for (guint i = 0; i < dictionary->words->len; i++) {
    const Word *entry = &g_array_index(dictionary->words, Word, i);
    guint longer = MAX(wanted.length, entry->length);
    guint allowance = get_allowance(longer, likeness);
    guint distance = longer - MIN(wanted.length, entry->length);

    if (distance <= allowance)
      distance = measure_distance(&wanted, entry);
    if (distance <= allowance && distance < least) {
      least = distance;
      meaning = entry->meaning;
    }
  }
  return meaning;
}
