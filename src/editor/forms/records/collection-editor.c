#include "editor/forms/records/collection-editor.h"

#include <glib/gi18n.h>

#include "editor/editor.h"
#include "editor/forms/pickers/picker.h"
#include "editor/forms/places/named-things.h"
#include "editor/forms/places/place.h"
#include "editor/forms/places/problem-label.h"
#include "editor/forms/records/collection-item.h"
#include "editor/widgets/steady-box.h"
#include "editor/widgets/widget.h"
#include "model/editing/edits.h"
#include "model/editing/offers.h"

/* A long list shows a page at a time, so that selecting its owner stays quick. */
#define PAGE_LENGTH 16

struct _RpCollectionEditor {
  GtkBox parent_instance;
  GtkBox *header;
  GtkLabel *title;
  GtkLabel *help;
  RpProblemLabel *problems;
  GtkBox *items;
  GtkWidget *pager;
  GtkLabel *page_label;

  RpSession *session;
  const RpField *field;
  char *path;
  guint page;
};

G_DEFINE_FINAL_TYPE(RpCollectionEditor, rp_collection_editor, GTK_TYPE_BOX)

static RpNode *
get_node(RpCollectionEditor *self)
{
  return rp_path_lookup(rp_session_get_root(self->session), self->path);
}

/* The indexes of the children that are items. */
static GArray *
list_items(RpCollectionEditor *self)
{
  const RpNode *node = get_node(self);
  GArray *indexes = g_array_new(FALSE, FALSE, sizeof(guint));

  for (guint i = 0; i < rp_node_get_length(node); i++) {
    if (self->field != NULL || rp_record_is_own_key(node, i))
      g_array_append_val(indexes, i);
  }
  return indexes;
}

static void
update_pager(RpCollectionEditor *self, guint first, guint end, guint n_items)
{
  /* Translators: which items of a long list are on show, as in "17–32 of 500". */
  g_autofree char *text = g_strdup_printf(_("%u–%u of %u"), first + 1, end, n_items);

  gtk_label_set_label(self->page_label, text);
  gtk_widget_set_visible(self->pager, n_items > PAGE_LENGTH);
}

/* Widgets are kept and bound anew, so that the one with the focus stays. */
static void
update(RpCollectionEditor *self)
{
  g_autoptr(GArray) indexes = list_items(self);
  GtkWidget *item = gtk_widget_get_first_child(GTK_WIDGET(self->items));
  guint first, end;

  self->page = MIN(self->page, (MAX(indexes->len, 1) - 1) / PAGE_LENGTH);
  first = self->page * PAGE_LENGTH;
  end = MIN(first + PAGE_LENGTH, indexes->len);
  for (guint i = first; i < end; i++) {
    g_autofree char *path =
        rp_path_nth(self->path, get_node(self), g_array_index(indexes, guint, i));

    if (item == NULL) {
      item = rp_collection_item_new(self->session, self->field);
      gtk_box_append(self->items, item);
    }
    rp_collection_item_bind(RP_COLLECTION_ITEM(item), path);
    item = gtk_widget_get_next_sibling(item);
  }
  while (item != NULL) {
    GtkWidget *next = gtk_widget_get_next_sibling(item);

    if (rp_widget_contains_focus(item))
      gtk_widget_child_focus(GTK_WIDGET(self->header), GTK_DIR_TAB_FORWARD);
    gtk_box_remove(self->items, item);
    item = next;
  }
  update_pager(self, first, end, indexes->len);
}

void
rp_collection_editor_bind(RpCollectionEditor *self, const char *path)
{
  if (g_strcmp0(self->path, path) != 0) {
    g_free(self->path);
    self->path = g_strdup(path);
    self->page = 0;
    rp_problem_label_bind(self->problems, self->session, self->field != NULL ? path : NULL,
                          RP_PROBLEMS_AT);
  }
  update(self);
}

static void
on_previous_page(RpCollectionEditor *self)
{
  self->page = MAX(self->page, 1) - 1;
  update(self);
}

static void
on_next_page(RpCollectionEditor *self)
{
  self->page++;
  update(self);
}

/* Adding */

static void
focus_item(RpCollectionEditor *self, guint index)
{
  g_autoptr(GArray) indexes = list_items(self);
  guint position = 0;
  GtkWidget *item;

  while (position < indexes->len && g_array_index(indexes, guint, position) != index)
    position++;
  self->page = position / PAGE_LENGTH;
  update(self);
  item = gtk_widget_get_first_child(GTK_WIDGET(self->items));
  for (guint i = 0; item != NULL && i < position % PAGE_LENGTH; i++)
    item = gtk_widget_get_next_sibling(item);
  if (item != NULL)
    rp_collection_item_focus_value(RP_COLLECTION_ITEM(item));
}

/* A new reference names the first thing that it could, so that it is not born dangling. */
static RpNode *
new_value(RpCollectionEditor *self, const char *path)
{
  g_auto(GStrv) names = NULL;

  if (self->field == NULL)
    return rp_node_new_int(0);
  if (self->field->kind == RP_KIND_REFERENCE)
    names = rp_offers_list_values(rp_session_get_root(self->session), path);
  return names != NULL && names[0] != NULL ? rp_node_new_text(names[0])
                                           : rp_edit_new_value(self->field);
}

static void
on_add(RpCollectionEditor *self)
{
  guint length = rp_node_get_length(get_node(self));
  g_autofree char *path = rp_path_index(self->path, length);
  RpNode *root = rp_session_get_root(self->session);

  if (rp_field_is_map(self->field)) {
    rp_thing_add(GTK_WIDGET(self), self->session, self->path, NULL, NULL);
  } else if (self->field->kind == RP_KIND_RECORD) {
    rp_session_commit_selecting(self->session, rp_path_replace(root, path, new_value(self, path)),
                                _("Add"), path);
  } else {
    rp_session_set(self->session, path, new_value(self, path), _("Add"), NULL);
    focus_item(self, length);
  }
}

