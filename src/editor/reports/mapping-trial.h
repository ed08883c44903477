/* Reading a report through a mapping and playing it, on a worker, to show what comes of it. */
#pragma once

#include "analysis/playback.h"
#include "import/reports/report.h"

G_BEGIN_DECLS

typedef struct {
  /* The caller sets these, and the trial owns them. */
  GFile *file;
  const char *encoding; /* static, or NULL */
  RpNode *root;
  char *battle;     /* that lends its arena; may be NULL */
  RpReport *report; /* if NULL, it is loaded */
  RpNode *mapping;  /* if NULL, it is the project's that fits, or else a guess */

  char *mapping_name;   /* of the project's mapping, if that was taken */
  GStrv code_paths;     /* within the mapping: each table that has codes to explain, then those */
  RpReportBattle *read; /* NULL on an error */
  char *verdict;        /* how it plays out; plain text, like the warning */
  gboolean agrees;      /* it ends as the report states, in all that this states */
  char *warning;
  GError *error;
} RpMappingTrial;

/* Frees @trial on a worker, since a long battle and its report are millions of nodes. */
void rp_mapping_trial_discard(RpMappingTrial *trial);

/* Takes @trial, which is from g_new0(), and fills it in. */
void rp_mapping_trial_run(RpMappingTrial *trial, GCancellable *cancellable,
                          GAsyncReadyCallback callback, gpointer user_data);
/* Gives the trial back; or NULL if it was cancelled. */
RpMappingTrial *rp_mapping_trial_finish(GAsyncResult *result);

/* Returns a new list of the RpProblems of the @playback of a report that was @read, starting with
 * how its end differs from the stated one. */
GPtrArray *rp_report_list_problems(const RpPlayback *playback, const RpReportBattle *read);

G_END_DECLS
