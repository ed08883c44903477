/* A picture of one frame of a clip, as large as the whole clip allows, which can also play it. */
#pragma once

#include <gtk/gtk.h>

#include "art/library.h"

G_BEGIN_DECLS

#define RP_TYPE_CLIP_VIEW (rp_clip_view_get_type())
G_DECLARE_FINAL_TYPE(RpClipView, rp_clip_view, RP, CLIP_VIEW, GtkDrawingArea)

/* Properties:
 *   "guides"      it shows the ground and the pivot, which the pointer and the arrow keys move
 *   "onion-skin"  it also shows the frames before and after, faintly
 *   "playing"
 * Signals:
 *   "played" (frame)      playing has reached another frame
 *   "pivot-moved" (x, y)  the user wants the pivot there; nothing moves until the clip says so
 *   "pivot-dropped"       a drag has ended */

/* Shows @clip, which may be NULL, for a keypad @direction or 0. */
void rp_clip_view_set_clip(RpClipView *self, RpArtLibrary *art, RpNode *clip, int direction);
void rp_clip_view_set_frame(RpClipView *self, int frame);

G_END_DECLS
