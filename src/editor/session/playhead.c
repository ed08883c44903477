/* How a player's playhead moves: by seeking, and with the frames of the display. */
#include "editor/session/player-private.h"

void
rp_player_move_playhead(RpPlayer *self, int wanted_tick)
{
  int tick = MIN(wanted_tick, rp_player_get_duration(self));

  self->wanted_tick = wanted_tick;
  if (tick == self->tick)
    return;
  self->tick = tick;
  g_object_notify(G_OBJECT(self), "tick");
}

void
rp_player_seek(RpPlayer *self, int tick)
{
  self->is_fresh = tick <= 0;
  rp_player_move_playhead(
      self, CLAMP(tick, 0, rp_player_is_current(self) ? rp_player_get_duration(self) : RP_FOREVER));
}

static gboolean
has_loop_range(RpPlayer *self)
{
  return self->looping && self->loop_start < MIN(self->loop_end, rp_player_get_duration(self));
}

static int
get_last_tick(RpPlayer *self)
{
  return has_loop_range(self) ? MIN(self->loop_end, rp_player_get_duration(self))
                              : rp_player_get_duration(self);
}

static void
rewind_playhead(RpPlayer *self)
{
  rp_player_seek(self, has_loop_range(self) ? self->loop_start : 0);
  self->is_fresh = TRUE;
}

static void
advance(RpPlayer *self, int n_ticks)
{
  int from = self->is_fresh ? self->tick - 1 : self->tick;
  int to = MIN(self->tick + n_ticks, get_last_tick(self));

  if (to > from && to >= self->tick) {
    self->is_fresh = FALSE;
    rp_player_move_playhead(self, to);
    g_signal_emit_by_name(self, "played", from, to);
  } else if (self->looping) {
    rewind_playhead(self);
  } else {
    rp_player_set_playing(self, FALSE);
  }
}

static gboolean
on_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  RpPlayer *self = user_data;
  gint64 now = gdk_frame_clock_get_frame_time(clock);
  double seconds = self->frame_time != 0 ? (double)(now - self->frame_time) / G_USEC_PER_SEC : 0;
  int n_ticks;

  self->frame_time = now;
  self->fraction += seconds * RP_TICKS_PER_SECOND * self->speed;
  n_ticks = (int)self->fraction;
  self->fraction -= n_ticks;
  /* A playback that is about to be replaced must not end the play or clamp the playhead. */
  if (n_ticks > 0 && (rp_player_is_current(self) || self->tick + n_ticks < get_last_tick(self)))
    advance(self, n_ticks);
  return G_SOURCE_CONTINUE;
}

void
rp_player_update_clock(RpPlayer *self)
{
  if (self->clock != NULL && self->clock_callback != 0)
    gtk_widget_remove_tick_callback(self->clock, self->clock_callback);
  self->clock_callback = 0;
  self->frame_time = 0;
  /* Starting mid-tick keeps a 60 Hz display's jitter away from the edges of ticks. */
  self->fraction = 0.5;
  if (self->clock != NULL && self->playing)
    self->clock_callback = gtk_widget_add_tick_callback(self->clock, on_frame, self, NULL);
}

void
rp_player_set_clock(RpPlayer *self, GtkWidget *widget)
{
  rp_player_set_playing(self, FALSE);
  g_set_weak_pointer(&self->clock, widget);
}

void
rp_player_set_playing(RpPlayer *self, gboolean playing)
{
  if (self->playing == !!playing)
    return;
  self->playing = !!playing;
  if (playing && rp_player_is_current(self) && self->tick >= get_last_tick(self))
    rewind_playhead(self);
  rp_player_update_clock(self);
  g_object_notify(G_OBJECT(self), "playing");
}

int
rp_player_get_tick(RpPlayer *self)
{
  return self->tick;
}

gboolean
rp_player_get_playing(RpPlayer *self)
{
  return self->playing;
}
