#include "editor/balance/plots.h"

#include <glib/gi18n.h>

#include "analysis/tally-text.h"
#include "draw/shapes.h"

#define NEUTRAL 0x77767b
#define FAINT 0x9a9996
#define LENGTH_COLOR 0x9a6fd0
#define MAX_COLUMNS 24
#define MARGIN_STEP 10
#define MAX_ROWS 60

static void
clear_mark(gpointer data)
{
  RpPlotMark *mark = data;

  g_free(mark->label);
  g_free(mark->figure);
  g_free(mark->description);
}

static RpPlot *
plot_new(RpPlotStyle style)
{
  RpPlot *plot = g_new0(RpPlot, 1);

  plot->style = style;
  plot->marks = g_array_new(FALSE, FALSE, sizeof(RpPlotMark));
  g_array_set_clear_func(plot->marks, clear_mark);
  return plot;
}

void
rp_plot_free(RpPlot *plot)
{
  for (guint i = 0; i < G_N_ELEMENTS(plot->axis); i++)
    g_free(plot->axis[i]);
  g_array_unref(plot->marks);
  g_free(plot);
}

static RpPlotMark
mark_odds(const RpTally *tally, RpOutcome outcome, guint32 color)
{
  RpOdds odds = rp_tally_get_odds(tally, outcome);
  g_autofree char *figures = rp_odds_describe(odds);

  return (RpPlotMark){
    odds.share,
    odds.low,
    odds.high,
    color,
    .description = g_strdup_printf("%s %s", rp_outcome_get_label(outcome), figures),
    .runs = tally->outcomes[outcome],
  };
}

RpPlot *
rp_plot_outcomes(const RpTally *tally)
{
  static const struct {
    RpOutcome outcome;
    guint32 color;
  } parts[] = {
    { RP_OUTCOME_LEFT, RP_LEFT_COLOR },
    { RP_OUTCOME_DRAW, NEUTRAL },
    { RP_OUTCOME_UNDECIDED, FAINT },
    { RP_OUTCOME_RIGHT, RP_RIGHT_COLOR },
  };
  RpPlot *plot = plot_new(RP_PLOT_SHARES);

  for (guint i = 0; i < G_N_ELEMENTS(parts); i++) {
    if (tally->outcomes[parts[i].outcome].count > 0) {
      RpPlotMark mark = mark_odds(tally, parts[i].outcome, parts[i].color);

      mark.label =
          g_strdup_printf("%s %.1f%%", rp_outcome_get_label(parts[i].outcome), 100 * mark.value);
      g_array_append_val(plot->marks, mark);
    }
  }
  return plot;
}

static RpBin
merge_bins(const RpBin *bins, guint n_bins)
{
  RpBin merged = { 0 };

  for (guint i = 0; i < n_bins; i++)
    rp_bin_merge(&merged, bins[i]);
  return merged;
}

static void
add_column(RpPlot *plot, const RpTally *tally, RpBin runs, guint32 color, const char *range)
{
  double share = (double)runs.count / (double)MAX(tally->n_runs, 1);
  /* Translators: a range of lengths or of health, and how many fights lie in it */
  RpPlotMark mark = { share, .color = color, .runs = runs,
                      .description =
                          g_strdup_printf(_("%s: %.1f%% of fights"), range, 100 * share) };

  g_array_append_val(plot->marks, mark);
}

RpPlot *
rp_plot_lengths(const RpTally *tally)
{
  RpPlot *plot = plot_new(RP_PLOT_COLUMNS);
  guint shift = tally->length_shift;
  guint first = tally->shortest.value >> shift;
  guint end = (tally->longest.value >> shift) + 1;
  guint step = (end - first + MAX_COLUMNS - 1) / MAX_COLUMNS;
  g_autofree char *mean = rp_ticks_describe((double)tally->total_ticks / (double)tally->n_runs);

  for (guint bin = first; bin < end; bin += step) {
    g_autofree char *from = rp_ticks_describe((double)((guint64)bin << shift));
    g_autofree char *to = rp_ticks_describe((double)((guint64)(bin + step) << shift));
    g_autofree char *range = g_strdup_printf("%s – %s", from, to);

    add_column(plot, tally, merge_bins(&tally->lengths[bin], MIN(step, end - bin)), LENGTH_COLOR,
               range);
  }
  plot->axis[0] = rp_ticks_describe((double)tally->shortest.value);
  plot->axis[1] = g_strdup_printf(_("mean %s"), mean);
  plot->axis[2] = rp_ticks_describe((double)tally->longest.value);
  return plot;
}

