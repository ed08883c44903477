#include "cli/project.h"

#include "analysis/checks/typo-problems.h"
#include "cli/console.h"
#include "compile/dismissals.h"
#include "export/preflight/preflight.h"
#include "import/commands.h"
#include "import/reports/ending.h"
#include "model/document/document.h"
#include "model/document/files.h"
#include "model/document/languages.h"
#include "model/tree/path.h"

static struct {
  char *battle, *seed, *commands, *report, *mapping, *encoding, *language;
} given;

const GOptionEntry rp_cli_project_options[] = {
  { "battle", 0, 0, G_OPTION_ARG_STRING, &given.battle,
    N_("The battle to play; the first unless set"), N_("NAME") },
  { "seed", 0, 0, G_OPTION_ARG_STRING, &given.seed, N_("Replace the battle’s seed"), "N" },
  { "commands", 0, 0, G_OPTION_ARG_FILENAME, &given.commands,
    N_("Replace its commands with those of a JSON, JSON Lines, CSV, TSV or .xlsx file"),
    N_("FILE") },
  { "report", 0, 0, G_OPTION_ARG_FILENAME, &given.report,
    N_("Play a server’s report, in the battle’s arena"), N_("FILE") },
  { "mapping", 0, 0, G_OPTION_ARG_STRING, &given.mapping,
    N_("The mapping that reads the report; the first that fits unless set"), N_("NAME") },
  { "encoding", 0, 0, G_OPTION_ARG_STRING, &given.encoding,
    N_("The encoding of the commands or report, such as GB18030; UTF-8 unless set"), N_("NAME") },
  { "language", 0, 0, G_OPTION_ARG_STRING, &given.language,
    N_("The language of the texts in pictures and pages; the project’s own unless set"),
    N_("TAG") },
  { NULL },
};

static gboolean
check_options(gint64 *seed, GError **error)
{
  if (given.commands != NULL && given.report != NULL)
    return rp_cli_fail_usage(error, _("Give --commands or --report, not both"));
  if (given.mapping != NULL && given.report == NULL)
    return rp_cli_fail_usage(error, _("--mapping needs --report"));
  if (given.seed != NULL &&
      !g_ascii_string_to_signed(given.seed, 10, G_MININT64, G_MAXINT64, seed, NULL))
    return rp_cli_fail_usage(error, _("The seed “%s” is not a 64-bit whole number"), given.seed);
  return TRUE;
}

static gboolean
require_battle(const RpCliProject *project, GError **error)
{
  return project->battle != NULL ||
         rp_input_fail(error, _("%s: The project has no battle"), project->path);
}

static gboolean
choose_battle(RpCliProject *project, GError **error)
{
  RpNode *battles = rp_node_get(project->root, "battles");

  project->battle = g_strdup(given.battle != NULL ? given.battle : rp_node_get_key(battles, 0));
  if (given.battle == NULL || rp_node_get(battles, given.battle) != NULL)
    return TRUE;

  g_autoptr(GString) names = g_string_new(NULL);
  for (guint i = 0; i < rp_node_get_length(battles); i++)
    g_string_append_printf(names, "\n  %s", rp_node_get_key(battles, i));
  return rp_input_fail(error, _("%s: There is no battle called “%s”. The battles are:%s"),
                       project->path, given.battle, names->str);
}

static gboolean
choose_language(RpCliProject *project, GError **error)
{
  g_autofree const char **tags = rp_languages_list(project->root);
  g_autofree char *list = NULL;

  project->language =
      given.language != NULL ? rp_languages_match(project->root, given.language) : NULL;
  if (given.language == NULL || project->language != NULL)
    return TRUE;
  list = g_strjoinv(", ", (char **)tags);
  return rp_input_fail(error, _("%s: There is no translation into “%s”. The languages are: %s"),
                       project->path, given.language, list);
}

/* Takes @value, and fails if that is NULL. */
static gboolean
set_in_battle(RpCliProject *project, const char *key, RpNode *value, GError **error)
{
  g_autoptr(RpNode) owned = value;

  if (value == NULL || !require_battle(project, error))
    return FALSE;

  g_autofree char *path = rp_path_join("", "battles", project->battle, key, NULL);
  g_autoptr(RpNode) before = project->root;
  project->root = rp_path_replace(before, path, g_steal_pointer(&owned));
  return TRUE;
}

static GFile *
take_commands_from(RpCliProject *project, const char *path)
{
  project->commands_path = g_filename_display_name(path);
  project->commands = g_file_new_for_path(path);
  return project->commands;
}

static gboolean
load_commands(RpCliProject *project, GError **error)
{
  GFile *file = take_commands_from(project, given.commands);

  return set_in_battle(project, "commands", rp_commands_load(file, given.encoding, NULL, error),
                       error);
}

