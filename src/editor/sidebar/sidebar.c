/* The sidebar as a widget: its rows, its selection and its search. */
#include "editor/editor.h"
#include "editor/previews/sounds.h"
#include "editor/sidebar/add-button.h"
#include "editor/sidebar/folds.h"
#include "editor/sidebar/sidebar-private.h"
#include "editor/sidebar/sidebar-row.h"
#include "editor/widgets/list-view.h"
#include "editor/widgets/widget.h"

G_DEFINE_FINAL_TYPE(RpSidebar, rp_sidebar, GTK_TYPE_BOX)

static gboolean
is_searching(RpSidebar *self)
{
  return *gtk_editable_get_text(self->search) != '\0';
}

/* Whether @row leads somewhere, which a heading or a sound does not. */
static gboolean
is_place(const char *row)
{
  return rp_outline_get_kind(row) >= RP_ROW_THING || rp_outline_get_kind(row) == RP_ROW_SETTINGS;
}

/* The selection. The session's is one of the selected rows, unless only headings are selected. */

GStrv
rp_sidebar_list_selected(RpSidebar *self, RpRowKind kind)
{
  g_autoptr(GtkBitset) selected = gtk_selection_model_get_selection(self->selection);
  g_autoptr(GStrvBuilder) rows = g_strv_builder_new();
  GtkBitsetIter iter;
  guint position;

  for (gboolean more = gtk_bitset_iter_init_first(&iter, selected, &position); more;
       more = gtk_bitset_iter_next(&iter, &position)) {
    if (rp_outline_get_kind(rp_paced_list_get(self->paths, position)) == kind)
      g_strv_builder_add(rows, rp_paced_list_get(self->paths, position));
  }
  return g_strv_builder_end(rows);
}

const char *
rp_sidebar_get_first_selected(RpSidebar *self)
{
  g_autoptr(GtkBitset) selected = gtk_selection_model_get_selection(self->selection);

  return rp_paced_list_get(self->paths, gtk_bitset_get_minimum(selected));
}

/* The position of the row for the session's selection. */
static guint
find_current(RpSidebar *self)
{
  const char *path = rp_session_get_selection(self->session);
  g_autofree char *thing = rp_path_truncate(path, 2);
  guint position =
      is_searching(self) ? rp_paced_list_find(self->paths, path) : GTK_INVALID_LIST_POSITION;

  if (position != GTK_INVALID_LIST_POSITION)
    return position;
  return rp_paced_list_find(self->paths,
                            rp_outline_get_section(thing) != NULL ? thing : RP_OUTLINE_SETTINGS);
}

static void
select_rows(RpSidebar *self, GtkBitset *positions)
{
  g_autoptr(GtkBitset) all =
      gtk_bitset_new_range(0, g_list_model_get_n_items(G_LIST_MODEL(self->paths)));

  self->is_following = TRUE;
  gtk_selection_model_set_selection(self->selection, positions, all);
  self->is_following = FALSE;
}

static void
scroll_to(RpSidebar *self, guint position)
{
  if (rp_paced_list_get(self->paths, position) != NULL && gtk_widget_get_height(self->list) > 0)
    gtk_widget_activate_action(self->list, "list.scroll-to-item", "u", position);
}

static void
follow_session(RpSidebar *self)
{
  guint position = find_current(self);
  gboolean is_listed = position != GTK_INVALID_LIST_POSITION;
  g_autoptr(GtkBitset) only = gtk_bitset_new_range(is_listed ? position : 0, is_listed);

  if (is_listed && gtk_selection_model_is_selected(self->selection, position))
    return;
  select_rows(self, only);
  scroll_to(self, position);
}

static void
select_wanted(RpSidebar *self)
{
  g_autoptr(GHashTable) wanted = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GtkBitset) positions = gtk_bitset_new_empty();
  const char *row;

  for (char **path = self->wanted; *path != NULL; path++)
    g_hash_table_add(wanted, *path);
  for (guint i = 0; (row = rp_paced_list_get(self->paths, i)) != NULL; i++) {
    if (g_hash_table_contains(wanted, row))
      gtk_bitset_add(positions, i);
  }
  select_rows(self, positions);
}

static void
on_stepped(RpSidebar *self)
{
  const char *first = rp_sidebar_get_first_selected(self);

  if (first == NULL || is_place(first) || self->wanted != NULL)
    follow_session(self);
  if (self->wanted != NULL)
    select_wanted(self);
  if (self->is_new_search)
    scroll_to(self, is_searching(self) ? 0 : find_current(self));
}

