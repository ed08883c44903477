#include "cli/balance-report.h"

#include "analysis/balance/tally-text.h"
#include "import/spreadsheet.h"

#define INT64 "%" G_GINT64_FORMAT
#define UINT64 "%" G_GUINT64_FORMAT

static const char *const use_names[RP_N_USE_KINDS] = { "moves", "statuses" };

static const char *
get_side_name(RpSide side)
{
  return side == RP_SIDE_LEFT ? "left" : "right";
}

static double
get_mean(const RpTally *tally, guint64 total)
{
  return (double)total / (double)tally->n_runs;
}

/* ---- A table to read ---- */

/* Figures come first in each row, since the width of words depends on their script. */
static void
print_outcomes(const RpTally *tally)
{
  for (RpOutcome outcome = RP_OUTCOME_LEFT; outcome < RP_N_OUTCOMES; outcome++) {
    g_autofree char *odds = rp_odds_describe(rp_tally_get_odds(tally, outcome));

    g_print("%12" G_GUINT64_FORMAT "  %24s  %s\n", tally->outcomes[outcome].count, odds,
            rp_outcome_get_label(outcome));
  }
}

static void
print_record(const char *label, const char *value, gint64 seed)
{
  g_print("%12s  %s  (--seed " INT64 ")\n", value, label, seed);
}

static void
print_lengths(const RpTally *tally)
{
  g_autofree char *mean = rp_ticks_describe(get_mean(tally, tally->ticks.total));
  g_autofree char *rounds = rp_rounds_describe(get_mean(tally, tally->rounds.total));
  g_autofree char *shortest = rp_ticks_describe((double)tally->ticks.least.value);
  g_autofree char *longest = rp_ticks_describe((double)tally->ticks.greatest.value);
  g_autofree char *closest = g_strdup_printf(INT64 "%%", tally->closest.value);

  g_print("\n%12s  %s\n", mean, _("Mean length"));
  if (tally->rounds.total > 0)
    g_print("%12s\n", rounds);
  print_record(_("Shortest"), shortest, tally->ticks.least.seed);
  print_record(_("Longest"), longest, tally->ticks.greatest.seed);
  print_record(_("Closest, by health left"), closest, tally->closest.seed);
}

static void
print_damage(const RpTally *tally)
{
  g_autoptr(GPtrArray) ranked = rp_tally_rank_damage(tally);

  if (ranked->len > 0)
    g_print("\n%s\n", _("Damage per Fight"));
  for (guint i = 0; i < ranked->len; i++) {
    const RpDamage *damage = ranked->pdata[i];
    g_autofree char *source = rp_damage_describe(damage);

    g_print("%12.1f  %s  [%s]\n", (double)damage->total / (double)tally->n_runs, source,
            damage->side == RP_SIDE_LEFT ? _("Left") : _("Right"));
  }
}

static void
print_actor(const RpTally *tally, const RpActorTally *actor)
{
  g_print("\n%s  [%s]\n", actor->name, actor->side == RP_SIDE_LEFT ? _("Left") : _("Right"));
  for (RpFigure figure = 0; figure < RP_N_FIGURES; figure++) {
    g_autofree char *mean = rp_figure_describe(tally, actor, figure);

    g_print("%12s  %s\n", mean, rp_figure_get_label(figure));
  }
  for (RpUseKind kind = 0; kind < RP_N_USE_KINDS; kind++) {
    for (guint i = 0; i < actor->usages[kind]->len; i++) {
      const RpUsage *usage = actor->usages[kind]->pdata[i];

      g_print("%12.2f  ", get_mean(tally, usage->times.count));
      g_print(kind == RP_USE_MOVE ? _("Plays “%s”") : _("Gets “%s”"), usage->name);
      g_print("\n");
    }
  }
}

