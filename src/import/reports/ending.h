/* Comparing how a report's battle ends with what the report states. */
#pragma once

#include "analysis/playback.h"
#include "import/reports/report.h"

G_BEGIN_DECLS

/* Who wins by standing at the end of @run, whatever was declared. */
RpOutcome rp_ending_get_standing(const RpRun *run);

/* Appends a problem for each way in which the @playback of @battle does not end as its report
 * states. The stated winner always wins; if that side alone falls, the severity is @if_opposite. */
void rp_ending_check(const RpReportBattle *battle, const RpPlayback *playback,
                     RpSeverity if_opposite, GPtrArray *problems);

G_END_DECLS
