/* The events that a project's steps, commands and designer send to machines. */
#pragma once

#include "model/tree/node.h"

G_BEGIN_DECLS

/* Returns the set of their names, which are borrowed from @root. */
GHashTable *rp_sent_events_gather(RpNode *root);

G_END_DECLS
