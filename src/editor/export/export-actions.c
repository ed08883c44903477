/* The window's "export" actions: asking where to, remembering that, and saying how it went. */
#include <glib/gi18n.h>

#include "editor/export/export-task.h"
#include "editor/export/film-dialog.h"
#include "editor/pane.h"
#include "editor/widgets/dialogs.h"
#include "editor/window/window.h"
#include "model/io/links.h"

typedef enum {
  OF_PROJECT,
  OF_BATTLE, /* the one on the stage */
  OF_TEXTS,
  OF_DATA,  /* the project, whatever its errors */
  OF_STAGE, /* as it is, whatever its errors */
} Subject;

typedef struct {
  const char *action;
  const char *title;
  RpExportFunc write;
  Subject subject;
  gboolean feeds_game; /* "again" and saving repeat it */
  const char *ending;  /* of the suggested name; NULL for a folder */
  const char *section; /* of a spreadsheet */
} Format;

static const Format formats[] = {
  { "folder", N_("Export Game Folder"), rp_export_game, OF_PROJECT, TRUE, NULL },
  { "commands", N_("Export Commands"), rp_export_commands, OF_BATTLE, TRUE, "commands.json" },
  { "timeline", N_("Export Baked Timeline"), rp_export_timeline, OF_BATTLE, TRUE, "timeline.json" },
  { "html", N_("Export Web Page"), rp_export_page, OF_BATTLE, FALSE, "html" },
  { "frame", N_("Export Frame"), rp_export_frame, OF_STAGE, FALSE, "png" },
  { "video", N_("Export Video"), rp_export_film, OF_STAGE, FALSE, NULL },
  { "po", N_("Export Texts"), rp_export_texts, OF_TEXTS, FALSE, "po" },
  { "csv", N_("Export Texts"), rp_export_texts, OF_TEXTS, FALSE, "csv" },
  { "workbook", N_("Export Workbook"), rp_export_spreadsheet, OF_DATA, FALSE, "xlsx" },
  { "characters", N_("Export as .csv, .tsv or .xlsx"), rp_export_spreadsheet, OF_DATA, FALSE,
    "characters.csv", "characters" },
  { "moves", N_("Export as .csv, .tsv or .xlsx"), rp_export_spreadsheet, OF_DATA, FALSE,
    "moves.csv", "moves" },
  { "statuses", N_("Export as .csv, .tsv or .xlsx"), rp_export_spreadsheet, OF_DATA, FALSE,
    "statuses.csv", "statuses" },
};

#define RP_TYPE_EXPORT_ACTIONS (rp_export_actions_get_type())
G_DECLARE_FINAL_TYPE(RpExportActions, rp_export_actions, RP, EXPORT_ACTIONS, GSimpleActionGroup)

struct _RpExportActions {
  GSimpleActionGroup parent_instance;
  GtkWindow *window; /* weak */
  RpSession *session;
  GFile *project;      /* the file that the remembered target belongs to */
  const Format *asked; /* what the open file chooser is for */
  RpFilmChoice film;
  guint n_running;
  gboolean repeat_when_done;
  gboolean after_save; /* the latest export was not asked for by hand, so it should not interrupt */
};

G_DEFINE_FINAL_TYPE(RpExportActions, rp_export_actions, G_TYPE_SIMPLE_ACTION_GROUP)

static gboolean repeat(RpExportActions *self);

static const Format *
find_format(const char *action)
{
  for (gsize i = 0; i < G_N_ELEMENTS(formats); i++) {
    if (g_strcmp0(formats[i].action, action) == 0)
      return &formats[i];
  }
  return NULL;
}

static void
report(RpExportActions *self, GFile *written, const GError *error)
{
  gboolean blocked = g_error_matches(error, RP_EXPORT_ERROR, RP_EXPORT_ERROR_PROBLEMS);

  if (written != NULL) {
    g_autofree char *name = g_file_get_parse_name(written);
    g_autofree char *text = g_strdup_printf(_("Exported to %s"), name);

    rp_window_tell(RP_WINDOW(self->window), text, written);
  } else if (blocked && self->after_save) {
    rp_session_tell(self->session, _("Saved, but not exported: the project has errors"));
  } else if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
    if (blocked)
      rp_window_show_pane(RP_WINDOW(self->window), "problems");
    rp_dialog_show_error(GTK_WIDGET(self->window), _("Nothing Was Exported"), error->message);
  }
}

static gboolean
is_open(RpExportActions *self)
{
  return self->window != NULL && rp_window_get_session(RP_WINDOW(self->window)) == self->session;
}

static void
on_exported(GObject *source, GAsyncResult *result, gpointer user_data)
{
  RpExportActions *self = RP_EXPORT_ACTIONS(source);
  g_autoptr(GError) error = NULL;
  GFile *written = rp_export_task_finish(result, &error);

  self->n_running--;
  if (!is_open(self))
    return;
  report(self, written, error);
  if (self->repeat_when_done)
    repeat(self);
}

