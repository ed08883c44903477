/* Finds the stats that expressions read and nothing sets, which are most likely misspelt. */
#pragma once

#include "compile/problem.h"
#include "model/node.h"

G_BEGIN_DECLS

/* Appends a warning for each field of @root that reads such a stat. */
void rp_stat_problems_find(RpNode *root, GPtrArray *problems);

G_END_DECLS
