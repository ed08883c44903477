/* What a machine means by what it leaves out: where it starts, and which states a row leaves. */
#pragma once

#include "model/tree/node.h"

G_BEGIN_DECLS

/* The index of the state that @machine starts in: the one that it names, or else its first. Returns
 * -1 if it has none. */
int rp_machine_find_initial(const RpNode *machine);

/* How many sources @transition has, which is at least one. */
guint rp_transition_count_sources(const RpNode *transition);
/* Borrows the name of one of them. NULL stands for every state that is not final. */
const char *rp_transition_get_source(const RpNode *transition, guint index);

G_END_DECLS
