/* The frames of a clip side by side, to choose, reorder, repeat, remove, time and mark. */
#pragma once

#include "editor/sprites/clip-cursor.h"

G_BEGIN_DECLS

#define RP_TYPE_FILMSTRIP (rp_filmstrip_get_type())
G_DECLARE_FINAL_TYPE(RpFilmstrip, rp_filmstrip, RP, FILMSTRIP, GtkBox)

/* Ties it to @cursor, once. */
void rp_filmstrip_bind(RpFilmstrip *self, RpClipCursor *cursor);

G_END_DECLS
