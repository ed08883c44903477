/* The image that the current frame is cut from, with its cut lines and the clip's own cells.
 *
 * Dragging across the cells of a sheet gives them to the clip. */
#pragma once

#include "editor/sprites/clip-cursor.h"

G_BEGIN_DECLS

#define RP_TYPE_SHEET_VIEW (rp_sheet_view_get_type())
G_DECLARE_FINAL_TYPE(RpSheetView, rp_sheet_view, RP, SHEET_VIEW, GtkDrawingArea)

/* Ties it to @cursor, once. */
void rp_sheet_view_bind(RpSheetView *self, RpClipCursor *cursor);

G_END_DECLS
