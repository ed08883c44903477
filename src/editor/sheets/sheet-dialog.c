#include "editor/sheets/sheet-dialog.h"

#include <glib/gi18n.h>

#include "editor/editor.h"
#include "editor/reports/file-preview.h"
#include "editor/sheets/column-grid.h"
#include "editor/sheets/sheet-links.h"
#include "editor/sheets/sheet-trial.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/string-list.h"
#include "model/editing/edits.h"

#define MAX_NOTES 4

struct _RpSheetDialog {
  AdwWindow parent_instance;
  AdwWindowTitle *title;
  GtkWidget *form;
  GtkDropDown *sheet;
  GtkDropDown *as;
  GtkSpinButton *header;
  RpColumnGrid *columns;
  RpFilePreview *preview;
  GtkCheckButton *linked;
  RpSession *session;
  GFile *file;
  RpNode *spreadsheet;
  RpWorkbook *book;
  char *etag;
  RpNode *imported; /* the root that the latest trial came to, or NULL */
  char *summary;
  GCancellable *trying;
  gboolean is_showing; /* the controls change, but not by the user */
};

G_DEFINE_FINAL_TYPE(RpSheetDialog, rp_sheet_dialog, ADW_TYPE_WINDOW)

static const RpField *
get_as_field(void)
{
  return rp_type_find_field(&rp_sheet_mapping_type, "as");
}

static const RpChoice *
get_choice(const RpNode *mapping)
{
  return rp_field_find_choice(get_as_field(), rp_node_get_text(mapping, "as"));
}

static RpNode *
get_mapping(RpSheetDialog *self)
{
  return rp_node_get_nth(rp_node_get(self->spreadsheet, "sheets"),
                         gtk_drop_down_get_selected(self->sheet));
}

/* A sheet that has just been said to be something else has no columns until the trial ends. */
static void
show_sheet(RpSheetDialog *self)
{
  RpNode *mapping = get_mapping(self);

  if (self->is_showing || self->book == NULL || mapping == NULL)
    return;
  self->is_showing = TRUE;
  gtk_drop_down_set_selected(self->as, get_choice(mapping) - get_as_field()->choices);
  gtk_spin_button_set_value(self->header, (double)rp_node_get_int(mapping, "header"));
  gtk_widget_set_sensitive(GTK_WIDGET(self->header), rp_mapping_get_row_type(mapping) != NULL);
  rp_column_grid_show(self->columns,
                      self->book->sheets->pdata[gtk_drop_down_get_selected(self->sheet)], mapping,
                      self->imported != NULL ? self->imported : rp_session_get_root(self->session));
  self->is_showing = FALSE;
}

/* It starts on the first sheet that is imported. */
static void
take_book(RpSheetDialog *self, const RpSheetTrial *trial)
{
  const RpNode *mappings = rp_node_get(trial->spreadsheet, "sheets");
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  g_auto(GStrv) names = NULL;
  guint first = G_MAXUINT;

  self->book = rp_workbook_ref(trial->book);
  g_free(self->etag);
  self->etag = g_strdup(trial->etag);
  for (guint i = 0; i < self->book->sheets->len; i++) {
    const RpWorksheet *sheet = self->book->sheets->pdata[i];

    g_strv_builder_add(builder, sheet->name);
    if (rp_mapping_get_row_type(rp_node_get_nth(mappings, i)) != NULL)
      first = MIN(first, i);
    gtk_widget_set_visible(GTK_WIDGET(self->sheet), sheet->separator == '\0');
    rp_file_preview_offer_encodings(self->preview, sheet->separator != '\0');
  }
  names = g_strv_builder_end(builder);
  self->is_showing = TRUE;
  rp_string_list_update(GTK_STRING_LIST(gtk_drop_down_get_model(self->sheet)), names);
  gtk_drop_down_set_selected(self->sheet, first != G_MAXUINT ? first : 0);
  self->is_showing = FALSE;
}

