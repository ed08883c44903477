#include "editor/timeline/chart-actions.h"

static gboolean
find_current_block(const RpChart *chart, RpBlock *block)
{
  return rp_lines_count(chart->lines) > 0 &&
         rp_chart_find_block_at_tick(chart, chart->cursor, rp_player_get_tick(chart->player),
                                     block);
}

static void
zoom(GSimpleAction *action, GVariant *direction, gpointer data)
{
  const RpChart *chart = data;

  rp_axis_zoom_around(rp_chart_get_axis(chart), rp_player_get_tick(chart->player),
                      g_variant_get_int32(direction));
}

static void
fit(GSimpleAction *action, GVariant *parameter, gpointer chart)
{
  rp_axis_zoom(rp_chart_get_axis(chart), G_MAXDOUBLE, RP_CHART_GUTTER);
}

static void
move_cursor(GSimpleAction *action, GVariant *direction, gpointer data)
{
  RpChart *chart = data;
  int line = chart->cursor + g_variant_get_int32(direction);

  if (line < 0 || line >= rp_lines_count(chart->lines))
    return;
  chart->cursor = line;
  rp_chart_watch(chart, rp_lines_get(chart->lines, line).actor);
  rp_chart_show_line(chart, line);
  chart->refresh(chart->widget);
}

static void
fold(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RpChart *chart = data;
  int actor;

  if (rp_lines_count(chart->lines) == 0)
    return;
  actor = rp_lines_get(chart->lines, chart->cursor).actor;
  rp_lines_toggle(chart->lines, actor);
  chart->cursor = rp_lines_find_heading(chart->lines, actor);
  chart->refresh(chart->widget);
}

static void
unfold_all(GSimpleAction *action, GVariant *unfolded, gpointer data)
{
  RpChart *chart = data;

  rp_lines_unfold_all(chart->lines, g_variant_get_boolean(unfolded));
  chart->cursor = 0;
  chart->refresh(chart->widget);
}

static void
reveal(GSimpleAction *action, GVariant *parameter, gpointer chart)
{
  RpBlock block;

  if (find_current_block(chart, &block))
    rp_chart_reveal(chart, &block);
}

GSimpleActionGroup *
rp_chart_actions_new(RpChart *chart)
{
  static const GActionEntry entries[] = {
    { "zoom", zoom, "i" },
    { "fit", fit },
    { "move-cursor", move_cursor, "i" },
    { "fold", fold },
    { "unfold-all", unfold_all, "b" },
    { "reveal", reveal },
  };
  GSimpleActionGroup *actions = g_simple_action_group_new();

  g_action_map_add_action_entries(G_ACTION_MAP(actions), entries, G_N_ELEMENTS(entries), chart);
  return actions;
}
