/* What the commands that play many seeds share: their options, their progress, and the forms of
 * their output. */
#pragma once

#include "analysis/balance/knob.h"
#include "analysis/balance/measure.h"
#include "analysis/balance/study.h"
#include "cli/console.h"

G_BEGIN_DECLS

/* --runs, --jobs, --json and --csv. */
extern const GOptionEntry rp_cli_study_options[];

/* Checks those, and fills in @options for @project. */
gboolean rp_cli_study_prepare(const RpCliProject *project, guint64 default_runs,
                              RpStudyOptions *options, GError **error);

/* Reads the @text of @option, which is a knob's name and perhaps "=FROM..TO". Without that,
 * @suggest gives the range. */
gboolean rp_cli_study_read_range(const RpCliProject *project, const char *option, const char *text,
                                 RpKnobRange (*suggest)(const RpKnob *knob), RpKnobRange *range,
                                 GError **error);

/* Plays @study to its end, with progress on a terminal. Returns FALSE, perhaps without setting
 * @error, if it is interrupted or has named an error. */
gboolean rp_cli_study_play(const RpCliProject *project, RpStudy *study, GError **error);

/* The ways to print what a command found. */
typedef struct {
  void (*print_table)(gconstpointer found);
  void (*write_json)(RpJsonWriter *writer, gconstpointer found); /* members of the outer object */
  void (*append_csv)(GString *table, gconstpointer found);
} RpCliForms;

/* Prints what was @found by @study, in the form that the options ask for. */
void rp_cli_study_print(const RpStudy *study, const RpCliForms *forms, gconstpointer found);

/* Writes "results", the counts of the RP_N_OUTCOMES @outcomes. */
void rp_cli_write_results(RpJsonWriter *writer, const RpBin *outcomes);
/* Writes "mean", "low" and "high". */
void rp_cli_write_estimate(RpJsonWriter *writer, RpEstimate estimate);
/* Each appends cells, with a comma before each, whatever the locale. */
void rp_cli_append_number(GString *table, double number);
void rp_cli_append_results(GString *table, const RpBin *outcomes);
void rp_cli_append_estimate(GString *table, RpEstimate estimate);

G_END_DECLS
