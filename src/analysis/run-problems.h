/* The problems that playing a battle reveals. */
#pragma once

#include "analysis/playback.h"

G_BEGIN_DECLS

/* Appends to @problems the faults and ignored events of the playback's log, each once, and a
 * warning if the battle ends undecided. */
void rp_run_problems_collect(const RpPlayback *playback, GPtrArray *problems);

/* Whether a run that meets @fault has an error, and not just a warning. */
gboolean rp_fault_is_error(RpFault fault);

G_END_DECLS
