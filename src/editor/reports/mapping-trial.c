#include "editor/reports/mapping-trial.h"

#include <glib/gi18n.h>

#include "analysis/checks/typo-problems.h"
#include "analysis/narration.h"
#include "analysis/playback.h"
#include "import/reports/ending.h"
#include "import/reports/guess.h"
#include "import/reports/offers.h"
#include "model/fields/types.h"
#include "model/tree/path.h"

/* The battle goes first, which gives the window time to let go of the report. */
static void
free_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  RpMappingTrial *trial = data;

  g_clear_pointer(&trial->read, rp_report_battle_free);
  g_clear_pointer(&trial->report, rp_report_unref);
  g_object_unref(trial->file);
  rp_node_unref(trial->root);
  g_free(trial->battle);
  rp_node_unref(trial->mapping);
  g_free(trial->mapping_name);
  g_strfreev(trial->code_paths);
  g_free(trial->verdict);
  g_free(trial->warning);
  g_clear_error(&trial->error);
  g_free(trial);
  g_task_return_boolean(task, TRUE);
}

void
rp_mapping_trial_discard(RpMappingTrial *trial)
{
  g_autoptr(GTask) task = g_task_new(NULL, NULL, NULL, NULL);

  g_task_set_task_data(task, trial, NULL);
  g_task_run_in_thread(task, free_in_thread);
}

/* A saved mapping gets no guesses for new codes: its fault says which one needs a decision. */
static void
settle_mapping(RpMappingTrial *trial)
{
  g_autoptr(RpNode) given = trial->mapping;

  if (given == NULL)
    trial->mapping_name = g_strdup(rp_report_find_mapping(trial->report, trial->root));
  if (trial->mapping_name != NULL)
    trial->mapping =
        rp_node_ref(rp_node_get(rp_node_get(trial->root, "reports"), trial->mapping_name));
  else if (given != NULL)
    trial->mapping = rp_report_guess_codes(trial->report, given);
  else
    trial->mapping = rp_report_guess_mapping(trial->report);
}

static void
add_code_paths(GStrvBuilder *paths, const char *table, GStrv codes)
{
  g_autofree char *table_path = rp_path_join("", table, NULL);

  if (codes[0] != NULL)
    g_strv_builder_add(paths, table_path);
  for (char **code = codes; *code != NULL; code++) {
    g_autofree char *path = rp_path_join(table_path, *code, NULL);

    g_strv_builder_add(paths, path);
  }
}

static GStrv
list_code_paths(const RpMappingTrial *trial)
{
  g_autoptr(GStrvBuilder) paths = g_strv_builder_new();

  for (const RpField *field = rp_report_type.fields; field->key != NULL; field++) {
    if (rp_field_is_map(field)) {
      g_auto(GStrv) codes = rp_report_list_codes(trial->report, trial->mapping, field->key);

      add_code_paths(paths, field->key, codes);
    }
  }
  return g_strv_builder_end(paths);
}

/* The typos in the rest of the project are not the report's. */
GPtrArray *
rp_report_list_problems(const RpPlayback *playback, const RpReportBattle *read)
{
  g_autofree char *battle = rp_path_join("/battles", rp_playback_get_battle(playback), NULL);
  g_autoptr(GPtrArray) typos = rp_problems_new();
  GPtrArray *problems = rp_problems_new();

  rp_typo_problems_find(rp_playback_get_root(playback), rp_playback_get_battle(playback), typos);
  for (guint i = typos->len; i-- > 0;) {
    if (!rp_path_is_within(((RpProblem *)typos->pdata[i])->path, battle))
      g_ptr_array_remove_index(typos, i);
  }
  rp_ending_check(read, playback, RP_SEVERITY_ERROR, problems);
  rp_problems_merge(problems, typos);
  rp_problems_merge(problems, rp_playback_get_problems(playback));
  return problems;
}

static gboolean
has_problem(const GPtrArray *problems, const char *code)
{
  for (guint i = 0; i < problems->len; i++) {
    if (g_str_equal(((RpProblem *)problems->pdata[i])->code, code))
      return TRUE;
  }
  return FALSE;
}

static char *
judge_winner(const RpReportBattle *read, const RpRun *run, gboolean is_wrong)
{
  const char *outcome = rp_narrate_outcome(rp_run_get_outcome(run));

  if (read->winner == NULL)
    /* Translators: in these four, %s is a sentence, such as “The left side wins”. */
    return g_strdup_printf(_("%s. No stated winner is mapped."), outcome);
  if (is_wrong)
    return g_strdup_printf(_("%s by the report’s word, against its actions."), outcome);
  if (rp_ending_get_standing(run) == RP_OUTCOME_UNDECIDED)
    return g_strdup_printf(_("%s as stated, with both sides standing."), outcome);
  return g_strdup_printf(_("%s. The report agrees."), outcome);
}

static char *
judge_health(const RpMappingTrial *trial, gboolean is_wrong)
{
  const RpNode *keys = rp_node_get(trial->mapping, "results");
  guint n_stated = trial->read->n_stated;

  if (n_stated == 0)
    return g_strdup(_("No stated health is mapped to compare with."));
  if (is_wrong)
    return g_strdup(_("The amounts do not lead to all the health that it states."));
  if (rp_node_get(keys, "amount") == NULL && rp_node_get(keys, "heal") == NULL)
    return g_strdup(_("No amount is mapped, so health is as it states."));
  return g_strdup_printf(ngettext("The amounts lead to the %u health that it states.",
                                  "The amounts lead to all %u healths that it states.", n_stated),
                         n_stated);
}

static void
play(RpMappingTrial *trial, GCancellable *cancellable)
{
  RpPlaybackOptions options = { trial->read->battle, .detail = RP_DETAIL_LOG };
  g_autoptr(RpPlayback) playback = rp_playback_new(trial->read->root, &options, cancellable);
  g_autoptr(GPtrArray) problems = NULL;
  g_autofree char *winner = NULL;
  g_autofree char *health = NULL;

  if (playback == NULL)
    return;
  problems = rp_report_list_problems(playback, trial->read);
  winner = judge_winner(trial->read, rp_playback_get_run(playback),
                        has_problem(problems, "wrong-winner"));
  health = judge_health(trial, has_problem(problems, "wrong-health"));
  trial->verdict = g_strjoin("\n", winner, health, NULL);
  trial->agrees = problems->len == 0 && trial->read->n_stated > 0 && trial->read->winner != NULL;
  if (problems->len > 0)
    trial->warning = g_strdup(((RpProblem *)problems->pdata[0])->message);
}

static void
run_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  RpMappingTrial *trial = data;

  if (trial->report == NULL)
    trial->report = rp_report_load(trial->file, trial->encoding, cancellable, &trial->error);
  if (trial->report != NULL) {
    settle_mapping(trial);
    trial->code_paths = list_code_paths(trial);
    trial->read =
        rp_report_read(trial->report, trial->root, trial->mapping, trial->battle, &trial->error);
  }
  if (trial->read != NULL)
    play(trial, cancellable);
  g_task_return_pointer(task, trial, (GDestroyNotify)rp_mapping_trial_discard);
}

void
rp_mapping_trial_run(RpMappingTrial *trial, GCancellable *cancellable, GAsyncReadyCallback callback,
                     gpointer user_data)
{
  g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, user_data);

  g_task_set_task_data(task, trial, NULL);
  g_task_run_in_thread(task, run_in_thread);
}

RpMappingTrial *
rp_mapping_trial_finish(GAsyncResult *result)
{
  return g_task_propagate_pointer(G_TASK(result), NULL);
}
