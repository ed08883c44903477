/* What the tests of the rules share: small battles from JSON fragments, and their logs as text. */
#pragma once

#include "analysis/playback.h"
#include "model/tree/path.h"
#include "support/fixtures.h"

G_BEGIN_DECLS

#define J RP_JSON

/* The actors of rp_test_duel(). */
enum {
  A,
  B,
  C
};

/* A project whose battle "b" has A at (300, 400) on the left, and B at (500, 400) and C at (600,
 * 440) on the right, each a 40 by 60 "soldier" with 1000 health. Their "attack" takes 20 ticks,
 * "defense" 15, and "combo" 30 with a "hit" marker at 10. It is then changed by pairs of a path and
 * its JSON, which end with NULL. */
RpNode *rp_test_duel(const char *first_path, ...);

/* Plays the first battle of @root, whose reference it takes. */
RpPlayback *rp_test_play(RpNode *root);
#define rp_test_play_duel(...) rp_test_play(rp_test_duel(__VA_ARGS__, NULL))

#define COMMANDS "/battles/b/commands"
#define PROBE "/moves/probe/steps"
#define MACHINE "/characters/soldier/machine", "\"m\"", "/machines/m"

/* The events of the space-separated @kinds, as in "20 damage B 310 690; 20 death B". */
char *rp_test_transcribe(const RpRun *run, const char *kinds);

#define rp_assert_log(playback, kinds, expected)                                              \
  G_STMT_START                                                                                \
  {                                                                                           \
    g_autofree char *transcript = rp_test_transcribe(rp_playback_get_run(playback), (kinds)); \
    g_assert_cmpstr(transcript, ==, (expected));                                              \
  }                                                                                           \
  G_STMT_END

#define rp_assert_problem(playback, code, path) \
  g_assert_nonnull(rp_test_find_problem(rp_playback_get_problems(playback), (code), (path)))

RpActorView rp_test_view(const RpPlayback *playback, int actor, int tick);

/* The first item of @kind at @tick for @actor, or RP_NONE for anyone's. Without one, its kind is
 * RP_N_ITEM_KINDS. */
RpItem rp_test_find_item(const RpPlayback *playback, int tick, RpItemKind kind, int actor);

/* Every member of every item of the scene at @tick, as text. */
char *rp_test_describe_scene(const RpRun *run, int tick);

G_END_DECLS
