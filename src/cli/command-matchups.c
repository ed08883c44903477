/* riposte-cli matchups: plays every character or team against every other, and ranks them. */
#include "analysis/balance/matchups.h"
#include "cli/study.h"
#include "import/spreadsheet.h"
#include "model/editing/folders.h"

#define DEFAULT_RUNS 1000

static gboolean of_teams;
static char *folder;

typedef struct {
  const RpMatchups *matchups;
  const RpStanding *standings;
  guint count;
} Ranking;

/* By places in the ranking. */
static const RpMatchup *
get_cell(const Ranking *ranking, guint left, guint right)
{
  return &ranking->matchups->cells[rp_matchups_get_variant(
      ranking->matchups, ranking->standings[left].entrant, ranking->standings[right].entrant)];
}

static void
print_table(gconstpointer found)
{
  const Ranking *ranking = found;

  g_print("%s\n\n    ",
          _("Each row’s score on the left against each column, and in all, in percent"));
  for (guint right = 0; right < ranking->count; right++)
    g_print("%4u", right + 1);
  for (guint left = 0; left < ranking->count; left++) {
    g_print("\n%3u.", left + 1);
    for (guint right = 0; right < ranking->count; right++) {
      if (right != left)
        g_print("%4.0f", 100 * rp_matchup_get_score(get_cell(ranking, left, right)));
      else
        g_print("   -");
    }
    g_print("%8.1f  %s", 100 * ranking->standings[left].score, ranking->standings[left].name);
  }
  g_print("\n");
}

static void
write_cell(RpJsonWriter *writer, const Ranking *ranking, guint left, guint right)
{
  const RpMatchup *cell = get_cell(ranking, left, right);

  rp_json_begin_object(writer, NULL, RP_JSON_LINE);
  rp_json_write_text(writer, "left", ranking->standings[left].name);
  rp_json_write_text(writer, "right", ranking->standings[right].name);
  rp_json_write_number(writer, "score", 100 * rp_matchup_get_score(cell));
  rp_cli_write_results(writer, cell->outcomes);
  rp_json_write_int(writer, "total_rounds", (gint64)cell->total_rounds);
  rp_json_write_int(writer, "typical_seed", rp_matchup_get_typical_seed(cell));
  rp_json_end(writer);
}

static void
write_json(RpJsonWriter *writer, gconstpointer found)
{
  const Ranking *ranking = found;

  rp_json_begin_array(writer, "ranking", RP_JSON_BLOCK);
  for (guint i = 0; i < ranking->count; i++) {
    rp_json_begin_object(writer, NULL, RP_JSON_LINE);
    rp_json_write_text(writer, "name", ranking->standings[i].name);
    rp_json_write_number(writer, "score", 100 * ranking->standings[i].score);
    rp_json_end(writer);
  }
  rp_json_end(writer);
  rp_json_begin_array(writer, "matchups", RP_JSON_BLOCK);
  for (guint left = 0; left < ranking->count; left++) {
    for (guint right = 0; right < ranking->count; right++) {
      if (right != left)
        write_cell(writer, ranking, left, right);
    }
  }
  rp_json_end(writer);
}

static void
append_csv(GString *table, gconstpointer found)
{
  const Ranking *ranking = found;

  g_string_append(table, "rank,name,score");
  for (guint right = 0; right < ranking->count; right++)
    rp_spreadsheet_append_csv_cell(g_string_append_c(table, ','), ranking->standings[right].name);
  for (guint left = 0; left < ranking->count; left++) {
    g_string_append_printf(table, "\n%u,", left + 1);
    rp_spreadsheet_append_csv_cell(table, ranking->standings[left].name);
    rp_cli_append_number(table, 100 * ranking->standings[left].score);
    for (guint right = 0; right < ranking->count; right++) {
      if (right != left)
        rp_cli_append_number(table, 100 * rp_matchup_get_score(get_cell(ranking, left, right)));
      else
        g_string_append_c(table, ',');
    }
  }
  g_string_append_c(table, '\n');
}

static void
print_matchups(const RpMatchups *matchups)
{
  static const RpCliForms forms = { print_table, write_json, append_csv };
  g_autoptr(GArray) standings = rp_matchups_rank(matchups);

  rp_cli_study_print(
      &matchups->study, &forms,
      &(Ranking){ matchups, &g_array_index(standings, RpStanding, 0), standings->len });
}

static gboolean
play_matchups(const RpCliCall *call, GError **error)
{
  RpNode *root = call->project->root;
  g_autofree char *place = rp_folder_from_text(folder != NULL ? folder : "");
  g_autoptr(RpNode) entrants =
      of_teams ? rp_entrants_list_teams(root) : rp_entrants_list_characters(root, place);
  g_autoptr(RpStudy) study = NULL;
  RpStudyOptions options;

  if (of_teams && folder != NULL)
    return rp_cli_fail_usage(error, _("Give either --teams or --folder"));
  if (!rp_cli_study_prepare(call->project, DEFAULT_RUNS, &options, error))
    return FALSE;
  study = rp_matchups_new(&options, entrants, error);
  if (study == NULL || !rp_cli_study_play(call->project, study, error))
    return FALSE;
  print_matchups((const RpMatchups *)study);
  return TRUE;
}

const RpCliCommand rp_matchups_command = {
  "matchups",
  N_("PROJECT"),
  N_("Play every character or team against every other, and rank them"),
  .n_operands = 1,
  .plays_project = TRUE,
  .options =
      (const GOptionEntry[]){
          { "teams", 0, 0, G_OPTION_ARG_NONE, &of_teams,
            N_("Play the sides of all battles, in place of single characters") },
          { "folder", 0, 0, G_OPTION_ARG_STRING, &folder,
            N_("Play only the characters in this folder"), N_("NAME") },
          { NULL },
      },
  .shared_options = rp_cli_study_options,
  .run = play_matchups,
};