static char *
describe_sheets(const RpNode *mappings)
{
  GString *text;

  if (rp_node_get_length(mappings) < 2)
    return NULL;
  text = g_string_new(NULL);
  for (guint i = 0; i < rp_node_get_length(mappings); i++) {
    const RpNode *mapping = rp_node_get_nth(mappings, i);

    g_string_append_printf(text, "%s%s → %s", i > 0 ? " · " : "",
                           rp_node_get_text(mapping, "sheet"), _(get_choice(mapping)->label));
  }
  return g_string_free(text, FALSE);
}

static void
show_update(RpSheetDialog *self, const RpSheetUpdate *update)
{
  g_autofree char *sheets = describe_sheets(rp_node_get(self->spreadsheet, "sheets"));
  g_autoptr(GString) notes = g_string_new(NULL);

  for (guint i = 0; i < MIN(update->notes->len, MAX_NOTES + 1); i++)
    g_string_append_printf(notes, "%s%s", i > 0 ? "\n" : "",
                           i < MAX_NOTES ? (const char *)update->notes->pdata[i] : "…");
  g_free(self->summary);
  self->summary = rp_sheet_update_summarize(update);
  self->imported = rp_node_ref(update->root);
  rp_file_preview_show_lines(self->preview, self->summary, update->changes, sheets,
                             notes->len > 0 ? notes->str : NULL);
}

static void
on_tried(gpointer user_data, const RpSheetTrial *trial)
{
  RpSheetDialog *self = user_data;

  rp_node_unref(self->spreadsheet);
  self->spreadsheet = rp_node_ref(trial->spreadsheet);
  if (self->book == NULL && trial->book != NULL)
    take_book(self, trial);
  if (trial->update != NULL)
    show_update(self, trial->update);
  else
    rp_file_preview_show_error(self->preview, trial->error);
  gtk_widget_set_visible(self->form, self->book != NULL);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "sheet-dialog.accept", self->imported != NULL);
  show_sheet(self);
}

static void
try_again(RpSheetDialog *self)
{
  g_clear_pointer(&self->imported, rp_node_unref);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "sheet-dialog.accept", FALSE);
  rp_sheet_trial_start(&(RpSheetTrial){ self->file, self->spreadsheet, TRUE, self->book },
                       self->session, &self->trying, on_tried, self);
}

static void
set_mapping(RpSheetDialog *self, RpNode *mapping)
{
  rp_record_put(&self->spreadsheet, "sheets",
                rp_mapping_put_sheet(rp_node_get(self->spreadsheet, "sheets"), mapping));
  try_again(self);
}

static void
on_columns_changed(RpSheetDialog *self)
{
  set_mapping(self, rp_column_grid_get_mapping(self->columns));
}

/* Under another header, or for another kind of row, the columns are guessed anew. */
static void
restate(RpSheetDialog *self, const char *key, RpNode *value)
{
  g_autoptr(RpNode) owned = value;
  g_autoptr(RpNode) mapping = rp_node_ref(get_mapping(self));

  if (self->is_showing || mapping == NULL)
    return;
  rp_record_put(&mapping, "columns", NULL);
  rp_record_put(&mapping, key, g_steal_pointer(&owned));
  set_mapping(self, mapping);
}

static void
on_as_selected(RpSheetDialog *self)
{
  restate(self, "as",
          rp_node_new_text(get_as_field()->choices[gtk_drop_down_get_selected(self->as)].key));
}

static void
on_header_changed(RpSheetDialog *self)
{
  restate(self, "header", rp_node_new_int(gtk_spin_button_get_value_as_int(self->header)));
}

static void
read_again(RpSheetDialog *self)
{
  g_clear_pointer(&self->book, rp_workbook_unref);
  try_again(self);
}

static void
on_encoding_changed(RpSheetDialog *self)
{
  const char *encoding = rp_file_preview_get_encoding(self->preview);

  rp_record_put(&self->spreadsheet, "encoding",
                encoding != NULL ? rp_node_new_text(encoding) : NULL);
  read_again(self);
}

/* The designer may mend a bad cell in another program, while this is open. */
static void
on_active_changed(RpSheetDialog *self)
{
  if (gtk_window_is_active(GTK_WINDOW(self)) && self->etag != NULL && self->imported == NULL &&
      !rp_input_has_version(self->file, self->etag, NULL))
    read_again(self);
}

