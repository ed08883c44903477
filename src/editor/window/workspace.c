#include "editor/window/workspace.h"

#include "editor/editor.h"
#include "editor/forms/records/inspector.h"
#include "editor/session/state-file.h"
#include "editor/sidebar/sidebar.h"
#include "editor/widgets/widget.h"
#include "editor/window/tabs.h"

#define PANES_STATE "panes.ini"

struct _RpWorkspace {
  AdwBin parent_instance;
  GtkPaned *sidebar_split;
  GtkPaned *inspector_split;
  GtkPaned *tabs_split;
  GtkBox *stage_area;
  GtkBox *transport_area;
  GtkWidget *art_progress;

  RpSession *session;
  GtkWidget *sidebar;
  GtkWidget *inspector;
  RpTabs *tabs;
  GHashTable *fixed_panes; /* from a name to its widget */
  GBinding *progress_binding;
  /* Sizes to give the last child of a split, once the workspace knows its own; then 0. */
  int inspector_width;
  int tabs_height;
  gboolean had_sidebar; /* before the tabs filled the window */
};

G_DEFINE_FINAL_TYPE(RpWorkspace, rp_workspace, ADW_TYPE_BIN)

static gboolean
is_filled(RpWorkspace *self)
{
  return !gtk_widget_get_visible(gtk_paned_get_start_child(self->tabs_split));
}

/* The sizes of the panes */

static int
read_size(GKeyFile *state, const char *key, int fallback)
{
  int size = g_key_file_get_integer(state, RP_STATE_GROUP, key, NULL);

  return size > 0 ? size : fallback;
}

static void
restore_sizes(RpWorkspace *self)
{
  g_autoptr(GKeyFile) state = rp_state_load(PANES_STATE);

  gtk_paned_set_position(self->sidebar_split, read_size(state, "sidebar", 190));
  self->inspector_width = read_size(state, "inspector", 320);
  self->tabs_height = read_size(state, "tabs", 280);
}

static void
rp_workspace_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  RpWorkspace *self = RP_WORKSPACE(widget);
  const int handle = 5;

  if (self->inspector_width > 0) {
    int sidebar_width = gtk_paned_get_position(self->sidebar_split) + handle;

    gtk_paned_set_position(self->inspector_split,
                           MAX(0, width - sidebar_width - handle - self->inspector_width));
    gtk_paned_set_position(self->tabs_split, MAX(0, height - handle - self->tabs_height));
    self->inspector_width = self->tabs_height = 0;
  }
  gtk_widget_measure(GTK_WIDGET(self->sidebar_split), GTK_ORIENTATION_VERTICAL, width, NULL, NULL,
                     NULL, NULL);
  gtk_widget_allocate(GTK_WIDGET(self->sidebar_split), width, height, baseline, NULL);
}

static void
rp_workspace_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                     int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure(GTK_WIDGET(RP_WORKSPACE(widget)->sidebar_split), orientation, -1, minimum,
                     natural, NULL, NULL);
}

static void
rp_workspace_unmap(GtkWidget *widget)
{
  RpWorkspace *self = RP_WORKSPACE(widget);
  g_autoptr(GKeyFile) state = g_key_file_new();

  g_key_file_set_integer(state, RP_STATE_GROUP, "sidebar",
                         gtk_paned_get_position(self->sidebar_split));
  g_key_file_set_integer(state, RP_STATE_GROUP, "inspector", gtk_widget_get_width(self->inspector));
  g_key_file_set_integer(state, RP_STATE_GROUP, "tabs",
                         gtk_widget_get_height(GTK_WIDGET(self->tabs)));
  if (self->inspector_width == 0 && !is_filled(self))
    rp_state_save(PANES_STATE, state);
  GTK_WIDGET_CLASS(rp_workspace_parent_class)->unmap(widget);
}

/* Actions */

GtkWidget *
rp_workspace_show_pane(RpWorkspace *self, const char *name)
{
  GtkWidget *widget = g_hash_table_lookup(self->fixed_panes, name);

  return widget != NULL ? widget : rp_tabs_show(self->tabs, name);
}

static void
on_show_pane(GtkWidget *widget, const char *name, GVariant *parameter)
{
  RpWorkspace *self = RP_WORKSPACE(widget);

  if (rp_tabs_show(self->tabs, g_variant_get_string(parameter, NULL)) != NULL)
    gtk_widget_grab_focus(GTK_WIDGET(self->tabs));
}

