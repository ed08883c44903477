/* A rehearsal: one move staged by itself, in a battle made up for the purpose. */
#pragma once

#include "analysis/surveys/move-uses.h"
#include "runtime/riposte.h"

G_BEGIN_DECLS

/* The most targets that a rehearsal stages. */
#define RP_REHEARSAL_MAX_TARGETS 6

typedef enum {
  RP_REHEARSAL_HIT,
  RP_REHEARSAL_MISS,
  RP_REHEARSAL_CRITICAL,
  RP_REHEARSAL_KILL,
  RP_N_REHEARSAL_OUTCOMES,
} RpRehearsalOutcome;

/* The outcomes in that order, with labels marked for translation; ends with an empty row. */
extern const RpChoice rp_rehearsal_outcomes[];

/* Who the targets are. */
typedef enum {
  RP_PARTY_FITTING, /* allies for a move that heals, supports, revives or summons; else enemies */
  RP_PARTY_ENEMIES,
  RP_PARTY_ALLIES,
  RP_PARTY_SELF,
  RP_N_PARTIES,
} RpParty;

typedef struct {
  const char *move;      /* one of the project's, or a built-in one */
  const char *performer; /* a character; NULL for a figure without art */
  RpSide side;           /* the performer's */
  guint n_targets;       /* clamped to between 1 and RP_REHEARSAL_MAX_TARGETS */
  RpRehearsalOutcome outcome;
  RpParty party;
  /* Their characters. For NULL it is the one before, or else one from a battle of the performer. */
  const char *targets[RP_REHEARSAL_MAX_TARGETS];
  const char *like; /* another move, whose use tells what this one is for until it has its own */
} RpRehearsal;

/* Returns a copy of @root whose only battle is the rehearsal, so the first battle is the one to
 * play. The performer is its first actor, and the targets follow. A move that walks gets a grid.
 * Machines stay still. The paths of the move's steps are those of @root. */
RpNode *rp_rehearsal_stage(RpNode *root, const RpRehearsal *rehearsal);

/* The same with a battle for each of several @rehearsals, in order, given the @uses of @root. */
RpNode *rp_rehearsal_stage_all(RpNode *root, const RpRehearsal *rehearsals, guint n_rehearsals,
                               const RpMoveUses *uses);

/* The rehearsal that suits @move best, from the left side and with a hit. It follows the first
 * command or rule that plays the move; without one, the move that calls it, or that it seems to be
 * a copy of. Its names are borrowed from @root and @move. */
RpRehearsal rp_rehearsal_suggest(RpNode *root, const char *move);

G_END_DECLS
