#include "editor/sidebar/sidebar.h"

#include <glib/gi18n.h>

#include "editor/editor.h"
#include "editor/forms/places/named-things.h"
#include "editor/sidebar/folds.h"
#include "editor/sidebar/outline.h"
#include "editor/sidebar/sidebar-row.h"
#include "editor/widgets/list-view.h"
#include "editor/widgets/paced-list.h"
#include "editor/widgets/popovers.h"
#include "editor/widgets/shortcuts.h"
#include "model/document/built-ins.h"

struct _RpSidebar {
  GtkBox parent_instance;
  GtkEditable *search;
  GtkWidget *no_matches;
  GtkWidget *list;
  GMenuModel *thing_menu;
  GtkWidget *context_menu; /* made on first use */

  RpSession *session;
  RpPacedList *paths;
  GtkSingleSelection *selection;
  GCancellable *searching;
  gboolean is_following; /* the list's selection is being brought into step with the session's */
};

G_DEFINE_FINAL_TYPE(RpSidebar, rp_sidebar, GTK_TYPE_BOX)

static const RpShortcut shortcuts[] = {
  { "sidebar.duplicate", "<Control>d", N_("Duplicate"), .local = TRUE },
  { "sidebar.delete", "Delete", N_("Delete"), .local = TRUE },
  { "sidebar.menu", "Menu|<Shift>F10", N_("Open the context menu"), .local = TRUE },
  { 0 },
};

const RpFeature rp_sidebar_feature = { N_("Sidebar"), .shortcuts = shortcuts };

static const char *
get_selected_path(RpSidebar *self)
{
  return rp_paced_list_get(self->paths, gtk_single_selection_get_selected(self->selection));
}

static gboolean
is_searching(RpSidebar *self)
{
  return *gtk_editable_get_text(self->search) != '\0';
}

/* Following the session */

static void
show_selection(RpSidebar *self)
{
  const char *path = rp_session_get_selection(self->session);
  g_autofree char *thing = rp_path_truncate(path, 2);
  guint position =
      is_searching(self) ? rp_paced_list_find(self->paths, path) : GTK_INVALID_LIST_POSITION;

  if (position == GTK_INVALID_LIST_POSITION)
    position = rp_paced_list_find(self->paths,
                                  g_str_has_prefix(thing, "/stage") ? RP_OUTLINE_SETTINGS : thing);
  if (position == gtk_single_selection_get_selected(self->selection))
    return;
  self->is_following = TRUE;
  gtk_single_selection_set_selected(self->selection, position);
  self->is_following = FALSE;
  if (position != GTK_INVALID_LIST_POSITION && gtk_widget_get_height(self->list) > 0)
    gtk_widget_activate_action(self->list, "list.scroll-to-item", "u", position);
}

/* Takes @paths. */
static void
show_paths(RpSidebar *self, GStrv paths)
{
  gtk_widget_set_visible(self->no_matches, paths[0] == NULL);
  rp_paced_list_set(self->paths, paths);
}

static void
on_searched(GObject *source, GAsyncResult *result, gpointer self)
{
  GStrv paths = rp_outline_search_finish(result, NULL);

  if (paths != NULL)
    show_paths(self, paths);
}

static void
refresh(RpSidebar *self)
{
  RpNode *root = rp_session_get_root(self->session);
  g_auto(GStrv) folded = rp_folds_list(self->session);

  g_cancellable_cancel(self->searching);
  g_clear_object(&self->searching);
  if (is_searching(self)) {
    self->searching = g_cancellable_new();
    rp_outline_search_async(root, gtk_editable_get_text(self->search), self->searching, on_searched,
                            self);
  } else {
    show_paths(self, rp_outline_list(root, (const char *const *)folded));
  }
}

/* Rows */

/* Whether the row for @path leads somewhere, which a heading does not. */
static gboolean
is_place(const char *path)
{
  RpRowKind kind = rp_row_kind_for_path(path);

  return kind != RP_ROW_HEADING && kind != RP_ROW_SECTION;
}

static void
reveal(RpSidebar *self, const char *path)
{
  gtk_widget_activate_action(GTK_WIDGET(self), "win.reveal", "s", path);
}

static void
set_folded(RpSidebar *self, const char *section, gboolean is_folded)
{
  rp_folds_set(self->session, section, is_folded);
  refresh(self);
}

static void
activate_path(RpSidebar *self, const char *path)
{
  g_autofree char *kept = g_strdup(path);

  if (is_place(kept))
    reveal(self, kept);
  else if (rp_row_kind_for_path(kept) == RP_ROW_SECTION && !is_searching(self))
    set_folded(self, kept + 1, !rp_folds_contain(self->session, kept + 1));
}

