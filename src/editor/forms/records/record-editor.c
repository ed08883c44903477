#include "editor/forms/records/record-editor.h"

#include <glib/gi18n.h>

#include "editor/editor.h"
#include "editor/forms/records/form.h"
#include "editor/widgets/widget.h"
#include "model/editing/edits.h"

struct _RpRecordEditor {
  GtkBox parent_instance;
  GtkLabel *title;
  GtkLabel *help;
  GtkSwitch *toggle;
  RpForm *form;
  RpSession *session;
  const RpField *field;
  char *path;
};

G_DEFINE_FINAL_TYPE(RpRecordEditor, rp_record_editor, GTK_TYPE_BOX)

static gboolean
is_present(RpRecordEditor *self)
{
  return rp_path_lookup(rp_session_get_root(self->session), self->path) != NULL;
}

static void
on_toggled(RpRecordEditor *self)
{
  gboolean is_on = gtk_switch_get_active(self->toggle);
  g_autofree char *label = g_strdup_printf(_("Change “%s”"), _(self->field->label));
  g_autofree char *path = g_strdup(self->path);

  if (is_on != is_present(self))
    rp_session_set(self->session, path, is_on ? rp_edit_new_value(self->field) : NULL, label, NULL);
}

void
rp_record_editor_bind(RpRecordEditor *self, const char *path)
{
  gboolean is_shown;

  g_free(self->path);
  self->path = g_strdup(path);
  is_shown = !self->field->optional || is_present(self);
  gtk_switch_set_active(self->toggle, is_present(self));
  rp_form_bind(self->form, is_shown ? path : NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->form), is_shown);
}

GtkWidget *
rp_record_editor_new(RpSession *session, const RpField *field)
{
  RpRecordEditor *self = g_object_new(RP_TYPE_RECORD_EDITOR, NULL);

  self->session = g_object_ref(session);
  self->field = field;
  self->form = RP_FORM(rp_form_new(session, NULL));
  rp_form_set_subject(self->form, _(field->label));
  gtk_label_set_text(self->title, _(field->label));
  gtk_label_set_text(self->help, _(field->help));
  gtk_widget_set_visible(GTK_WIDGET(self->toggle), field->optional);
  rp_widget_set_accessible_label(self->toggle, _(field->label));
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->form));
  return GTK_WIDGET(self);
}

static void
rp_record_editor_finalize(GObject *object)
{
  RpRecordEditor *self = RP_RECORD_EDITOR(object);

  g_object_unref(self->session);
  g_free(self->path);
  G_OBJECT_CLASS(rp_record_editor_parent_class)->finalize(object);
}

static void
rp_record_editor_class_init(RpRecordEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = rp_record_editor_finalize;
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RP_RESOURCE_PATH "forms/record-editor.ui");
  gtk_widget_class_bind_template_child(widget_class, RpRecordEditor, title);
  gtk_widget_class_bind_template_child(widget_class, RpRecordEditor, help);
  gtk_widget_class_bind_template_child(widget_class, RpRecordEditor, toggle);
  gtk_widget_class_bind_template_callback(widget_class, on_toggled);
}

static void
rp_record_editor_init(RpRecordEditor *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
