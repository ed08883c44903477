/* The faults of state machines that show in their tables, without playing. */
#pragma once

#include "compile/problem.h"
#include "model/tree/node.h"

G_BEGIN_DECLS

/* Appends a warning for each unreachable state, state with no way out and hidden row of @root, and
 * for each event that nobody sends or nobody takes. */
void rp_machine_problems_find(RpNode *root, GPtrArray *problems);

G_END_DECLS
