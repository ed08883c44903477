/* What the pointer and the keyboard do in the graph. */
#include <glib/gi18n.h>

#include "editor/machines/graph-private.h"
#include "editor/machines/machine.h"
#include "editor/machines/state-actions.h"
#include "editor/machines/transitions.h"
#include "editor/table/problem-marks.h"
#include "editor/widgets/menus.h"
#include "model/editing/edits.h"
#include "model/fields/types.h"

#define EDGE_REACH 6 /* in the widget's pixels */
#define NUDGE 10
#define MOST_TOOLTIP_ROWS 12

static graphene_point_t
locate_pointer(RpGraph *self)
{
  return rp_viewport_to_world(self->viewport, self->pointer.x, self->pointer.y);
}

static gboolean
is_on_handle(RpGraph *self, int state)
{
  graphene_point_t handle = state >= 0 ? rp_graph_locate_handle(self, state) : self->pointer;

  return state >= 0 &&
         graphene_point_distance(&handle, &self->pointer, NULL, NULL) <= RP_GRAPH_HANDLE_RADIUS + 1;
}

static void
point_at(RpGraph *self, double x, double y)
{
  int state =
      self->hovered_state >= 0 ? self->hovered_state : rp_machine_get_selected_state(self->session);
  int edge = -1;

  self->pointer = GRAPHENE_POINT_INIT(x, y);
  if (self->drag == RP_GRAPH_PANNING || self->drag == RP_GRAPH_MOVING)
    return;
  if (!is_on_handle(self, state))
    state = rp_diagram_find_state(self->diagram, locate_pointer(self));
  if (state < 0 && self->drag == RP_GRAPH_IDLE)
    edge = rp_diagram_find_edge(self->diagram, locate_pointer(self),
                                EDGE_REACH / (float)rp_viewport_get_zoom(self->viewport));
  if (state != self->hovered_state || edge != self->hovered_edge || self->drag != RP_GRAPH_IDLE)
    gtk_widget_queue_draw(GTK_WIDGET(self->area));
  self->hovered_state = state;
  self->hovered_edge = edge;
}

static void
on_motion(RpGraph *self, double x, double y)
{
  if (self->drag == RP_GRAPH_IDLE)
    point_at(self, x, y);
}

static void
on_leave(RpGraph *self)
{
  if (self->drag != RP_GRAPH_IDLE)
    return;
  self->hovered_state = self->hovered_edge = -1;
  gtk_widget_queue_draw(GTK_WIDGET(self->area));
}

static char *
explain_edge(RpGraph *self, const RpDiagramEdge *edge)
{
  RpNode *transitions = rp_node_get(self->diagram->machine, "transitions");
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < MIN(edge->rows->len, MOST_TOOLTIP_ROWS); i++) {
    guint row = g_array_index(edge->rows, guint, i);
    g_autofree char *words = rp_diagram_word_transition(rp_node_get_nth(transitions, row), TRUE);

    g_string_append(text, i > 0 ? "\n" : "");
    g_string_append_printf(text, _("Row %u: %s"), row + 1, words);
  }
  return g_string_free(text, FALSE);
}

static gboolean
on_query_tooltip(RpGraph *self, int x, int y, gboolean keyboard, GtkTooltip *tooltip)
{
  g_autofree char *path = rp_machine_dup_state_path(self->session, self->hovered_state);
  g_autofree char *text = NULL;

  if (is_on_handle(self, self->hovered_state))
    text = g_strdup(_("Drag to a state to add a transition"));
  else if (path != NULL)
    text = rp_problem_marks_explain(self->session, path);
  else if (self->hovered_edge >= 0)
    text = explain_edge(self, &self->diagram->edges[self->hovered_edge]);
  gtk_tooltip_set_text(tooltip, text);
  return text != NULL;
}

static void
select_state(RpGraph *self, int state)
{
  g_autofree char *path = rp_machine_dup_state_path(self->session, state);

  if (path != NULL)
    rp_session_select(self->session, path);
}

