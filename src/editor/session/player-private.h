/* The inside of a player, which player.c and playhead.c share. */
#pragma once

#include "editor/session/player.h"
#include "editor/session/replayer.h"

G_BEGIN_DECLS

struct _RpPlayer {
  GObject parent_instance;
  RpReplayer *replayer;
  RpNode *root;
  char *battle;
  char *actor;
  guint control;
  const char *language; /* interned, or NULL */
  RpScratch *scratch;
  RpPlayback *playback;
  GPtrArray *others; /* RpPlaybacks */

  int tick;
  int wanted_tick; /* survives an edit that makes the battle too short for it */
  int battle_tick; /* to return to after a scratch */
  gboolean playing;
  gboolean looping;
  double speed;
  int loop_start;
  int loop_end;

  GtkWidget *clock; /* weak */
  guint clock_callback;
  gint64 frame_time; /* of the last frame played, in microseconds; 0 before the first */
  double fraction;   /* of a tick, carried from frame to frame */
  gboolean is_fresh; /* the tick that playback starts on has yet to be announced */
};

/* Goes as near to @wanted_tick as the playback reaches. */
void rp_player_move_playhead(RpPlayer *self, int wanted_tick);

/* Follows the frames of the clock if the player is playing, and otherwise stops. */
void rp_player_update_clock(RpPlayer *self);

G_END_DECLS
