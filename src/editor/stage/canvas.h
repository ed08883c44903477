/* The canvas: paints the scene at the playhead, under the overlays and tools of its layers. */
#pragma once

#include "editor/stage/sight.h"

G_BEGIN_DECLS

#define RP_TYPE_CANVAS (rp_canvas_get_type())
G_DECLARE_FINAL_TYPE(RpCanvas, rp_canvas, RP, CANVAS, GtkDrawingArea)

/* The signal "updated" says that the sight has changed. */

/* Makes the canvas show @session. Call it once. */
void rp_canvas_set_session(RpCanvas *self, RpSession *session);
/* Borrows what the canvas shows. */
const RpSight *rp_canvas_get_sight(RpCanvas *self);

G_END_DECLS