static void
select_edge(RpGraph *self, const RpDiagramEdge *edge)
{
  g_autoptr(GtkBitset) rows = gtk_bitset_new_empty();

  for (guint i = 0; i < edge->rows->len; i++)
    gtk_bitset_add(rows, g_array_index(edge->rows, guint, i));
  rp_session_select_rows(self->session, rp_table_get_path(self->table), rows, 0);
}

static void
select_hovered(RpGraph *self)
{
  if (self->hovered_state >= 0)
    select_state(self, self->hovered_state);
  else if (self->hovered_edge >= 0)
    select_edge(self, &self->diagram->edges[self->hovered_edge]);
}

static void
add_state_at_pointer(RpGraph *self)
{
  graphene_point_t at = locate_pointer(self);
  g_autoptr(RpNode) root = rp_path_replace(rp_session_get_root(self->session), self->path,
                                           rp_diagram_pin(self->diagram));
  g_autofree char *states = rp_path_join(self->path, "states", NULL);
  g_autofree char *path = NULL;
  RpNode *added = rp_edit_add(
      root, states, NULL,
      rp_node_build(&rp_state_type, "at", rp_machine_new_place(at.x, at.y), NULL), &path);

  rp_viewport_pan(self->viewport, 0, 0);
  rp_session_commit_selecting(self->session, added, _("Add State"), path);
  gtk_widget_activate_action(GTK_WIDGET(self), "state.rename", NULL);
}

/* A state opens on its steps, and a transition on its row. */
static void
open_selection(RpGraph *self)
{
  if (rp_machine_get_selected_state(self->session) >= 0) {
    gtk_widget_activate_action(GTK_WIDGET(self), "win.show-pane", "s", "states");
  } else {
    gtk_widget_show(GTK_WIDGET(self->table));
    gtk_widget_grab_focus(GTK_WIDGET(self->table));
  }
}

static void
show_menu(RpGraph *self, double x, double y)
{
  g_autoptr(GMenuModel) menu = rp_state_actions_new_menu();

  rp_menu_open_at(self->context_menu, menu, GTK_WIDGET(self->area), x, y);
}

static void
show_menu_at_selection(RpGraph *self)
{
  int state = rp_machine_get_selected_state(self->session);
  graphene_point_t corner =
      state >= 0 ? rp_graph_locate_handle(self, state) : GRAPHENE_POINT_INIT(0, 0);

  show_menu(self, corner.x, corner.y);
}

static void
on_released(RpGraph *self, int n_presses, double x, double y, GtkGestureSingle *click)
{
  guint button = gtk_gesture_single_get_current_button(click);
  gboolean is_on_nothing;

  self->drag = RP_GRAPH_IDLE;
  point_at(self, x, y);
  is_on_nothing = self->hovered_state < 0 && self->hovered_edge < 0;
  if (is_on_nothing)
    rp_session_select(self->session, self->path);
  select_hovered(self);
  if (button == GDK_BUTTON_SECONDARY)
    show_menu(self, x, y);
  else if (button == GDK_BUTTON_PRIMARY && n_presses == 2)
    (is_on_nothing ? add_state_at_pointer : open_selection)(self);
}

static void
on_drag_begin(RpGraph *self, double x, double y, GtkEventController *drag)
{
  gboolean shifted = gtk_event_controller_get_current_event_state(drag) & GDK_SHIFT_MASK;
  int state;

  gtk_widget_grab_focus(GTK_WIDGET(self->area));
  point_at(self, x, y);
  state = self->dragged_state = self->hovered_state;
  self->has_moved = FALSE;
  if (state < 0)
    self->drag = RP_GRAPH_PANNING;
  else if (shifted || is_on_handle(self, state) || self->diagram->states[state].name == NULL)
    self->drag = RP_GRAPH_CONNECTING;
  else
    self->drag = RP_GRAPH_MOVING;
}

static void
move_state(RpGraph *self, int state, double dx, double dy)
{
  graphene_rect_offset(&self->diagram->states[state].box, (float)dx, (float)dy);
  rp_diagram_route(self->diagram);
  rp_viewport_pan(self->viewport, 0, 0);
}

