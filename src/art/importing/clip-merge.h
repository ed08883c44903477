/* Carrying a designer's work on a clip over to the same clip, newly cut. */
#pragma once

#include "art/clip.h"

G_BEGIN_DECLS

/* Whether the records @a and @b have different values for @key. */
gboolean rp_fields_differ(const RpNode *a, const RpNode *b, const char *key);

/* Whether a frame of @clip shows what frame @index of @other does. */
gboolean rp_clip_has_picture(const RpNode *clip, const RpNode *other, int index);

/* Copies @fresh with the loop, markers and pivots of @old, and with its order and times if those
 * still apply. @same_cut says that the cells mean what they did before. */
RpNode *rp_clip_merge(const RpNode *old, RpNode *fresh, gboolean same_cut);
/* The same for a skeleton's clip, whose animation now makes the clip @fresh. */
RpNode *rp_clip_merge_animation(RpNode *old, const RpNode *fresh);

G_END_DECLS
