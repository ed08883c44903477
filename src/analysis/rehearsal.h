/* A rehearsal: one move staged by itself, in a battle made up for the purpose. */
#pragma once

#include "analysis/move-uses.h"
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

typedef struct {
  const char *move;      /* one of the project's, or a built-in one */
  const char *performer; /* a character; NULL for a figure without art */
  RpSide side;           /* the performer's */
  guint n_targets;       /* clamped to between 1 and RP_REHEARSAL_MAX_TARGETS */
  RpRehearsalOutcome outcome;
} RpRehearsal;

/* Returns a copy of @root whose only battle is the rehearsal, so the first battle is the one to
 * play. The performer is its first actor, and the targets follow. A move that heals, revives or
 * summons gets allies as targets, and one that walks gets a grid. Machines stay still. The paths
 * of the move's steps are those of @root. */
RpNode *rp_rehearsal_stage(RpNode *root, const RpRehearsal *rehearsal);

/* The same with a battle for each of several @rehearsals, in order, given the @uses of @root. */
RpNode *rp_rehearsal_stage_all(RpNode *root, const RpRehearsal *rehearsals, guint n_rehearsals,
                               const RpMoveUses *uses);

/* Borrows the character that suits @move best: the first that uses it, or else the first with art,
 * or else the first. Returns NULL if the project has none. */
const char *rp_rehearsal_suggest_performer(RpNode *root, const char *move);

G_END_DECLS
