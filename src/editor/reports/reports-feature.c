/* What reports add to a window: importing commands, and playing a server's report. */
#include <glib/gi18n.h>

#include "editor/pane.h"
#include "editor/reports/commands-dialog.h"
#include "editor/reports/mapping-dialog.h"
#include "editor/reports/mapping-trial.h"
#include "editor/reports/report-scratch.h"
#include "editor/widgets/dialogs.h"
#include "editor/window/window.h"
#include "import/commands.h"
#include "import/sheets/mapping.h"
#include "import/sheets/reading.h"

#define SUFFIXES "json jsonl ndjson csv tsv txt log"

/* A dropped file, and what a worker finds out about it. */
typedef struct {
  GWeakRef window;
  RpNode *root;
  char *battle;
  RpReport *report;
  RpReportBattle *read; /* if a saved mapping reads it */
  char *warning;        /* of how it then plays, or NULL */
  gboolean is_commands;
  gboolean is_things; /* a table of characters, moves or statuses */
} Drop;

static void
free_drop(Drop *drop)
{
  g_weak_ref_clear(&drop->window);
  rp_node_unref(drop->root);
  g_free(drop->battle);
  g_clear_pointer(&drop->report, rp_report_unref);
  g_clear_pointer(&drop->read, rp_report_battle_free);
  g_free(drop->warning);
  g_free(drop);
}

static char *
find_warning(const RpReportBattle *read)
{
  const RpPlaybackOptions options = { read->battle, .detail = RP_DETAIL_LOG };
  g_autoptr(RpPlayback) playback = rp_playback_new(read->root, &options, NULL);
  g_autoptr(GPtrArray) problems = rp_report_list_problems(playback, read);

  return problems->len > 0 ? g_strdup(((RpProblem *)problems->pdata[0])->message) : NULL;
}

static gboolean
holds_things(GFile *file, const char *encoding, RpNode *root)
{
  g_autoptr(RpWorkbook) book =
      rp_workbook_has_suffix(file) ? rp_workbook_load(file, encoding, NULL, NULL, NULL) : NULL;
  g_autoptr(RpNode) mapping = book != NULL ? rp_mapping_complete(&(RpMappingClues){ book, root },
                                                                 book->sheets->pdata[0], NULL)
                                           : NULL;
  const RpType *type = rp_mapping_get_row_type(mapping);

  return type != NULL && g_str_equal(rp_mapping_get_key_target(type), RP_TO_NAME);
}

/* What does not read as a report at all goes to the simpler dialog, which names its fault. */
static void
examine_in_thread(GTask *task, gpointer file, gpointer data, GCancellable *cancellable)
{
  Drop *drop = data;
  g_autoptr(RpNode) commands = NULL;

  drop->report = rp_report_load(file, NULL, NULL, NULL);
  if (drop->report != NULL && rp_report_find_mapping(drop->report, drop->root) != NULL) {
    drop->read = rp_report_to_battle(drop->report, drop->root, NULL, drop->battle, NULL);
    drop->warning = drop->read != NULL ? find_warning(drop->read) : NULL;
  } else {
    commands = rp_commands_load(file, NULL, NULL, NULL);
    drop->is_commands = commands != NULL || drop->report == NULL;
    /* The titles of a table in a legacy encoding are mostly ASCII or Chinese. */
    drop->is_things = commands == NULL && (holds_things(file, NULL, drop->root) ||
                                           holds_things(file, "GB18030", drop->root));
  }
  g_task_return_boolean(task, TRUE);
}

static void
on_examined(GObject *file, GAsyncResult *result, gpointer user_data)
{
  const Drop *drop = g_task_get_task_data(G_TASK(result));
  g_autoptr(GtkWindow) window = g_weak_ref_get((GWeakRef *)&drop->window);
  RpSession *session = window != NULL ? rp_window_get_session(RP_WINDOW(window)) : NULL;

  if (session == NULL)
    return;
  if (drop->read != NULL && rp_session_get_root(session) == drop->root) {
    rp_report_scratch_play(session, drop->report, G_FILE(file),
                           rp_report_find_mapping(drop->report, drop->root), drop->read->winner);
    if (drop->warning != NULL)
      rp_session_tell(session, drop->warning);
  } else if (drop->is_things) {
    g_autofree char *uri = g_file_get_uri(G_FILE(file));

    gtk_widget_activate_action(GTK_WIDGET(window), "sheets.import-uri", "s", uri);
  } else if (drop->is_commands) {
    rp_commands_dialog_present(window, session, G_FILE(file));
  } else {
    rp_mapping_dialog_present(window, session, G_FILE(file));
  }
}

static gboolean
has_known_suffix(GFile *file)
{
  g_autofree char *name = g_file_get_basename(file);
  g_autofree char *lower = g_ascii_strdown(name, -1);
  g_auto(GStrv) suffixes = g_strsplit(SUFFIXES, " ", -1);
  const char *dot = strrchr(lower, '.');

  return dot != NULL && g_strv_contains((const char *const *)suffixes, dot + 1);
}

static gboolean
take_drop(GtkWindow *window, RpSession *session, GSList *files)
{
  g_autoptr(GTask) task = NULL;
  Drop *drop;

  if (!has_known_suffix(files->data))
    return FALSE;
  drop = g_new0(Drop, 1);
  g_weak_ref_init(&drop->window, window);
  drop->root = rp_node_ref(rp_session_get_root(session));
  drop->battle = g_strdup(rp_player_get_battle(rp_session_get_player(session)));
  task = g_task_new(files->data, NULL, on_examined, NULL);
  g_task_set_task_data(task, drop, (GDestroyNotify)free_drop);
  g_task_run_in_thread(task, examine_in_thread);
  return TRUE;
}

static void
on_commands_chosen(GFile *file, gpointer window)
{
  rp_commands_dialog_present(window, rp_window_get_session(window), file);
}

static void
on_report_chosen(GFile *file, gpointer window)
{
  rp_mapping_dialog_present(window, rp_window_get_session(window), file);
}

static void
ask(GtkWidget *window, const char *title, const char *suffixes, RpFileChosen on_chosen)
{
  RpFileRequest request = { title, .filter_name = _("JSON and Tables"), .suffixes = suffixes };

  rp_dialog_choose_file(window, &request, on_chosen, window);
}

static void
import_commands(GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ask(window, _("Import Commands"), SUFFIXES " xlsx xlsm", on_commands_chosen);
}

static void
open_report(GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ask(window, _("Play a Battle Report"), SUFFIXES, on_report_chosen);
}

static void
attach(GtkWindow *window, RpSession *session)
{
  static const GActionEntry entries[] = {
    { "import-commands", import_commands },
    { "open", open_report },
  };
  g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();

  g_action_map_add_action_entries(G_ACTION_MAP(actions), entries, G_N_ELEMENTS(entries), window);
  gtk_widget_insert_action_group(GTK_WIDGET(window), "reports", G_ACTION_GROUP(actions));
}

const RpFeature rp_reports_feature = {
  N_("Commands and Reports"),
  .shortcuts =
      (const RpShortcut[]){
          { "reports.import-commands", "<Control><Alt>i", N_("Import commands") },
          { "reports.open", "<Control><Shift>o", N_("Play a battle report") },
          { 0 },
      },
  .attach = attach,
  .drop = take_drop,
};
