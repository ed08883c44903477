/* The state of reading reports through one mapping, which the files of this folder share. */
#pragma once

#include "../program/program.h"
#include "codebook.h"
#include "decimal.h"
#include "flaw.h"
#include "selector.h"

/* What a code for a side or a winner means: an RpSide, or this. */
#define RP_DRAW 2

/* What a code for a kind of result means. */
typedef enum {
  RP_EFFECT_HURT,
  RP_EFFECT_CRIT,
  RP_EFFECT_HEAL,
  RP_EFFECT_MISS,
  RP_EFFECT_SKIP,
  RP_EFFECT_SIGNED, /* damage or healing, as without a kind */
  RP_EFFECT_REVIVE,
  RP_EFFECT_ENTER,
  RP_EFFECT_LEAVE,
} RpResultEffect;

typedef struct {
  const char *name;
  RpSide side;
  const char *character; /* may be NULL */
  RpExactHealth health;
  const RpJsonValue *list; /* that last had it, in this report */
  int32_t entry;           /* its index in the cast until an action names it; otherwise RP_NONE */
  int32_t tally;           /* its index among the results of the action being read, or RP_NONE */
} RpUnit;

typedef struct {
  RpArray all;
  RpCodebook ids; /* to indices */
  RpScratch names;
} RpUnits;

/* The health that a report says a unit ends with. */
typedef struct {
  const char *name;
  int64_t hp;
} RpFinalHealth;

/* What a report comes to. It borrows from the report and from its reading. */
typedef struct {
  RpArray cast;     /* the RpCastEntries of the units that are new */
  RpArray commands; /* RpCommands */
  RpArray finals;   /* RpFinalHealths */
  RpOutcome winner; /* pending unless stated */
  int32_t n_stated; /* how many hits state the health that they leave */
  bool has_news;    /* it has units, be they known already, or actions or a winner */
  RpScratch parts;
} RpMapped;

typedef struct {
  const RpProgram *program; /* only its strings and the mapping's records are read */
  const RpMappingRecord *mapping;
  /* Unless NULL, says whether a number that is written as text can be trusted. */
  bool (*vet_number)(const RpJsonValue *value, void *user_data);
  void *user_data;
  RpMapped mapped;
  RpFlaw flaw; /* the first */
  /* private */
  RpCodebook kinds, sides, winners;                  /* to an RpResultEffect, or a side */
  RpCodebook moves, own_moves, characters, statuses; /* to strings */
  RpUnits units;
  RpUnits earlier; /* as the last report that was sound left them */
  bool is_sound;
  RpBookmarks bookmarks;
  RpJsonValue key;   /* that a selector has made up */
  RpScratch scratch; /* for one action */
  RpBudget budget;
} RpReading;

static inline const char *
rp_reading_get_string(const RpReading *reading, int32_t string)
{
  return rp_program_get_string(reading->program, string);
}

static inline RpUnit *
rp_reading_get_unit(const RpReading *reading, int32_t index)
{
  return index >= 0 ? RP_AT(&reading->units.all, RpUnit, index) : NULL;
}

/* The units as the last report that was sound left them. */
static inline const RpUnits *
rp_reading_get_sound_units(const RpReading *reading)
{
  return reading->is_sound ? &reading->units : &reading->earlier;
}

/* Whether there has been no flaw so far, and no lack of memory. */
static inline bool
rp_reading_goes_on(const RpReading *reading)
{
  return reading->flaw.kind == RP_FLAW_NONE && !reading->budget.exhausted &&
         !reading->scratch.exhausted && !reading->mapped.parts.exhausted &&
         !reading->units.names.exhausted;
}
