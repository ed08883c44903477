/* Why a turn went as it did: why this move and this target, and why not that move.
 *
 * Everything here is translated plain text, which the caller frees. */
#pragma once

#include "analysis/playback.h"

G_BEGIN_DECLS

/* The entry of the log at which the turn began whose choice led to the event at @index; or RP_NONE.
 * Only a run that gives reasons has those. */
int rp_turn_story_find_turn(const RpRun *run, int index);

/* The next RP_EVENT_RULE after @index that belongs to the turn at @turn; or RP_NONE. */
int rp_turn_story_find_next_rule(const RpRun *run, int turn, int index);

/* What became of the rule of the RP_EVENT_RULE at @index, with a line for each value behind it. */
char *rp_turn_story_tell_rule(const RpPlayback *playback, int index);

/* Why the actor that is to choose may not play @option, as a sentence. */
char *rp_turn_story_tell_refusal(const RpRun *run, const RpOptionView *option);

/* In a few words, what stands in the way of @option, or else what it costs; or NULL. */
char *rp_turn_story_tell_terms(const RpPlayback *playback, const RpOptionView *option);

G_END_DECLS
