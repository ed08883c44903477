/* The emitters that every project has without defining them. They are ordinary data. */
#pragma once

#include "model/tree/node.h"

G_BEGIN_DECLS

/* Borrows a map from name to emitter. A project's emitter of the same name hides one of these. */
RpNode *rp_built_in_emitters_get(void);

G_END_DECLS
