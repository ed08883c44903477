/* The graph as a widget: following the document and the playhead. */
#include <glib/gi18n.h>

#include "editor/editor.h"
#include "editor/machines/graph-private.h"
#include "editor/machines/machine.h"
#include "editor/machines/state-actions.h"
#include "editor/widgets/widget.h"
#include "model/tree/children.h"

#define MOST_ZOOM_TO_FIT 1
/* Texts that are no longer in the diagram are forgotten once there may be this many. */
#define MOST_SPARE_LAYOUTS 1000

G_DEFINE_FINAL_TYPE(RpGraph, rp_graph, GTK_TYPE_BOX)

GtkBitset *
rp_graph_dup_selected_rows(RpGraph *self)
{
  const char *path = rp_table_get_path(self->table);

  return path != NULL ? rp_session_get_rows(self->session, path) : gtk_bitset_new_empty();
}

void
rp_graph_save_places(RpGraph *self, const char *merge_key)
{
  rp_session_set(self->session, self->path, rp_diagram_pin(self->diagram), _("Move State"),
                 merge_key);
}

static int
find_state(RpGraph *self, const char *name)
{
  return rp_node_find_key(rp_node_get(self->diagram->machine, "states"), name);
}

gboolean
rp_graph_get_state_bounds(RpGraph *self, const char *name, graphene_rect_t *bounds)
{
  int state = find_state(self, name);
  graphene_point_t corner;

  if (state < 0)
    return FALSE;
  corner = self->diagram->states[state].box.origin;
  corner = rp_viewport_to_widget(self->viewport, corner.x, corner.y);
  graphene_size_scale(&self->diagram->states[state].box.size,
                      (float)rp_viewport_get_zoom(self->viewport), &bounds->size);
  return gtk_widget_compute_point(GTK_WIDGET(self->area), GTK_WIDGET(self), &corner,
                                  &bounds->origin);
}

static int
find_live_edge(RpGraph *self, const RpMachineActivity *activity)
{
  int from = find_state(self, activity->previous_state);

  for (guint i = 0; activity->row >= 0 && i < self->diagram->n_edges; i++) {
    const RpDiagramEdge *edge = &self->diagram->edges[i];

    if ((int)edge->from != from && self->diagram->states[edge->from].name != NULL)
      continue;
    for (guint j = 0; j < edge->rows->len; j++) {
      if ((int)g_array_index(edge->rows, guint, j) == activity->row)
        return (int)i;
    }
  }
  return -1;
}

static void
show_activity(RpGraph *self)
{
  RpMachineActivity activity = rp_machine_get_activity(self->session);
  int state = find_state(self, activity.state);
  int edge = find_live_edge(self, &activity);
  /* Translators: an actor, and the state that it is in. */
  g_autofree char *text = activity.state != NULL
                              ? g_strdup_printf(_("%s is in %s"), activity.actor, activity.state)
                              : g_strdup(_("Not in this battle"));

  gtk_label_set_label(self->activity, text);
  rp_widget_set_tooltip(GTK_WIDGET(self->activity),
                        activity.actor == NULL
                            ? _("To see it run, make it the Machine of a character in the battle")
                            : NULL);
  if (state != self->live_state || edge != self->live_edge)
    gtk_widget_queue_draw(GTK_WIDGET(self->area));
  self->live_state = state;
  self->live_edge = edge;
}

static void
rebuild_diagram(RpGraph *self, RpNode *machine)
{
  if (g_hash_table_size(self->layouts) >
      self->diagram->n_states + self->diagram->n_edges + MOST_SPARE_LAYOUTS)
    g_hash_table_remove_all(self->layouts);
  rp_diagram_free(self->diagram);
  self->diagram = rp_diagram_new(machine, rp_graph_measure_text, self);
  self->hovered_state = self->hovered_edge = -1;
  self->drag = RP_GRAPH_IDLE;
  rp_viewport_set_bounds(self->viewport, &self->diagram->bounds);
  gtk_widget_set_visible(self->empty_hint, self->diagram->n_states == 0);
}

static void
refresh(RpGraph *self)
{
  g_autofree char *path = rp_machine_dup_path(self->session);
  RpNode *machine = rp_machine_get_open(self->session);

  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  if (machine != self->diagram->machine)
    rebuild_diagram(self, machine);
  if (g_strcmp0(path, self->path) != 0)
    rp_viewport_fit(self->viewport);
  g_free(self->path);
  self->path = g_steal_pointer(&path);
  show_activity(self);
  gtk_widget_queue_draw(GTK_WIDGET(self->area));
}

