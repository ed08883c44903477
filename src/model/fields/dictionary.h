/* Finding the name that someone meant, given one that is wrong. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A dictionary compares a word with only its first entries, so that a search has a fixed cost. */
#define RP_DICTIONARY_MAX_WORDS 500

typedef enum {
  RP_LIKENESS_CASE, /* it differs only in letter case and in what parts its words */
  RP_LIKENESS_TYPO, /* so alike that it is a typo, though the word might be a free one */
  RP_LIKENESS_HINT, /* alike enough to be offered, for a word that is known to be wrong */
} RpLikeness;

typedef struct RpDictionary RpDictionary;

RpDictionary *rp_dictionary_new(void);
void rp_dictionary_free(RpDictionary *dictionary);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpDictionary, rp_dictionary_free)

/* Enters @word as a way to write @meaning, which the dictionary borrows. */
void rp_dictionary_add(RpDictionary *dictionary, const char *word, const char *meaning);

/* Enters the words that people commonly write in place of the key or stat @meaning, such as
 * "duration" for "ms". */
void rp_dictionary_add_synonyms(RpDictionary *dictionary, const char *meaning);

/* The meaning of the entry that is most like @word, or NULL. Letter case, spaces, hyphens and
 * underscores do not count. Of equally good ones the first wins. */
const char *rp_dictionary_find(const RpDictionary *dictionary, const char *word,
                               RpLikeness likeness);

/* A copy of @text that is the same for all letter cases, and for full-width letters. */
char *rp_word_fold(const char *text);

/* A copy of the sentence @message, followed by the question whether @meant was, unless that is
 * NULL. */
char *rp_word_suggest(const char *message, const char *meant);

G_END_DECLS
