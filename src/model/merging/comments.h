/* Carrying the comments of three versions of a project into the file of their merge. */
#pragma once

#include "model/tree/node.h"

G_BEGIN_DECLS

/* A project's text and the root that was read from it. Both are NULL if there is none. */
typedef struct {
  GBytes *text;
  RpNode *root;
} RpVersion;

/* The file's contents for @merged, with each comment beside what it was written beside.
 *
 * A comment is gone only if a side has removed it, alone or with its row. A side without any
 * comments may just have been saved by the editor, and does not count as having removed them. */
GBytes *rp_merge_comments(const RpNode *merged, RpVersion base, RpVersion ours, RpVersion theirs);

G_END_DECLS