static void
print_sweep(const RpSweep *sweep)
{
  g_print("\n");
  g_print(_("Left wins, by “%s”"), sweep->range.knob.name);
  g_print("\n");
  for (guint i = 0; i < sweep->study.n_variants; i++) {
    g_autofree char *value = rp_knob_format(&sweep->range.knob, sweep->values[i]);
    g_autofree char *odds = rp_odds_describe(rp_tally_get_odds(sweep->tallies[i], RP_OUTCOME_LEFT));

    g_print("%12s  %24s\n", value, odds);
  }
}

static void
print_table(gconstpointer found)
{
  const RpBalanceReport *report = found;

  print_outcomes(report->tally);
  print_lengths(report->tally);
  print_damage(report->tally);
  for (guint i = 0; i < report->tally->actors->len; i++)
    print_actor(report->tally, report->tally->actors->pdata[i]);
  if (report->sweep != NULL)
    print_sweep(report->sweep);
}

/* ---- JSON ---- */

static void
write_intervals(RpJsonWriter *writer, const RpTally *tally)
{
  rp_json_begin_object(writer, "intervals", RP_JSON_BLOCK);
  for (RpOutcome outcome = RP_OUTCOME_LEFT; outcome < RP_N_OUTCOMES; outcome++) {
    RpOdds odds = rp_tally_get_odds(tally, outcome);

    rp_json_begin_array(writer, rp_outcome_get_name(outcome), RP_JSON_LINE);
    rp_json_write_number(writer, NULL, odds.low);
    rp_json_write_number(writer, NULL, odds.high);
    rp_json_end(writer);
  }
  rp_json_end(writer);
}

static void
write_record(RpJsonWriter *writer, const char *key, const char *unit, RpRecord record)
{
  rp_json_begin_object(writer, key, RP_JSON_LINE);
  rp_json_write_int(writer, unit, record.value);
  rp_json_write_int(writer, "seed", record.seed);
  rp_json_end(writer);
}

static void
write_damage(RpJsonWriter *writer, const RpTally *tally)
{
  g_autoptr(GPtrArray) ranked = rp_tally_rank_damage(tally);

  rp_json_begin_array(writer, "damage", RP_JSON_BLOCK);
  for (guint i = 0; i < ranked->len; i++) {
    const RpDamage *damage = ranked->pdata[i];

    rp_json_begin_object(writer, NULL, RP_JSON_LINE);
    rp_json_write_text(writer, "character", *damage->character != '\0' ? damage->character : NULL);
    rp_json_write_text(writer, "side", get_side_name(damage->side));
    rp_json_write_text(writer, "move", damage->move);
    rp_json_write_bool(writer, "to_self", damage->to_self);
    rp_json_write_int(writer, "total", damage->total);
    rp_json_end(writer);
  }
  rp_json_end(writer);
}

static void
write_actor(RpJsonWriter *writer, const RpActorTally *actor)
{
  rp_json_begin_object(writer, NULL, RP_JSON_LINE);
  rp_json_write_text(writer, "name", actor->name);
  rp_json_write_text(writer, "side", get_side_name(actor->side));
  for (RpFigure figure = 0; figure < RP_N_FIGURES; figure++)
    rp_json_write_int(writer, rp_figure_get_name(figure), (gint64)actor->figures[figure].count);
  for (RpUseKind kind = 0; kind < RP_N_USE_KINDS; kind++) {
    rp_json_begin_object(writer, use_names[kind], RP_JSON_LINE);
    for (guint i = 0; i < actor->usages[kind]->len; i++) {
      const RpUsage *usage = actor->usages[kind]->pdata[i];

      rp_json_write_int(writer, usage->name, (gint64)usage->times.count);
    }
    rp_json_end(writer);
  }
  rp_json_end(writer);
}

static void
write_sweep(RpJsonWriter *writer, const RpSweep *sweep)
{
  const RpKnob *knob = &sweep->range.knob;

  rp_json_begin_array(writer, "sweep", RP_JSON_BLOCK);
  for (guint i = 0; i < sweep->study.n_variants; i++) {
    g_autoptr(RpNode) value = rp_node_new_plain_number(rp_knob_to_number(knob, sweep->values[i]));

    rp_json_begin_object(writer, NULL, RP_JSON_LINE);
    rp_json_write_node(writer, "value", value);
    rp_cli_write_results(writer, sweep->tallies[i]->outcomes);
    rp_json_write_int(writer, "total_rounds", (gint64)sweep->tallies[i]->rounds.total);
    rp_json_end(writer);
  }
  rp_json_end(writer);
}