static void
on_session_selected(RpSidebar *self)
{
  g_clear_pointer(&self->wanted, g_strfreev);
  follow_session(self);
}

static void
reveal(RpSidebar *self, const char *path)
{
  gtk_widget_activate_action(GTK_WIDGET(self), "win.reveal", "s", path);
}

static void
on_rows_selected(RpSidebar *self)
{
  g_autoptr(GtkBitset) selected = gtk_selection_model_get_selection(self->selection);
  GtkBitsetIter iter;
  guint position;

  if (self->is_following)
    return;
  g_clear_pointer(&self->wanted, g_strfreev);
  if (gtk_bitset_get_size(selected) > 1 && gtk_bitset_contains(selected, find_current(self)))
    return;
  for (gboolean more = gtk_bitset_iter_init_first(&iter, selected, &position); more;
       more = gtk_bitset_iter_next(&iter, &position)) {
    if (is_place(rp_paced_list_get(self->paths, position))) {
      reveal(self, rp_paced_list_get(self->paths, position));
      return;
    }
  }
}

void
rp_sidebar_commit_selecting(RpSidebar *self, RpNode *root, const char *label, GStrv paths)
{
  rp_session_commit(self->session, root, label, NULL);
  reveal(self, paths[0]);
  g_strfreev(self->wanted);
  self->wanted = g_strdupv(paths);
  on_stepped(self);
}

/* Following the project */

/* Takes @paths. */
static void
show_paths(RpSidebar *self, GStrv paths)
{
  gboolean had_focus = rp_widget_contains_focus(self->list);

  gtk_widget_set_visible(self->no_matches, paths[0] == NULL);
  rp_paced_list_set(self->paths, paths);
  /* The focus stays in the list when its row goes. */
  if (had_focus && !rp_widget_contains_focus(self->list))
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void
on_searched(GObject *source, GAsyncResult *result, gpointer self)
{
  GStrv paths = rp_outline_search_finish(result, NULL);

  if (paths != NULL)
    show_paths(self, paths);
}

static void
list_rows(RpSidebar *self)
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
    show_paths(self, rp_outline_list(root, &(RpOutlineExtras){ folded, self->sounds }));
  }
}

void
rp_sidebar_refresh(RpSidebar *self)
{
  self->is_new_search = FALSE;
  list_rows(self);
}

static void
list_sounds_in_thread(GTask *task, gpointer folder, gpointer root, GCancellable *cancellable)
{
  g_task_return_pointer(task, rp_sounds_list(root, folder), (GDestroyNotify)g_strfreev);
}

static void
on_sounds_listed(GObject *folder, GAsyncResult *result, gpointer user_data)
{
  g_auto(GStrv) sounds = g_task_propagate_pointer(G_TASK(result), NULL);
  RpSidebar *self = user_data;

  if (sounds == NULL ||
      g_strv_equal((const char *const *)sounds, (const char *const *)self->sounds))
    return;
  g_strfreev(self->sounds);
  self->sounds = g_steal_pointer(&sounds);
  rp_sidebar_refresh(self);
}

static void
list_sounds(RpSidebar *self)
{
  g_autoptr(GTask) task = NULL;

  g_cancellable_cancel(self->listing);
  g_clear_object(&self->listing);
  self->listing = g_cancellable_new();
  task =
      g_task_new(rp_session_get_saved_folder(self->session), self->listing, on_sounds_listed, self);
  g_task_set_task_data(task, rp_node_ref(rp_session_get_root(self->session)),
                       (GDestroyNotify)rp_node_unref);
  g_task_run_in_thread(task, list_sounds_in_thread);
}

/* Rows */

void
rp_sidebar_set_folded(RpSidebar *self, const char *heading, gboolean is_folded)
{
  rp_folds_set(self->session, heading, is_folded);
  rp_sidebar_refresh(self);
}

static void
activate_row(RpSidebar *self, const char *row)
{
  g_autofree char *kept = g_strdup(row);
  RpRowKind kind = rp_outline_get_kind(row);

  if (is_place(kept))
    reveal(self, kept);
  else if (kind == RP_ROW_SOUND)
    rp_sounds_audition(self->session, kept + 1);
  else if (rp_row_kind_folds(kind) && !is_searching(self))
    rp_sidebar_set_folded(self, kept, !rp_folds_contain(self->session, kept));
}

static void
on_row_activated(RpSidebar *self, guint position)
{
  activate_row(self, rp_paced_list_get(self->paths, position));
}