static gboolean
load_report(RpCliProject *project, GError **error)
{
  GFile *file = take_commands_from(project, given.report);
  g_autoptr(RpReport) report = rp_report_load(file, given.encoding, NULL, error);
  g_autoptr(RpReportBattle) battle = NULL;

  if (report != NULL)
    battle = rp_report_to_battle(report, project->root, given.mapping, project->battle, error);
  if (battle == NULL)
    return FALSE;

  rp_node_unref(project->root);
  g_free(project->battle);
  project->root = rp_node_ref(battle->root);
  project->battle = g_strdup(battle->battle);
  project->report = g_steal_pointer(&battle);
  return TRUE;
}

RpCliProject *
rp_cli_project_load(const char *path, GError **error)
{
  g_autoptr(RpCliProject) project = g_new0(RpCliProject, 1);
  gint64 seed = 0;

  if (!check_options(&seed, error))
    return NULL;

  project->path = g_filename_display_name(path);
  project->file = g_file_new_for_path(path);
  project->root = rp_document_load(project->file, NULL, NULL, error);
  if (project->root == NULL || !choose_battle(project, error) ||
      (given.commands != NULL && !load_commands(project, error)) ||
      (given.report != NULL && !load_report(project, error)) ||
      (given.seed != NULL && !set_in_battle(project, "seed", rp_node_new_int(seed), error)) ||
      !choose_language(project, error))
    return NULL;

  project->folder = rp_files_find_folder(project->root, project->file);
  project->art = rp_art_library_new(project->folder);
  return g_steal_pointer(&project);
}

void
rp_cli_project_free(RpCliProject *project)
{
  g_clear_object(&project->art);
  g_clear_object(&project->folder);
  g_clear_object(&project->file);
  g_clear_pointer(&project->root, rp_node_unref);
  g_clear_pointer(&project->report, rp_report_battle_free);
  g_clear_object(&project->commands);
  g_free(project->commands_path);
  g_free(project->battle);
  g_free(project->path);
  g_free(project);
}

static void
find_unread_columns(const RpCliProject *project, GPtrArray *problems)
{
  g_autofree char *path = NULL;

  if (given.commands == NULL)
    return;
  path = rp_path_join("", "battles", project->battle, "commands", NULL);
  rp_typo_problems_find_unread(project->root, rp_path_lookup(project->root, path), path, problems);
}

GPtrArray *
rp_cli_project_check(const RpCliProject *project, RpMemo *memo)
{
  GPtrArray *problems = rp_preflight_check_with_memo(project->root, project->art, memo, NULL);
  const RpPlaybackOptions options = { .battle = project->battle, .detail = RP_DETAIL_LOG };
  g_autoptr(RpPlayback) playback =
      project->report != NULL ? rp_playback_new(project->root, &options, NULL) : NULL;

  find_unread_columns(project, problems);
  if (playback != NULL)
    rp_ending_check(project->report, playback, RP_SEVERITY_ERROR, problems);
  g_ptr_array_unref(rp_dismissals_sift(project->root, problems));
  return problems;
}

/* A wrong winner does not stop a report from playing, since its log is what shows the cause. */
RpPlayback *
rp_cli_project_play(const RpCliProject *project, RpDetail detail, GError **error)
{
  if (!require_battle(project, error))
    return NULL;

  RpPlaybackOptions options = { .battle = project->battle, .detail = detail };
  g_autoptr(RpPlayback) playback = rp_playback_new(project->root, &options, NULL);
  g_autoptr(GPtrArray) problems = rp_problems_new();

  rp_typo_problems_find(project->root, project->battle, problems);
  find_unread_columns(project, problems);
  rp_problems_merge(problems, rp_playback_get_problems(playback));
  if (project->report != NULL)
    rp_ending_check(project->report, playback, RP_SEVERITY_WARNING, problems);
  g_ptr_array_unref(rp_dismissals_sift(project->root, problems));
  if (!rp_cli_report_problems(project, problems))
    return NULL;
  return g_steal_pointer(&playback);
}

gboolean
rp_cli_project_check_battle(const RpCliProject *project, GError **error)
{
  g_autoptr(RpPlayback) playback = rp_cli_project_play(project, RP_DETAIL_LOG, error);

  return playback != NULL;
}

static void
on_silent_file(const char *name, gpointer user_data)
{
  g_printerr(_("The video lacks “%s”, which is missing or is no sound\n"), name);
}

gboolean
rp_cli_export(const RpCliCall *call, RpExportFunc write, RpExportJob job, GError **error)
{
  g_autoptr(GFile) target = g_file_new_for_path(call->output);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  RpExportOrigin origin = { call->project->root, call->project->file, call->project->commands };

  if (job.root == NULL) {
    job.root = call->project->root;
    job.playback.battle = call->project->battle;
  }
  job.playback.language = call->project->language;
  job.art = call->project->art;
  job.cancellable = job.user_data = cancellable;
  job.on_progress = rp_cli_follow_progress;
  job.on_silent_file = on_silent_file;
  rp_cli_catch_interrupts();

  gboolean done = rp_export_run(write, &job, &origin, target, error);
  rp_cli_show_progress(1, NULL);
  return done;
}
