/* The States tab: a machine's states, beside the enter or exit steps of one of them. */
#include <glib/gi18n.h>

#include "editor/editor.h"
#include "editor/machines/machine-panes.h"
#include "editor/machines/machine.h"
#include "editor/machines/state-actions.h"
#include "editor/steps/step-table.h"
#include "editor/table/problem-marks.h"
#include "editor/widgets/menus.h"

#define RP_TYPE_STATE_PANE (rp_state_pane_get_type())
G_DECLARE_FINAL_TYPE(RpStatePane, rp_state_pane, RP, STATE_PANE, AdwBin)

struct _RpStatePane {
  AdwBin parent_instance;
  RpSession *session; /* the table keeps it alive */
  RpTable *steps;

  GtkPaned *split;
  GtkWidget *list_side;
  RpRowView *list;
  GtkMenuButton *menu_button;
  GtkWidget *phases;
  GtkToggleButton *enter_button;
  GtkToggleButton *exit_button;
};

G_DEFINE_FINAL_TYPE(RpStatePane, rp_state_pane, ADW_TYPE_BIN)

static RpNode *
get_states(RpStatePane *self)
{
  return rp_node_get(rp_machine_get_open(self->session), "states");
}

/* The state whose steps are on show: the selected one, or else the initial one. */
static int
get_shown_state(RpSession *session)
{
  int selected = rp_machine_get_selected_state(session);

  return selected >= 0 ? selected : rp_machine_find_initial(rp_machine_get_open(session));
}

static RpMarks
mark_state(guint row, gpointer data)
{
  RpStatePane *self = data;
  g_autofree char *path = rp_machine_dup_state_path(self->session, (int)row);

  return path != NULL ? rp_problem_marks_find(self->session, path) : 0;
}

static void
describe_state(RpCellSpot spot, RpLine *line, gpointer data)
{
  RpStatePane *self = data;
  RpNode *state = rp_node_get_nth(get_states(self), spot.row);

  if (spot.column == 0 || state == NULL)
    return;
  rp_line_append(line, RP_STYLE_PLAIN, rp_node_get_key(get_states(self), spot.row));
  if ((int)spot.row == rp_machine_find_initial(rp_machine_get_open(self->session)))
    rp_line_printf(line, RP_STYLE_DIM, " %s", _("initial"));
  if (rp_node_get_bool(state, "final"))
    rp_line_printf(line, RP_STYLE_DIM, " %s", _("final"));
}

static char *
explain_state(RpCellSpot spot, gpointer data)
{
  RpStatePane *self = data;
  g_autofree char *path = rp_machine_dup_state_path(self->session, (int)spot.row);

  return path != NULL ? rp_problem_marks_explain(self->session, path) : NULL;
}

static void
label_phase(GtkToggleButton *button, const char *title, const RpNode *steps)
{
  /* Translators: "Enter" or "Exit", and how many steps a state has for that. */
  g_autofree char *label =
      g_strdup_printf(C_("steps", "%s (%u)"), title, rp_node_get_length(steps));

  gtk_button_set_label(GTK_BUTTON(button), label);
}

static char *
dup_steps_path(RpStatePane *self)
{
  g_autofree char *state = rp_machine_dup_state_path(self->session, get_shown_state(self->session));
  const char *phase = gtk_toggle_button_get_active(self->exit_button) ? "exit" : "enter";

  return state != NULL ? rp_path_join(state, phase, NULL) : NULL;
}

static void
mark_live(RpStatePane *self)
{
  rp_row_view_set_playing_row(self->list, rp_machine_find_live_state(self->session));
}

static void
refresh(RpStatePane *self)
{
  RpNode *state = rp_node_get_nth(get_states(self), get_shown_state(self->session));
  g_autofree char *path = dup_steps_path(self);

  rp_row_view_refresh(self->list, rp_node_get_length(get_states(self)));
  rp_table_bind(self->steps, path);
  label_phase(self->enter_button, C_("steps", "Enter"), rp_node_get(state, "enter"));
  label_phase(self->exit_button, C_("steps", "Exit"), rp_node_get(state, "exit"));
  mark_live(self);
}

