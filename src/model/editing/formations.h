/* Keeping formations in their place on a stage that changes its size. */
#pragma once

#include "model/tree/node.h"

G_BEGIN_DECLS

/* Takes @root, which differs from @before at most in the stage's size. Returns it with the arenas'
 * slots and the actors' own positions at the parts of the stage where @before has them. */
RpNode *rp_formations_follow_stage(RpNode *root, RpNode *before);

G_END_DECLS
