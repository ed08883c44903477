#include "editor/timeline/chart-drop.h"

#include <glib/gi18n.h>

#include "analysis/narration.h"
#include "analysis/timing/insertion.h"
#include "editor/forms/places/place.h"
#include "editor/stage/causes.h"
#include "editor/widgets/dragged-things.h"

/* The actor whose line is at @y, or RP_NONE. */
static int
find_actor(const RpChart *chart, double y)
{
  int line = rp_chart_to_line(chart, y);

  return y >= RP_CHART_RULER && line < rp_lines_count(chart->lines)
             ? rp_lines_get(chart->lines, line).actor
             : RP_NONE;
}

/* Reads the pass that would take a step at the point, or returns NULL. */
static RpPass *
find_pass(const RpChart *chart, double x, double y)
{
  RpPlayback *playback = rp_player_get_playback(chart->player);
  int number =
      rp_passes_find_running(playback, find_actor(chart, y), rp_chart_to_whole_tick(chart, x));
  g_autoptr(RpPass) pass = NULL;

  if (number == 0 || x < RP_CHART_GUTTER || !rp_player_is_current(chart->player))
    return NULL;
  pass = rp_pass_new(playback, number);
  return pass->path == NULL || rp_cause_is_in_project(chart->session, pass->path)
             ? g_steal_pointer(&pass)
             : NULL;
}

static char *
describe_drop(const RpPass *pass, int tick)
{
  g_autofree char *time = rp_narrate_tick(tick);
  g_autofree char *list =
      pass->move != NULL
          ? g_strdup(pass->move)
          : rp_place_describe_within_section(rp_playback_get_root(pass->playback), pass->path);

  /* Translators: a move or a state, and a time. */
  return g_strdup_printf(_("Add to %s at %s"), list, time);
}

static void
on_leave(RpChart *chart)
{
  g_clear_pointer(&chart->drop_hint, g_free);
  chart->refresh(chart->widget);
}

static GdkDragAction
on_motion(RpChart *chart, double x, double y)
{
  g_autoptr(RpPass) pass = find_pass(chart, x, y);

  on_leave(chart);
  if (pass == NULL)
    return 0;
  chart->drop_tick = rp_chart_to_whole_tick(chart, x);
  chart->drop_hint = describe_drop(pass, chart->drop_tick);
  rp_chart_scrub(chart, x);
  return GDK_ACTION_COPY;
}

static gboolean
on_drop(RpChart *chart, const GValue *value, double x, double y)
{
  const RpDraggedThings *things = g_value_get_boxed(value);
  g_autoptr(RpPass) pass = find_pass(chart, x, y);
  RpInsertion insertion = { things->section, things->names };
  g_autofree char *path = NULL;
  int tick = rp_chart_to_whole_tick(chart, x);
  RpNode *root;

  on_leave(chart);
  if (pass == NULL)
    return FALSE;
  insertion.on_performer = rp_pass_get_bar(pass, 0)->timing.actor == find_actor(chart, y);
  root = rp_insertion_apply(&insertion, rp_session_get_root(chart->session), pass, tick, &path);
  rp_session_commit_selecting(chart->session, root, _("Add Step"), path);
  rp_player_seek(chart->player, tick);
  return TRUE;
}

void
rp_chart_set_up_dropping(RpChart *chart)
{
  GtkDropTarget *target = rp_dragged_things_new_target(chart->session, rp_insertion_sections);

  g_signal_connect_swapped(target, "motion", G_CALLBACK(on_motion), chart);
  g_signal_connect_swapped(target, "leave", G_CALLBACK(on_leave), chart);
  g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), chart);
  gtk_widget_add_controller(chart->widget, GTK_EVENT_CONTROLLER(target));
}
