/* A showcase: a scratch that puts one move, arena, character, sprite or clip on the stage. */
#pragma once

#include "analysis/staging/rehearsal.h"
#include "editor/session/player.h"

G_BEGIN_DECLS

/* Another version of a move, to compare it with. */
typedef struct {
  RpNode *root;             /* whose moves and emitters it has; NULL if there is no rival */
  const char *move, *title; /* interned */
  gboolean is_beside;       /* otherwise it is a ghost */
} RpRival;

typedef struct {
  const char *subject; /* its path, such as "/moves/slash" or "/sprites/knight/clips/attack" */
  const char *battle;  /* for an arena: whose cast to show, if that battle happens there */
  /* For a move */
  RpRehearsal rehearsal; /* whose names are interned */
  gboolean shows_both_sides, shows_all_outcomes;
  RpRival rival;
  const char *winner; /* for a skin: how its sample fight ends; interned, or NULL for the left */
} RpShowcase;

/* One of the ways in which a move's showcase plays it at once. */
typedef struct {
  RpSide side;
  RpRehearsalOutcome outcome;
  gboolean is_rival;
} RpVariant;

/* The first variant is the player's playback, and the rest are its others. A rival follows the
 * variant that it is compared with. */
guint rp_showcase_count_variants(const RpShowcase *showcase);
RpVariant rp_showcase_get_variant(const RpShowcase *showcase, guint index);

/* The subject that the path @selection is within, or NULL. The caller frees it. */
char *rp_showcase_find_subject(const char *selection);

/* Makes @player play a copy of @showcase. */
void rp_showcase_play(RpPlayer *player, const RpShowcase *showcase);
/* Borrows the showcase that @player plays, or returns NULL. */
const RpShowcase *rp_showcase_get(RpPlayer *player);
/* Whether @player plays a showcase of something in @section, such as "/moves". */
gboolean rp_showcase_is_of(RpPlayer *player, const char *section);

G_END_DECLS
