#include "editor/forms/records/inspector.h"

#include <glib/gi18n.h>

#include "editor/editor.h"
#include "editor/forms/places/name-entry.h"
#include "editor/forms/places/named-things.h"
#include "editor/forms/places/place.h"
#include "editor/forms/places/problem-label.h"
#include "editor/forms/records/form.h"
#include "editor/widgets/menus.h"
#include "editor/widgets/steady-box.h"
#include "editor/widgets/widget.h"
#include "model/editing/edits.h"
#include "model/fields/types.h"

struct _RpInspector {
  GtkBox parent_instance;
  GtkBox *crumbs;
  GtkLabel *title;
  GtkWidget *menu_button;
  GMenuModel *menu;
  GtkScrolledWindow *scroller;
  GtkBox *content;
  GtkLabel *help;
  RpProblemLabel *problems;
  GtkWidget *name_row;
  RpNameEntry *name;

  RpSession *session;
  RpForm *form;
  char *path; /* of the record on show, or of the current one of several */
  char *crumbs_path;
  const RpType *type;
  guint scroll_callback;
  guint n_frames_waited;
};

G_DEFINE_FINAL_TYPE(RpInspector, rp_inspector, GTK_TYPE_BOX)

static RpNode *
get_root(RpInspector *self)
{
  return rp_session_get_root(self->session);
}

/* The nearest record at or above @path that has a form to itself: an item of a list or map, or the
 * project. */
static char *
find_owner(RpNode *root, const char *path)
{
  g_autofree char *parent = rp_path_get_parent(path);
  gboolean is_element;

  rp_path_get_field(root, path, &is_element);
  if (*path == '\0' ||
      (is_element && rp_node_get_kind(rp_path_lookup(root, path)) == RP_NODE_RECORD))
    return g_strdup(path);
  return find_owner(root, parent);
}

static char *
find_outer_owner(RpNode *root, const char *path)
{
  g_autofree char *parent = rp_path_get_parent(path);

  return find_owner(root, parent);
}

/* The keys of the record at @path that the sidebar or some tab shows instead. */
static char *
list_hidden_keys(RpNode *root, const char *path)
{
  g_autoptr(GPtrArray) panes = rp_panes_list(RP_AREA_THING);
  g_auto(GStrv) keys = rp_path_split(path);
  /* Folders are the sidebar's. */
  GString *hidden = g_string_new(g_strv_length(keys) == 2 ? "folder "
                                 : keys[0] == NULL        ? "empty_folders "
                                                          : NULL);

  for (const RpField *field = rp_project_type.fields; keys[0] == NULL && field->key != NULL;
       field++) {
    if (rp_field_is_map(field) || field->required ||
        (field->shape == RP_SHAPE_LIST && rp_node_get(root, field->key) == NULL))
      g_string_append_printf(hidden, "%s ", field->key);
  }
  for (guint i = 0; keys[0] != NULL && i < panes->len; i++) {
    const RpPane *pane = panes->pdata[i];

    if (g_str_equal(pane->section, keys[0]) && pane->keys != NULL)
      g_string_append_printf(hidden, "%s ", pane->keys);
    if (g_str_equal(pane->section, keys[0]) && pane->add_idle_keys != NULL)
      pane->add_idle_keys(root, path, hidden);
  }
  return g_string_free(hidden, FALSE);
}

/* The header */

static void
on_crumb_clicked(RpInspector *self, GtkWidget *button)
{
  g_autofree char *path = g_strdup(g_object_get_data(G_OBJECT(button), "path"));

  rp_session_select(self->session, path);
}

static void
add_crumbs(RpInspector *self, const char *path)
{
  g_autofree char *outer = find_outer_owner(get_root(self), path);
  g_autofree char *text = rp_place_get_label(get_root(self), path);
  g_autofree char *tooltip = g_strdup_printf(_("Back to %s"), text);
  GtkWidget *button;

  if (*path == '\0')
    return;
  add_crumbs(self, outer);
  button = g_object_new(GTK_TYPE_BUTTON, "label", text, "has-frame", FALSE, "focus-on-click", FALSE,
                        "tooltip-text", tooltip, NULL);
  gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))), PANGO_ELLIPSIZE_END);
  rp_widget_set_accessible_label(button, tooltip);
  g_object_set_data_full(G_OBJECT(button), "path", g_strdup(path), g_free);
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_crumb_clicked), self);
  gtk_box_append(self->crumbs, button);
  gtk_box_append(self->crumbs, gtk_label_new("›"));
}

static void
update_crumbs(RpInspector *self)
{
  g_autofree char *outer = find_outer_owner(get_root(self), self->path);

  if (g_strcmp0(outer, self->crumbs_path) == 0)
    return;
  rp_box_remove_all(self->crumbs);
  add_crumbs(self, outer);
  g_free(self->crumbs_path);
  self->crumbs_path = g_steal_pointer(&outer);
}