static void
on_row_activated(RpSidebar *self, guint position)
{
  activate_path(self, rp_paced_list_get(self->paths, position));
}

static void
on_row_selected(RpSidebar *self)
{
  const char *path = get_selected_path(self);

  if (!self->is_following && path != NULL && is_place(path))
    reveal(self, path);
}

static void
show_context_menu(RpSidebar *self, GtkWidget *row, double x, double y)
{
  if (self->context_menu == NULL) {
    self->context_menu = gtk_popover_menu_new_from_model(self->thing_menu);
    g_object_set(self->context_menu, "has-arrow", FALSE, "halign", GTK_ALIGN_START, NULL);
    gtk_widget_set_parent(self->context_menu, GTK_WIDGET(self));
  }
  rp_popover_open_at(GTK_POPOVER(self->context_menu), row, x, y);
}

static void
on_row_pressed(RpSidebar *self, int n_presses, double x, double y, GtkGesture *click)
{
  GtkWidget *row = gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(click));
  g_autofree char *path = g_strdup(rp_sidebar_row_get_path(RP_SIDEBAR_ROW(row)));
  GtkWidget *picked = gtk_widget_pick(row, x, y, GTK_PICK_DEFAULT);

  if (picked != NULL && gtk_widget_get_ancestor(picked, GTK_TYPE_BUTTON) != NULL)
    return;
  gtk_gesture_set_state(click, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_grab_focus(gtk_widget_get_parent(row));
  /* A double click on a section folds it once. */
  if (is_place(path) || n_presses != 2)
    activate_path(self, path);
}

static void
on_row_released(RpSidebar *self, int n_presses, double x, double y, GtkGestureSingle *click)
{
  GtkWidget *row = gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(click));

  if (rp_row_kind_for_path(rp_sidebar_row_get_path(RP_SIDEBAR_ROW(row))) != RP_ROW_THING)
    return;
  if (gtk_gesture_single_get_current_button(click) == GDK_BUTTON_SECONDARY)
    show_context_menu(self, row, x, y);
  else if (n_presses == 2)
    gtk_widget_activate_action(row, "win.rename", NULL);
}

static void
on_setup_row(RpSidebar *self, GtkListItem *item)
{
  GtkWidget *row = rp_sidebar_row_new(self->session);
  GtkGesture *click = gtk_gesture_click_new();

  gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), 0);
  g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_row_pressed), self);
  g_signal_connect_swapped(click, "released", G_CALLBACK(on_row_released), self);
  gtk_widget_add_controller(row, GTK_EVENT_CONTROLLER(click));
  g_signal_connect_object(self->paths, "stepped", G_CALLBACK(rp_sidebar_row_refresh), row,
                          G_CONNECT_SWAPPED);
  gtk_list_item_set_child(item, row);
}

static void
on_bind_row(RpSidebar *self, GtkListItem *item)
{
  const char *path = gtk_string_object_get_string(gtk_list_item_get_item(item));

  rp_sidebar_row_bind(RP_SIDEBAR_ROW(gtk_list_item_get_child(item)), path);
}

/* Searching */

static void
on_search_activated(RpSidebar *self)
{
  const char *path;

  for (guint i = 0; (path = rp_paced_list_get(self->paths, i)) != NULL; i++) {
    if (rp_row_kind_for_path(path) >= RP_ROW_THING) {
      reveal(self, path);
      gtk_widget_grab_focus(GTK_WIDGET(self));
      return;
    }
  }
}

static void
on_search_stopped(RpSidebar *self)
{
  gtk_editable_set_text(self->search, "");
  gtk_widget_grab_focus(GTK_WIDGET(self));
}

void
rp_sidebar_focus_search(RpSidebar *self)
{
  gtk_widget_grab_focus(GTK_WIDGET(self->search));
  gtk_editable_select_region(self->search, 0, -1);
}

/* Actions */

static void
uncover(RpSidebar *self, const char *section)
{
  gtk_editable_set_text(self->search, "");
  set_folded(self, section, FALSE);
}

static void
add_thing(RpSidebar *self, const char *section, const char *name, RpNode *value)
{
  g_autofree char *map_path = rp_path_join("", section, NULL);

  uncover(self, section);
  rp_thing_add(GTK_WIDGET(self), self->session, map_path, name, value);
}

static void
on_add(GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autofree char *section = g_variant_dup_string(parameter, NULL);

  add_thing(RP_SIDEBAR(widget), section, NULL, NULL);
}

