/* How a formula came to its value, from the log of a run with reasons. Texts are translated. */
#pragma once

#include "analysis/playback.h"

G_BEGIN_DECLS

/* Appends a line for each value that the condition or formula at @index saw, with the modifiers of
 * a stat. */
void rp_formula_story_append_values(GString *text, const RpRun *run, int index);

/* The indices of the RP_EVENT_RECKONED entries behind the damage, heal or miss at @index. */
GArray *rp_formula_story_find(const RpRun *run, int index);

/* The formula of such an entry and its result, with a line for each named formula and each value in
 * it. */
char *rp_formula_story_tell(const RpPlayback *playback, int index);

G_END_DECLS