static void
on_selection_changed(RpStatePane *self)
{
  g_auto(GStrv) keys = rp_path_split(rp_session_get_selection(self->session));

  if (g_strv_length(keys) > 4 && g_str_equal(keys[4], "exit"))
    gtk_toggle_button_set_active(self->exit_button, TRUE);
  else if (g_strv_length(keys) > 4 && g_str_equal(keys[4], "enter"))
    gtk_toggle_button_set_active(self->enter_button, TRUE);
  refresh(self);
  rp_row_view_select_row(self->list, get_shown_state(self->session));
}

static void
on_state_picked(RpStatePane *self)
{
  g_autofree char *path =
      rp_machine_dup_state_path(self->session, (int)rp_row_view_get_cursor(self->list).row);

  if (path != NULL)
    rp_session_select(self->session, path);
}

static void
on_state_activated(RpStatePane *self)
{
  on_state_picked(self);
  gtk_widget_grab_focus(GTK_WIDGET(self->steps));
}

static void
on_phase_clicked(RpStatePane *self)
{
  g_autofree char *path = dup_steps_path(self);

  if (path != NULL)
    rp_session_select(self->session, path);
}

static gboolean
rp_state_pane_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(GTK_WIDGET(RP_STATE_PANE(widget)->list));
}

static void
rp_state_pane_class_init(RpStatePaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  g_type_ensure(RP_TYPE_ROW_VIEW);
  widget_class->grab_focus = rp_state_pane_grab_focus;
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RP_RESOURCE_PATH "machines/state-pane.ui");
  gtk_widget_class_bind_template_child(widget_class, RpStatePane, split);
  gtk_widget_class_bind_template_child(widget_class, RpStatePane, list_side);
  gtk_widget_class_bind_template_child(widget_class, RpStatePane, list);
  gtk_widget_class_bind_template_child(widget_class, RpStatePane, menu_button);
  gtk_widget_class_bind_template_child(widget_class, RpStatePane, phases);
  gtk_widget_class_bind_template_child(widget_class, RpStatePane, enter_button);
  gtk_widget_class_bind_template_child(widget_class, RpStatePane, exit_button);
  gtk_widget_class_bind_template_callback(widget_class, on_state_picked);
  gtk_widget_class_bind_template_callback(widget_class, on_state_activated);
  gtk_widget_class_bind_template_callback(widget_class, on_phase_clicked);
}

static void
rp_state_pane_init(RpStatePane *self)
{
  static const RpRowViewSource source = { describe_state, mark_state, NULL, explain_state };
  g_autoptr(GMenuModel) menu = rp_state_actions_new_menu();

  gtk_widget_init_template(GTK_WIDGET(self));
  rp_menu_button_offer(self->menu_button, menu);
  rp_row_view_set_menu(self->list, menu);
  rp_row_view_set_source(self->list, _("State list"), &source, self);
  rp_column_header_add(rp_row_view_get_header(self->list), NULL, RP_MARKS_WIDTH, RP_SIZING_FIXED);
  rp_column_header_add(rp_row_view_get_header(self->list), _("State"), 80, RP_SIZING_EXPAND);
}

GtkWidget *
rp_state_pane_new(RpSession *session)
{
  RpStatePane *self = g_object_new(RP_TYPE_STATE_PANE, NULL);

  self->session = session;
  self->steps = rp_step_table_new(session);
  gtk_paned_set_end_child(self->split, GTK_WIDGET(self->steps));
  gtk_box_append(rp_table_get_start_tools(self->steps), self->phases);
  rp_state_actions_add(self->list_side, session, get_shown_state);
  g_signal_connect_object(session, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "problems-changed", G_CALLBACK(refresh), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "selection-changed", G_CALLBACK(on_selection_changed), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(rp_session_get_player(session), "notify", G_CALLBACK(mark_live), self,
                          G_CONNECT_SWAPPED);
  on_selection_changed(self);
  return GTK_WIDGET(self);
}
