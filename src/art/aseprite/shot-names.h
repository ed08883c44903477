/* What the name of an exported frame says: its number, and its tag if it names one. */
#pragma once

#include "art/aseprite/export.h"

G_BEGIN_DECLS

typedef struct {
  const char *text;
  int stem_length;     /* what comes before the tag, or else before the number */
  int written;         /* the number in it, or -1 */
  int tag;             /* the index of the tag that it names, or -1 */
  gboolean is_default; /* it is "TITLE FRAME.aseprite", so its number is that of the sprite */
} RpShotName;

/* Returns an RpShotName for each of @shots, and sets the number of those that name a tag. The names
 * count as naming tags only if each then lies within its tag. */
GArray *rp_shot_names_read(GArray *shots, const GArray *tags);

gboolean rp_shot_names_share_stem(const RpShotName *a, const RpShotName *b);

G_END_DECLS
