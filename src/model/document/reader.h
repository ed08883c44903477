/* From the plain nodes that JSON or a table gives to records, by walking the field tables.
 *
 * The given nodes are changed in place and become the result, so nothing else may use them. When
 * reading fails, the path from the given node down to the fault is put at the start of @place. */
#pragma once

#include "model/tree/node.h"

G_BEGIN_DECLS

/* Reads the map @plain as a record of @type, or of the variant that it names. Keys that
 * appeared after @format are left as they are, like any of the user's own. */
RpNode *rp_read_record(const RpType *type, RpNode *plain, int format, GString *place,
                       GError **error);

/* Reads what @plain holds for the list @field: one item, a list of them, or a map that has such a
 * list under the field's key. The result is always a list. */
RpNode *rp_read_items(const RpField *field, RpNode *plain, GString *place, GError **error);

G_END_DECLS
