/* The problems that playing a battle reveals. */
#pragma once

#include "analysis/playback.h"

G_BEGIN_DECLS

/* Appends to @problems the faults and ignored events of the playback's log, each once, and a
 * warning if the battle ends undecided. */
void rp_run_problems_collect(const RpPlayback *playback, GPtrArray *problems);

/* Whether a run that meets @fault has an error, and not just a warning. */
gboolean rp_fault_is_error(RpFault fault);

/* The message for a clip, marker or point that a sprite lacks, or NULL for any other @event. It is
 * the same whoever has that sprite, and wherever it plays, so that the problem is listed once. */
char *rp_run_problems_word_lack(const RpEvent *event);

/* The code of the problem that @fault is. */
const char *rp_fault_get_code(RpFault fault);

G_END_DECLS
