/* The button that puts markers on the current frame: those in use anywhere, or a new one. */
#pragma once

#include "editor/sprites/clip-cursor.h"

G_BEGIN_DECLS

GtkWidget *rp_marker_picker_new(RpClipCursor *cursor);

G_END_DECLS
