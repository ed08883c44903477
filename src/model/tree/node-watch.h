/* Hearing which parts of a project one thread reads. */
#pragma once

#include "model/tree/node.h"

G_BEGIN_DECLS

typedef struct RpNodeWatch RpNodeWatch;

struct RpNodeWatch {
  const RpNode *root;
  /* Hears of each look at the root or at any map: at the child under @key, be it there or not; or
   * for a NULL @key, at its length, keys or summary. */
  void (*on_read)(RpNodeWatch *watch, const RpNode *holder, const char *key);
};

/* Makes @next, which may be NULL, the watch of this thread, and returns the one before. */
RpNodeWatch *rp_node_watch_swap(RpNodeWatch *next);

G_END_DECLS
