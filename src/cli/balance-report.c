#include "cli/balance-report.h"

#include "analysis/tally-text.h"
#include "cli/console.h"

#define INT64 "%" G_GINT64_FORMAT
#define UINT64 "%" G_GUINT64_FORMAT

void
rp_balance_report_clear(RpBalanceReport *report)
{
  g_clear_pointer(&report->tally, rp_tally_free);
  for (guint i = 0; i < report->n_points; i++)
    g_clear_pointer(&report->points[i], rp_tally_free);
}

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
  g_autofree char *mean = rp_ticks_describe((double)tally->total_ticks / (double)tally->n_runs);
  g_autofree char *shortest = rp_ticks_describe((double)tally->shortest.value);
  g_autofree char *longest = rp_ticks_describe((double)tally->longest.value);
  g_autofree char *closest = g_strdup_printf(INT64 "%%", tally->closest.value);

  g_print("\n%12s  %s\n", mean, _("Mean length"));
  print_record(_("Shortest"), shortest, tally->shortest.seed);
  print_record(_("Longest"), longest, tally->longest.seed);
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
print_sweep(const RpBalanceReport *report)
{
  g_print("\n");
  g_print(_("Left wins, by “%s” of “%s”"), report->sweep->stat, report->sweep->subject);
  g_print("\n");
  for (guint i = 0; i < report->n_points; i++) {
    g_autofree char *odds = rp_odds_describe(rp_tally_get_odds(report->points[i], RP_OUTCOME_LEFT));

    g_print("%12" G_GINT64_FORMAT "  %24s\n", report->values[i], odds);
  }
}

void
rp_balance_report_print_table(const RpBalanceReport *report)
{
  g_autofree char *seeds =
      g_strdup_printf(INT64 "–" INT64, report->first_seed,
                      (gint64)((guint64)report->first_seed + report->tally->n_runs - 1));

  g_print(_("“%s” with the seeds %s, and 95%% confidence intervals"), report->battle, seeds);
  g_print("\n\n");
  print_outcomes(report->tally);
  print_lengths(report->tally);
  print_damage(report->tally);
  if (report->sweep != NULL)
    print_sweep(report);
}

static void
write_results(RpJsonWriter *writer, const RpTally *tally)
{
  rp_json_begin_object(writer, "results", RP_JSON_LINE);
  for (RpOutcome outcome = RP_OUTCOME_LEFT; outcome < RP_N_OUTCOMES; outcome++)
    rp_json_write_int(writer, rp_outcome_get_name(outcome), (gint64)tally->outcomes[outcome].count);
  rp_json_end(writer);
}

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
    rp_json_write_text(writer, "side", damage->side == RP_SIDE_LEFT ? "left" : "right");
    rp_json_write_text(writer, "move", damage->move);
    rp_json_write_bool(writer, "to_self", damage->to_self);
    rp_json_write_int(writer, "total", damage->total);
    rp_json_end(writer);
  }
  rp_json_end(writer);
}

static void
write_sweep(RpJsonWriter *writer, const RpBalanceReport *report)
{
  rp_json_begin_array(writer, "sweep", RP_JSON_BLOCK);
  for (guint i = 0; i < report->n_points; i++) {
    rp_json_begin_object(writer, NULL, RP_JSON_LINE);
    rp_json_write_int(writer, "value", report->values[i]);
    write_results(writer, report->points[i]);
    rp_json_end(writer);
  }
  rp_json_end(writer);
}

void
rp_balance_report_print_json(const RpBalanceReport *report)
{
  g_autoptr(RpJsonWriter) writer = rp_json_writer_new();
  const RpTally *tally = report->tally;

  rp_json_begin_object(writer, NULL, RP_JSON_BLOCK);
  rp_json_write_text(writer, "battle", report->battle);
  rp_json_write_int(writer, "first_seed", report->first_seed);
  rp_json_write_int(writer, "runs", (gint64)tally->n_runs);
  write_results(writer, tally);
  write_intervals(writer, tally);
  rp_json_write_int(writer, "total_ticks", (gint64)tally->total_ticks);
  write_record(writer, "shortest", "ticks", tally->shortest);
  write_record(writer, "longest", "ticks", tally->longest);
  write_record(writer, "closest", "margin", tally->closest);
  write_damage(writer, tally);
  if (report->sweep != NULL)
    write_sweep(writer, report);
  rp_json_end(writer);
  rp_cli_print_json(writer);
}

static void
print_csv_row(const RpBalanceReport *report, const RpTally *tally, const char *value)
{
  g_print(INT64 "," UINT64, report->first_seed, tally->n_runs);
  for (RpOutcome outcome = RP_OUTCOME_LEFT; outcome < RP_N_OUTCOMES; outcome++)
    g_print("," UINT64, tally->outcomes[outcome].count);
  g_print("," UINT64 "," INT64 "," INT64 ",%s\n", tally->total_ticks, tally->shortest.value,
          tally->longest.value, value);
}

void
rp_balance_report_print_csv(const RpBalanceReport *report)
{
  g_print("first_seed,runs,left,right,draw,undecided,total_ticks,shortest,longest,value\n");
  print_csv_row(report, report->tally, "");
  for (guint i = 0; i < report->n_points; i++) {
    g_autofree char *value = g_strdup_printf(INT64, report->values[i]);

    print_csv_row(report, report->points[i], value);
  }
}