static void
accept(GtkWidget *widget, const char *name, GVariant *parameter)
{
  RpSheetDialog *self = RP_SHEET_DIALOG(widget);

  g_signal_handlers_disconnect_by_data(self->session, self);
  rp_record_put(&self->spreadsheet, "linked",
                rp_node_new_bool(gtk_check_button_get_active(self->linked)));
  rp_sheet_links_note_version(self->session, self->file, self->etag);
  rp_session_commit(self->session, rp_mapping_remember(self->imported, self->spreadsheet),
                    _("Import Spreadsheet"), NULL);
  rp_session_tell(self->session, self->summary);
  gtk_window_close(GTK_WINDOW(self));
}

static void
rp_sheet_dialog_dispose(GObject *object)
{
  RpSheetDialog *self = RP_SHEET_DIALOG(object);

  self->is_showing = TRUE;
  g_cancellable_cancel(self->trying);
  g_clear_object(&self->trying);
  g_clear_object(&self->session);
  g_clear_object(&self->file);
  g_clear_pointer(&self->spreadsheet, rp_node_unref);
  g_clear_pointer(&self->book, rp_workbook_unref);
  g_clear_pointer(&self->etag, g_free);
  g_clear_pointer(&self->imported, rp_node_unref);
  g_clear_pointer(&self->summary, g_free);
  G_OBJECT_CLASS(rp_sheet_dialog_parent_class)->dispose(object);
}

static void
rp_sheet_dialog_class_init(RpSheetDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = rp_sheet_dialog_dispose;
  g_type_ensure(RP_TYPE_FILE_PREVIEW);
  g_type_ensure(RP_TYPE_COLUMN_GRID);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RP_RESOURCE_PATH "sheets/sheet-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, RpSheetDialog, title);
  gtk_widget_class_bind_template_child(widget_class, RpSheetDialog, form);
  gtk_widget_class_bind_template_child(widget_class, RpSheetDialog, sheet);
  gtk_widget_class_bind_template_child(widget_class, RpSheetDialog, as);
  gtk_widget_class_bind_template_child(widget_class, RpSheetDialog, header);
  gtk_widget_class_bind_template_child(widget_class, RpSheetDialog, columns);
  gtk_widget_class_bind_template_child(widget_class, RpSheetDialog, preview);
  gtk_widget_class_bind_template_child(widget_class, RpSheetDialog, linked);
  gtk_widget_class_bind_template_callback(widget_class, show_sheet);
  gtk_widget_class_bind_template_callback(widget_class, on_as_selected);
  gtk_widget_class_bind_template_callback(widget_class, on_header_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_columns_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_active_changed);
  gtk_widget_class_install_action(widget_class, "sheet-dialog.accept", NULL, accept);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
rp_sheet_dialog_init(RpSheetDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  for (const RpChoice *choice = get_as_field()->choices; choice->key != NULL; choice++)
    gtk_string_list_append(GTK_STRING_LIST(gtk_drop_down_get_model(self->as)), _(choice->label));
}

void
rp_sheet_dialog_present(GtkWindow *parent, RpSession *session, GFile *file)
{
  RpSheetDialog *self = g_object_new(RP_TYPE_SHEET_DIALOG, NULL);
  g_autofree char *name = rp_input_get_name(file);

  rp_session_finish_editing(session);
  rp_dialog_set_parent(self, parent);
  self->session = g_object_ref(session);
  self->file = g_object_ref(file);
  self->spreadsheet =
      rp_mapping_recall(rp_session_get_root(session), rp_session_get_folder(session), file);
  adw_window_title_set_subtitle(self->title, name);
  gtk_check_button_set_active(self->linked, rp_node_get_bool(self->spreadsheet, "linked"));
  rp_file_preview_set_encoding(self->preview, rp_node_get_text(self->spreadsheet, "encoding"));
  g_signal_connect_swapped(self->preview, "encoding-changed", G_CALLBACK(on_encoding_changed),
                           self);
  g_signal_connect_object(session, "changed", G_CALLBACK(try_again), self, G_CONNECT_SWAPPED);
  try_again(self);
  gtk_window_present(GTK_WINDOW(self));
}
