/* A popover laid out like a keypad, which gives each direction its row and picks the one to
 * view. */
#pragma once

#include "editor/sprites/clip-cursor.h"

G_BEGIN_DECLS

#define RP_TYPE_DIRECTION_PAD (rp_direction_pad_get_type())
G_DECLARE_FINAL_TYPE(RpDirectionPad, rp_direction_pad, RP, DIRECTION_PAD, GtkPopover)

/* Ties it to @cursor, once. */
void rp_direction_pad_bind(RpDirectionPad *self, RpClipCursor *cursor);

G_END_DECLS
