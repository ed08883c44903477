/* The one playhead, and the playback that it moves through.
 *
 * The player replays the battle whenever the document changes, on a worker, and keeps its tick. */
#pragma once

#include <gtk/gtk.h>

#include "analysis/playback.h"
#include "art/library.h"

G_BEGIN_DECLS

#define RP_TYPE_PLAYER (rp_player_get_type())
G_DECLARE_FINAL_TYPE(RpPlayer, rp_player, RP, PLAYER, GObject)

/* Properties, each with notify:
 *   "playback"    the latest RpPlayback; never NULL, and may lag the session's root for a moment
 *   "tick"        from 0 to the duration
 *   "playing", "looping"
 *   "speed"       from 0.1 to 4
 *   "loop-start", "loop-end"   the loop range in ticks; equal when it is the whole battle
 *   "battle"      the name of the battle to play
 *   "actor"       the name of the watched actor, or NULL
 *   "control"     the sides that are played by hand, with a bit for each RpSide
 *   "language"    the translation to preview; empty for the project's own language
 *   "scratch"     what rp_player_get_scratch() gives
 *
 * The signal "played" (from, to) says that playback, and not a seek, has just passed the ticks
 * after from, up to and including to. A handler may pause and seek. */

RpPlayer *rp_player_new(RpNode *root);
/* Replays for a new document. */
void rp_player_set_root(RpPlayer *self, RpNode *root);
/* Says where skeletons come from. Call it again when the art changes. */
void rp_player_set_art(RpPlayer *self, RpArtLibrary *art);

/* Plays in step with the frames of @widget, which it does not keep alive. Without one, time stands
 * still. */
void rp_player_set_clock(RpPlayer *self, GtkWidget *widget);

RpPlayback *rp_player_get_playback(RpPlayer *self);
/* Borrows the run of that playback. */
const RpRun *rp_player_get_run(RpPlayer *self);
/* Borrows the playback of one of a scratch's others, which came with that one; or returns NULL. */
RpPlayback *rp_player_get_other(RpPlayer *self, guint index);
/* The tick at which the longest of them all is over. */
int rp_player_get_duration(RpPlayer *self);
/* Whether the playback is that of the latest root and settings. */
gboolean rp_player_is_current(RpPlayer *self);
int rp_player_get_tick(RpPlayer *self);
/* Moves the playhead. While a replay is under way, the tick is clamped only once that is done. */
void rp_player_seek(RpPlayer *self, int tick);
gboolean rp_player_get_playing(RpPlayer *self);
void rp_player_set_playing(RpPlayer *self, gboolean playing);
const char *rp_player_get_battle(RpPlayer *self);
void rp_player_set_battle(RpPlayer *self, const char *battle);
/* The index of the watched actor in the playback's run, or RP_NONE. */
int rp_player_get_watched(RpPlayer *self);
void rp_player_watch(RpPlayer *self, const char *actor);

/* The battle is played only up to the first turn of these @sides that has no choice yet. */
void rp_player_set_control(RpPlayer *self, guint sides);
guint rp_player_get_control(RpPlayer *self);

/* Something to play in place of the battle as it stands, leaving the project unchanged: a
 * rehearsal, a dropped report, another seed. */
typedef struct {
  const char *title; /* shown on the stage, beside a way back */
  /* Returns a new root to play, and may change @options, whose strings it must keep alive. It runs
   * on a worker for each new document, so @data must not change. */
  RpNode *(*derive)(RpNode *root, RpPlaybackOptions *options, gpointer data);
  gpointer data;
  GDestroyNotify free_data;
  GFile *file; /* that it plays, such as a report, or NULL */
  /* To compare with: how many more roots to play to the same playhead, and how to make each. */
  guint n_others;
  RpNode *(*derive_other)(RpNode *root, guint index, gpointer data);
} RpScratch;

/* Plays a copy of @scratch until it is replaced, NULL is given, or a battle is set. */
void rp_player_set_scratch(RpPlayer *self, const RpScratch *scratch);
/* The scratch being played, or NULL. */
const RpScratch *rp_player_get_scratch(RpPlayer *self);

G_END_DECLS
