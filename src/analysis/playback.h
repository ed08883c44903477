/* A playback: one battle compiled and played to its end, ready to be read at any tick.
 *
 * It is immutable, so a worker can make one and the window can keep it. */
#pragma once

#include <gio/gio.h>

#include "compile/build.h"

G_BEGIN_DECLS

typedef struct RpPlayback RpPlayback;

typedef struct {
  const char *battle; /* NULL for the first */
  gboolean has_seed;
  gint64 seed;
  RpDetail detail;
  gboolean checks_markers;
  const char *language; /* a translation of the project; NULL for its own language */
  guint control;        /* a bit for each RpSide at whose first turn without a choice it stops */
  RpRigSource rigs;     /* for one that is to be drawn. It is used only while that is made. */
} RpPlaybackOptions;

/* Compiles and plays a battle of @root. Without such a battle it plays an empty stage. NULL
 * @options mean all zeros. Returns NULL only if @cancellable, which may be NULL, is cancelled. */
RpPlayback *rp_playback_new(RpNode *root, const RpPlaybackOptions *options,
                            GCancellable *cancellable);
/* Plays the battle of @playback in the same way from another @root, but perhaps only until
 * @tick, and lists no problems. */
RpPlayback *rp_playback_new_like(const RpPlayback *playback, RpNode *root, int tick);
RpPlayback *rp_playback_ref(RpPlayback *playback);
void rp_playback_unref(RpPlayback *playback);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpPlayback, rp_playback_unref)

/* Everything returned below is borrowed from the playback, unless it says otherwise. */

RpNode *rp_playback_get_root(const RpPlayback *playback);
/* The battle's name, or NULL for an empty stage. */
const char *rp_playback_get_battle(const RpPlayback *playback);
RpBuild *rp_playback_get_build(const RpPlayback *playback);
const RpRun *rp_playback_get_run(const RpPlayback *playback);
/* The RpProblems of compiling the battle, and those that playing it revealed. */
const GPtrArray *rp_playback_get_problems(const RpPlayback *playback);
/* The list of command nodes that automatic turns generated. In the run they follow the listed
 * ones. */
RpNode *rp_playback_get_generated(const RpPlayback *playback);

/* The place that best explains an event: its transition, rule, step or command, or else its battle.
 * The caller frees the path. */
char *rp_playback_locate(const RpPlayback *playback, const RpEvent *event);

/* The nearest tick after @tick, or before it if @direction is negative, at which some actor or
 * effect starts to show another picture. */
int rp_playback_find_picture_change(const RpPlayback *playback, int tick, int direction);

G_END_DECLS
