/* What "fit" should show: the whole scene, or just the art when a sprite is shown by itself. */
#pragma once

#include "editor/stage/sight.h"

G_BEGIN_DECLS

/* Finds a box around all the art of a character's or sprite's showcase, in the stage's pixels.
 * Returns FALSE if something else is playing, or no art has loaded. */
gboolean rp_framing_find_close_up(const RpSight *sight, graphene_rect_t *box);

G_END_DECLS