static void
on_reveal(GtkWidget *widget, const char *name, GVariant *parameter)
{
  RpWorkspace *self = RP_WORKSPACE(widget);

  rp_session_select(self->session, g_variant_get_string(parameter, NULL));
  rp_tabs_reveal(self->tabs);
}

static void
on_search(GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_widget_set_visible(RP_WORKSPACE(widget)->sidebar, TRUE);
  rp_sidebar_focus_search(RP_SIDEBAR(RP_WORKSPACE(widget)->sidebar));
}

static void
on_rename(GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_widget_set_visible(RP_WORKSPACE(widget)->inspector, TRUE);
  rp_inspector_focus_name(RP_INSPECTOR(RP_WORKSPACE(widget)->inspector));
}

static void
on_toggle_sidebar(GtkWidget *widget, const char *name, GVariant *parameter)
{
  GtkWidget *sidebar = RP_WORKSPACE(widget)->sidebar;

  gtk_widget_set_visible(sidebar, !gtk_widget_get_visible(sidebar));
}

static void
on_fill(GtkWidget *widget, const char *name, GVariant *parameter)
{
  RpWorkspace *self = RP_WORKSPACE(widget);
  gboolean fills = !is_filled(self);

  if (fills) {
    self->had_sidebar = gtk_widget_get_visible(self->sidebar);
    if (!rp_widget_contains_focus(GTK_WIDGET(self->tabs)))
      gtk_widget_grab_focus(GTK_WIDGET(self->tabs));
  }
  gtk_widget_set_visible(self->sidebar, !fills && self->had_sidebar);
  gtk_widget_set_visible(gtk_paned_get_start_child(self->tabs_split), !fills);
  gtk_widget_set_visible(self->inspector, !fills);
  rp_tabs_set_filling(self->tabs, fills);
}

static void
on_cycle_tabs(GtkWidget *widget, const char *name, GVariant *parameter)
{
  rp_tabs_cycle(RP_WORKSPACE(widget)->tabs, g_str_has_suffix(name, "next-tab") ? 1 : -1);
}

static gboolean
enter_area(GtkWidget *area)
{
  return gtk_widget_is_visible(area) &&
         (gtk_widget_grab_focus(area) || gtk_widget_child_focus(area, GTK_DIR_TAB_FORWARD));
}

static void
on_cycle_focus(GtkWidget *widget, const char *name, GVariant *parameter)
{
  RpWorkspace *self = RP_WORKSPACE(widget);
  GtkWidget *areas[] = { self->sidebar, gtk_widget_get_first_child(GTK_WIDGET(self->stage_area)),
                         GTK_WIDGET(self->transport_area), GTK_WIDGET(self->tabs),
                         self->inspector };
  const guint n_areas = G_N_ELEMENTS(areas);
  guint step = g_str_has_suffix(name, "next") ? 1 : n_areas - 1;
  guint current = 0;

  while (current < n_areas - 1 && !rp_widget_contains_focus(areas[current]))
    current++;
  for (guint i = 1; i < n_areas; i++) {
    if (enter_area(areas[(current + i * step) % n_areas]))
      return;
  }
}

static void
on_first_paint(RpWorkspace *self, GdkFrameClock *clock)
{
  g_signal_handlers_disconnect_by_func(clock, on_first_paint, self);
  if (!rp_widget_contains_focus(GTK_WIDGET(self->stage_area)))
    enter_area(GTK_WIDGET(self->stage_area));
}

/* The focus starts on the stage, so that the space bar plays. Until the first frame is out, GTK may
 * still move it by itself. */
