#include "editor/forms/controls/field-editor.h"

#include <glib/gi18n.h>

#include "art/skeleton/name-fields.h"
#include "editor/forms/controls/control.h"
#include "editor/widgets/popovers.h"

struct _RpFieldEditor {
  AdwBin parent_instance;
  RpSlot *slot;
  const RpField *field; /* that the child was made for */
  const RpControl *control;
  GtkLabel *note; /* may be NULL */
};

G_DEFINE_FINAL_TYPE(RpFieldEditor, rp_field_editor, ADW_TYPE_BIN)

static void
show_summary(GtkLabel *label, RpSlot *slot)
{
  guint n_items = rp_node_get_length(rp_slot_get_value(slot));
  g_autofree char *text = g_strdup_printf(ngettext("%u item", "%u items", n_items), n_items);

  gtk_label_set_text(label, rp_slot_is_mixed(slot) ? _("Mixed") : text);
}

static GtkWidget *
create_summary(RpSlot *slot)
{
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "sensitive", FALSE, NULL);

  g_signal_connect_object(slot, "changed", G_CALLBACK(show_summary), label, G_CONNECT_SWAPPED);
  show_summary(GTK_LABEL(label), slot);
  return label;
}

static const RpControl summary_control = { create_summary };

static const RpControl *
choose_control(RpSlot *slot)
{
  const RpField *field = rp_slot_get_field(slot);
  gboolean is_item = rp_slot_is_item(slot);

  if (rp_slot_get_path(slot) == NULL)
    return NULL;
  if (field->shape == RP_SHAPE_ONE_OR_LIST && !is_item)
    return field->refers != RP_NAMES_NONE ? &rp_pick_control : &rp_text_control;
  if (field->kind == RP_KIND_CURVE)
    return &rp_curve_control;
  if (field->kind == RP_KIND_RECORD || (field->shape != RP_SHAPE_ONE && !is_item) ||
      (field->kind != RP_KIND_POINT && rp_node_get_kind(rp_slot_get_value(slot)) >= RP_NODE_LIST))
    return &summary_control;
  if (field->kind == RP_KIND_CHOICE || field->kind == RP_KIND_REFERENCE ||
      rp_slot_get_variants(slot) != NULL || rp_field_names_skeleton_part(field))
    return &rp_pick_control;
  return field->kind == RP_KIND_BOOL ? &rp_check_control : &rp_text_control;
}

static void
update_control(RpFieldEditor *self)
{
  const RpField *field = rp_slot_get_field(self->slot);
  const RpControl *control = choose_control(self->slot);
  gboolean picks_variant = control != NULL && rp_slot_get_variants(self->slot) != NULL;

  /* Each variant has its own row for the field that picks it, and one control serves them all. */
  if (control == self->control &&
      (field == self->field || (picks_variant && rp_fields_are_alike(field, self->field))))
    return;
  self->field = field;
  self->control = control;
  adw_bin_set_child(ADW_BIN(self), control != NULL ? control->create(self->slot) : NULL);
}

static void
on_done(RpFieldEditor *self)
{
  g_signal_emit_by_name(self, "done");
}

static void
show_note(RpFieldEditor *self)
{
  gboolean is_fault;
  const char *note = rp_slot_get_note(self->slot, &is_fault);

  if (self->note == NULL) {
    rp_bubble_set(GTK_WIDGET(self), NULL, is_fault ? note : NULL);
    return;
  }
  gtk_label_set_text(self->note, note);
  gtk_widget_set_visible(GTK_WIDGET(self->note), note != NULL);
  gtk_widget_set_css_classes(GTK_WIDGET(self->note),
                             (const char *[]){ "caption", is_fault ? "error" : "accent", NULL });
}

GtkWidget *
rp_field_editor_make_note(RpFieldEditor *self)
{
  g_set_weak_pointer(&self->note, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE,
                                               "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL));
  show_note(self);
  return GTK_WIDGET(self->note);
}

void
rp_field_editor_bind(RpFieldEditor *self, const char *path)
{
  rp_slot_bind(self->slot, path);
}

void
rp_field_editor_bind_rows(RpFieldEditor *self, const char *list_path, GtkBitset *rows,
                          const char *key)
{
  rp_slot_bind_rows(self->slot, list_path, rows, key);
}

void
rp_field_editor_start(RpFieldEditor *self, const char *typed)
{
  g_autoptr(GtkWidget) child = NULL;

  if (self->control == NULL || self->control->start == NULL)
    return;
  child = g_object_ref(adw_bin_get_child(ADW_BIN(self)));
  self->control->start(child, typed);
}

RpSlot *
rp_field_editor_get_slot(RpFieldEditor *self)
{
  return self->slot;
}

GtkWidget *
rp_field_editor_new(RpSession *session)
{
  RpFieldEditor *self = g_object_new(RP_TYPE_FIELD_EDITOR, "valign", GTK_ALIGN_CENTER, NULL);

  self->slot = rp_slot_new(session);
  g_signal_connect_object(self->slot, "changed", G_CALLBACK(update_control), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->slot, "note-changed", G_CALLBACK(show_note), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->slot, "done", G_CALLBACK(on_done), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET(self);
}

static void
rp_field_editor_finalize(GObject *object)
{
  g_clear_weak_pointer(&RP_FIELD_EDITOR(object)->note);
  g_object_unref(RP_FIELD_EDITOR(object)->slot);
  G_OBJECT_CLASS(rp_field_editor_parent_class)->finalize(object);
}

static void
rp_field_editor_class_init(RpFieldEditorClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = rp_field_editor_finalize;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "field-editor");
  g_signal_new("done", RP_TYPE_FIELD_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               0);
}

static void
rp_field_editor_init(RpFieldEditor *self)
{
  gtk_widget_add_css_class(GTK_WIDGET(self), "dense");
}
