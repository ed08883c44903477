/* The likely slips in turn rules, costs, and the ways in which a battle ends. */
#pragma once

#include "compile/problem.h"
#include "model/tree/node.h"

G_BEGIN_DECLS

/* Appends those of the project @root, which show without playing it. */
void rp_turn_problems_find(RpNode *root, GPtrArray *problems);

G_END_DECLS