static void
rp_workspace_realize(GtkWidget *widget)
{
  GTK_WIDGET_CLASS(rp_workspace_parent_class)->realize(widget);
  g_signal_connect_object(gtk_widget_get_frame_clock(widget), "after-paint",
                          G_CALLBACK(on_first_paint), widget, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

/* The object */

static void
fill_area(RpWorkspace *self, GtkBox *box, RpArea area)
{
  g_autoptr(GPtrArray) panes = rp_panes_list(area);

  for (guint i = 0; i < panes->len; i++) {
    const RpPane *pane = panes->pdata[i];
    GtkWidget *widget = pane->create(self->session);

    gtk_widget_set_vexpand(widget, area == RP_AREA_STAGE);
    gtk_box_append(box, widget);
    g_hash_table_insert(self->fixed_panes, (gpointer)pane->name, widget);
  }
}

static gboolean
is_under_way(GtkWidget *workspace, double fraction)
{
  return fraction < 1;
}

static void
follow_art(RpWorkspace *self)
{
  if (self->progress_binding != NULL)
    g_binding_unbind(self->progress_binding);
  g_set_weak_pointer(&self->progress_binding,
                     g_object_bind_property(rp_session_get_art(self->session), "progress",
                                            self->art_progress, "fraction", G_BINDING_SYNC_CREATE));
}

RpWorkspace *
rp_workspace_new(RpSession *session)
{
  RpWorkspace *self = g_object_new(RP_TYPE_WORKSPACE, NULL);

  self->session = g_object_ref(session);
  self->sidebar = rp_sidebar_new(session);
  fill_area(self, self->stage_area, RP_AREA_STAGE);
  fill_area(self, self->transport_area, RP_AREA_TRANSPORT);
  self->tabs = rp_tabs_new(session);
  self->inspector = rp_inspector_new(session);
  gtk_paned_set_start_child(self->sidebar_split, self->sidebar);
  gtk_paned_set_end_child(self->tabs_split, GTK_WIDGET(self->tabs));
  gtk_paned_set_end_child(self->inspector_split, self->inspector);
  restore_sizes(self);
  g_signal_connect_object(session, "art-changed", G_CALLBACK(follow_art), self, G_CONNECT_SWAPPED);
  follow_art(self);
  return self;
}

static void
rp_workspace_finalize(GObject *object)
{
  RpWorkspace *self = RP_WORKSPACE(object);

  g_clear_weak_pointer(&self->progress_binding);
  g_hash_table_unref(self->fixed_panes);
  g_object_unref(self->session);
  G_OBJECT_CLASS(rp_workspace_parent_class)->finalize(object);
}

static void
install_actions(GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action(widget_class, "workspace.show-pane", "s", on_show_pane);
  gtk_widget_class_install_action(widget_class, "workspace.reveal", "s", on_reveal);
  gtk_widget_class_install_action(widget_class, "workspace.search", NULL, on_search);
  gtk_widget_class_install_action(widget_class, "workspace.rename", NULL, on_rename);
  gtk_widget_class_install_action(widget_class, "workspace.toggle-sidebar", NULL,
                                  on_toggle_sidebar);
  gtk_widget_class_install_action(widget_class, "workspace.fill", NULL, on_fill);
  gtk_widget_class_install_action(widget_class, "workspace.next-tab", NULL, on_cycle_tabs);
  gtk_widget_class_install_action(widget_class, "workspace.previous-tab", NULL, on_cycle_tabs);
  gtk_widget_class_install_action(widget_class, "workspace.focus-next", NULL, on_cycle_focus);
  gtk_widget_class_install_action(widget_class, "workspace.focus-previous", NULL, on_cycle_focus);
}

static void
rp_workspace_class_init(RpWorkspaceClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = rp_workspace_finalize;
  widget_class->measure = rp_workspace_measure;
  widget_class->size_allocate = rp_workspace_size_allocate;
  widget_class->unmap = rp_workspace_unmap;
  widget_class->realize = rp_workspace_realize;
  install_actions(widget_class);

  gtk_widget_class_set_template_from_resource(widget_class, RP_RESOURCE_PATH "window/workspace.ui");
  gtk_widget_class_bind_template_child(widget_class, RpWorkspace, sidebar_split);
  gtk_widget_class_bind_template_child(widget_class, RpWorkspace, inspector_split);
  gtk_widget_class_bind_template_child(widget_class, RpWorkspace, tabs_split);
  gtk_widget_class_bind_template_child(widget_class, RpWorkspace, stage_area);
  gtk_widget_class_bind_template_child(widget_class, RpWorkspace, transport_area);
  gtk_widget_class_bind_template_child(widget_class, RpWorkspace, art_progress);
  gtk_widget_class_bind_template_callback(widget_class, is_under_way);
}

static void
rp_workspace_init(RpWorkspace *self)
{
  self->fixed_panes = g_hash_table_new(g_str_hash, g_str_equal);
  gtk_widget_set_layout_manager(GTK_WIDGET(self), NULL);
  gtk_widget_init_template(GTK_WIDGET(self));
}
