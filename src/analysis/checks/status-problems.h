/* The likely slips in statuses and triggers that show without playing. */
#pragma once

#include "compile/problem.h"
#include "model/tree/node.h"

G_BEGIN_DECLS

/* Appends a warning for each trigger of @root that cannot fire or would hurt its own bearer, each
 * group that no status is in, and each stun that nothing ends. */
void rp_status_problems_find(RpNode *root, GPtrArray *problems);

G_END_DECLS
