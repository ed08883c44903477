/* What translations add to a window: a tab, actions, and files that it takes by drop. */
#include <glib/gi18n.h>

#include "editor/pane.h"
#include "editor/texts/texts-pane.h"
#include "editor/texts/translating.h"
#include "editor/widgets/dialogs.h"
#include "editor/window/window.h"
#include "import/parcels/sorting.h"
#include "import/translations/entries.h"

static RpSession *
get_session(gpointer window)
{
  return rp_window_get_session(RP_WINDOW(window));
}

static void
on_translations_chosen(GFile *file, gpointer window)
{
  if (get_session(window) != NULL)
    rp_translating_import(window, get_session(window), file);
}

static void
import_translations(GSimpleAction *action, GVariant *parameter, gpointer window)
{
  RpFileRequest request = { _("Import Translations"),
                            .folder = rp_session_get_saved_folder(get_session(window)),
                            .filter_name = _("PO Files and Tables"), .suffixes = "po csv tsv txt" };

  rp_dialog_choose_file(window, &request, on_translations_chosen, window);
}

static void
add_translation(GSimpleAction *action, GVariant *parameter, gpointer window)
{
  rp_translating_add(window, get_session(window));
}

/* The stage shows the translation that is being worked on. */
static void
on_selection_changed(RpSession *session)
{
  g_autofree char *open = rp_session_dup_open_path(session, "translations");
  g_autofree char *language = open != NULL ? rp_path_get_leaf(open) : NULL;

  if (language != NULL)
    g_object_set(rp_session_get_player(session), "language", language, NULL);
}

static void
attach(GtkWindow *window, RpSession *session)
{
  static const GActionEntry entries[] = { { "import", import_translations },
                                          { "add", add_translation } };
  g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
  g_autoptr(GPropertyAction) language =
      g_property_action_new("language", rp_session_get_player(session), "language");

  g_action_map_add_action_entries(G_ACTION_MAP(actions), entries, G_N_ELEMENTS(entries), window);
  g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(language));
  gtk_widget_insert_action_group(GTK_WIDGET(window), "texts", G_ACTION_GROUP(actions));
  g_signal_connect(session, "selection-changed", G_CALLBACK(on_selection_changed), NULL);
}

static gboolean
drop(GtkWindow *window, RpSession *session, GSList *files)
{
  gboolean has_translations = FALSE;
  gboolean has_others = FALSE;

  for (GSList *file = files; file != NULL; file = file->next) {
    if (rp_file_has_translations(file->data)) {
      rp_translating_import(window, session, file->data);
      has_translations = TRUE;
    } else {
      has_others = has_others || rp_file_suits_parcel(file->data);
    }
  }
  /* A font that came along is for the next feature. */
  return has_translations && !has_others;
}

static const RpPane panes[] = {
  { "texts", N_("Texts"), RP_AREA_THING, 0, "translations", "texts", rp_texts_pane_new },
  { 0 },
};

const RpFeature rp_texts_feature = { N_("Texts"), panes, .attach = attach, .drop = drop };
