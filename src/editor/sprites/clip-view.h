/* A picture of one frame of a clip, as large as the whole clip allows, which can also play it. */
#pragma once

#include <gtk/gtk.h>

#include "art/library.h"

G_BEGIN_DECLS

#define RP_TYPE_CLIP_VIEW (rp_clip_view_get_type())
G_DECLARE_FINAL_TYPE(RpClipView, rp_clip_view, RP, CLIP_VIEW, GtkDrawingArea)

/* Properties:
 *   "guides"      it shows the ground and the pivot, which the pointer and the arrow keys move,
 *                 and the named points
 *   "onion-skin"  it also shows the frames before and after, faintly
 *   "playing"
 * Signals:
 *   "played" (frame)       playing has reached another frame
 *   "handle-moved" (x, y)  the user wants the pivot or the chosen point there, from the frame's top
 *                          left; nothing moves until the clip says so
 *   "handle-dropped"       a drag has ended
 *   "bone-picked" (name)   the user has pointed at a bone */

/* Shows @clip, which may be NULL, for a keypad @direction or 0. */
void rp_clip_view_set_clip(RpClipView *self, RpArtLibrary *art, RpNode *clip, int direction);
void rp_clip_view_set_frame(RpClipView *self, int frame);
/* Has the user move the point @name, or for NULL, the pivot. The name of a bone shows all bones,
 * to pick from. */
void rp_clip_view_choose_point(RpClipView *self, const char *name);

G_END_DECLS
