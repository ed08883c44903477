/* Guessing the keys within the lists that a mapping has, by their names and their values. */
#pragma once

#include "import/reports/offers.h"

G_BEGIN_DECLS

/* The place of @name among @words, from 1; or 0. Those are in lower case, with spaces between them,
 * and "../Hit_Points" is looked up as "hitpoints". */
guint rp_guess_rank_word(const char *words, const char *name);

/* The same for the last step of @selector that is no "*". */
guint rp_guess_rank_last_step(const char *words, const char *selector);

/* Replaces the mapping at @mapping with one that has @text, which may be NULL, under @key of its
 * @part, or of itself if that is NULL. */
void rp_guess_set(RpNode **mapping, const char *part, const char *key, const char *text);

/* What actions may call the units of the mapping's roster. */
RpCodes *rp_guess_list_ids(const RpReport *report, const RpNode *mapping);

/* What is known about the units, for guessing which keys name one. */
typedef struct {
  RpCodes *ids;
  gboolean repeats_ids; /* both sides use the same */
} RpRosterClues;

/* Fills in the selectors that @part lacks; it is NULL for the winner. Returns how many it set.
 * @clues may be NULL for the roster and the winner. */
guint rp_guess_keys(const RpReport *report, RpNode **mapping, const char *part,
                    const RpRosterClues *clues);

G_END_DECLS
