/* Which rows a merged list has, and in what order. What is within each row is for the caller to
 * merge. */
#pragma once

#include "model/tree/node.h"

G_BEGIN_DECLS

typedef enum {
  RP_ROWS_PREFER_THEIRS = 1 << 0, /* at a conflict; otherwise ours is kept */
  RP_ROWS_SHARE_PLACES = 1 << 1,  /* both sides may add rows at one place, and ours come first */
} RpRowsFlags;

/* The three versions of one row, which are borrowed and may be absent. With none, this stands for a
 * conflict about the rows that follow. */
typedef struct {
  RpNode *base;
  RpNode *ours;
  RpNode *theirs;
} RpRowVersions;

/* Returns the RpRowVersions of the merged list. Any list may be NULL, for an empty one. */
GArray *rp_merge_rows(const RpNode *base, const RpNode *ours, const RpNode *theirs,
                      RpRowsFlags flags);

G_END_DECLS