static void
update_heading(RpInspector *self, gboolean is_named, guint n_rows)
{
  const RpType *type = rp_place_get_type(get_root(self), self->path);
  g_autofree char *title = NULL;

  if (n_rows > 1)
    title = g_strdup_printf(ngettext("%u row", "%u rows", n_rows), n_rows);
  else
    title = is_named ? g_strdup(_(type->label)) : rp_place_get_label(get_root(self), self->path);
  gtk_label_set_label(self->title, title);
  gtk_label_set_label(self->help,
                      n_rows > 1 ? _("A change applies to all of them.") : _(type->help));
  rp_problem_label_bind(self->problems, self->session, n_rows > 1 ? NULL : self->path,
                        RP_PROBLEMS_AT);
  rp_name_entry_bind(self->name, self->session, is_named ? self->path : NULL);
  gtk_widget_set_visible(self->name_row, is_named);
}

static void
update_actions(RpInspector *self, const char *list_path, guint n_rows)
{
  GtkWidget *widget = GTK_WIDGET(self);
  const RpNode *list = rp_path_lookup(get_root(self), list_path);
  int row = rp_node_get_kind(list) == RP_NODE_LIST ? rp_path_get_row(self->path, list_path) : -1;

  gtk_widget_set_visible(self->menu_button, *self->path != '\0' && n_rows <= 1);
  gtk_widget_action_set_enabled(widget, "inspector.uses", row < 0);
  gtk_widget_action_set_enabled(widget, "inspector.move-up", row > 0);
  gtk_widget_action_set_enabled(widget, "inspector.move-down",
                                row >= 0 && row + 1 < (int)rp_node_get_length(list));
}

/* Following the selection */

static gboolean
scroll_to_selection(GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  RpInspector *self = RP_INSPECTOR(widget);
  GtkWidget *row = rp_form_reveal(self->form, rp_session_get_selection(self->session));
  graphene_rect_t bounds;

  /* The first frame lays the form out. */
  if (row != NULL && self->n_frames_waited++ == 0)
    return G_SOURCE_CONTINUE;
  if (row != NULL && gtk_widget_compute_bounds(row, GTK_WIDGET(self->content), &bounds))
    gtk_adjustment_clamp_page(gtk_scrolled_window_get_vadjustment(self->scroller), bounds.origin.y,
                              bounds.origin.y + bounds.size.height);
  self->scroll_callback = 0;
  return G_SOURCE_REMOVE;
}

static void
update(RpInspector *self)
{
  g_autofree char *path = find_owner(get_root(self), rp_session_get_selection(self->session));
  g_autofree char *list_path = rp_path_get_parent(path);
  g_autofree char *hidden = list_hidden_keys(get_root(self), path);
  g_autoptr(GtkBitset) rows = rp_session_get_rows(self->session, list_path);
  guint n_rows = gtk_bitset_get_size(rows);

  if (g_strcmp0(self->path, path) != 0)
    rp_steady_boxes_release(GTK_WIDGET(self->content));
  g_free(self->path);
  self->path = g_steal_pointer(&path);
  update_crumbs(self);
  update_heading(self,
                 rp_node_get_kind(rp_path_lookup(get_root(self), list_path)) == RP_NODE_MAP &&
                     n_rows <= 1,
                 n_rows);
  update_actions(self, list_path, n_rows);
  rp_form_bind_without(self->form, n_rows > 1 ? list_path : self->path, n_rows > 1 ? rows : NULL,
                       hidden);
}

/* Going into or out of a record removes the button that was pressed to get there. */
static void
follow(RpInspector *self)
{
  GtkWidget *widget = GTK_WIDGET(self);
  g_autoptr(GtkWidget) focus = rp_widget_contains_focus(widget)
                                   ? g_object_ref(gtk_root_get_focus(gtk_widget_get_root(widget)))
                                   : NULL;
  const RpType *old_type = self->type;

  update(self);
  self->type = rp_place_get_type(get_root(self), self->path);
  if (self->type != old_type)
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
  if (focus != NULL && !gtk_widget_get_mapped(focus))
    gtk_widget_grab_focus(widget);
}

static void
on_selection_changed(RpInspector *self)
{
  GtkWidget *widget = GTK_WIDGET(self);

  follow(self);
  self->n_frames_waited = 0;
  if (rp_form_reveal(self->form, rp_session_get_selection(self->session)) != NULL &&
      self->scroll_callback == 0)
    self->scroll_callback = gtk_widget_add_tick_callback(widget, scroll_to_selection, NULL, NULL);
}

/* Actions */

static void
on_duplicate(GtkWidget *widget, const char *name, GVariant *parameter)
{
  RpInspector *self = RP_INSPECTOR(widget);
  g_autofree char *list_path = rp_path_get_parent(self->path);
  guint row = rp_path_get_row(self->path, list_path);
  g_autofree char *next = rp_path_index(list_path, row + 1);

  if (gtk_widget_get_visible(self->name_row))
    rp_thing_duplicate(widget, self->session, self->path);
  else
    rp_session_commit_selecting(self->session,
                                rp_edit_duplicate_rows(get_root(self), list_path, &row, 1),
                                _("Duplicate"), next);
}

