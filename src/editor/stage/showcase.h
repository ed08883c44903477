/* A showcase: a scratch that puts one move, arena, character, sprite or clip on the stage. */
#pragma once

#include "analysis/rehearsal.h"
#include "editor/session/player.h"

G_BEGIN_DECLS

typedef struct {
  const char *subject; /* its path, such as "/moves/slash" or "/sprites/knight/clips/attack" */
  const char *battle;  /* for an arena: whose cast to show, if that battle happens there */
  /* For a move, as in an RpRehearsal */
  const char *performer;
  RpSide side;
  guint n_targets;
  RpRehearsalOutcome outcome;
} RpShowcase;

/* The subject that the path @selection is within, or NULL. The caller frees it. */
char *rp_showcase_find_subject(const char *selection);

/* Makes @player play a copy of @showcase. */
void rp_showcase_play(RpPlayer *player, const RpShowcase *showcase);
/* Borrows the showcase that @player plays, or returns NULL. */
const RpShowcase *rp_showcase_get(RpPlayer *player);
/* Whether @player plays a showcase of something in @section, such as "/moves". */
gboolean rp_showcase_is_of(RpPlayer *player, const char *section);

G_END_DECLS