typedef struct {
  RpNode *root;
  RpNames names;
  char *path;
} NameQuery;

static void
name_query_free(NameQuery *query)
{
  rp_node_unref(query->root);
  g_free(query->path);
  g_free(query);
}

static void
list_names_in_task(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const NameQuery *query = data;
  g_auto(GStrv) names = rp_offers_list_names(query->root, query->names, query->path);
  const RpNode *map = rp_path_lookup(query->root, query->path);
  GArray *options = rp_options_new();

  for (char **name = names; *name != NULL; name++) {
    if (rp_node_get(map, *name) == NULL)
      rp_options_add(options, *name, NULL, NULL);
  }
  g_task_return_pointer(task, options, (GDestroyNotify)g_array_unref);
}

static void
on_names_listed(GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr(RpPicker) picker = user_data;

  rp_picker_set_options(picker, g_task_propagate_pointer(G_TASK(result), NULL));
}

/* Finding the names in use takes a pass over the project, so they follow the open list. */
static void
on_fill_names(RpCollectionEditor *self, GArray *options, RpPicker *picker)
{
  g_autoptr(GTask) task = NULL;
  NameQuery *query;

  if (self->field == NULL || self->field->keys == RP_NAMES_NONE)
    return;
  query = g_new(NameQuery, 1);
  *query = (NameQuery){ rp_node_ref(rp_session_get_root(self->session)), self->field->keys,
                        g_strdup(self->path) };
  task = g_task_new(NULL, NULL, on_names_listed, g_object_ref(picker));
  g_task_set_task_data(task, query, (GDestroyNotify)name_query_free);
  rp_session_run_pass(self->session, task, list_names_in_task);
}

static void
on_name_chosen(RpCollectionEditor *self, const char *name)
{
  g_autofree char *path = rp_path_join(self->path, name, NULL);
  g_autofree char *folded = g_ascii_strdown(name, -1);

  /* The keys of commands are read in any letter case. */
  if (self->field == NULL &&
      rp_type_find_field(rp_node_get_record_type(get_node(self)), folded) != NULL) {
    rp_session_tell(self->session, _("That key already has a field of its own"));
    return;
  }
  if (rp_node_get(get_node(self), name) == NULL)
    rp_session_set(self->session, path, new_value(self, path), _("Add"), NULL);
  focus_item(self, rp_node_find_key(get_node(self), name));
}

static GtkWidget *
new_add_button(RpCollectionEditor *self)
{
  g_autofree char *label = g_strdup_printf(_("Add to %s"), gtk_label_get_text(self->title));
  gboolean asks_name =
      self->field == NULL || (rp_field_is_map(self->field) && self->field->kind != RP_KIND_RECORD);
  GtkWidget *widget =
      asks_name ? GTK_WIDGET(rp_picker_new(label, RP_PICKER_TAKES_NEW)) : gtk_button_new();
  gpointer button = asks_name ? (gpointer)rp_picker_get_button(RP_PICKER(widget)) : widget;

  g_object_set(button, "icon-name", "list-add-symbolic", "has-frame", FALSE, "tooltip-text", label,
               NULL);
  rp_widget_set_accessible_label(button, label);
  if (asks_name) {
    g_signal_connect_swapped(widget, "fill", G_CALLBACK(on_fill_names), self);
    g_signal_connect_swapped(widget, "chosen", G_CALLBACK(on_name_chosen), self);
  } else {
    g_signal_connect_swapped(widget, "clicked", G_CALLBACK(on_add), self);
  }
  return widget;
}

/* The object */

GtkWidget *
rp_collection_editor_new(RpSession *session, const RpField *field)
{
  RpCollectionEditor *self = g_object_new(RP_TYPE_COLLECTION_EDITOR, NULL);

  self->session = g_object_ref(session);
  self->field = field;
  gtk_label_set_text(self->title, field != NULL ? _(field->label) : _("Other keys"));
  gtk_label_set_text(self->help,
                     field != NULL ? _(field->help) : _("Your own values, which are kept as is."));
  gtk_box_append(self->header, new_add_button(self));
  return GTK_WIDGET(self);
}

static void
rp_collection_editor_finalize(GObject *object)
{
  RpCollectionEditor *self = RP_COLLECTION_EDITOR(object);

  g_object_unref(self->session);
  g_free(self->path);
  G_OBJECT_CLASS(rp_collection_editor_parent_class)->finalize(object);
}

static void
rp_collection_editor_class_init(RpCollectionEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = rp_collection_editor_finalize;
  g_type_ensure(RP_TYPE_PROBLEM_LABEL);
  g_type_ensure(RP_TYPE_STEADY_BOX);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RP_RESOURCE_PATH "forms/collection-editor.ui");
  gtk_widget_class_bind_template_child(widget_class, RpCollectionEditor, header);
  gtk_widget_class_bind_template_child(widget_class, RpCollectionEditor, title);
  gtk_widget_class_bind_template_child(widget_class, RpCollectionEditor, help);
  gtk_widget_class_bind_template_child(widget_class, RpCollectionEditor, problems);
  gtk_widget_class_bind_template_child(widget_class, RpCollectionEditor, items);
  gtk_widget_class_bind_template_child(widget_class, RpCollectionEditor, pager);
  gtk_widget_class_bind_template_child(widget_class, RpCollectionEditor, page_label);
  gtk_widget_class_bind_template_callback(widget_class, on_previous_page);
  gtk_widget_class_bind_template_callback(widget_class, on_next_page);
}

static void
rp_collection_editor_init(RpCollectionEditor *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
