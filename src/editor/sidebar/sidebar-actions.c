/* What can be done to the selected rows of the sidebar, with the keys and the context menu. */
#include <glib/gi18n.h>

#include "editor/forms/places/named-things.h"
#include "editor/pane.h"
#include "editor/sidebar/sidebar-private.h"
#include "editor/widgets/popovers.h"
#include "model/document/built-ins.h"
#include "model/editing/casting.h"
#include "model/editing/edits.h"
#include "model/editing/folders.h"
#include "model/fields/types.h"

static const RpShortcut shortcuts[] = {
  { "sidebar.rename", "F2", N_("Rename the thing or folder"), .local = TRUE },
  { "sidebar.duplicate", "<Control>d", N_("Duplicate"), .local = TRUE },
  { "sidebar.copy", "<Control>c", N_("Copy, with all that it needs"), .local = TRUE },
  { "sidebar.paste", "<Control>v", N_("Paste from another project"), .local = TRUE },
  { "sidebar.new-folder", "<Control>g", N_("Put into a new folder"), .local = TRUE },
  { "sidebar.fold", "Left", N_("Fold the section or folder"), .local = TRUE },
  { "sidebar.unfold", "Right", N_("Unfold it"), .local = TRUE },
  { "sidebar.delete", "Delete", N_("Delete"), .local = TRUE },
  { "sidebar.menu", "Menu|<Shift>F10", N_("Open the context menu"), .local = TRUE },
  { 0 },
};

const RpFeature rp_sidebar_feature = { N_("Sidebar"), .shortcuts = shortcuts };

static RpNode *
get_root(RpSidebar *self)
{
  return rp_session_get_root(self->session);
}

/* Adding */

static void
add_thing(RpSidebar *self, const char *section, const char *name, RpNode *value)
{
  g_autofree char *map_path = rp_path_join("", section, NULL);

  gtk_editable_set_text(self->search, "");
  rp_sidebar_set_folded(self, map_path, FALSE);
  if (name != NULL && value == NULL)
    rp_thing_add_preset(GTK_WIDGET(self), self->session,
                        rp_type_find_field(&rp_project_type, section)->keys, name, NULL);
  else
    rp_thing_add(GTK_WIDGET(self), self->session, map_path, name, value);
}

static void
on_add(GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *target = g_variant_dup_string(parameter, NULL);
  RpSidebar *self = RP_SIDEBAR(widget);

  if (g_str_equal(action, "sidebar.add-skin"))
    add_thing(self, "skins", target, NULL);
  else if (g_str_equal(action, "sidebar.add-emitter"))
    add_thing(self, "emitters", target, NULL);
  else if (g_str_equal(action, "sidebar.copy-built-in"))
    add_thing(self, "moves", target,
              rp_node_ref(rp_node_get(rp_built_ins_get(RP_NAMES_MOVE), target)));
  else if (g_str_equal(target, "fonts"))
    gtk_widget_activate_action(widget, "importing.font", NULL);
  else if (g_str_equal(target, "translations"))
    gtk_widget_activate_action(widget, "texts.add", NULL);
  else
    add_thing(self, target, NULL, NULL);
}

/* The selection */

typedef enum {
  ONE_THING = 1 << 0,
  SEVERAL_THINGS = 1 << 1,
  CHARACTERS = 1 << 2, /* and nothing else, in a project that has a battle */
  FOLDER = 1 << 3,
  SECTION = 1 << 4,
  ANYTHING = 1 << 5,
  THINGS = ONE_THING | SEVERAL_THINGS,
} Selected;

static Selected
classify(RpSidebar *self, GStrv things)
{
  const char *first = rp_sidebar_get_first_selected(self);
  RpRowKind kind = first != NULL ? rp_outline_get_kind(first) : RP_ROW_SETTINGS;
  guint count = g_strv_length(things);

  if (count == 0)
    return ANYTHING | (kind == RP_ROW_FOLDER ? FOLDER : 0) | (kind == RP_ROW_SECTION ? SECTION : 0);
  return ANYTHING | (count == 1 ? ONE_THING : SEVERAL_THINGS) |
         (rp_path_is_within(things[0], "/characters") &&
                  rp_path_is_within(things[count - 1], "/characters") &&
                  rp_node_get(get_root(self), "battles") != NULL
              ? CHARACTERS
              : 0);
}

