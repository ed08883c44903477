/* The outline of a section: the answers to what is asked of all its things at once.
 *
 * It is worked out once for all roots that share the section, and few edits change it. So asking it
 * is quick, and does not make a memo's result depend on every thing. */
#pragma once

#include "model/tree/node.h"

G_BEGIN_DECLS

/* Borrows the outline of @section, or returns NULL unless that is a sorted map. */
RpNode *rp_outline_get(const RpNode *section);

/* Borrows the name of the first thing that has the server's @id, or returns NULL. */
const char *rp_outline_find_id(const RpNode *section, const char *id);

/* Whether any thing has @key in its @map, which is "stats", "variables" or "moves". */
gboolean rp_outline_has_key(const RpNode *section, const char *map, const char *key);

G_END_DECLS