/* Adds the column of the fights that @side ends with a lead of up to @lead. */
static void
add_lead(RpPlot *plot, const RpTally *tally, RpSide side, int lead)
{
  int least = lead - MARGIN_STEP + 1;
  int first = RP_MAX_MARGIN + (side == RP_SIDE_LEFT ? least : -lead);
  g_autofree char *range = g_strdup_printf(
      side == RP_SIDE_LEFT ? _("Left ahead by %d–%d%%") : _("Right ahead by %d–%d%%"), least, lead);

  add_column(plot, tally, merge_bins(&tally->margins[first], MARGIN_STEP),
             side == RP_SIDE_LEFT ? RP_LEFT_COLOR : RP_RIGHT_COLOR, range);
}

RpPlot *
rp_plot_margins(const RpTally *tally)
{
  RpPlot *plot = plot_new(RP_PLOT_COLUMNS);

  for (int lead = RP_MAX_MARGIN; lead > 0; lead -= MARGIN_STEP)
    add_lead(plot, tally, RP_SIDE_LEFT, lead);
  add_column(plot, tally, tally->margins[RP_MAX_MARGIN], NEUTRAL, _("Even"));
  for (int lead = MARGIN_STEP; lead <= RP_MAX_MARGIN; lead += MARGIN_STEP)
    add_lead(plot, tally, RP_SIDE_RIGHT, lead);
  plot->axis[0] = g_strdup_printf(_("Left %d%%"), RP_MAX_MARGIN);
  plot->axis[1] = g_strdup("0");
  plot->axis[2] = g_strdup_printf(_("Right %d%%"), RP_MAX_MARGIN);
  return plot;
}

static RpPlotMark
mark_damage(const RpTally *tally, const RpDamage *damage)
{
  gboolean left = damage->side == RP_SIDE_LEFT;
  const char *side = left ? _("Left") : _("Right");
  g_autofree char *source = rp_damage_describe(damage);
  RpPlotMark mark = {
    (double)damage->total / (double)tally->n_runs,
    .color = left ? RP_LEFT_COLOR : RP_RIGHT_COLOR,
    .label = g_strdup_printf("%s · %s", side, source),
    .runs = { 1, damage->hardest.seed },
  };

  mark.figure = g_strdup_printf(mark.value < 10 ? "%.1f" : "%.0f", mark.value);
  /* Translators: a character and its move, its side, and two amounts of damage */
  mark.description = g_strdup_printf(_("%s (%s): %s a fight, and %.0f in its hardest blow"), source,
                                     side, mark.figure, (double)damage->hardest.value);
  return mark;
}

RpPlot *
rp_plot_damage(const RpTally *tally)
{
  RpPlot *plot = plot_new(RP_PLOT_ROWS);
  g_autoptr(GPtrArray) ranked = rp_tally_rank_damage(tally);

  for (guint i = 0; i < MIN(ranked->len, MAX_ROWS); i++) {
    RpPlotMark mark = mark_damage(tally, ranked->pdata[i]);

    g_array_append_val(plot->marks, mark);
  }
  return plot;
}

RpPlot *
rp_plot_sweep(const RpTally *const *tallies, const gint64 *values, guint n_points, const char *stat)
{
  RpPlot *plot = plot_new(RP_PLOT_CURVE);

  for (guint i = 0; i < n_points; i++) {
    RpPlotMark mark = mark_odds(tallies[i], RP_OUTCOME_LEFT, RP_LEFT_COLOR);
    g_autofree char *odds = mark.description;

    mark.label = g_strdup_printf("%" G_GINT64_FORMAT, values[i]);
    mark.description = g_strdup_printf("%s = %s\n%s", stat, mark.label, odds);
    mark.runs = (RpBin){ 1, tallies[i]->closest.seed };
    g_array_append_val(plot->marks, mark);
  }
  return plot;
}
