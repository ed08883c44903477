/* Dropping things from the sidebar onto a step table, where each becomes a step at that tick. */
#include "editor/steps/step-bars-private.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/widgets/dragged-things.h"
#include "model/editing/edits.h"
#include "model/fields/types.h"
#include "model/tree/children.h"

static const char *const sections[] = { "sprites", "emitters", "sounds", "moves", NULL };

/* For each of those: the kind of step, and its field that names the thing. */
static const struct {
  const char *kind, *key;
} uses[] = {
  { "effect", "sprite" }, { "effect", "emitter" }, { "sound", "file" }, { "call", "move" }
};

/* Nothing waits for the step, so that no other moves. */
static RpNode *
new_step(RpStepBars *self, const char *section, const char *name, int delay)
{
  guint use = 0;
  RpNode *step;

  while (!g_str_equal(sections[use], section))
    use++;
  step = rp_edit_new_record(rp_type_find_variant(&rp_step_type, uses[use].kind));
  rp_record_put(&step, uses[use].key, rp_node_new_text(name));
  rp_record_put(&step, "delay", rp_node_new_int(delay));
  rp_record_put(&step, "wait", rp_node_new_bool(FALSE));
  if (g_str_equal(uses[use].kind, "effect")) {
    g_autofree char *blend = rp_path_join("", section, name, "source", "blend", NULL);

    rp_record_put(&step, "blend",
                  rp_node_ref(rp_path_lookup(rp_session_get_root(self->session), blend)));
    rp_record_put(&step, "linger", rp_node_new_bool(TRUE));
    if (rp_path_is_within(rp_table_get_path(self->table), "/moves"))
      rp_record_put(&step, "who", rp_node_new_text("target"));
  }
  return step;
}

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
  g_autoptr(GArray) steps = rp_children_new(1);
  int delay = 0;
  guint row =
      self->pass != NULL ? rp_pass_find_gap(self->pass, find_tick(self, x), &delay) : G_MAXUINT;

  on_leave(self);
  if (rp_table_get_path(self->table) == NULL)
    return FALSE;
  for (char **name = things->names; *name != NULL; name++)
    rp_children_add(steps, NULL, new_step(self, things->section, *name, delay));
  rp_table_insert(self->table, row, rp_children_to_list(steps), _("Add Step"));
  return TRUE;
}

void
rp_step_bars_set_up_dropping(RpStepBars *self)
{
  GtkDropTarget *target = rp_dragged_things_new_target(self->session, sections);

  g_signal_connect_swapped(target, "motion", G_CALLBACK(on_motion), self);
  g_signal_connect_swapped(target, "leave", G_CALLBACK(on_leave), self);
  g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), self);
  gtk_widget_add_controller(GTK_WIDGET(self->table), GTK_EVENT_CONTROLLER(target));
}
