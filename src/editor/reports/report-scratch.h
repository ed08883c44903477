/* Playing a report on the stage while the project stays as it is. */
#pragma once

#include "editor/session/session.h"
#include "import/reports/report.h"

G_BEGIN_DECLS

/* Plays @report, which came from @file, through the project's mapping called @mapping. It follows
 * later edits, those of the mapping too. @winner is what the report states, or NULL. */
void rp_report_scratch_play(RpSession *session, RpReport *report, GFile *file, const char *mapping,
                            const char *winner);

G_END_DECLS
