/* What importing art adds to a window: the actions that open its dialog, and files by drop. */
#include <glib/gi18n.h>

#include "art/sheet-formats.h"
#include "editor/importing/import-dialog.h"
#include "editor/pane.h"
#include "editor/widgets/dialogs.h"
#include "import/translations/entries.h"
#include "model/document/fonts.h"

#define EMITTER_SUFFIXES "plist pex xml"

/* What each menu item asks for. */
static const struct {
  const char *target;
  RpArtKind kind;
  const char *title, *filter_name, *suffixes;
} requests[] = {
  { "art", RP_N_ART_KINDS, N_("Import Art"), N_("Art, Fonts and Emitters"),
    RP_ART_SUFFIXES " " RP_FONT_SUFFIXES " " EMITTER_SUFFIXES },
  { "folder", RP_N_ART_KINDS, N_("Import a Folder of Art") },
  { "font", RP_ART_FONT, N_("Import Font"), N_("Fonts and Strips of Digits"), RP_FONT_SUFFIXES },
  { "emitter", RP_ART_EMITTER, N_("Import Emitter"), N_("cocos2d and Starling Emitters"),
    EMITTER_SUFFIXES },
};

#define RP_TYPE_IMPORT_ACTIONS (rp_import_actions_get_type())
G_DECLARE_FINAL_TYPE(RpImportActions, rp_import_actions, RP, IMPORT_ACTIONS, GSimpleActionGroup)

struct _RpImportActions {
  GSimpleActionGroup parent_instance;
  GtkWindow *window; /* which owns this */
  RpSession *session;
  RpOffer offer; /* that a file chooser is filling */
  guint present_source;
};

G_DEFINE_FINAL_TYPE(RpImportActions, rp_import_actions, G_TYPE_SIMPLE_ACTION_GROUP)

static void
start_offer(RpImportActions *self, RpArtKind kind, const char *sprite)
{
  g_clear_handle_id(&self->present_source, g_source_remove);
  g_clear_pointer(&self->offer.files, g_ptr_array_unref);
  g_free(self->offer.sprite);
  self->offer = (RpOffer){ g_ptr_array_new_with_free_func(g_object_unref), kind, g_strdup(sprite) };
}

static gboolean
present(gpointer user_data)
{
  RpImportActions *self = user_data;

  self->present_source = 0;
  rp_import_dialog_present(self->window, self->session, &self->offer);
  start_offer(self, RP_N_ART_KINDS, NULL);
  return G_SOURCE_REMOVE;
}

static void
on_file_chosen(GFile *file, gpointer owner)
{
  RpImportActions *self = owner;

  g_ptr_array_add(self->offer.files, g_object_ref(file));
  if (self->present_source == 0)
    self->present_source = g_idle_add_full(G_PRIORITY_HIGH_IDLE, present, self, NULL);
}

static void
ask(RpImportActions *self, guint index)
{
  gboolean wants_files = requests[index].suffixes != NULL;
  RpFileRequest request = {
    _(requests[index].title),
    wants_files ? GTK_FILE_CHOOSER_ACTION_OPEN : GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
    .folder = rp_session_get_saved_folder(self->session),
    .filter_name = wants_files ? _(requests[index].filter_name) : NULL,
    .suffixes = requests[index].suffixes,
    .allows_several = TRUE,
  };

  rp_dialog_choose_file(GTK_WIDGET(self->window), &request, on_file_chosen, self);
}

static void
import(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  guint index = 0;

  while (!g_str_equal(requests[index].target, g_action_get_name(G_ACTION(action))))
    index++;
  start_offer(self, requests[index].kind, NULL);
  ask(self, index);
}

/* A sprite that was not imported is asked for its art. */
static void
import_again(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  RpImportActions *self = user_data;
  g_autofree char *path = rp_session_dup_open_path(self->session, "sprites");
  g_autofree char *name = rp_path_get_leaf(path);
  RpNode *paths =
      rp_path_lookup(rp_path_lookup(rp_session_get_root(self->session), path), "/source/files");

  start_offer(self, RP_N_ART_KINDS, name);
  for (guint i = 0; i < rp_node_count_values(paths); i++)
    g_ptr_array_add(self->offer.files,
                    g_file_resolve_relative_path(rp_session_get_folder(self->session),
                                                 rp_node_as_text(rp_node_get_value(paths, i))));
  if (self->offer.files->len > 0)
    present(self);
  else
    ask(self, 0);
}

static void
update_actions(RpImportActions *self)
{
  g_autofree char *path = rp_session_dup_open_path(self->session, "sprites");

  g_object_set(g_action_map_lookup_action(G_ACTION_MAP(self), "again"), "enabled", path != NULL,
               NULL);
}

static void
rp_import_actions_finalize(GObject *object)
{
  RpImportActions *self = RP_IMPORT_ACTIONS(object);

  g_object_unref(self->session);
  g_clear_handle_id(&self->present_source, g_source_remove);
  g_clear_pointer(&self->offer.files, g_ptr_array_unref);
  g_free(self->offer.sprite);
  G_OBJECT_CLASS(rp_import_actions_parent_class)->finalize(object);
}

static void
rp_import_actions_class_init(RpImportActionsClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = rp_import_actions_finalize;
}

static void
rp_import_actions_init(RpImportActions *self)
{
  g_action_map_add_action_entries(G_ACTION_MAP(self), &(GActionEntry){ "again", import_again }, 1,
                                  self);
  for (guint i = 0; i < G_N_ELEMENTS(requests); i++)
    g_action_map_add_action_entries(G_ACTION_MAP(self),
                                    &(GActionEntry){ requests[i].target, import }, 1, self);
}

static void
attach(GtkWindow *window, RpSession *session)
{
  g_autoptr(RpImportActions) self = g_object_new(RP_TYPE_IMPORT_ACTIONS, NULL);

  self->window = window;
  self->session = g_object_ref(session);
  g_signal_connect_object(session, "selection-changed", G_CALLBACK(update_actions), self,
                          G_CONNECT_SWAPPED);
  update_actions(self);
  gtk_widget_insert_action_group(GTK_WIDGET(window), "importing", G_ACTION_GROUP(self));
}

/* Translations have been taken already. Whatever else came along with art is listed too, as
 * something that cannot be imported. */
static gboolean
drop(GtkWindow *window, RpSession *session, GSList *files)
{
  g_autoptr(GPtrArray) offered = g_ptr_array_new_with_free_func(g_object_unref);
  gboolean has_art = FALSE;

  for (GSList *file = files; file != NULL; file = file->next) {
    has_art = has_art || rp_file_suits_parcel(file->data);
    if (!rp_file_has_translations(file->data))
      g_ptr_array_add(offered, g_object_ref(file->data));
  }
  if (has_art)
    rp_import_dialog_present(window, session, &(RpOffer){ offered, RP_N_ART_KINDS });
  return has_art;
}

const RpFeature rp_importing_feature = {
  N_("Importing Art"),
  .shortcuts =
      (const RpShortcut[]){
          { "importing.art", "<Control>i", N_("Import art") },
          { "importing.folder", "<Control><Shift>f", N_("Import a folder of art") },
          { 0 },
      },
  .attach = attach,
  .drop = drop,
};