static gboolean
is_on_button(GtkWidget *row, double x, double y)
{
  GtkWidget *picked = gtk_widget_pick(row, x, y, GTK_PICK_DEFAULT);

  return picked != NULL && gtk_widget_get_ancestor(picked, GTK_TYPE_BUTTON) != NULL;
}

/* A row acts as the button comes up, since the press may begin a drag. */
static void
on_row_pressed(RpSidebar *self, int n_presses, double x, double y, GtkGesture *click)
{
  GtkWidget *row = gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(click));

  if (n_presses > 1 && !is_on_button(row, x, y))
    gtk_gesture_set_state(click, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
on_row_released(RpSidebar *self, int n_presses, double x, double y, GtkGestureSingle *click)
{
  GtkWidget *row = gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(click));
  g_autofree char *path = g_strdup(rp_sidebar_row_get_path(RP_SIDEBAR_ROW(row)));
  GdkModifierType keys = gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(click));
  gboolean adds = (keys & GDK_CONTROL_MASK) != 0, extends = (keys & GDK_SHIFT_MASK) != 0;
  gboolean is_secondary = gtk_gesture_single_get_current_button(click) == GDK_BUTTON_SECONDARY;
  guint position = rp_paced_list_find(self->paths, path);
  RpRowKind kind = rp_outline_get_kind(path);

  if (is_on_button(row, x, y))
    return;
  gtk_gesture_set_state(GTK_GESTURE(click), GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_grab_focus(gtk_widget_get_parent(row));
  if (is_secondary ? !gtk_selection_model_is_selected(self->selection, position)
                   : !rp_row_kind_folds(kind))
    gtk_widget_activate_action(self->list, "list.select-item", "(ubb)", position, adds, extends);
  if (is_secondary)
    rp_sidebar_open_menu(self, row, x, y);
  else if (adds || extends)
    return;
  else if (n_presses != 2)
    activate_row(self, path);
  else if (kind == RP_ROW_THING)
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
on_search_changed(RpSidebar *self)
{
  self->is_new_search = TRUE;
  list_rows(self);
}

static void
on_search_activated(RpSidebar *self)
{
  const char *path;

  for (guint i = 0; (path = rp_paced_list_get(self->paths, i)) != NULL; i++) {
    if (rp_outline_get_kind(path) >= RP_ROW_THING) {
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
  g_signal_connect_object(self->selection, "selection-changed", G_CALLBACK(on_rows_selected), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->paths, "stepped", G_CALLBACK(on_stepped), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "changed", G_CALLBACK(rp_sidebar_refresh), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "selection-changed", G_CALLBACK(on_session_selected), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "problems-changed", G_CALLBACK(list_sounds), self,
                          G_CONNECT_SWAPPED);
  rp_sidebar_set_up_dragging(self);
  rp_sidebar_refresh(self);
  return GTK_WIDGET(self);
}

static void
rp_sidebar_dispose(GObject *object)
{
  RpSidebar *self = RP_SIDEBAR(object);

  g_cancellable_cancel(self->searching);
  g_clear_object(&self->searching);
  g_cancellable_cancel(self->listing);
  g_clear_object(&self->listing);
  g_clear_weak_pointer(&self->drop_row);
  g_clear_pointer(&self->context_menu, gtk_widget_unparent);
  G_OBJECT_CLASS(rp_sidebar_parent_class)->dispose(object);
  g_clear_object(&self->selection);
  g_clear_object(&self->session);
  g_clear_pointer(&self->wanted, g_strfreev);
  g_clear_pointer(&self->sounds, g_strfreev);
}

static void
rp_sidebar_class_init(RpSidebarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = rp_sidebar_dispose;
  widget_class->grab_focus = rp_sidebar_grab_focus;
  rp_sidebar_install_actions(widget_class);

  gtk_widget_class_set_template_from_resource(widget_class, RP_RESOURCE_PATH "sidebar/sidebar.ui");
  gtk_widget_class_bind_template_child(widget_class, RpSidebar, search);
  gtk_widget_class_bind_template_child(widget_class, RpSidebar, no_matches);
  gtk_widget_class_bind_template_child(widget_class, RpSidebar, list);
  gtk_widget_class_bind_template_child(widget_class, RpSidebar, add_button);
  gtk_widget_class_bind_template_callback(widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback(widget_class, on_search_stopped);
  gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
}

static void
rp_sidebar_init(RpSidebar *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  self->paths = rp_paced_list_new();
  self->selection = GTK_SELECTION_MODEL(gtk_multi_selection_new(G_LIST_MODEL(self->paths)));
  self->sounds = g_new0(char *, 1);
  rp_add_button_offer_all(self->add_button);
  rp_sidebar_bind_keys(self);
}
