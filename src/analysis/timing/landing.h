/* Landing: the end of a drag, where the edit is played and mended until the engine agrees with it.
 *
 * An Approach, a Walk or a call may take another time when it starts at another, the rounds of
 * a called move slow each other down, and another list may replace the clip that a wait listens to.
 * Retiming cannot foresee that. */
#pragma once

#include "analysis/timing/retiming.h"

G_BEGIN_DECLS

/* The beats by which to shift the grip, so that it lands as near to @tick as it can. */
int rp_retiming_aim_exactly(const RpRetiming *retiming, int tick);

/* Returns a new root, in which the grip is @shift beats later, or as far as it goes. */
RpNode *rp_retiming_apply_exactly(const RpRetiming *retiming, RpNode *root, int shift);

/* The bar that is to @outermost, a pass of another playback, as @bar is to its own; or NULL. */
const RpBar *rp_bar_find_twin(const RpBar *bar, const RpPass *outermost);

G_END_DECLS
