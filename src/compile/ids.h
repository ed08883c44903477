/* A server's ids for moves and characters. */
#pragma once

#include "model/tree/node.h"

G_BEGIN_DECLS

/* Borrows the name of the thing in @section of @root that has @id as its name, as its own id, or in
 * a report's table of ids. Without one, that is @id, which may be NULL. */
const char *rp_id_resolve(RpNode *root, const char *section, const char *id);

G_END_DECLS
