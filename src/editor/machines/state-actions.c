#include "editor/machines/state-actions.h"

#include <glib/gi18n.h>

#include "editor/editor.h"
#include "editor/forms/places/named-things.h"
#include "editor/machines/machine.h"
#include "editor/machines/transitions.h"
#include "model/editing/edits.h"

/* The action group owns this. */
typedef struct {
  GtkWidget *widget;
  RpSession *session;
  int (*find_state)(RpSession *session);
} Target;

static char *
dup_selected(const Target *target)
{
  return rp_machine_dup_state_path(target->session, target->find_state(target->session));
}

static void
add(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Target *target = data;
  g_autofree char *machine = rp_machine_dup_path(target->session);
  g_autofree char *states = rp_path_join(machine, "states", NULL);

  rp_thing_add(target->widget, target->session, states, NULL, NULL);
}

/* The copy has no place in the graph, where it would hide the original. */
static void
duplicate(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Target *target = data;
  g_autofree char *path = dup_selected(target);
  g_autofree char *states = rp_path_get_parent(path);
  g_autofree char *name = rp_path_get_leaf(path);

  rp_thing_add(
      target->widget, target->session, states, name,
      rp_node_with(rp_path_lookup(rp_session_get_root(target->session), path), "at", NULL));
}

static void
delete_state(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Target *target = data;
  g_autofree char *path = dup_selected(target);

  rp_thing_delete(target->widget, target->session, path);
}

static void
rename_state(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Target *target = data;
  g_autofree char *path = dup_selected(target);

  rp_session_select(target->session, path);
  gtk_widget_activate_action(target->widget, "win.rename", NULL);
}

static void
make_initial(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Target *target = data;
  g_autofree char *state = dup_selected(target);
  g_autofree char *name = rp_path_get_leaf(state);
  g_autofree char *machine = rp_machine_dup_path(target->session);
  g_autofree char *path = rp_path_join(machine, "initial", NULL);

  rp_session_set(target->session, path, rp_node_new_text(name), _("Make Initial"), NULL);
}

/* The table then asks for its event. */
static void
add_transition(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Target *target = data;
  RpNode *machine = rp_machine_get_open(target->session);
  g_autofree char *event = NULL;
  GtkWidget *focus;

  rp_machine_add_transition(target->session, machine,
                            rp_transition_suggest(machine, target->find_state(target->session)));
  event = rp_path_join(rp_session_get_selection(target->session), "event", NULL);
  rp_session_select(target->session, event);
  gtk_widget_activate_action(target->widget, "win.show-pane", "s", "transitions");
  focus = gtk_root_get_focus(gtk_widget_get_root(target->widget));
  if (focus != NULL)
    gtk_widget_activate_action(focus, "table.edit", NULL);
}

static const GActionEntry entries[] = {
  { "add", add },
  { "duplicate", duplicate },
  { "delete", delete_state },
  { "rename", rename_state },
  { "make-initial", make_initial },
  { "add-transition", add_transition },
};

const RpShortcut rp_state_shortcuts[] = {
  { "state.add", "<Control>Return|Insert", N_("Add a state"), TRUE },
  { "state.add-transition", "<Control>t", N_("Add a transition for the state"), TRUE },
  { "state.duplicate", "<Control>d", N_("Duplicate the state"), TRUE },
  { "state.rename", "F2", N_("Rename the state"), TRUE },
  { "state.delete", "Delete|KP_Delete", N_("Delete the state"), TRUE },
  { 0 },
};

static void
update_actions(GActionMap *actions, RpSession *session)
{
  const Target *target = g_object_get_data(G_OBJECT(actions), "target");

  for (const GActionEntry *entry = entries; entry < entries + G_N_ELEMENTS(entries); entry++)
    g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(actions, entry->name)),
                                entry->activate == add ? rp_machine_get_open(session) != NULL
                                                       : target->find_state(session) >= 0);
}

void
rp_state_actions_add(GtkWidget *widget, RpSession *session, int (*find_state)(RpSession *session))
{
  g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
  Target *target = g_new(Target, 1);

  *target = (Target){ widget, session, find_state };
  g_object_set_data_full(G_OBJECT(actions), "target", target, g_free);
  g_action_map_add_action_entries(G_ACTION_MAP(actions), entries, G_N_ELEMENTS(entries), target);
  gtk_widget_insert_action_group(widget, "state", G_ACTION_GROUP(actions));
  rp_shortcuts_bind_local(widget, rp_state_shortcuts);
  g_signal_connect_object(session, "selection-changed", G_CALLBACK(update_actions), actions,
                          G_CONNECT_SWAPPED);
  update_actions(G_ACTION_MAP(actions), session);
}

GMenuModel *
rp_state_actions_new_menu(void)
{
  g_autoptr(GtkBuilder) builder =
      gtk_builder_new_from_resource(RP_RESOURCE_PATH "machines/state-menu.ui");

  return g_object_ref(G_MENU_MODEL(gtk_builder_get_object(builder, "menu")));
}
