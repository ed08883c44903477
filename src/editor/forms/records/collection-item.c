#include "editor/forms/records/collection-item.h"

#include <glib/gi18n.h>

#include "editor/forms/controls/field-editor.h"
#include "editor/forms/places/name-entry.h"
#include "editor/forms/places/named-things.h"
#include "editor/forms/places/place.h"
#include "editor/forms/places/problem-label.h"
#include "editor/widgets/steady-box.h"
#include "editor/widgets/widget.h"

struct _RpCollectionItem {
  GtkBox parent_instance;
  RpSession *session;
  char *path;
  RpNode *node; /* as last shown */
  GtkWidget *remove_button;
  RpProblemLabel *problems;
  /* Which of these there are depends on the field */
  GtkWidget *open_button;
  GtkLabel *title;
  GtkLabel *summary;
  RpNameEntry *name;
  RpFieldEditor *editor;
};

G_DEFINE_FINAL_TYPE(RpCollectionItem, rp_collection_item, GTK_TYPE_BOX)

static void
on_open(RpCollectionItem *self)
{
  g_autofree char *path = g_strdup(self->path);

  rp_session_select(self->session, path);
}

static void
on_remove(RpCollectionItem *self)
{
  g_autofree char *path = g_strdup(self->path);

  if (self->editor == NULL)
    rp_thing_delete(GTK_WIDGET(self), self->session, path);
  else
    rp_session_set(self->session, path, NULL, _("Remove"), NULL);
}

static void
set_label(gpointer widget, char *label)
{
  rp_widget_set_accessible_label(widget, label);
  g_free(label);
}

static void
show_record(RpCollectionItem *self, const char *label)
{
  g_autofree char *summary = rp_record_summarize(self->node);

  gtk_label_set_text(self->summary, summary);
  set_label(self->open_button, g_strdup_printf(_("Edit %s"), label));
}

/* The heading of a list of plain values says what they are, so their number is enough. */
static void
show_title(RpCollectionItem *self, const char *label)
{
  g_autofree char *list_path = rp_path_get_parent(self->path);
  g_autofree char *number = g_strdup_printf("%d", rp_path_get_row(self->path, list_path) + 1);
  const RpNode *list = rp_path_lookup(rp_session_get_root(self->session), list_path);

  gtk_label_set_text(
      self->title, self->editor != NULL && rp_node_get_kind(list) == RP_NODE_LIST ? number : label);
}

void
rp_collection_item_bind(RpCollectionItem *self, const char *path)
{
  RpNode *root = rp_session_get_root(self->session);
  RpNode *node = rp_path_lookup(root, path);
  g_autofree char *label = NULL;

  if (node == self->node && g_strcmp0(path, self->path) == 0)
    return;
  g_free(self->path);
  rp_node_unref(self->node);
  self->path = g_strdup(path);
  self->node = rp_node_ref(node);
  label = rp_place_get_label(root, path);
  if (self->editor != NULL)
    rp_field_editor_bind(self->editor, path);
  else
    show_record(self, label);
  if (self->name != NULL) {
    rp_name_entry_bind(self->name, self->session, path);
    set_label(self->name, g_strdup_printf(_("Name of %s"), label));
  } else {
    show_title(self, label);
  }
  set_label(self->remove_button, g_strdup_printf(_("Remove %s"), label));
  rp_problem_label_bind(self->problems, self->session, path,
                        self->editor != NULL ? RP_PROBLEMS_WITHIN : RP_PROBLEMS_BADGE);
}

void
rp_collection_item_focus_value(RpCollectionItem *self)
{
  rp_field_editor_start(self->editor, NULL);
}

static GtkLabel *
append_label(GtkBox *box, const char *css_class)
{
  GtkWidget *label =
      g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class(label, css_class);
  gtk_box_append(box, label);
  return GTK_LABEL(label);
}

static void
build_for_record(RpCollectionItem *self, GtkBox *line)
{
  GtkBox *face = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));

  self->title = append_label(face, "item-title");
  self->summary = append_label(face, "detail");
  g_object_set(self->summary, "hexpand", TRUE, "max-width-chars", 1, NULL);
  gtk_box_append(face, GTK_WIDGET(self->problems));
  gtk_box_append(face, gtk_image_new_from_icon_name("go-next-symbolic"));
  self->open_button =
      g_object_new(GTK_TYPE_BUTTON, "child", face, "hexpand", TRUE, "focus-on-click", FALSE, NULL);
  g_signal_connect_swapped(self->open_button, "clicked", G_CALLBACK(on_open), self);
  gtk_box_append(line, self->open_button);
}

static void
build_for_value(RpCollectionItem *self, GtkBox *line, const RpField *field)
{
  GtkBox *remarks = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));

  if (field != NULL && rp_field_is_map(field)) {
    self->name = g_object_new(RP_TYPE_NAME_ENTRY, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->name), "item-name");
    gtk_box_append(line, GTK_WIDGET(self->name));
  } else {
    self->title = append_label(line, field != NULL ? "item-number" : "field-label");
    gtk_label_set_max_width_chars(self->title, 1);
    gtk_label_set_ellipsize(self->title, PANGO_ELLIPSIZE_MIDDLE);
  }
  self->editor = RP_FIELD_EDITOR(rp_field_editor_new(self->session));
  gtk_widget_set_hexpand(GTK_WIDGET(self->editor), TRUE);
  gtk_box_append(line, GTK_WIDGET(self->editor));
  gtk_box_append(remarks, rp_field_editor_make_note(self->editor));
  gtk_box_append(remarks, GTK_WIDGET(self->problems));
  gtk_box_append(GTK_BOX(self), g_object_new(RP_TYPE_STEADY_BOX, "child", remarks, NULL));
}

GtkWidget *
rp_collection_item_new(RpSession *session, const RpField *field)
{
  RpCollectionItem *self =
      g_object_new(RP_TYPE_COLLECTION_ITEM, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  GtkBox *line = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4));

  self->session = g_object_ref(session);
  self->problems = g_object_new(RP_TYPE_PROBLEM_LABEL, NULL);
  self->remove_button = g_object_new(GTK_TYPE_BUTTON, "icon-name", "list-remove-symbolic",
                                     "has-frame", FALSE, "tooltip-text", _("Remove"), NULL);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(line));
  if (field != NULL && field->kind == RP_KIND_RECORD)
    build_for_record(self, line);
  else
    build_for_value(self, line, field);
  g_signal_connect_swapped(self->remove_button, "clicked", G_CALLBACK(on_remove), self);
  gtk_box_append(line, self->remove_button);
  return GTK_WIDGET(self);
}

static void
rp_collection_item_finalize(GObject *object)
{
  RpCollectionItem *self = RP_COLLECTION_ITEM(object);

  g_object_unref(self->session);
  rp_node_unref(self->node);
  g_free(self->path);
  G_OBJECT_CLASS(rp_collection_item_parent_class)->finalize(object);
}

static void
rp_collection_item_class_init(RpCollectionItemClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = rp_collection_item_finalize;
}

static void
rp_collection_item_init(RpCollectionItem *self)
{
}
