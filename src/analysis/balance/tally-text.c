#include "analysis/balance/tally-text.h"

#include <glib/gi18n.h>

const char *
rp_outcome_get_label(RpOutcome outcome)
{
  static const char *const labels[RP_N_OUTCOMES] = {
    [RP_OUTCOME_PENDING] = N_("Undecided"),   [RP_OUTCOME_LEFT] = N_("Left wins"),
    [RP_OUTCOME_RIGHT] = N_("Right wins"),    [RP_OUTCOME_DRAW] = N_("Draw"),
    [RP_OUTCOME_UNDECIDED] = N_("Undecided"),
  };

  return _(labels[outcome]);
}

char *
rp_odds_describe(RpOdds odds)
{
  /* Translators: a share, and the interval in which it lies with 95% confidence */
  return g_strdup_printf(_("%.1f%% (%.1f–%.1f%%)"), 100 * odds.share, 100 * odds.low,
                         100 * odds.high);
}

char *
rp_damage_describe(const RpDamage *damage)
{
  if (*damage->character == '\0')
    return g_strdup(damage->move);
  if (damage->to_self)
    /* Translators: a character, and the state or move in which it loses health by its own step */
    return g_strdup_printf(_("%s · %s (to itself)"), damage->character, damage->move);
  return g_strdup_printf("%s · %s", damage->character, damage->move);
}

static const struct {
  const char *name, *label;
} figures[RP_N_FIGURES] = {
  [RP_FIGURE_SURVIVED] = { "survived", N_("Survival") },
  [RP_FIGURE_DEALT] = { "dealt", N_("Dealt") },
  [RP_FIGURE_TAKEN] = { "taken", N_("Taken") },
  [RP_FIGURE_HEALING] = { "healing", N_("Healing") },
};

const char *
rp_figure_get_name(RpFigure figure)
{
  return figures[figure].name;
}

const char *
rp_figure_get_label(RpFigure figure)
{
  return _(figures[figure].label);
}

char *
rp_figure_describe(const RpTally *tally, const RpActorTally *actor, RpFigure figure)
{
  double mean = (double)actor->figures[figure].count / (double)tally->n_runs;

  if (figure == RP_FIGURE_SURVIVED)
    return g_strdup_printf("%.1f%%", 100 * mean);
  return g_strdup_printf(mean > 0 && mean < 10 ? "%.1f" : "%.0f", mean);
}

char *
rp_rounds_describe(double rounds)
{
  int whole = (int)rounds;

  if (whole == rounds)
    return g_strdup_printf(ngettext("%d round", "%d rounds", whole), whole);
  return g_strdup_printf(_("%.1f rounds"), rounds);
}

char *
rp_ticks_describe(double ticks)
{
  return g_strdup_printf(_("%.1f s"), ticks / RP_TICKS_PER_SECOND);
}
