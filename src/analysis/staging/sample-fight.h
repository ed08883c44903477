/* A made-up fight in which all that a skin can show comes up. */
#pragma once

#include "model/tree/node.h"

G_BEGIN_DECLS

typedef struct {
  const char *skin;
  const char *battle; /* whose cast and arena to borrow, if that has two sides; may be NULL */
  const char *winner; /* "left", "right" or "draw" */
} RpSampleFight;

/* Returns a copy of @root whose only battle is that fight. A stat that the skin reads and the
 * project never gives has a made-up value, so that what depends on it can be seen. */
RpNode *rp_sample_fight_stage(RpNode *root, const RpSampleFight *fight);

G_END_DECLS