static void
on_drag_update(RpGraph *self, double dx, double dy, GtkGestureDrag *drag)
{
  graphene_point_t last = self->pointer;
  double zoom = rp_viewport_get_zoom(self->viewport);
  double x, y;

  if (!self->has_moved && !gtk_drag_check_threshold(GTK_WIDGET(self), 0, 0, (int)dx, (int)dy))
    return;
  self->has_moved = TRUE;
  gtk_gesture_set_state(GTK_GESTURE(drag), GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_gesture_drag_get_start_point(drag, &x, &y);
  point_at(self, x + dx, y + dy);
  if (self->drag == RP_GRAPH_PANNING)
    rp_viewport_pan(self->viewport, x + dx - last.x, y + dy - last.y);
  else if (self->drag == RP_GRAPH_MOVING)
    move_state(self, self->dragged_state, (x + dx - last.x) / zoom, (y + dy - last.y) / zoom);
}

/* The states are pinned too, or else the new edge would rearrange them under the pointer. */
static void
connect_states(RpGraph *self, const char *from, const char *to)
{
  g_autoptr(RpNode) machine = rp_diagram_pin(self->diagram);

  rp_machine_add_transition(self->session, machine, rp_transition_new(NULL, from, to));
  gtk_widget_show(GTK_WIDGET(self->table));
  g_signal_emit_by_name(self, "connected");
}

static void
on_drag_end(RpGraph *self)
{
  RpGraphDrag drag = self->has_moved ? self->drag : RP_GRAPH_IDLE;
  const RpDiagramState *states = self->diagram->states;

  self->drag = RP_GRAPH_IDLE;
  gtk_widget_queue_draw(GTK_WIDGET(self->area));
  if (drag == RP_GRAPH_MOVING) {
    rp_graph_save_places(self, NULL);
    select_state(self, self->dragged_state);
  } else if (drag == RP_GRAPH_CONNECTING && self->hovered_state >= 0 &&
             states[self->hovered_state].name != NULL) {
    connect_states(self, states[self->dragged_state].name, states[self->hovered_state].name);
  }
}

static void
follow_arrow(RpGraph *self, int dx, int dy, gboolean shifted)
{
  int state = rp_machine_get_selected_state(self->session);

  if (state < 0) {
    select_state(self, rp_machine_find_initial(self->diagram->machine));
  } else if (shifted) {
    move_state(self, state, dx * NUDGE, dy * NUDGE);
    rp_graph_save_places(self, "nudge-state");
  } else {
    select_state(self, rp_diagram_find_neighbour(self->diagram, state, dx, dy));
  }
}

static gboolean
on_key_pressed(RpGraph *self, guint key, guint code, GdkModifierType modifiers)
{
  int dx = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  int dy = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);

  if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;
  if (dx != 0 || dy != 0)
    follow_arrow(self, dx, dy, modifiers & GDK_SHIFT_MASK);
  else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
    open_selection(self);
  else if (key == GDK_KEY_Menu || (key == GDK_KEY_F10 && (modifiers & GDK_SHIFT_MASK)))
    show_menu_at_selection(self);
  else if (key == GDK_KEY_Delete && rp_machine_get_selected_state(self->session) < 0)
    gtk_widget_activate_action(GTK_WIDGET(self->table), "table.delete", NULL);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

void
rp_graph_add_input(RpGraph *self)
{
  GtkWidget *area = GTK_WIDGET(self->area);
  GtkEventController *motion = gtk_event_controller_motion_new();
  GtkEventController *keys = gtk_event_controller_key_new();
  GtkGesture *click = gtk_gesture_click_new();
  GtkGesture *drag = gtk_gesture_drag_new();

  gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), 0);
  g_signal_connect_swapped(area, "query-tooltip", G_CALLBACK(on_query_tooltip), self);
  g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
  g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
  g_signal_connect_swapped(click, "released", G_CALLBACK(on_released), self);
  g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
  g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
  gtk_widget_add_controller(area, motion);
  gtk_widget_add_controller(area, keys);
  gtk_widget_add_controller(area, GTK_EVENT_CONTROLLER(click));
  gtk_widget_add_controller(area, GTK_EVENT_CONTROLLER(drag));
}
