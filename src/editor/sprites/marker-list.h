/* A popover that puts markers on the current frame: those in use anywhere, or a new one. */
#pragma once

#include "editor/sprites/clip-cursor.h"

G_BEGIN_DECLS

#define RP_TYPE_MARKER_LIST (rp_marker_list_get_type())
G_DECLARE_FINAL_TYPE(RpMarkerList, rp_marker_list, RP, MARKER_LIST, GtkPopover)

/* Ties it to @cursor, once. */
void rp_marker_list_bind(RpMarkerList *self, RpClipCursor *cursor);

G_END_DECLS
