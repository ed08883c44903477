/* What every project has without defining it, whatever its kind. */
#pragma once

#include "model/tree/node.h"

G_BEGIN_DECLS

/* Borrows the map of the built-in things among @names, or NULL if there are none. A project's own
 * thing of the same name hides one of these. */
RpNode *rp_built_ins_get(RpNames names);

G_END_DECLS
