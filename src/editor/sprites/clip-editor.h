/* The editor of a sprite's clips: their list, a preview with the pivot, and the filmstrip. */
#pragma once

#include <adwaita.h>

#include "editor/sprites/clip-cursor.h"

G_BEGIN_DECLS

#define RP_TYPE_CLIP_EDITOR (rp_clip_editor_get_type())
G_DECLARE_FINAL_TYPE(RpClipEditor, rp_clip_editor, RP, CLIP_EDITOR, AdwBin)

/* Edits what @cursor looks at. While @importing, the clips play by themselves. */
GtkWidget *rp_clip_editor_new(RpClipCursor *cursor, gboolean importing);

G_END_DECLS
