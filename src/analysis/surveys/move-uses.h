/* Who plays each move of a project, and in what ways. */
#pragma once

#include "model/tree/node.h"

G_BEGIN_DECLS

typedef enum {
  RP_USE_COMMAND = 1 << 0,    /* a battle's command plays it */
  RP_USE_RULE = 1 << 1,       /* a turn rule, a trigger or a queue step does */
  RP_USE_OWN_MOVE = 1 << 2,   /* it is among a character's own moves */
  RP_USE_PART = 1 << 3,       /* another move, a state or a timer plays it */
  RP_USE_HEALING = 1 << 4,    /* a command heals its target with it */
  RP_USE_ON_ALLIES = 1 << 5,  /* a turn rule aims it at the performer's side */
  RP_USE_ON_SELF = 1 << 6,    /* or at the performer */
  RP_USE_ON_SEVERAL = 1 << 7, /* or at more than one */
} RpUseFlags;

typedef struct {
  RpUseFlags flags;
  GPtrArray *performers;  /* the names of characters, in order of first use */
  RpNode *command, *cast; /* the first command that plays it, and its battle's cast; or NULL */
  const char *caller;     /* the first move that plays it as a part, or NULL */
} RpMoveUse;

typedef struct RpMoveUses RpMoveUses;

/* The result borrows its names from @root. */
RpMoveUses *rp_move_uses_new(RpNode *root);
/* The same from only the first battles, as many as it takes to have @n_commands. */
RpMoveUses *rp_move_uses_sample(RpNode *root, gsize n_commands);
void rp_move_uses_free(RpMoveUses *uses);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpMoveUses, rp_move_uses_free)

/* Borrows the use of @move, which has no flags and no performers if nothing plays it. */
const RpMoveUse *rp_move_uses_get(const RpMoveUses *uses, const char *move);

/* Borrows the first battle that casts @character, which may be NULL; or returns NULL. */
RpNode *rp_move_uses_find_battle(const RpMoveUses *uses, const char *character);

G_END_DECLS
