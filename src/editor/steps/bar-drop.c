/* Dropping things from the sidebar onto a step table, where each becomes a step at that tick. */
#include "editor/steps/step-bars-private.h"

#include <glib/gi18n.h>
#include <math.h>

#include "analysis/timing/insertion.h"
#include "editor/widgets/dragged-things.h"

/* Beside the bars, it is the playhead's. */
static int
find_tick(RpStepBars *self, double x)
{
  RpAxis axis = rp_step_bars_get_axis(self);
  double tick = x >= rp_step_bars_get_left(self) ? round(rp_axis_to_tick(axis, x))
                                                 : rp_player_get_tick(self->player);

  return (int)CLAMP(tick, axis.origin, axis.origin + gtk_adjustment_get_upper(self->time));
}

static void
set_drop_tick(RpStepBars *self, int tick)
{
  self->drop_tick = tick;
  rp_step_bars_redraw(self);
}

static GdkDragAction
on_motion(RpStepBars *self, double x)
{
  if (self->pass != NULL) {
    set_drop_tick(self, find_tick(self, x));
    rp_step_bars_seek(self, self->drop_tick);
  }
  return rp_table_get_path(self->table) != NULL ? GDK_ACTION_COPY : 0;
}

static void
on_leave(RpStepBars *self)
{
  set_drop_tick(self, RP_NONE);
}

static gboolean
on_drop(RpStepBars *self, const GValue *value, double x)
{
  const RpDraggedThings *things = g_value_get_boxed(value);
  const char *path = rp_table_get_path(self->table);
  int delay = 0;
  guint row =
      self->pass != NULL ? rp_pass_find_gap(self->pass, find_tick(self, x), &delay) : G_MAXUINT;

  on_leave(self);
  if (path == NULL)
    return FALSE;
  rp_table_insert(self->table, row,
                  rp_insertion_make_steps(&(RpInsertion){ things->section, things->names },
                                          rp_session_get_root(self->session), path, delay),
                  _("Add Step"));
  return TRUE;
}

void
rp_step_bars_set_up_dropping(RpStepBars *self)
{
  GtkDropTarget *target = rp_dragged_things_new_target(self->session, rp_insertion_sections);

  g_signal_connect_swapped(target, "motion", G_CALLBACK(on_motion), self);
  g_signal_connect_swapped(target, "leave", G_CALLBACK(on_leave), self);
  g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), self);
  gtk_widget_add_controller(GTK_WIDGET(self->table), GTK_EVENT_CONTROLLER(target));
}
