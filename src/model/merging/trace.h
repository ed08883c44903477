/* Which row of a list became which in a later version of it.
 *
 * Rows carry no identity, so this takes the shortest account of the change. Where another account
 * is as good, it says so and does not choose. */
#pragma once

#include "model/merging/alignment.h"
#include "model/tree/node.h"

G_BEGIN_DECLS

typedef enum {
  RP_FATE_KEPT,  /* it is in its place, and may be edited */
  RP_FATE_MOVED, /* it is elsewhere, unchanged */
  RP_FATE_DELETED,
  RP_FATE_UNSURE, /* it may be deleted, replaced, moved and edited, or any of several equal rows */
} RpFate;

typedef struct {
  RpFate fate;
  int to;   /* its new index, which for an unsure row is a guess; or RP_UNPAIRED */
  int hunk; /* the hunk that it lies in, unless it is kept */
} RpOldRow;

typedef struct {
  int from; /* the old index of a kept or moved row, or RP_UNPAIRED */
  int hunk;
  gboolean is_repeat; /* it equals unsure old rows, and may be any of them or a copy */
} RpNewRow;

typedef struct {
  RpOldRow *old;
  RpNewRow *new;
  GArray *hunks; /* the RpHunks that lie between the kept rows */
} RpTrace;

/* Either list may be NULL, for an empty one. */
RpTrace *rp_trace_new(const RpNode *old, const RpNode *new);
void rp_trace_free(RpTrace *trace);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpTrace, rp_trace_free)

G_END_DECLS
