/* What the readers of JSON atlases share: finding numbers in a tree that may hold anything.
 *
 * Each function accepts NULL, or a node of the wrong kind, as something absent. */
#pragma once

#include "art/sheet.h"

G_BEGIN_DECLS

/* The number under @key, or 0. It may be written as text, or as true or false. */
double rp_atlas_get_number(const RpNode *object, const char *key);
/* The same, rounded to pixels. */
int rp_atlas_get_int(const RpNode *object, const char *key);
/* The text under @key, or "". It is borrowed. */
const char *rp_atlas_get_text(const RpNode *object, const char *key);
/* The x, y, w and h of the object under @key. */
RpRect rp_atlas_get_rect(const RpNode *object, const char *key);

/* Adds to @sheet, whose frames are read, the tags and slices in Aseprite's @meta. */
gboolean rp_atlas_read_aseprite(RpSheet *sheet, RpNode *meta, GError **error);

G_END_DECLS
