/* The "bars" actions, with their keys, tools and menu. */
#include "editor/steps/step-bars-private.h"

#include <glib/gi18n.h>

#include "editor/editor.h"

const RpShortcut rp_step_bars_shortcuts[] = {
  { "bars.nudge(-1)", "<Alt>Left", N_("Start the steps a tick earlier"), TRUE },
  { "bars.nudge(1)", "<Alt>Right", N_("Start the steps a tick later"), TRUE },
  { "bars.push(-1)", "<Alt><Shift>Left", N_("Start them and the later steps a tick earlier"),
    TRUE },
  { "bars.push(1)", "<Alt><Shift>Right", N_("Start them and the later steps a tick later"), TRUE },
  { "bars.stretch(-1)", "<Alt>comma", N_("Make the step a tick shorter"), TRUE },
  { "bars.stretch(1)", "<Alt>period", N_("Make the step a tick longer"), TRUE },
  { "table.toggle::wait", "<Alt>w", N_("Wait for the step, or let it overlap"), TRUE },
  { "bars.fold", "<Alt>f", N_("Show or hide the called steps"), TRUE },
  { "bars.zoom(1)", "<Alt>plus|<Alt>equal", N_("Zoom in"), TRUE },
  { "bars.zoom(-1)", "<Alt>minus", N_("Zoom out"), TRUE },
  { "bars.fit", "<Alt>0", N_("Fit all steps"), TRUE },
  { 0 },
};

static void
nudge(GSimpleAction *action, GVariant *direction, gpointer data)
{
  RpStepBars *self = data;

  rp_bar_nudge(self, RP_GRIP_BODY, g_variant_get_int32(direction), self->pushes);
}

static void
push(GSimpleAction *action, GVariant *direction, gpointer data)
{
  RpStepBars *self = data;

  rp_bar_nudge(self, RP_GRIP_BODY, g_variant_get_int32(direction), !self->pushes);
}

static void
stretch(GSimpleAction *action, GVariant *direction, gpointer data)
{
  RpStepBars *self = data;

  rp_bar_nudge(self, RP_GRIP_END, g_variant_get_int32(direction), self->pushes);
}

static void
fold(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RpStepBars *self = data;

  rp_step_bars_toggle_fold(self, rp_row_view_get_cursor(self->view).row);
}

static void
zoom(GSimpleAction *action, GVariant *direction, gpointer data)
{
  RpStepBars *self = data;

  rp_axis_zoom_around(rp_step_bars_get_axis(self), rp_player_get_tick(self->player),
                      g_variant_get_int32(direction));
}

static void
fit(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RpStepBars *self = data;

  rp_axis_set_length(rp_step_bars_get_axis(self), 0, 0);
  rp_step_bars_measure(self);
}

static void
set_following(GSimpleAction *action, GVariant *state, gpointer data)
{
  RpStepBars *self = data;

  self->pushes = g_variant_get_boolean(state);
  g_simple_action_set_state(action, state);
}

void
rp_step_bars_set_up_actions(RpStepBars *self)
{
  static const GActionEntry entries[] = {
    { "nudge", nudge, "i" },
    { "push", push, "i" },
    { "stretch", stretch, "i" },
    { "fold", fold },
    { "zoom", zoom, "i" },
    { "fit", fit },
    { "follow", .state = "false", .change_state = set_following },
  };
  g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
  g_autoptr(GtkBuilder) builder =
      gtk_builder_new_from_resource(RP_RESOURCE_PATH "steps/bar-tools.ui");
  GtkScrollbar *scrollbar = GTK_SCROLLBAR(gtk_builder_get_object(builder, "time_bar"));

  self->time = g_object_ref(rp_scrollbar_fade_when_idle(scrollbar));
  g_action_map_add_action_entries(G_ACTION_MAP(actions), entries, G_N_ELEMENTS(entries), self);
  gtk_widget_insert_action_group(GTK_WIDGET(self->table), "bars", G_ACTION_GROUP(actions));
  gtk_box_append(rp_table_get_end_tools(self->table),
                 GTK_WIDGET(gtk_builder_get_object(builder, "tools")));
  rp_table_extend_menu(self->table, G_MENU_MODEL(gtk_builder_get_object(builder, "menu")));
  rp_shortcuts_bind_local(GTK_WIDGET(self->table), rp_step_bars_shortcuts);
}