/* Unless the job has a root, it is of the project as it stands. */
static void
start(RpExportActions *self, const Format *format, RpExportJob job, GFile *target)
{
  rp_session_finish_editing(self->session);

  const RpScratch *scratch = rp_player_get_scratch(rp_session_get_player(self->session));
  RpExportOrigin origin = { rp_session_get_root(self->session), rp_session_get_file(self->session),
                            scratch != NULL ? scratch->file : NULL };
  if (job.root == NULL)
    job.root = origin.project;
  job.art = rp_session_get_art(self->session);
  self->n_running++;
  rp_export_task_start(&(RpExportRequest){ format->write, format->subject < OF_TEXTS, job, origin,
                                           target, self->after_save },
                       self->window, self, on_exported);
}

/* Repeats the last export for the game, and returns whether there is one to repeat. */
static gboolean
repeat(RpExportActions *self)
{
  const Format *format = find_format(rp_session_get_state(self->session, "export-format"));
  const char *uri = rp_session_get_state(self->session, "export-target");
  const char *battle = rp_session_get_state(self->session, "export-battle");
  RpNode *battles = rp_node_get(rp_session_get_root(self->session), "battles");

  if (format == NULL || uri == NULL || (battle != NULL && rp_node_get(battles, battle) == NULL))
    return FALSE;

  /* Two exports must not write one target at once. */
  self->repeat_when_done = self->n_running > 0;
  if (!self->repeat_when_done) {
    g_autoptr(GFile) target = g_file_new_for_uri(uri);

    start(self, format, (RpExportJob){ .playback.battle = battle }, target);
  }
  return TRUE;
}

static RpExportJob
describe_stage(RpExportActions *self, const Format *format)
{
  RpPlayer *player = rp_session_get_player(self->session);
  RpPlayback *playback = rp_player_get_playback(player);
  RpExportJob job = { .playback.battle = rp_playback_get_battle(playback) };

  if (format->subject == OF_STAGE)
    job.playback.language = g_intern_string(rp_run_get_language(rp_playback_get_run(playback)));
  if (rp_player_get_scratch(player) != NULL) {
    job.root = rp_playback_get_root(playback);
    job.playback.has_seed = TRUE;
    job.playback.seed = rp_run_get_seed(rp_playback_get_run(playback));
  }
  if (format->write == rp_export_frame) {
    job.first = rp_player_get_tick(player);
  } else if (format->write == rp_export_film) {
    job.fps = self->film.fps;
    job.scale = self->film.scale;
    if (self->film.only_loop_range)
      g_object_get(player, "loop-start", &job.first, "loop-end", &job.last, NULL);
  }
  return job;
}

/* A PO file is of the open translation, and a table of all. The tag is interned. */
static const char *
choose_language(RpExportActions *self, const Format *format)
{
  g_autofree char *open = rp_session_dup_open_path(self->session, "translations");
  g_autofree char *tag =
      open != NULL && g_str_equal(format->action, "po") ? rp_path_get_leaf(open) : NULL;

  return g_intern_string(tag);
}

/* The chooser opens on the project's folder, and accepting that should not litter it. */
static GFile *
keep_apart(RpExportActions *self, GFile *chosen)
{
  g_autofree char *name = g_strconcat(rp_session_get_name(self->session), "-export", NULL);

  if (rp_links_meet(chosen, rp_session_get_folder(self->session)))
    return g_file_get_child(chosen, name);
  return g_object_ref(chosen);
}

static void
on_target_chosen(GFile *file, gpointer owner)
{
  RpExportActions *self = owner;
  const Format *format = self->asked;

  if (!is_open(self))
    return;

  RpExportJob job = format->subject == OF_BATTLE || format->subject == OF_STAGE
                        ? describe_stage(self, format)
                        : (RpExportJob){ .playback.language = choose_language(self, format),
                                         .section = format->section };
  g_autoptr(GFile) target = keep_apart(self, file);
  g_autofree char *uri = g_file_get_uri(target);

  if (format->feeds_game && job.root == NULL) {
    rp_session_set_state(self->session, "export-format", format->action);
    rp_session_set_state(self->session, "export-target", uri);
    rp_session_set_state(self->session, "export-battle", job.playback.battle);
    if (repeat(self))
      return;
  }
  start(self, format, job, target);
}

static void
ask_for_target(RpExportActions *self, const Format *format, const char *ending)
{
  const char *stem = format->subject == OF_TEXTS ? choose_language(self, format)
                     : format->subject == OF_DATA
                         ? NULL
                         : rp_player_get_battle(rp_session_get_player(self->session));
  g_autofree char *name =
      g_strjoin(".", stem != NULL ? stem : rp_session_get_name(self->session), ending, NULL);
  g_autoptr(GError) error = NULL;
  RpFileRequest request = {
    .title = _(format->title),
    .action = ending != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
    .accept_label = _("_Export"),
    .folder = rp_session_get_saved_folder(self->session),
    .name = ending != NULL ? g_strdelimit(name, "/\\:", '_') : NULL,
  };

  self->asked = format;
  self->after_save = FALSE;
  rp_session_finish_editing(self->session);
  /* The export checks again; this only spares choosing a place in vain. */
  if (format->subject < OF_TEXTS && rp_session_is_checked(self->session) &&
      !rp_export_require_no_errors(rp_session_get_problems(self->session), &error))
    report(self, NULL, error);
  else
    rp_dialog_choose_file(GTK_WIDGET(self->window), &request, on_target_chosen, self);
}

