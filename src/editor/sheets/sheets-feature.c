/* What spreadsheets add to a window: importing one, and following those that are linked. */
#include <glib/gi18n.h>

#include "editor/pane.h"
#include "editor/sheets/sheet-dialog.h"
#include "editor/sheets/sheet-links.h"
#include "editor/widgets/dialogs.h"
#include "editor/window/window.h"
#include "import/sheets/reading.h"

static void
on_chosen(GFile *file, gpointer window)
{
  rp_sheet_dialog_present(window, rp_window_get_session(window), file);
}

static void
ask(GSimpleAction *action, GVariant *parameter, gpointer window)
{
  RpFileRequest request = { _("Import Spreadsheet"),
                            .folder = rp_session_get_saved_folder(rp_window_get_session(window)),
                            .filter_name = _("Spreadsheets"), .suffixes = RP_WORKBOOK_SUFFIXES };

  rp_dialog_choose_file(window, &request, on_chosen, window);
}

static void
import_uri(GSimpleAction *action, GVariant *uri, gpointer window)
{
  g_autoptr(GFile) file = g_file_new_for_uri(g_variant_get_string(uri, NULL));

  on_chosen(file, window);
}

/* Reports see a table of text first, and hand one of things on by "sheets.import-uri". */
static gboolean
take_drop(GtkWindow *window, RpSession *session, GSList *files)
{
  if (!rp_workbook_has_suffix(files->data))
    return FALSE;
  rp_sheet_dialog_present(window, session, files->data);
  return TRUE;
}

/* The designer was in the other program when a fault was first told. */
static void
on_active_changed(GtkWindow *window, GParamSpec *property, RpSheetLinks *links)
{
  if (gtk_window_is_active(window))
    rp_sheet_links_remind(links);
}

static void
attach(GtkWindow *window, RpSession *session)
{
  static const GActionEntry entries[] = {
    { "import", ask },
    { "import-uri", import_uri, "s" },
  };
  g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
  RpSheetLinks *links = rp_sheet_links_new(session);

  g_action_map_add_action_entries(G_ACTION_MAP(actions), entries, G_N_ELEMENTS(entries), window);
  g_object_set_data_full(G_OBJECT(actions), "links", links, g_object_unref);
  g_signal_connect_object(window, "notify::is-active", G_CALLBACK(on_active_changed), links, 0);
  gtk_widget_insert_action_group(GTK_WIDGET(window), "sheets", G_ACTION_GROUP(actions));
}

const RpFeature rp_sheets_feature = {
  N_("Spreadsheets"),
  .shortcuts =
      (const RpShortcut[]){
          { "sheets.import", "<Control><Alt>s", N_("Import a spreadsheet") },
          { 0 },
      },
  .attach = attach,
  .drop = take_drop,
};
