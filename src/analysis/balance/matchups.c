#include "analysis/balance/matchups.h"

#include <glib/gi18n.h>

#include "model/io/input.h"

/* How many fights a middling one is chosen from. */
#define N_CANDIDATES 63

guint
rp_matchups_get_variant(const RpMatchups *matchups, guint left, guint right)
{
  return left * (matchups->n_entrants - 1) + right - (right > left);
}

static void
get_pair(const RpMatchups *matchups, guint variant, guint *left, guint *right)
{
  *left = variant / (matchups->n_entrants - 1);
  *right = variant % (matchups->n_entrants - 1);
  *right += *right >= *left;
}

static RpNode *
derive(const RpStudy *study, RpNode *root, guint variant)
{
  const RpMatchups *matchups = (const RpMatchups *)study;
  guint left, right;

  get_pair(matchups, variant, &left, &right);
  return rp_entrants_stage(root, study->options.battle, rp_node_get_nth(matchups->entrants, left),
                           rp_node_get_nth(matchups->entrants, right));
}

static char *
describe(const RpStudy *study, guint variant)
{
  const RpMatchups *matchups = (const RpMatchups *)study;
  guint left, right;

  get_pair(matchups, variant, &left, &right);
  return g_strdup_printf(_("%s against %s"), rp_node_get_key(matchups->entrants, left),
                         rp_node_get_key(matchups->entrants, right));
}

static int
compare_endings(gconstpointer a, gconstpointer b)
{
  const RpEnding *one = a;
  const RpEnding *other = b;

  return one->margin != other->margin ? one->margin - other->margin : one->ticks - other->ticks;
}

/* The median by margin of the first fights of @batch with @outcome, of which there are some. */
static gint64
find_middling_seed(const RpFights *batch, RpOutcome outcome)
{
  g_autoptr(GArray) candidates = g_array_new(FALSE, FALSE, sizeof(RpEnding));

  for (guint64 i = 0; i < batch->tally->n_runs && candidates->len < N_CANDIDATES; i++) {
    if (batch->endings[i].outcome == outcome)
      g_array_append_val(candidates, batch->endings[i]);
  }
  g_array_sort(candidates, compare_endings);
  return g_array_index(candidates, RpEnding, candidates->len / 2).seed;
}

static void
count(RpStudy *study, const RpFights *batch)
{
  RpMatchup *cell = &((RpMatchups *)study)->cells[batch->variant];

  cell->n_runs += batch->tally->n_runs;
  cell->total_rounds += batch->tally->rounds.total;
  for (RpOutcome outcome = 0; outcome < RP_N_OUTCOMES; outcome++) {
    RpBin *bin = &cell->outcomes[outcome];
    guint64 n_new = batch->tally->outcomes[outcome].count;

    if (bin->count < N_CANDIDATES && n_new > bin->count)
      bin->seed = find_middling_seed(batch, outcome);
    bin->count += n_new;
  }
}

static void
clear(RpStudy *study)
{
  RpMatchups *matchups = (RpMatchups *)study;

  rp_node_unref(matchups->entrants);
  g_free(matchups->cells);
}

RpStudy *
rp_matchups_new(const RpStudyOptions *options, RpNode *entrants, GError **error)
{
  static const RpStudyKind kind = { derive, describe, count, clear };
  guint n_entrants = rp_node_get_length(entrants);
  RpMatchups *matchups;

  if (n_entrants < 2) {
    rp_input_fail(error, _("Matchups need at least two characters or teams"));
    return NULL;
  }
  if (n_entrants > RP_MATCHUPS_MAX_ENTRANTS) {
    rp_input_fail(error,
                  _("Matchups take at most %d characters or teams, and here are %u. Choose a "
                    "folder of characters."),
                  RP_MATCHUPS_MAX_ENTRANTS, n_entrants);
    return NULL;
  }
  matchups = rp_study_new(&kind, sizeof(RpMatchups), options, n_entrants * (n_entrants - 1));
  matchups->entrants = rp_node_ref(entrants);
  matchups->n_entrants = n_entrants;
  matchups->cells = g_new0(RpMatchup, matchups->study.n_variants);
  return &matchups->study;
}

double
rp_matchup_get_score(const RpMatchup *matchup)
{
  double lead = (double)matchup->outcomes[RP_OUTCOME_LEFT].count -
                (double)matchup->outcomes[RP_OUTCOME_RIGHT].count;

  return (1 + lead / (double)MAX(matchup->n_runs, 1)) / 2;
}

gint64
rp_matchup_get_typical_seed(const RpMatchup *matchup)
{
  RpBin commonest = { 0 };

  for (RpOutcome outcome = 0; outcome < RP_N_OUTCOMES; outcome++) {
    if (matchup->outcomes[outcome].count > commonest.count)
      commonest = matchup->outcomes[outcome];
  }
  return commonest.seed;
}

static int
compare_standings(gconstpointer a, gconstpointer b)
{
  const RpStanding *one = a;
  const RpStanding *other = b;

  return (one->score < other->score) - (one->score > other->score);
}

GArray *
rp_matchups_rank(const RpMatchups *matchups)
{
  GArray *standings = g_array_new(FALSE, FALSE, sizeof(RpStanding));

  for (guint one = 0; one < matchups->n_entrants; one++) {
    RpStanding standing = { one, rp_node_get_key(matchups->entrants, one) };

    for (guint other = 0; other < matchups->n_entrants; other++) {
      if (other != one)
        standing.score +=
            rp_matchup_get_score(&matchups->cells[rp_matchups_get_variant(matchups, one, other)]) +
            1 -
            rp_matchup_get_score(&matchups->cells[rp_matchups_get_variant(matchups, other, one)]);
    }
    standing.score /= 2 * (matchups->n_entrants - 1);
    g_array_append_val(standings, standing);
  }
  g_array_sort(standings, compare_standings);
  return standings;
}