static void
on_film_chosen(RpExportActions *self, const char *response, RpFilmDialog *dialog)
{
  self->film = rp_film_dialog_get_choice(dialog);
  ask_for_target(self, find_format("video"), self->film.suffix);
}

static void
ask_for_film(RpExportActions *self)
{
  int first, last;

  g_object_get(rp_session_get_player(self->session), "loop-start", &first, "loop-end", &last, NULL);

  RpFilmDialog *dialog = rp_film_dialog_new(self->window, first != last);
  g_signal_connect_object(dialog, "response::export", G_CALLBACK(on_film_chosen), self,
                          G_CONNECT_SWAPPED);
  gtk_window_present(GTK_WINDOW(dialog));
}

static void
activate_format(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const Format *format = find_format(g_action_get_name(G_ACTION(action)));

  if (format->write == rp_export_film)
    ask_for_film(self);
  else
    ask_for_target(self, format, format->ending);
}

static void
activate_again(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  RP_EXPORT_ACTIONS(self)->after_save = FALSE;
  if (!repeat(self))
    ask_for_target(self, find_format("folder"), NULL);
}

static gboolean
exports_on_save(RpExportActions *self)
{
  return rp_session_get_state(self->session, "export-on-save") != NULL;
}

static void
change_on_save(GSimpleAction *action, GVariant *value, gpointer user_data)
{
  RpExportActions *self = user_data;

  g_simple_action_set_state(action, value);
  rp_session_set_state(self->session, "export-on-save",
                       g_variant_get_boolean(value) ? "yes" : NULL);
  if (exports_on_save(self) && rp_session_get_state(self->session, "export-target") == NULL)
    activate_again(NULL, NULL, self);
}

/* A copy under another name must not be exported over what the original made. */
static void
forget_target(RpExportActions *self)
{
  static const char *const keys[] = { "export-format", "export-target", "export-battle" };

  if (exports_on_save(self))
    rp_session_tell(self->session, _("Export on Save is off for this copy"));
  g_action_group_change_action_state(G_ACTION_GROUP(self), "on-save", g_variant_new_boolean(FALSE));
  for (guint i = 0; i < G_N_ELEMENTS(keys); i++)
    rp_session_set_state(self->session, keys[i], NULL);
}

static void
on_saved(RpExportActions *self)
{
  GFile *file = rp_session_get_file(self->session);

  if (self->project != NULL && !rp_links_meet(self->project, file))
    forget_target(self);
  g_set_object(&self->project, file);
  if (!is_open(self) || !exports_on_save(self))
    return;
  self->after_save = TRUE;
  if (!repeat(self))
    ask_for_target(self, find_format("folder"), NULL);
}

static void
rp_export_actions_dispose(GObject *object)
{
  RpExportActions *self = RP_EXPORT_ACTIONS(object);

  g_clear_weak_pointer(&self->window);
  g_clear_object(&self->project);
  g_clear_object(&self->session);
  G_OBJECT_CLASS(rp_export_actions_parent_class)->dispose(object);
}

static void
rp_export_actions_class_init(RpExportActionsClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = rp_export_actions_dispose;
}

static void
rp_export_actions_init(RpExportActions *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS(formats); i++) {
    GActionEntry entry = { formats[i].action, activate_format };

    g_action_map_add_action_entries(G_ACTION_MAP(self), &entry, 1, self);
  }
}

static void
attach(GtkWindow *window, RpSession *session)
{
  g_autoptr(RpExportActions) self = g_object_new(RP_TYPE_EXPORT_ACTIONS, NULL);

  g_set_weak_pointer(&self->window, window);
  self->session = g_object_ref(session);
  g_set_object(&self->project, rp_session_get_file(session));

  const GActionEntry entries[] = {
    { "again", activate_again },
    { "on-save", .state = exports_on_save(self) ? "true" : "false",
      .change_state = change_on_save },
  };
  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  g_signal_connect_object(session, "saved", G_CALLBACK(on_saved), self, G_CONNECT_SWAPPED);
  gtk_widget_insert_action_group(GTK_WIDGET(window), "export", G_ACTION_GROUP(self));
}

const RpFeature rp_export_feature = {
  N_("Export"),
  .shortcuts =
      (const RpShortcut[]){
          { "export.again", "<Control>e", N_("Export again") },
          { "export.folder", "<Control><Shift>e", N_("Export the game folder") },
          { "export.html", "<Control><Alt>e", N_("Export a web page") },
          { NULL },
      },
  .attach = attach,
};
