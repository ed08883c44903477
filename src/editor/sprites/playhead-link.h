/* Keeps a clip editor and the paused stage on the same frame, while the stage shows that clip.
 *
 * A playing stage leaves the editor alone, so that a frame can be edited while its clip runs. */
#pragma once

#include "editor/sprites/clip-cursor.h"

G_BEGIN_DECLS

/* Links @cursor to its session's player, for as long as the cursor lives. */
void rp_playhead_link_attach(RpClipCursor *cursor);

G_END_DECLS
