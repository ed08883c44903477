#include "editor/balance/plots.h"

#include <glib/gi18n.h>

#include "analysis/balance/tally-text.h"
#include "draw/shapes.h"

#define NEUTRAL 0x77767b
#define FAINT 0x9a9996
#define MAX_COLUMNS 24
#define MARGIN_STEP 10

static void
clear_mark(gpointer data)
{
  RpPlotMark *mark = data;

  g_free(mark->label);
  g_free(mark->figure);
  g_free(mark->description);
}

RpPlot *
rp_plot_new(RpPlotStyle style)
{
  RpPlot *plot = g_new0(RpPlot, 1);

  plot->style = style;
  plot->marks = g_array_new(FALSE, FALSE, sizeof(RpPlotMark));
  g_array_set_clear_func(plot->marks, clear_mark);
  plot->rows = g_ptr_array_new_with_free_func(g_free);
  plot->columns = g_ptr_array_new_with_free_func(g_free);
  return plot;
}

void
rp_plot_free(RpPlot *plot)
{
  for (guint i = 0; i < G_N_ELEMENTS(plot->axis); i++)
    g_free(plot->axis[i]);
  g_array_unref(plot->marks);
  g_ptr_array_unref(plot->rows);
  g_ptr_array_unref(plot->columns);
  g_clear_pointer(&plot->study, rp_study_unref);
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
  RpPlot *plot = rp_plot_new(RP_PLOT_SHARES);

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

/* The lengths from @first to @last. */
static char *
describe_lengths(guint64 first, guint64 last, gboolean in_rounds)
{
  char *(*describe)(double) = in_rounds ? rp_rounds_describe : rp_ticks_describe;
  g_autofree char *from = describe((double)first);
  g_autofree char *to = describe((double)last);

  return g_str_equal(from, to) ? g_strdup(from) : g_strdup_printf("%s – %s", from, to);
}

static char *
describe_mean_length(const RpTally *tally)
{
  g_autofree char *time = rp_ticks_describe((double)tally->ticks.total / (double)tally->n_runs);
  g_autofree char *rounds = rp_rounds_describe((double)tally->rounds.total / (double)tally->n_runs);
  g_autofree char *both = g_strdup_printf("%s · %s", rounds, time);

  return g_strdup_printf(_("mean %s"), tally->rounds.total > 0 ? both : time);
}

RpPlot *
rp_plot_lengths(const RpTally *tally, gboolean in_rounds)
{
  RpPlot *plot = rp_plot_new(RP_PLOT_COLUMNS);
  const RpSpread *spread = in_rounds ? &tally->rounds : &tally->ticks;
  guint first = spread->least.value >> spread->shift;
  guint end = (spread->greatest.value >> spread->shift) + 1;
  guint step = (end - first + MAX_COLUMNS - 1) / MAX_COLUMNS;

  for (guint bin = first; bin < end; bin += step) {
    g_autofree char *range = describe_lengths(
        (guint64)bin << spread->shift, ((guint64)(bin + step) << spread->shift) - 1, in_rounds);

    add_column(plot, tally, merge_bins(&spread->bins[bin], MIN(step, end - bin)),
               RP_PLOT_SIDELESS_COLOR, range);
  }
  for (guint i = 0; i <= 2; i += 2) {
    double length = (double)(i == 0 ? spread->least : spread->greatest).value;

    plot->axis[i] = in_rounds ? g_strdup_printf("%.0f", length) : rp_ticks_describe(length);
  }
  plot->axis[1] = describe_mean_length(tally);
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
  RpPlot *plot = rp_plot_new(RP_PLOT_COLUMNS);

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
  RpPlot *plot = rp_plot_new(RP_PLOT_ROWS);
  g_autoptr(GPtrArray) ranked = rp_tally_rank_damage(tally);

  for (guint i = 0; i < MIN(ranked->len, RP_PLOT_MAX_ROWS); i++) {
    RpPlotMark mark = mark_damage(tally, ranked->pdata[i]);

    g_array_append_val(plot->marks, mark);
  }
  return plot;
}

static RpPlotMark
mark_usage(const RpTally *tally, const RpActorTally *actor, const RpUsage *usage)
{
  RpPlotMark mark = {
    (double)usage->times.count / (double)tally->n_runs,
    .color = rp_get_side_color(actor->side),
    .label = g_strdup_printf("%s · %s", actor->name, usage->name),
    .runs = usage->times,
  };

  mark.figure = g_strdup_printf(mark.value < 0.1 ? "%.2f" : "%.1f", mark.value);
  /* Translators: an actor with a move or status, and a number */
  mark.description = g_strdup_printf(_("%s: %s times a fight"), mark.label, mark.figure);
  return mark;
}

RpPlot *
rp_plot_usages(const RpTally *tally, RpUseKind kind)
{
  RpPlot *plot = rp_plot_new(RP_PLOT_ROWS);

  for (guint i = 0; i < MIN(tally->actors->len, RP_PLOT_MAX_ROWS); i++) {
    const RpActorTally *actor = tally->actors->pdata[i];

    for (guint j = 0; j < actor->usages[kind]->len; j++) {
      RpPlotMark mark = mark_usage(tally, actor, actor->usages[kind]->pdata[j]);

      g_array_append_val(plot->marks, mark);
    }
  }
  return plot;
}

RpPlot *
rp_plot_sweep(const RpSweep *sweep)
{
  RpPlot *plot = rp_plot_new(RP_PLOT_CURVE);

  for (guint i = 0; i < sweep->study.n_variants; i++) {
    RpPlotMark mark = mark_odds(sweep->tallies[i], RP_OUTCOME_LEFT, RP_LEFT_COLOR);
    g_autofree char *odds = mark.description;
    g_autofree char *setting = sweep->study.kind->describe(&sweep->study, i);

    mark.label = rp_knob_format(&sweep->range.knob, sweep->values[i]);
    mark.description = g_strdup_printf("%s\n%s", setting, odds);
    mark.runs = (RpBin){ 1, sweep->tallies[i]->closest.seed };
    mark.variant = i;
    g_array_append_val(plot->marks, mark);
  }
  return plot;
}