static void
write_json(RpJsonWriter *writer, gconstpointer found)
{
  const RpBalanceReport *report = found;
  const RpTally *tally = report->tally;

  rp_cli_write_results(writer, tally->outcomes);
  write_intervals(writer, tally);
  rp_json_write_int(writer, "total_ticks", (gint64)tally->ticks.total);
  rp_json_write_int(writer, "total_rounds", (gint64)tally->rounds.total);
  write_record(writer, "shortest", "ticks", tally->ticks.least);
  write_record(writer, "longest", "ticks", tally->ticks.greatest);
  write_record(writer, "closest", "margin", tally->closest);
  write_damage(writer, tally);
  rp_json_begin_array(writer, "actors", RP_JSON_BLOCK);
  for (guint i = 0; i < tally->actors->len; i++)
    write_actor(writer, tally->actors->pdata[i]);
  rp_json_end(writer);
  if (report->sweep != NULL)
    write_sweep(writer, report->sweep);
}

/* ---- CSV ---- */

static void
append_counts(GString *table, gint64 first_seed, const RpTally *tally, const char *value)
{
  g_string_append_printf(table, INT64 "," UINT64, first_seed, tally->n_runs);
  rp_cli_append_results(table, tally->outcomes);
  g_string_append_printf(table, "," UINT64 "," INT64 "," INT64 ",%s," UINT64 "\n",
                         tally->ticks.total, tally->ticks.least.value, tally->ticks.greatest.value,
                         value, tally->rounds.total);
}

static void
append_figure(GString *table, const RpTally *tally, const RpActorTally *actor, const char *figure,
              const char *name, guint64 total)
{
  rp_spreadsheet_append_csv_cell(table, actor->name);
  g_string_append_printf(table, ",%s,%s,", get_side_name(actor->side), figure);
  if (name != NULL)
    rp_spreadsheet_append_csv_cell(table, name);
  g_string_append_printf(table, "," UINT64, total);
  rp_cli_append_number(table, get_mean(tally, total));
  g_string_append_c(table, '\n');
}

static void
append_actor(GString *table, const RpTally *tally, const RpActorTally *actor)
{
  for (RpFigure figure = 0; figure < RP_N_FIGURES; figure++)
    append_figure(table, tally, actor, rp_figure_get_name(figure), NULL,
                  actor->figures[figure].count);
  for (RpUseKind kind = 0; kind < RP_N_USE_KINDS; kind++) {
    for (guint i = 0; i < actor->usages[kind]->len; i++) {
      const RpUsage *usage = actor->usages[kind]->pdata[i];

      append_figure(table, tally, actor, use_names[kind], usage->name, usage->times.count);
    }
  }
}

static void
append_csv(GString *table, gconstpointer found)
{
  const RpBalanceReport *report = found;
  const RpSweep *sweep = report->sweep;

  if (report->lists_actors) {
    g_string_append(table, "actor,side,figure,name,total,per_fight\n");
    for (guint i = 0; i < report->tally->actors->len; i++)
      append_actor(table, report->tally, report->tally->actors->pdata[i]);
    return;
  }
  g_string_append(table, "first_seed,runs,left,right,draw,undecided,total_ticks,shortest,longest,"
                         "value,total_rounds\n");
  append_counts(table, report->first_seed, report->tally, "");
  for (guint i = 0; sweep != NULL && i < sweep->study.n_variants; i++) {
    g_autofree char *value = rp_knob_format(&sweep->range.knob, sweep->values[i]);

    append_counts(table, report->first_seed, sweep->tallies[i], value);
  }
}

const RpCliForms rp_balance_report_forms = { print_table, write_json, append_csv };
