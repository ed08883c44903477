/* The Transitions tab: the table, and beside it the graph of the same rows. */
#include <glib/gi18n.h>

#include "editor/editor.h"
#include "editor/machines/graph.h"
#include "editor/machines/machine-panes.h"
#include "editor/machines/machine.h"
#include "editor/machines/transitions.h"
#include "editor/table/table.h"
#include "model/fields/types.h"

#define EVENT_COLUMN 0
#define MOST_LINES 4

#define RP_TYPE_TRANSITION_PANE (rp_transition_pane_get_type())
G_DECLARE_FINAL_TYPE(RpTransitionPane, rp_transition_pane, RP, TRANSITION_PANE, AdwBin)

struct _RpTransitionPane {
  AdwBin parent_instance;
  GtkPaned *split;
};

G_DEFINE_FINAL_TYPE(RpTransitionPane, rp_transition_pane, ADW_TYPE_BIN)

static void
describe_event(const RpRow *row, guint index, RpLine *line)
{
  RpNode *delay = rp_node_get(row->node, "after");

  if (index > 0)
    return;
  if (rp_node_get(row->node, "event") != NULL) {
    rp_line_append(line, RP_STYLE_PLAIN, rp_node_get_text(row->node, "event"));
  } else if (delay != NULL) {
    const RpField *field = rp_type_find_field(&rp_transition_type, "after");

    rp_line_printf(line, RP_STYLE_DIM, "%s ", _(field->label));
    rp_line_append_value(line, field, delay, RP_STYLE_PLAIN);
  }
}

/* A row waits for an event or for a delay, so one column serves both. */
static char *
locate_event(const RpRow *row, guint index)
{
  gboolean is_timed =
      rp_node_get(row->node, "event") == NULL && rp_node_get(row->node, "after") != NULL;

  return index == 0 ? g_strdup(is_timed ? "/after" : "/event") : NULL;
}

/* A row takes a line for each state that it leaves. */
static guint
count_lines(const RpRow *row)
{
  return MIN(rp_transition_count_sources(row->node), MOST_LINES);
}

static void
describe_source(const RpRow *row, guint index, RpLine *line)
{
  const char *name = rp_transition_get_source(row->node, index);
  guint n_more = rp_transition_count_sources(row->node) - index;

  if (index == MOST_LINES - 1 && n_more > 1)
    rp_line_printf(line, RP_STYLE_DIM, ngettext("%u more", "%u more", n_more), n_more);
  else if (name == NULL)
    rp_line_append(line, RP_STYLE_DIM, _("any state"));
  else
    rp_line_append(line, RP_STYLE_PLAIN, name);
}

static void
ask_for_event(RpTable *table)
{
  rp_table_set_cursor(table, EVENT_COLUMN);
  gtk_widget_activate_action(GTK_WIDGET(table), "table.edit", NULL);
}

/* With no state selected, a new row goes on from where the row above ends. */
static void
add_transition(RpTable *table, guint position)
{
  RpSession *session = rp_table_get_session(table);
  RpNode *machine = rp_machine_get_open(session);
  RpNode *states = rp_node_get(machine, "states");
  const char *reached =
      position > 0 ? rp_node_get_text(rp_table_get_row(table, position - 1).node, "to") : NULL;
  int state = rp_machine_get_selected_state(session);
  RpNode *row;

  if (state < 0 && !rp_node_get_bool(rp_node_get(states, reached), "final"))
    state = rp_node_find_key(states, reached);
  row = rp_transition_suggest(machine, state);
  rp_table_insert(table, position, rp_node_new_list(&row, 1), _("Add Transition"));
  ask_for_event(table);
}

static const RpColumn columns[] = {
  [EVENT_COLUMN] = { "event", NULL, 64, RP_SIZING_EXPAND, .describe = describe_event,
                     .locate = locate_event },
  { "from", NULL, 56, RP_SIZING_EXPAND, .describe = describe_source },
  { "to", NULL, 56, RP_SIZING_EXPAND },
  { "when", NULL, 120, RP_SIZING_EXPAND, .wraps = TRUE },
};

static const RpTableKind kind = {
  .type = &rp_transition_type,
  .columns = columns,
  .n_columns = G_N_ELEMENTS(columns),
  .title = N_("Transition table"),
  .add_label = N_("Add Transition"),
  .empty_title = N_("No Transitions"),
  .empty_hint = N_("Add a row here, or drag from the arrow on one state in the graph to another."),
  .add = add_transition,
  .count_lines = count_lines,
};

/* The graph's key for a new transition works on this side of the pane too. */
static const RpShortcut table_shortcuts[] = {
  { "table.add", "<Control>t", NULL, TRUE },
  { 0 },
};

static void
mark_last_taken(RpTable *table)
{
  int row = rp_machine_get_activity(rp_table_get_session(table)).row;
  g_autoptr(GtkBitset) rows = gtk_bitset_new_range(MAX(row, 0), row >= 0);

  rp_table_set_playing(table, rows);
}

static gboolean
rp_transition_pane_grab_focus(GtkWidget *widget)
{
  GtkWidget *table = gtk_paned_get_start_child(RP_TRANSITION_PANE(widget)->split);

  return gtk_widget_get_visible(table) && gtk_widget_grab_focus(table);
}

static void
rp_transition_pane_class_init(RpTransitionPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  widget_class->grab_focus = rp_transition_pane_grab_focus;
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RP_RESOURCE_PATH "machines/transition-pane.ui");
  gtk_widget_class_bind_template_child(widget_class, RpTransitionPane, split);
}

static void
rp_transition_pane_init(RpTransitionPane *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *
rp_transition_pane_new(RpSession *session)
{
  RpTransitionPane *self = g_object_new(RP_TYPE_TRANSITION_PANE, NULL);
  RpTable *table = rp_table_new(session, &kind);
  GtkWidget *graph = rp_graph_new(session, table);

  g_signal_connect(table, "bound", G_CALLBACK(mark_last_taken), NULL);
  g_signal_connect_object(rp_session_get_player(session), "notify", G_CALLBACK(mark_last_taken),
                          table, G_CONNECT_SWAPPED);
  g_signal_connect_object(graph, "connected", G_CALLBACK(ask_for_event), table, G_CONNECT_SWAPPED);
  rp_shortcuts_bind_local(GTK_WIDGET(table), table_shortcuts);
  rp_table_follow(table, "machines", "transitions");
  gtk_paned_set_start_child(self->split, GTK_WIDGET(table));
  gtk_paned_set_end_child(self->split, graph);
  return GTK_WIDGET(self);
}
