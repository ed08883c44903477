/* Phrases: the project's texts, in the run's language and with their values filled in. */
#pragma once

#include "../state/overlay.h"
#include "evaluate.h"

/* A phrase is cut off where it would fill this. */
#define RP_MAX_TEXT_BYTES 8192

/* The phrase that shows for the @name of a move, or of anything else; or RP_NONE if the name is all
 * that there is. */
int32_t rp_phrase_find_title(const RpProgram *program, int32_t name);

/* Makes @overlay say @phrase, with the values that it has now. For RP_NONE it says the title of the
 * move or state called @name. */
void rp_overlay_say(RpOverlay *overlay, RpRun *run, const RpContext *context, int32_t phrase,
                    int32_t name);

/* These return a text of the program or the run, or else @room, which they have filled. */
const char *rp_phrase_write(const RpContext *context, int32_t phrase, char room[RP_MAX_TEXT_BYTES]);
const char *rp_overlay_write(const RpRun *run, const RpOverlay *overlay,
                             char room[RP_MAX_TEXT_BYTES]);