static void
on_copy_built_in(GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autofree char *move = g_variant_dup_string(parameter, NULL);

  add_thing(RP_SIDEBAR(widget), "moves", move,
            rp_node_ref(rp_node_get(rp_built_ins_get(RP_NAMES_MOVE), move)));
}

static void
on_add_emitter(GtkWidget *widget, const char *name, GVariant *parameter)
{
  RpSidebar *self = RP_SIDEBAR(widget);
  g_autofree char *preset = g_variant_dup_string(parameter, NULL);

  uncover(self, "emitters");
  rp_thing_add_preset(widget, self->session, RP_NAMES_EMITTER, preset, NULL);
}

static void
on_thing_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
  RpSidebar *self = RP_SIDEBAR(widget);
  g_autofree char *path = g_strdup(get_selected_path(self));

  if (path == NULL || rp_row_kind_for_path(path) != RP_ROW_THING)
    return;
  if (g_str_equal(name, "sidebar.duplicate"))
    rp_thing_duplicate(widget, self->session, path);
  else if (g_str_equal(name, "sidebar.uses"))
    rp_thing_show_uses(widget, self->session, path);
  else if (g_str_equal(name, "sidebar.delete"))
    rp_thing_delete(widget, self->session, path);
  else
    show_context_menu(self, gtk_root_get_focus(gtk_widget_get_root(widget)), 24, 24);
}

/* The object */

static gboolean
rp_sidebar_grab_focus(GtkWidget *widget)
{
  return rp_list_focus_selected(RP_SIDEBAR(widget)->list);
}

GtkWidget *
rp_sidebar_new(RpSession *session)
{
  RpSidebar *self = g_object_new(RP_TYPE_SIDEBAR, NULL);
  g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();

  self->session = g_object_ref(session);
  g_signal_connect_swapped(factory, "setup", G_CALLBACK(on_setup_row), self);
  g_signal_connect_swapped(factory, "bind", G_CALLBACK(on_bind_row), self);
  g_object_set(self->list, "factory", factory, "model", self->selection, NULL);
  g_signal_connect_object(self->selection, "selection-changed", G_CALLBACK(on_row_selected), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->paths, "stepped", G_CALLBACK(show_selection), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "selection-changed", G_CALLBACK(show_selection), self,
                          G_CONNECT_SWAPPED);
  refresh(self);
  return GTK_WIDGET(self);
}

static void
rp_sidebar_dispose(GObject *object)
{
  RpSidebar *self = RP_SIDEBAR(object);

  g_cancellable_cancel(self->searching);
  g_clear_object(&self->searching);
  g_clear_pointer(&self->context_menu, gtk_widget_unparent);
  G_OBJECT_CLASS(rp_sidebar_parent_class)->dispose(object);
  g_clear_object(&self->selection);
  g_clear_object(&self->session);
}

static void
rp_sidebar_class_init(RpSidebarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = rp_sidebar_dispose;
  widget_class->grab_focus = rp_sidebar_grab_focus;
  gtk_widget_class_install_action(widget_class, "sidebar.add", "s", on_add);
  gtk_widget_class_install_action(widget_class, "sidebar.copy-built-in", "s", on_copy_built_in);
  gtk_widget_class_install_action(widget_class, "sidebar.add-emitter", "s", on_add_emitter);
  gtk_widget_class_install_action(widget_class, "sidebar.duplicate", NULL, on_thing_action);
  gtk_widget_class_install_action(widget_class, "sidebar.uses", NULL, on_thing_action);
  gtk_widget_class_install_action(widget_class, "sidebar.delete", NULL, on_thing_action);
  gtk_widget_class_install_action(widget_class, "sidebar.menu", NULL, on_thing_action);

  gtk_widget_class_set_template_from_resource(widget_class, RP_RESOURCE_PATH "sidebar/sidebar.ui");
  gtk_widget_class_bind_template_child(widget_class, RpSidebar, search);
  gtk_widget_class_bind_template_child(widget_class, RpSidebar, no_matches);
  gtk_widget_class_bind_template_child(widget_class, RpSidebar, list);
  gtk_widget_class_bind_template_child(widget_class, RpSidebar, thing_menu);
  gtk_widget_class_bind_template_callback(widget_class, refresh);
  gtk_widget_class_bind_template_callback(widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback(widget_class, on_search_stopped);
  gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
}

static void
rp_sidebar_init(RpSidebar *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  self->paths = rp_paced_list_new();
  self->selection = gtk_single_selection_new(G_LIST_MODEL(self->paths));
  g_object_set(self->selection, "autoselect", FALSE, "can-unselect", TRUE, NULL);
  rp_shortcuts_bind_local(self->list, shortcuts);
}
