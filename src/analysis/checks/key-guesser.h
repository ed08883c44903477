/* Guessing what was meant by a key that no field table describes. */
#pragma once

#include "analysis/surveys/census.h"

G_BEGIN_DECLS

typedef enum {
  RP_MEANT_NONE,       /* it looks like the user's own, as "note" does */
  RP_MEANT_FIELD,      /* a field that the record leaves out */
  RP_MEANT_READ_KEY,   /* a key that expressions read from commands */
  RP_MEANT_STAT,       /* a stat, outside the map of stats */
  RP_MEANT_OTHER_STEP, /* a field that only other kinds of step have; nothing is meant */
} RpMeantKind;

typedef struct {
  RpMeantKind kind;
  const char *meant; /* static, or borrowed from the census; may be NULL */
} RpKeyGuess;

typedef struct RpKeyGuesser RpKeyGuesser;

/* @census must outlive the guesser. */
RpKeyGuesser *rp_key_guesser_new(const RpCensus *census);
void rp_key_guesser_free(RpKeyGuesser *guesser);

RpKeyGuess rp_key_guesser_guess(RpKeyGuesser *guesser, const RpNode *record, const char *key);

G_END_DECLS
