#include "editor/sprites/playhead-link.h"

#include "editor/stage/showcase.h"

static RpPlayer *
get_player(RpClipCursor *cursor)
{
  return rp_session_get_player(rp_clip_cursor_get_session(cursor));
}

static gboolean
is_on_stage(RpClipCursor *cursor)
{
  const RpShowcase *showcase = rp_showcase_get(get_player(cursor));

  return showcase != NULL && g_strcmp0(showcase->subject, rp_clip_cursor_get_path(cursor)) == 0;
}

static void seek_to_frame(RpClipCursor *cursor);

static void
follow_playhead(RpClipCursor *cursor)
{
  RpPlayer *player = get_player(cursor);
  RpActorView view;

  if (!is_on_stage(cursor) || rp_player_get_playing(player) || !rp_player_is_current(player) ||
      !rp_run_view_actor(rp_player_get_run(player), 0, rp_player_get_tick(player), &view))
    return;
  g_signal_handlers_block_by_func(cursor, seek_to_frame, NULL);
  rp_clip_cursor_set_frame(cursor,
                           rp_clip_get_frame_at_step(rp_clip_cursor_get_clip(cursor), view.frame));
  g_signal_handlers_unblock_by_func(cursor, seek_to_frame, NULL);
}

static void
seek_to_frame(RpClipCursor *cursor)
{
  g_autofree char *path = g_strdup(rp_clip_cursor_get_path(cursor));
  RpPlayer *player = get_player(cursor);
  RpClipWalk walk = { rp_clip_cursor_get_clip(cursor) };

  while (rp_clip_walk_on(&walk) && walk.frame < rp_clip_cursor_get_frame(cursor))
    continue;
  g_signal_handlers_block_by_func(player, follow_playhead, cursor);
  rp_session_select(rp_clip_cursor_get_session(cursor), path);
  if (is_on_stage(cursor)) {
    rp_player_set_playing(player, FALSE);
    rp_player_seek(player, walk.start);
  }
  g_signal_handlers_unblock_by_func(player, follow_playhead, cursor);
}

void
rp_playhead_link_attach(RpClipCursor *cursor)
{
  g_signal_connect(cursor, "stepped", G_CALLBACK(seek_to_frame), NULL);
  g_signal_connect_object(get_player(cursor), "notify::tick", G_CALLBACK(follow_playhead), cursor,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(get_player(cursor), "notify::playing", G_CALLBACK(follow_playhead),
                          cursor, G_CONNECT_SWAPPED);
}
