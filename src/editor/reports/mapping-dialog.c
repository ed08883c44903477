#include "editor/reports/mapping-dialog.h"

#include <glib/gi18n.h>

#include "editor/editor.h"
#include "editor/reports/file-preview.h"
#include "editor/reports/mapping-form.h"
#include "editor/reports/report-scratch.h"
#include "editor/widgets/dialogs.h"
#include "model/editing/edits.h"

struct _RpMappingDialog {
  AdwWindow parent_instance;
  AdwWindowTitle *title;
  RpMappingForm *form;
  RpFilePreview *preview;
  GtkCheckButton *keep;
  RpSession *session;
  GFile *file;
  char *mapping_name; /* of the project's mapping that is being edited, or NULL */
  GCancellable *trying;
  RpMappingTrial *trial; /* the latest that has finished */
};

G_DEFINE_FINAL_TYPE(RpMappingDialog, rp_mapping_dialog, ADW_TYPE_WINDOW)

static void
show_trial(RpMappingDialog *self)
{
  const RpMappingTrial *trial = self->trial;
  RpNode *battle;

  gtk_widget_set_sensitive(GTK_WIDGET(self->form), trial->report != NULL);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "mapping.accept", trial->read != NULL);
  if (trial->report != NULL)
    rp_mapping_form_show(self->form, trial);
  if (trial->read == NULL) {
    rp_file_preview_show_error(self->preview, trial->error);
    return;
  }
  battle = rp_node_get(rp_node_get(trial->read->root, "battles"), trial->read->battle);
  rp_file_preview_show(self->preview, rp_node_get(battle, "cast"), rp_node_get(battle, "commands"),
                       NULL, trial->verdict, trial->warning);
  if (trial->agrees)
    rp_file_preview_approve(self->preview);
}

static void
on_tried(GObject *source, GAsyncResult *result, gpointer user_data)
{
  RpMappingTrial *trial = rp_mapping_trial_finish(result);
  RpMappingDialog *self = user_data;

  if (trial == NULL)
    return;
  if (self->trial == NULL) {
    g_free(self->mapping_name);
    self->mapping_name = g_strdup(trial->mapping_name);
  }
  g_clear_pointer(&self->trial, rp_mapping_trial_discard);
  self->trial = trial;
  show_trial(self);
}

static void
stop_trying(RpMappingDialog *self)
{
  g_cancellable_cancel(self->trying);
  g_clear_object(&self->trying);
}

static void
try_mapping(RpMappingDialog *self)
{
  RpMappingTrial *trial = g_new0(RpMappingTrial, 1);

  trial->file = g_object_ref(self->file);
  trial->encoding = rp_file_preview_get_encoding(self->preview);
  trial->root = rp_node_ref(rp_session_get_root(self->session));
  trial->battle = g_strdup(rp_player_get_battle(rp_session_get_player(self->session)));
  if (self->trial != NULL && self->trial->report != NULL) {
    trial->report = rp_report_ref(self->trial->report);
    trial->mapping = rp_node_ref(rp_mapping_form_get_mapping(self->form));
  }
  stop_trying(self);
  self->trying = g_cancellable_new();
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "mapping.accept", FALSE);
  rp_mapping_trial_run(trial, self->trying, on_tried, self);
}

static void
start_over(RpMappingDialog *self)
{
  g_clear_pointer(&self->trial, rp_mapping_trial_discard);
  try_mapping(self);
}

static void
accept(GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpMappingDialog *self = RP_MAPPING_DIALOG(widget);
  const RpMappingTrial *trial = self->trial;
  RpNode *root = rp_session_get_root(self->session);
  g_autofree char *name = self->mapping_name != NULL
                              ? g_strdup(self->mapping_name)
                              : rp_edit_make_unique_name(rp_node_get(root, "reports"), "server");
  g_autofree char *path = rp_path_join("/reports", name, NULL);
  g_autoptr(RpNode) mapped = rp_path_replace(root, path, rp_node_ref(trial->mapping));
  RpNode *battle = rp_node_get(rp_node_get(trial->read->root, "battles"), trial->read->battle);
  g_autofree char *battle_path = NULL;

  if (gtk_check_button_get_active(self->keep)) {
    RpNode *kept =
        rp_edit_add(mapped, "/battles", trial->read->battle, rp_node_ref(battle), &battle_path);

    rp_session_commit_selecting(self->session, kept, _("Import Report"), battle_path);
  } else {
    rp_session_commit(self->session, g_steal_pointer(&mapped), _("Map Report"), NULL);
    rp_report_scratch_play(self->session, trial->report, self->file, name, trial->read->winner);
  }
  gtk_window_close(GTK_WINDOW(self));
}

static void
rp_mapping_dialog_dispose(GObject *object)
{
  RpMappingDialog *self = RP_MAPPING_DIALOG(object);

  stop_trying(self);
  g_clear_pointer(&self->trial, rp_mapping_trial_discard);
  g_clear_pointer(&self->mapping_name, g_free);
  g_clear_object(&self->session);
  g_clear_object(&self->file);
  G_OBJECT_CLASS(rp_mapping_dialog_parent_class)->dispose(object);
}

static void
rp_mapping_dialog_class_init(RpMappingDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = rp_mapping_dialog_dispose;
  g_type_ensure(RP_TYPE_FILE_PREVIEW);
  g_type_ensure(RP_TYPE_MAPPING_FORM);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RP_RESOURCE_PATH "reports/mapping-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, RpMappingDialog, title);
  gtk_widget_class_bind_template_child(widget_class, RpMappingDialog, form);
  gtk_widget_class_bind_template_child(widget_class, RpMappingDialog, preview);
  gtk_widget_class_bind_template_child(widget_class, RpMappingDialog, keep);
  gtk_widget_class_bind_template_callback(widget_class, try_mapping);
  gtk_widget_class_bind_template_callback(widget_class, start_over);
  gtk_widget_class_install_action(widget_class, "mapping.accept", NULL, accept);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
rp_mapping_dialog_init(RpMappingDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

void
rp_mapping_dialog_present(GtkWindow *parent, RpSession *session, GFile *file)
{
  RpMappingDialog *self = g_object_new(RP_TYPE_MAPPING_DIALOG, NULL);
  g_autofree char *name = rp_input_get_name(file);

  rp_dialog_set_parent(self, parent);
  self->session = g_object_ref(session);
  self->file = g_object_ref(file);
  adw_window_title_set_subtitle(self->title, name);
  try_mapping(self);
  gtk_window_present(GTK_WINDOW(self));
}