static void
bring_into_view(RpGraph *self, const graphene_rect_t *box)
{
  graphene_rect_t visible = rp_viewport_get_visible(self->viewport);
  double zoom = rp_viewport_get_zoom(self->viewport);
  graphene_point_t here, there;

  if (rp_viewport_is_fitted(self->viewport) || graphene_rect_intersection(&visible, box, NULL))
    return;
  graphene_rect_get_center(&visible, &here);
  graphene_rect_get_center(box, &there);
  rp_viewport_pan(self->viewport, (here.x - there.x) * zoom, (here.y - there.y) * zoom);
}

static void
on_selection_changed(RpGraph *self)
{
  int state = rp_machine_get_selected_state(self->session);

  refresh(self);
  if (state < 0 || !gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  bring_into_view(self, &self->diagram->states[state].box);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->area), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 self->diagram->states[state].name, -1);
}

static void
arrange(GtkWidget *widget, const char *name, GVariant *parameter)
{
  RpGraph *self = RP_GRAPH(widget);
  RpNode *states = rp_node_get(self->diagram->machine, "states");
  g_autoptr(GArray) loose = rp_children_new(rp_node_get_length(states));

  for (guint i = 0; i < rp_node_get_length(states); i++)
    rp_children_add(loose, rp_node_get_key(states, i),
                    rp_node_with(rp_node_get_nth(states, i), "at", NULL));
  if (states != NULL)
    rp_session_set(
        self->session, self->path,
        rp_node_with(self->diagram->machine, "states", rp_children_to_like(loose, states)),
        _("Arrange States"), NULL);
  rp_viewport_fit(self->viewport);
}

GtkWidget *
rp_graph_new(RpSession *session, RpTable *table)
{
  RpGraph *self = g_object_new(RP_TYPE_GRAPH, NULL);

  self->session = g_object_ref(session);
  self->table = g_object_ref(table);
  g_object_bind_property(table, "visible", self->wide_button, "active",
                         G_BINDING_BIDIRECTIONAL | G_BINDING_INVERT_BOOLEAN);
  rp_state_actions_add(GTK_WIDGET(self), session, rp_machine_get_selected_state);
  g_signal_connect(self, "map", G_CALLBACK(refresh), NULL);
  g_signal_connect_object(session, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "problems-changed", G_CALLBACK(refresh), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "selection-changed", G_CALLBACK(on_selection_changed), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(rp_session_get_player(session), "notify", G_CALLBACK(show_activity), self,
                          G_CONNECT_SWAPPED);
  return GTK_WIDGET(self);
}

static void
rp_graph_dispose(GObject *object)
{
  g_clear_object(&RP_GRAPH(object)->table);
  gtk_widget_dispose_template(GTK_WIDGET(object), RP_TYPE_GRAPH);
  G_OBJECT_CLASS(rp_graph_parent_class)->dispose(object);
}

static void
rp_graph_finalize(GObject *object)
{
  RpGraph *self = RP_GRAPH(object);

  g_object_unref(self->session);
  g_free(self->path);
  rp_diagram_free(self->diagram);
  g_hash_table_unref(self->layouts);
  G_OBJECT_CLASS(rp_graph_parent_class)->finalize(object);
}

static void
rp_graph_class_init(RpGraphClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = rp_graph_dispose;
  G_OBJECT_CLASS(klass)->finalize = rp_graph_finalize;
  g_signal_new("connected", RP_TYPE_GRAPH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource(widget_class, RP_RESOURCE_PATH "machines/graph.ui");
  gtk_widget_class_bind_template_child(widget_class, RpGraph, area);
  gtk_widget_class_bind_template_child(widget_class, RpGraph, activity);
  gtk_widget_class_bind_template_child(widget_class, RpGraph, wide_button);
  gtk_widget_class_bind_template_child(widget_class, RpGraph, empty_hint);
  gtk_widget_class_bind_template_child(widget_class, RpGraph, context_menu);
  gtk_widget_class_bind_template_callback(widget_class, gtk_widget_grab_focus);
  gtk_widget_class_install_action(widget_class, "graph.arrange", NULL, arrange);
}

static void
rp_graph_init(RpGraph *self)
{
  self->layouts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
  self->diagram = rp_diagram_new(NULL, rp_graph_measure_text, self);
  self->live_state = self->live_edge = self->hovered_state = self->hovered_edge = -1;
  gtk_widget_init_template(GTK_WIDGET(self));
  self->viewport = rp_viewport_attach(self->area, MOST_ZOOM_TO_FIT);
  gtk_widget_insert_action_group(GTK_WIDGET(self), "view", rp_viewport_get_actions(self->viewport));
  gtk_drawing_area_set_draw_func(self->area, rp_graph_paint, self, NULL);
  rp_graph_add_input(self);
}
