/* The formats of skeletons: one table from what a JSON file holds to its reader. */
#pragma once

#include "art/sheet.h"

G_BEGIN_DECLS

typedef struct {
  /* Whether the JSON @root is meant to be of this format, however faulty it is. */
  gboolean (*claims)(const RpNode *root);
  /* Finds the atlas of @file, adds its pages and frames to @sheet, and then adds each skeleton. */
  gboolean (*read)(RpSheet *sheet, GFile *file, RpNode *root, GError **error);
} RpSkeletonFormat;

extern const RpSkeletonFormat rp_dragonbones_format;
extern const RpSkeletonFormat rp_spine_format;

/* Whether some format claims @root. */
gboolean rp_sheet_is_skeleton(const RpNode *root);

/* Fills the empty @sheet from @root, which a format claims and which was read from @file, and
 * checks the result. */
gboolean rp_sheet_read_skeleton(RpSheet *sheet, GFile *file, RpNode *root, GError **error);

G_END_DECLS
