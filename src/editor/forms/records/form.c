#include "editor/forms/records/form.h"

#include <glib/gi18n.h>

#include "art/skeleton/name-fields.h"
#include "editor/forms/places/place.h"
#include "editor/forms/records/collection-editor.h"
#include "editor/forms/records/field-row.h"
#include "editor/forms/records/record-editor.h"
#include "editor/widgets/widget.h"

/* The widget for one field, or for the record's other keys if @field is NULL. */
typedef struct {
  const RpField *field;
  GtkWidget *widget;
} Part;

struct _RpForm {
  GtkBox parent_instance;
  RpSession *session;
  char *path;      /* of the record, or of the list that @rows are in */
  GtkBitset *rows; /* NULL for one record */
  GStrv hidden_keys;
  char *revealed_key;

  GArray *parts;
  GtkWidget *fold_button;
  const char *subject; /* of a form within another, or NULL */
  gboolean is_unfolded;
  gboolean keeps_parts; /* an advanced field stays on show when it is unset */
};

G_DEFINE_FINAL_TYPE(RpForm, rp_form, GTK_TYPE_BOX)

static gboolean
is_compact(const RpField *field)
{
  return field != NULL && field->kind != RP_KIND_RECORD &&
         (field->shape == RP_SHAPE_ONE || field->shape == RP_SHAPE_ONE_OR_LIST);
}

/* Which fields to show */

static RpNode *
get_node(RpForm *self)
{
  return rp_path_lookup(rp_session_get_root(self->session), self->path);
}

/* The tables of the bound records, each once. */
static GPtrArray *
list_types(RpForm *self)
{
  GPtrArray *types = g_ptr_array_new();
  const RpNode *list = self->path != NULL ? get_node(self) : NULL;
  const RpType *type = NULL;
  GtkBitsetIter iter;
  guint row;

  if (self->path != NULL && self->rows == NULL)
    type = rp_place_get_type(rp_session_get_root(self->session), self->path);
  if (type != NULL)
    g_ptr_array_add(types, (gpointer)type);
  for (gboolean more = self->rows != NULL && gtk_bitset_iter_init_first(&iter, self->rows, &row);
       more; more = gtk_bitset_iter_next(&iter, &row)) {
    type = rp_node_get_record_type(rp_node_get_nth(list, row));
    if (type != NULL && !g_ptr_array_find(types, type, NULL))
      g_ptr_array_add(types, (gpointer)type);
  }
  return types;
}

static gboolean
applies(RpForm *self, const GPtrArray *types, const RpField *field)
{
  for (guint i = 1; i < types->len; i++) {
    if (!rp_fields_are_alike(field, rp_type_find_field(types->pdata[i], field->key)))
      return FALSE;
  }
  return !g_strv_contains((const char *const *)self->hidden_keys, field->key) &&
         (self->rows == NULL || is_compact(field));
}

/* A line adapts to any field of its key, so it serves the next record too. */
static Part *
find_part(GArray *parts, const RpField *field)
{
  for (guint i = 0; i < parts->len; i++) {
    Part *part = &g_array_index(parts, Part, i);

    if (part->widget != NULL &&
        (part->field == field || (is_compact(part->field) && is_compact(field) &&
                                  g_str_equal(part->field->key, field->key))))
      return part;
  }
  return NULL;
}

static gboolean
has_other_keys(const RpNode *record)
{
  for (guint i = 0; i < rp_node_get_length(record); i++) {
    if (rp_record_is_own_key(record, i))
      return TRUE;
  }
  return FALSE;
}

/* A skin is seldom needed, but must be found at once where there are some to choose from. */
static gboolean
has_skeleton_choice(RpForm *self, const RpField *field)
{
  g_autofree char *path = NULL;
  g_auto(GStrv) names = NULL;

  if (self->rows != NULL || !rp_field_names_skeleton_part(field))
    return FALSE;
  path = rp_path_join(self->path, field->key, NULL);
  names = rp_skeleton_offer_names(rp_session_get_art(self->session),
                                  rp_session_get_root(self->session), path);
  return g_strv_length(names) > 1;
}

