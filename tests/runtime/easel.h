/* Drawing a playback with pictures whose sizes follow from their names, so that no font or image
 * counts. */
#pragma once

#include "battles.h"

G_BEGIN_DECLS

#define LABEL_PAGE 1

typedef struct {
  RpPlayback *playback;
  RpScene scene;
  RpDrawList *list;
  GHashTable *names; /* by page */
  gboolean lacks_art;
  GString *labels; /* those asked for */
} Easel;

/* Takes the reference to @playback. */
Easel rp_easel_new(RpPlayback *playback);
void rp_easel_clear(Easel *easel);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Easel, rp_easel_clear)

#define SET_UP(...) rp_easel_new(rp_test_play_duel(__VA_ARGS__))

const RpProgram *rp_easel_get_program(const Easel *easel);

/* Fills the list from the scene as it stands. */
void rp_easel_fill(Easel *easel, float density);
/* Samples @tick, and fills the list. */
void rp_easel_draw(Easel *easel, int tick);

/* The first such item of the scene, which must have one. */
RpItem *rp_easel_find_item(const Easel *easel, RpItemKind kind, int actor);

G_END_DECLS
