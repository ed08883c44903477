/* From a JSON tree to nodes, by walking the field tables.
 *
 * Reading uses up the tree's lists of records, and leaves nulls there. When it fails, the path from
 * the given JSON node down to the fault is put at the start of
 * @place. */
#pragma once

#include "model/json.h"

G_BEGIN_DECLS

/* The most keys that one record may have, known or not. */
#define RP_READER_MAX_KEYS 1000

RpNode *rp_read_record(const RpType *type, JsonNode *json, GString *place, GError **error);
/* Reads one value of @field. */
RpNode *rp_read_item(const RpField *field, JsonNode *json, GString *place, GError **error);
/* Reads what no table describes, as it is. */
RpNode *rp_read_unknown(JsonNode *json);

/* Appends to the children @items what @json holds for the list @field: one item, an array of them,
 * or an object that has such an array under the field's key. */
gboolean rp_read_items(const RpField *field, JsonNode *json, GArray *items, GString *place,
                       GError **error);

G_END_DECLS