static gboolean
can_fold(RpForm *self, const RpField *field)
{
  const RpNode *node = get_node(self);
  const RpNode *record =
      self->rows != NULL ? rp_node_get_nth(node, gtk_bitset_get_minimum(self->rows)) : node;

  if (field == NULL)
    return !has_other_keys(record);
  return field->advanced && rp_node_get(record, field->key) == NULL &&
         g_strcmp0(field->key, self->revealed_key) != 0 && !has_skeleton_choice(self, field);
}

/* The fields that apply, the advanced ones last; and then NULL if there can be other keys. */
static GPtrArray *
list_fields(RpForm *self)
{
  g_autoptr(GPtrArray) types = list_types(self);
  const RpType *type = types->len > 0 ? types->pdata[0] : NULL;
  GPtrArray *fields = g_ptr_array_new();

  if (type == NULL)
    return fields;
  for (int advanced = FALSE; advanced <= TRUE; advanced++) {
    for (const RpField *field = type->fields; field->key != NULL; field++) {
      if (field->advanced == advanced && applies(self, types, field))
        g_ptr_array_add(fields, (gpointer)field);
    }
  }
  if (self->rows == NULL && (type->open || has_other_keys(get_node(self))))
    g_ptr_array_add(fields, NULL);
  return fields;
}

/* The widgets */

static GtkWidget *
new_widget(RpForm *self, const RpField *field)
{
  if (is_compact(field))
    return rp_field_row_new(self->session);
  if (field != NULL && field->shape == RP_SHAPE_ONE)
    return rp_record_editor_new(self->session, field);
  return rp_collection_editor_new(self->session, field);
}

static void
bind_part(RpForm *self, const Part *part)
{
  const char *key = part->field != NULL ? part->field->key : NULL;
  g_autofree char *path = rp_path_join(self->path, key, NULL);
  gboolean is_revealed = key != NULL && g_strcmp0(key, self->revealed_key) == 0;

  if (self->rows != NULL)
    rp_slot_bind_rows(rp_field_row_get_slot(RP_FIELD_ROW(part->widget)), self->path, self->rows,
                      key);
  else if (RP_IS_FIELD_ROW(part->widget))
    rp_slot_bind(rp_field_row_get_slot(RP_FIELD_ROW(part->widget)), path);
  else if (RP_IS_RECORD_EDITOR(part->widget))
    rp_record_editor_bind(RP_RECORD_EDITOR(part->widget), path);
  else
    rp_collection_editor_bind(RP_COLLECTION_EDITOR(part->widget), path);
  rp_widget_set_css_class(part->widget, "revealed", is_revealed);
}

/* Shows @field after the parts so far, with its widget from @spare if there is one. */
static void
place_part(RpForm *self, const RpField *field, GArray *spare)
{
  Part *found = find_part(spare, field);
  Part part = { field, found != NULL ? g_steal_pointer(&found->widget) : new_widget(self, field) };
  GtkWidget *previous =
      self->parts->len > 0 ? g_array_index(self->parts, Part, self->parts->len - 1).widget : NULL;

  if (found == NULL)
    gtk_box_insert_child_after(GTK_BOX(self), part.widget, previous);
  else if (gtk_widget_get_prev_sibling(part.widget) != previous)
    gtk_box_reorder_child_after(GTK_BOX(self), part.widget, previous);
  g_array_append_val(self->parts, part);
  bind_part(self, &part);
}

static void
update_fold_button(RpForm *self, guint n_folded, guint n_foldable)
{
  g_autofree char *more =
      self->subject != NULL
          ? g_strdup_printf(_("More of “%s”"), self->subject)
          : g_strdup_printf(ngettext("Show %u More Field", "Show %u More Fields", n_folded),
                            n_folded);
  const char *label = self->is_unfolded ? _("Show Fewer Fields") : more;

  if (g_strcmp0(gtk_button_get_label(GTK_BUTTON(self->fold_button)), label) != 0)
    gtk_button_set_label(GTK_BUTTON(self->fold_button), label);
  gtk_widget_set_visible(self->fold_button, (self->is_unfolded ? n_foldable : n_folded) > 0);
}

