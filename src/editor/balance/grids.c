#include "editor/balance/grids.h"

#include <glib/gi18n.h>
#include <math.h>

#include "analysis/balance/tally-text.h"
#include "draw/shapes.h"

/* How deep the color of a cell gets, so that its figure can still be read. */
#define DEEPEST 0.7
#define DEEPEST_AMONG_WORDS 0.35
/* More columns of matchups than this go by their ranks alone. */
#define MAX_NAMED_COLUMNS 8

static void
add_cell(RpPlot *plot, RpPlotMark cell)
{
  g_array_append_val(plot->marks, cell);
}

/* ---- Actors ---- */

static void
add_actor(RpPlot *plot, const RpTally *tally, const RpActorTally *actor, const guint64 *greatest)
{
  g_ptr_array_add(plot->rows, g_strdup(actor->name));
  for (RpFigure figure = 0; figure < RP_N_FIGURES; figure++) {
    RpPlotMark cell = {
      DEEPEST_AMONG_WORDS * (double)actor->figures[figure].count / (double)MAX(greatest[figure], 1),
      .color = rp_get_side_color(actor->side),
      .figure = rp_figure_describe(tally, actor, figure),
      .runs = actor->figures[figure],
    };

    cell.description =
        g_strdup_printf("%s · %s %s", actor->name, rp_figure_get_label(figure), cell.figure);
    add_cell(plot, cell);
  }
}

RpPlot *
rp_plot_actors(const RpTally *tally)
{
  RpPlot *plot = rp_plot_new(RP_PLOT_GRID);
  guint n_actors = MIN(tally->actors->len, RP_PLOT_MAX_ROWS);
  const RpActorTally *const *actors = (const RpActorTally *const *)tally->actors->pdata;
  guint64 greatest[RP_N_FIGURES] = { [RP_FIGURE_SURVIVED] = tally->n_runs };

  for (RpFigure figure = 0; figure < RP_N_FIGURES; figure++) {
    g_ptr_array_add(plot->columns, g_strdup(rp_figure_get_label(figure)));
    for (guint i = 0; i < n_actors; i++)
      greatest[figure] = MAX(greatest[figure], actors[i]->figures[figure].count);
  }
  for (guint i = 0; i < n_actors; i++)
    add_actor(plot, tally, actors[i], greatest);
  return plot;
}

/* ---- Matchups ---- */

static RpPlotMark
mark_score(double score)
{
  return (RpPlotMark){ DEEPEST * fabs(2 * score - 1),
                       .color = score > 0.5 ? RP_LEFT_COLOR : RP_RIGHT_COLOR,
                       .figure = g_strdup_printf("%.0f", 100 * score) };
}

static char *
describe_matchup(const RpStudy *study, guint variant, const RpMatchup *matchup)
{
  g_autofree char *pair = study->kind->describe(study, variant);
  g_autofree char *rounds =
      rp_rounds_describe((double)matchup->total_rounds / (double)matchup->n_runs);
  GString *text = g_string_new(pair);

  for (RpOutcome outcome = RP_OUTCOME_LEFT; outcome < RP_N_OUTCOMES; outcome++) {
    guint64 count = matchup->outcomes[outcome].count;
    g_autofree char *odds =
        count > 0 ? rp_odds_describe(rp_odds_estimate(count, matchup->n_runs)) : NULL;

    if (odds != NULL)
      g_string_append_printf(text, "\n%s %s", rp_outcome_get_label(outcome), odds);
  }
  g_string_append_printf(text, "\n%s", rounds);
  return g_string_free(text, FALSE);
}

/* It is blank until it has been played. */
static RpPlotMark
mark_matchup(const RpMatchups *matchups, guint left, guint right)
{
  guint variant = rp_matchups_get_variant(matchups, left, right);
  RpPlotMark mark = { 0 };

  if (left != right && matchups->cells[variant].n_runs > 0) {
    const RpMatchup *matchup = &matchups->cells[variant];

    mark = mark_score(rp_matchup_get_score(matchup));
    mark.description = describe_matchup(&matchups->study, variant, matchup);
    mark.runs = (RpBin){ matchup->n_runs, rp_matchup_get_typical_seed(matchup) };
    mark.variant = variant;
  }
  return mark;
}

RpPlot *
rp_plot_matchups(const RpMatchups *matchups)
{
  RpPlot *plot = rp_plot_new(RP_PLOT_GRID);
  g_autoptr(GArray) ranked = rp_matchups_rank(matchups);
  const RpStanding *standings = &g_array_index(ranked, RpStanding, 0);

  /* Translators: the heading of a narrow column, for a score against all others */
  g_ptr_array_add(plot->columns, g_strdup(C_("matchups", "All")));
  for (guint row = 0; row < ranked->len; row++) {
    char *title = g_strdup_printf("%u. %s", row + 1, standings[row].name);

    g_ptr_array_add(plot->rows, title);
    g_ptr_array_add(plot->columns, ranked->len <= MAX_NAMED_COLUMNS
                                       ? g_strdup(title)
                                       : g_strdup_printf("%u", row + 1));
    add_cell(plot,
             matchups->study.n_played > 0 ? mark_score(standings[row].score) : (RpPlotMark){ 0 });
    for (guint column = 0; column < ranked->len; column++)
      add_cell(plot, mark_matchup(matchups, standings[row].entrant, standings[column].entrant));
  }
  return plot;
}

/* ---- A comparison ---- */

/* It stands for the fights that the edit changes, as they go before or after it. */
static RpPlotMark
mark_mean(const RpComparison *comparison, RpMeasure measure, RpCompared which)
{
  RpBin changed = comparison->measures[measure].changed;
  double share = (double)changed.count / (double)comparison->study.n_played;

  return (RpPlotMark){
    .figure = rp_measure_describe(measure, rp_comparison_get_mean(comparison, measure, which)),
    .description = g_strdup_printf(_("The edit changes this in %.1f%% of fights"), 100 * share),
    .runs = changed,
    .variant = which,
  };
}

static void
add_measure(RpPlot *plot, const RpComparison *comparison, RpMeasure measure)
{
  double depth = rp_comparison_is_real(comparison, measure) ? DEEPEST_AMONG_WORDS : 0;

  g_ptr_array_add(plot->rows, g_strdup(rp_measure_get_label(measure)));
  add_cell(plot, mark_mean(comparison, measure, RP_COMPARED_BEFORE));
  add_cell(plot, mark_mean(comparison, measure, RP_COMPARED_AFTER));
  add_cell(plot, (RpPlotMark){ depth, .color = RP_PLOT_SIDELESS_COLOR,
                               .figure = rp_comparison_describe_change(comparison, measure) });
  add_cell(plot,
           (RpPlotMark){ depth, .color = RP_PLOT_SIDELESS_COLOR,
                         .figure = g_strdup(rp_comparison_get_verdict(comparison, measure)) });
}

RpPlot *
rp_plot_comparison(const RpComparison *comparison)
{
  static const char *const headings[] = { N_("As Saved"), N_("Now"),
                                          N_("Change, with its interval"), N_("Verdict") };
  RpPlot *plot = rp_plot_new(RP_PLOT_GRID);

  for (guint i = 0; i < G_N_ELEMENTS(headings); i++)
    g_ptr_array_add(plot->columns, g_strdup(_(headings[i])));
  for (RpMeasure measure = 0; measure < RP_N_MEASURES; measure++) {
    if (rp_comparison_has(comparison, measure))
      add_measure(plot, comparison, measure);
  }
  return plot;
}
