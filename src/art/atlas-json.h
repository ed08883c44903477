/* What the readers of JSON atlases share: looking into a tree that may hold anything.
 *
 * Each function accepts NULL, or a node of the wrong kind, as something absent. */
#pragma once

#include <json-glib/json-glib.h>

#include "art/sheet.h"

G_BEGIN_DECLS

/* These borrow from the tree. */
JsonNode *rp_atlas_get(JsonNode *object, const char *key);
guint rp_atlas_count(JsonNode *array);
JsonNode *rp_atlas_get_nth(JsonNode *array, guint index);
const char *rp_atlas_as_text(JsonNode *node);

/* The number under @key, or 0. */
double rp_atlas_get_number(JsonNode *object, const char *key);
int rp_atlas_get_int(JsonNode *object, const char *key);
/* The x, y, w and h of the object under @key. */
RpRect rp_atlas_get_rect(JsonNode *object, const char *key);

/* Adds to @sheet, whose frames are read, the tags and slices in Aseprite's @meta. */
gboolean rp_atlas_read_aseprite(RpSheet *sheet, JsonNode *meta, GError **error);

G_END_DECLS