static void
update(RpForm *self)
{
  g_autoptr(GPtrArray) fields = list_fields(self);
  g_autoptr(GArray) spare = self->parts;
  guint n_foldable = 0;

  self->parts = g_array_new(FALSE, FALSE, sizeof(Part));
  for (guint i = 0; i < fields->len; i++) {
    const RpField *field = fields->pdata[i];
    gboolean is_foldable = can_fold(self, field);

    n_foldable += is_foldable;
    if (!is_foldable || self->is_unfolded || (self->keeps_parts && find_part(spare, field) != NULL))
      place_part(self, field, spare);
  }
  for (guint i = 0; i < spare->len; i++) {
    if (g_array_index(spare, Part, i).widget != NULL)
      gtk_box_remove(GTK_BOX(self), g_array_index(spare, Part, i).widget);
  }
  update_fold_button(self, fields->len - self->parts->len, n_foldable);
  self->keeps_parts = TRUE;
}

static void
on_fold_clicked(RpForm *self)
{
  self->is_unfolded = !self->is_unfolded;
  self->keeps_parts = FALSE;
  update(self);
}

/* Binding */

/* Shows the fields that @rows of the list at @list_path share, and edits them all at once. */
static void
bind_rows(RpForm *self, const char *list_path, GtkBitset *rows)
{
  g_autofree char *old_path = self->path;
  g_autoptr(GtkBitset) old_rows = self->rows;

  self->path = g_strdup(list_path);
  self->rows = rows != NULL ? gtk_bitset_copy(rows) : NULL;
  if (g_strcmp0(old_path, list_path) == 0 &&
      (rows == NULL ? old_rows == NULL : old_rows != NULL && gtk_bitset_equals(old_rows, rows)))
    return;
  g_clear_pointer(&self->revealed_key, g_free);
  self->keeps_parts = FALSE;
  update(self);
}

void
rp_form_bind(RpForm *self, const char *path)
{
  bind_rows(self, path, NULL);
}

void
rp_form_bind_without(RpForm *self, const char *path, GtkBitset *rows, const char *keys)
{
  g_strfreev(self->hidden_keys);
  self->hidden_keys = g_strsplit(keys != NULL ? keys : "", " ", -1);
  bind_rows(self, path, rows);
}

void
rp_form_set_hidden_keys(RpForm *self, const char *keys)
{
  rp_form_bind_without(self, self->path, self->rows, keys);
  update(self);
}

GtkWidget *
rp_form_reveal(RpForm *self, const char *path)
{
  gboolean is_within =
      self->path != NULL && self->rows == NULL && rp_path_is_within(path, self->path);
  g_auto(GStrv) keys = rp_path_split(is_within ? path + strlen(self->path) : "");

  if (g_strcmp0(self->revealed_key, keys[0]) != 0) {
    g_free(self->revealed_key);
    self->revealed_key = g_strdup(keys[0]);
    update(self);
  }
  for (guint i = 0; i < self->parts->len; i++) {
    const Part *part = &g_array_index(self->parts, Part, i);

    if (part->field != NULL && g_strcmp0(part->field->key, keys[0]) == 0)
      return part->widget;
  }
  return NULL;
}

/* The object */

void
rp_form_set_subject(RpForm *self, const char *subject)
{
  self->subject = subject;
}

GtkWidget *
rp_form_new(RpSession *session, const char *path)
{
  RpForm *self = g_object_new(RP_TYPE_FORM, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

  self->session = g_object_ref(session);
  g_signal_connect_object(session, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  rp_form_bind(self, path);
  return GTK_WIDGET(self);
}

static void
rp_form_finalize(GObject *object)
{
  RpForm *self = RP_FORM(object);

  g_object_unref(self->session);
  g_clear_pointer(&self->rows, gtk_bitset_unref);
  g_array_unref(self->parts);
  g_strfreev(self->hidden_keys);
  g_free(self->revealed_key);
  g_free(self->path);
  G_OBJECT_CLASS(rp_form_parent_class)->finalize(object);
}

static void
rp_form_class_init(RpFormClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = rp_form_finalize;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "form");
}

static void
rp_form_init(RpForm *self)
{
  self->parts = g_array_new(FALSE, FALSE, sizeof(Part));
  self->hidden_keys = g_new0(char *, 1);
  self->fold_button = g_object_new(GTK_TYPE_BUTTON, "has-frame", FALSE, "visible", FALSE, NULL);
  gtk_widget_add_css_class(self->fold_button, "fold");
  gtk_widget_add_css_class(GTK_WIDGET(self), "dense");
  g_signal_connect_swapped(self->fold_button, "clicked", G_CALLBACK(on_fold_clicked), self);
  gtk_box_append(GTK_BOX(self), self->fold_button);
}
