#include "editor/transport/play-actions.h"

static const double speeds[] = { 0.1, 0.25, 0.5, 1, 1.5, 2, 4 };

static void
stop_at(RpPlayer *player, int tick)
{
  rp_player_set_playing(player, FALSE);
  rp_player_seek(player, tick);
}

static void
toggle(GSimpleAction *action, GVariant *parameter, gpointer player)
{
  rp_player_set_playing(player, !rp_player_get_playing(player));
}

static void
go_to_start(GSimpleAction *action, GVariant *parameter, gpointer player)
{
  rp_player_seek(player, 0);
}

static void
go_to_end(GSimpleAction *action, GVariant *parameter, gpointer player)
{
  stop_at(player, rp_player_get_duration(player));
}

static void
step_tick(GSimpleAction *action, GVariant *direction, gpointer player)
{
  stop_at(player, rp_player_get_tick(player) + g_variant_get_int32(direction));
}

static void
step_picture(GSimpleAction *action, GVariant *direction, gpointer player)
{
  stop_at(player, rp_playback_find_picture_change(rp_player_get_playback(player),
                                                  rp_player_get_tick(player),
                                                  g_variant_get_int32(direction)));
}

static void
step_command(GSimpleAction *action, GVariant *direction, gpointer player)
{
  const RpRun *run = rp_player_get_run(player);
  int tick = rp_player_get_tick(player);
  gboolean forward = g_variant_get_int32(direction) > 0;
  int index = forward ? rp_run_find_command(run, tick) + 1 : rp_run_find_command(run, tick - 1);
  RpCommandView command;

  if (rp_run_view_command(run, index, &command))
    stop_at(player, command.start);
  else
    stop_at(player, forward ? rp_run_get_duration(run) : 0);
}

static void
step_speed(GSimpleAction *action, GVariant *direction, gpointer player)
{
  guint index = 0;
  double speed;

  g_object_get(player, "speed", &speed, NULL);
  while (index < G_N_ELEMENTS(speeds) - 1 && speeds[index] < speed)
    index++;
  index += g_variant_get_int32(direction);
  if (index < G_N_ELEMENTS(speeds))
    g_object_set(player, "speed", speeds[index], NULL);
}

static void
set_range(RpPlayer *player, int start, int end)
{
  g_object_set(player, "loop-start", start, "loop-end", end, "looping", TRUE, NULL);
}

static void
loop_from_here(GSimpleAction *action, GVariant *parameter, gpointer player)
{
  int tick = rp_player_get_tick(player);
  int end;

  g_object_get(player, "loop-end", &end, NULL);
  set_range(player, tick, end > tick ? end : rp_player_get_duration(player));
}

static void
loop_to_here(GSimpleAction *action, GVariant *parameter, gpointer player)
{
  int tick = rp_player_get_tick(player);
  int start;

  g_object_get(player, "loop-start", &start, NULL);
  set_range(player, start < tick ? start : 0, tick);
}

static void
loop_command(GSimpleAction *action, GVariant *parameter, gpointer player)
{
  const RpRun *run = rp_player_get_run(player);
  RpCommandView command;

  if (rp_run_view_command(run, rp_run_find_command(run, rp_player_get_tick(player)), &command))
    set_range(player, command.start, MIN(command.end, rp_run_get_duration(run)));
}

static void
clear_range(GSimpleAction *action, GVariant *parameter, gpointer player)
{
  g_object_set(player, "loop-start", 0, "loop-end", 0, NULL);
}

GSimpleActionGroup *
rp_play_actions_new(RpPlayer *player)
{
  static const GActionEntry entries[] = {
    { "toggle", toggle },
    { "start", go_to_start },
    { "end", go_to_end },
    { "step-tick", step_tick, "i" },
    { "step-picture", step_picture, "i" },
    { "step-command", step_command, "i" },
    { "step-speed", step_speed, "i" },
    { "loop-from-here", loop_from_here },
    { "loop-to-here", loop_to_here },
    { "loop-command", loop_command },
    { "clear-range", clear_range },
  };
  GSimpleActionGroup *actions = g_simple_action_group_new();
  g_autoptr(GPropertyAction) looping = g_property_action_new("loop", player, "looping");
  g_autoptr(GPropertyAction) speed = g_property_action_new("speed", player, "speed");

  g_action_map_add_action_entries(G_ACTION_MAP(actions), entries, G_N_ELEMENTS(entries), player);
  g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(looping));
  g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(speed));
  return actions;
}
