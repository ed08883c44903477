/* The clip, frame and direction that the parts of a clip editor are looking at.
 *
 * The clip follows the session's selection; for a sprite as a whole it is the first. */
#pragma once

#include "art/clip.h"
#include "editor/session/session.h"

G_BEGIN_DECLS

#define RP_TYPE_CLIP_CURSOR (rp_clip_cursor_get_type())
G_DECLARE_FINAL_TYPE(RpClipCursor, rp_clip_cursor, RP, CLIP_CURSOR, GObject)

/* Signals:
 *   "changed"  the sprite, the clip, its art or the direction is another
 *   "moved"    the frame is another; it also follows each "changed"
 *   "stepped"  follows "moved" when it is rp_clip_cursor_set_frame() that has moved it */

RpClipCursor *rp_clip_cursor_new(RpSession *session);

/* These are borrowed. All but the first two are NULL if there is no such thing. */
RpSession *rp_clip_cursor_get_session(RpClipCursor *self);
RpArtLibrary *rp_clip_cursor_get_art(RpClipCursor *self);
RpNode *rp_clip_cursor_get_sprite(RpClipCursor *self);
const char *rp_clip_cursor_get_sprite_path(RpClipCursor *self);
RpNode *rp_clip_cursor_get_clip(RpClipCursor *self);
const char *rp_clip_cursor_get_path(RpClipCursor *self);

int rp_clip_cursor_get_frame(RpClipCursor *self);
/* Past either end, @frame wraps round. */
void rp_clip_cursor_set_frame(RpClipCursor *self, int frame);
/* A keypad direction, or 0. */
int rp_clip_cursor_get_direction(RpClipCursor *self);
void rp_clip_cursor_set_direction(RpClipCursor *self, int direction);

/* Replaces the clip with @clip, whose reference it takes, as rp_session_set() does. */
void rp_clip_cursor_commit(RpClipCursor *self, RpNode *clip, const char *label,
                           const char *merge_key);
/* Does so for the value at @path, such as "/markers/hit", within the clip. */
void rp_clip_cursor_set(RpClipCursor *self, const char *path, RpNode *value, const char *label,
                        const char *merge_key);

G_END_DECLS