/* Each of the next is given the selected things, which are none if a heading is selected. */

static void
rename_row(RpSidebar *self, GStrv things)
{
  if (things[0] != NULL)
    gtk_widget_activate_action(GTK_WIDGET(self), "win.rename", NULL);
  else
    rp_sidebar_ask_to_rename_folder(self);
}

static void
duplicate(RpSidebar *self, GStrv things)
{
  g_auto(GStrv) copies = g_new0(char *, g_strv_length(things) + 1);
  RpNode *root;

  if (things[1] == NULL) {
    rp_thing_duplicate(GTK_WIDGET(self), self->session, things[0]);
    return;
  }
  root = rp_node_ref(get_root(self));
  for (guint i = 0; things[i] != NULL; i++) {
    g_autoptr(RpNode) old = root;

    root = rp_edit_duplicate(old, things[i], &copies[i]);
  }
  rp_sidebar_commit_selecting(self, root, _("Duplicate"), copies);
}

static void
show_uses(RpSidebar *self, GStrv things)
{
  rp_thing_show_uses(GTK_WIDGET(self), self->session, things[0]);
}

static void
cast(RpSidebar *self, GStrv things)
{
  g_autofree char *battle =
      rp_path_join("/battles", rp_player_get_battle(rp_session_get_player(self->session)), NULL);
  RpNode *root = rp_node_ref(get_root(self));
  g_autofree char *actor = NULL;

  for (char **path = things; *path != NULL; path++) {
    g_autofree char *name = rp_path_get_leaf(*path);

    g_free(actor);
    actor = rp_casting_add(&root, battle, name, (RpCastPlace){ 0 });
  }
  rp_session_commit_selecting(self->session, root, _("Add to Cast"), actor);
}

static void
copy(RpSidebar *self, GStrv things)
{
  const char *heading = rp_sidebar_get_first_selected(self);
  g_autofree char *folder = rp_outline_get_folder(get_root(self), heading);
  g_auto(GStrv) paths =
      things[0] != NULL
          ? g_strdupv(things)
          : rp_folders_list_things(get_root(self), rp_outline_get_section(heading)->key, folder);

  rp_sidebar_copy(self, paths);
}

static void
paste(RpSidebar *self, GStrv things)
{
  rp_sidebar_paste(self);
}

static void
make_folder(RpSidebar *self, GStrv things)
{
  rp_sidebar_ask_for_new_folder(self);
}

static void
delete_things(RpSidebar *self, GStrv things)
{
  if (things[0] != NULL)
    rp_things_delete(GTK_WIDGET(self), self->session, things);
  else
    rp_sidebar_remove_folder(self);
}

static void
open_menu(RpSidebar *self, GStrv things)
{
  rp_sidebar_open_menu(self, gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self))), 24, 24);
}

/* In the order of the menu, where a row without a name starts a section. */
static const struct {
  const char *name;
  const char *label;
  Selected suits;
  void (*run)(RpSidebar *self, GStrv things);
} actions[] = {
  { 0 },
  { "sidebar.cast", N_("_Add to Cast"), CHARACTERS, cast },
  { "sidebar.rename", N_("_Rename"), ONE_THING | FOLDER, rename_row },
  { "sidebar.duplicate", N_("D_uplicate"), THINGS, duplicate },
  { "sidebar.uses", N_("_Find Uses…"), ONE_THING, show_uses },
  { 0 },
  { "sidebar.copy", N_("_Copy"), THINGS | FOLDER | SECTION, copy },
  { "sidebar.paste", N_("_Paste"), ANYTHING, paste },
  { 0 },
  { "sidebar.new-folder", N_("New F_older…"), THINGS | FOLDER | SECTION, make_folder },
  { 0 },
  { "sidebar.delete", N_("_Delete"), THINGS, delete_things },
  { "sidebar.delete", N_("Remo_ve Folder"), FOLDER, delete_things },
  { "sidebar.menu", NULL, ANYTHING, open_menu },
};

static void
activate(GtkWidget *widget, const char *name, GVariant *parameter)
{
  RpSidebar *self = RP_SIDEBAR(widget);
  g_auto(GStrv) things = rp_sidebar_list_selected(self, RP_ROW_THING);
  Selected selected = classify(self, things);

  for (guint i = 0; i < G_N_ELEMENTS(actions); i++) {
    if (actions[i].suits & selected && g_str_equal(actions[i].name, name))
      actions[i].run(self, things);
  }
}

