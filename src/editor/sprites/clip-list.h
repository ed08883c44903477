/* The clips of a sprite, each with its picture and its roles: to choose, add, rename and delete. */
#pragma once

#include "editor/sprites/clip-cursor.h"

G_BEGIN_DECLS

#define RP_TYPE_CLIP_LIST (rp_clip_list_get_type())
G_DECLARE_FINAL_TYPE(RpClipList, rp_clip_list, RP, CLIP_LIST, GtkBox)

/* Ties it to @cursor, once. While @importing, its pictures play, and it offers no other files. */
void rp_clip_list_bind(RpClipList *self, RpClipCursor *cursor, gboolean importing);

G_END_DECLS