static void
on_move(GtkWidget *widget, const char *name, GVariant *parameter)
{
  RpInspector *self = RP_INSPECTOR(widget);
  g_autofree char *list_path = rp_path_get_parent(self->path);
  guint row = rp_path_get_row(self->path, list_path);
  guint before = g_str_has_suffix(name, "up") ? row - 1 : row + 2;
  guint moved;
  RpNode *root = rp_edit_move_rows(get_root(self), list_path, &row, 1, before, &moved);
  g_autofree char *path = rp_path_index(list_path, moved);

  rp_session_commit_selecting(self->session, root, _("Reorder"), path);
}

static void
on_uses(GtkWidget *widget, const char *name, GVariant *parameter)
{
  rp_thing_show_uses(widget, RP_INSPECTOR(widget)->session, RP_INSPECTOR(widget)->path);
}

static void
on_delete(GtkWidget *widget, const char *name, GVariant *parameter)
{
  rp_thing_delete(widget, RP_INSPECTOR(widget)->session, RP_INSPECTOR(widget)->path);
}

void
rp_inspector_focus_name(RpInspector *self)
{
  if (!gtk_widget_get_visible(self->name_row))
    return;
  gtk_widget_grab_focus(GTK_WIDGET(self->name));
  gtk_editable_select_region(GTK_EDITABLE(self->name), 0, -1);
}

/* The object */

GtkWidget *
rp_inspector_new(RpSession *session)
{
  RpInspector *self = g_object_new(RP_TYPE_INSPECTOR, NULL);

  self->session = g_object_ref(session);
  /* The inspector hears of a change before its form does, so the form never shows a stale path. */
  g_signal_connect_object(session, "changed", G_CALLBACK(follow), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "selection-changed", G_CALLBACK(on_selection_changed), self,
                          G_CONNECT_SWAPPED);
  self->form = RP_FORM(rp_form_new(session, NULL));
  gtk_box_append(self->content, GTK_WIDGET(self->form));
  on_selection_changed(self);
  return GTK_WIDGET(self);
}

static gboolean
rp_inspector_grab_focus(GtkWidget *widget)
{
  RpInspector *self = RP_INSPECTOR(widget);

  return (gtk_widget_get_visible(self->name_row) &&
          gtk_widget_grab_focus(GTK_WIDGET(self->name))) ||
         gtk_widget_child_focus(GTK_WIDGET(self->form), GTK_DIR_TAB_FORWARD);
}

static void
rp_inspector_finalize(GObject *object)
{
  RpInspector *self = RP_INSPECTOR(object);

  g_object_unref(self->session);
  g_free(self->path);
  g_free(self->crumbs_path);
  G_OBJECT_CLASS(rp_inspector_parent_class)->finalize(object);
}

static void
rp_inspector_class_init(RpInspectorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = rp_inspector_finalize;
  widget_class->grab_focus = rp_inspector_grab_focus;
  gtk_widget_class_install_action(widget_class, "inspector.duplicate", NULL, on_duplicate);
  gtk_widget_class_install_action(widget_class, "inspector.move-up", NULL, on_move);
  gtk_widget_class_install_action(widget_class, "inspector.move-down", NULL, on_move);
  gtk_widget_class_install_action(widget_class, "inspector.uses", NULL, on_uses);
  gtk_widget_class_install_action(widget_class, "inspector.delete", NULL, on_delete);

  g_type_ensure(RP_TYPE_NAME_ENTRY);
  g_type_ensure(RP_TYPE_PROBLEM_LABEL);
  g_type_ensure(RP_TYPE_STEADY_BOX);
  gtk_widget_class_set_template_from_resource(widget_class, RP_RESOURCE_PATH "forms/inspector.ui");
  gtk_widget_class_bind_template_child(widget_class, RpInspector, crumbs);
  gtk_widget_class_bind_template_child(widget_class, RpInspector, title);
  gtk_widget_class_bind_template_child(widget_class, RpInspector, menu_button);
  gtk_widget_class_bind_template_child(widget_class, RpInspector, menu);
  gtk_widget_class_bind_template_child(widget_class, RpInspector, scroller);
  gtk_widget_class_bind_template_child(widget_class, RpInspector, content);
  gtk_widget_class_bind_template_child(widget_class, RpInspector, help);
  gtk_widget_class_bind_template_child(widget_class, RpInspector, problems);
  gtk_widget_class_bind_template_child(widget_class, RpInspector, name_row);
  gtk_widget_class_bind_template_child(widget_class, RpInspector, name);
}

static void
rp_inspector_init(RpInspector *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  rp_menu_button_offer(GTK_MENU_BUTTON(self->menu_button), self->menu);
}