static void
on_move(GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_auto(GStrv) things = rp_sidebar_list_selected(RP_SIDEBAR(widget), RP_ROW_THING);

  rp_sidebar_move_to_folder(RP_SIDEBAR(widget), things, g_variant_get_string(parameter, NULL));
}

static void
on_fold(GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autofree char *row = g_strdup(rp_sidebar_get_first_selected(RP_SIDEBAR(widget)));

  if (row != NULL && rp_row_kind_folds(rp_outline_get_kind(row)))
    rp_sidebar_set_folded(RP_SIDEBAR(widget), row, g_str_equal(name, "sidebar.fold"));
}

static GMenuModel *
build_menu(RpSidebar *self)
{
  g_auto(GStrv) things = rp_sidebar_list_selected(self, RP_ROW_THING);
  Selected selected = classify(self, things);
  g_autoptr(GMenu) section = NULL;
  GMenu *menu = g_menu_new();

  for (guint i = 0; i < G_N_ELEMENTS(actions); i++) {
    if (actions[i].name == NULL) {
      g_clear_object(&section);
      section = g_menu_new();
      g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
    } else if (actions[i].label != NULL && actions[i].suits & selected) {
      g_menu_append(section, _(actions[i].label), actions[i].name);
    }
    if (actions[i].run == make_folder && selected & THINGS)
      rp_sidebar_offer_folders(self, rp_outline_get_section(things[0]), section);
  }
  return G_MENU_MODEL(menu);
}

static gboolean
drop_closed_menu(gpointer user_data)
{
  RpSidebar *self = user_data;

  if (self->context_menu != NULL && !gtk_widget_get_visible(self->context_menu))
    g_clear_pointer(&self->context_menu, gtk_widget_unparent);
  return G_SOURCE_REMOVE;
}

/* If an item opens a dialog, GTK 4.8 loses the clicks on the place where the menu was, for as long
 * as the menu exists. Its action runs after it has closed. */
static void
on_menu_closed(RpSidebar *self)
{
  gtk_widget_grab_focus(GTK_WIDGET(self));
  g_idle_add_full(G_PRIORITY_HIGH, drop_closed_menu, g_object_ref(self), g_object_unref);
}

void
rp_sidebar_open_menu(RpSidebar *self, GtkWidget *row, double x, double y)
{
  g_autoptr(GMenuModel) menu = build_menu(self);

  g_clear_pointer(&self->context_menu, gtk_widget_unparent);
  self->context_menu = gtk_popover_menu_new_from_model(menu);
  g_object_set(self->context_menu, "has-arrow", FALSE, "halign", GTK_ALIGN_START, NULL);
  g_signal_connect_object(self->context_menu, "closed", G_CALLBACK(on_menu_closed), self,
                          G_CONNECT_SWAPPED);
  gtk_widget_set_parent(self->context_menu, GTK_WIDGET(self));
  rp_popover_open_at(GTK_POPOVER(self->context_menu), row, x, y);
}

void
rp_sidebar_bind_keys(RpSidebar *self)
{
  rp_shortcuts_bind_local(self->list, shortcuts);
}

void
rp_sidebar_install_actions(GtkWidgetClass *widget_class)
{
  for (guint i = 0; i < G_N_ELEMENTS(actions); i++) {
    if (actions[i].name != NULL)
      gtk_widget_class_install_action(widget_class, actions[i].name, NULL, activate);
  }
  gtk_widget_class_install_action(widget_class, "sidebar.add", "s", on_add);
  gtk_widget_class_install_action(widget_class, "sidebar.copy-built-in", "s", on_add);
  gtk_widget_class_install_action(widget_class, "sidebar.add-skin", "s", on_add);
  gtk_widget_class_install_action(widget_class, "sidebar.add-emitter", "s", on_add);
  gtk_widget_class_install_action(widget_class, "sidebar.move", "s", on_move);
  gtk_widget_class_install_action(widget_class, "sidebar.fold", NULL, on_fold);
  gtk_widget_class_install_action(widget_class, "sidebar.unfold", NULL, on_fold);
}
