/* The skins that every project has, and that its own start as copies of. */
#pragma once

#include "model/tree/node.h"

G_BEGIN_DECLS

/* Borrows the map of them. */
RpNode *rp_built_in_skins_get(void);

G_END_DECLS
