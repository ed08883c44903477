/* The problems that playing a battle reveals. */
#pragma once

#include "analysis/playback.h"

G_BEGIN_DECLS

/* Appends to @problems the faults and ignored events of the playback's log, each once, and a
 * warning if the battle ends undecided. */
void rp_run_problems_collect(const RpPlayback *playback, GPtrArray *problems);

/* Appends a problem if the battle does not end as a report states: @winner is "left", "right" or
 * "draw", or NULL if it does not say. Where that side fell and the other stands, its severity is
 * @if_opposite. The rest is a warning, since a server may decide on points or on time. */
void rp_run_problems_check_winner(const RpPlayback *playback, const char *winner,
                                  RpSeverity if_opposite, GPtrArray *problems);

/* Whether a run that meets @fault has an error, and not just a warning. */
gboolean rp_fault_is_error(RpFault fault);

G_END_DECLS
