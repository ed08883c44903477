/* Lining up two sequences, by Myers's method. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A stretch where two sequences differ. Either side may be empty. */
typedef struct {
  guint old_start;
  guint old_length;
  guint new_start;
  guint new_length;
} RpHunk;

/* The RpHunks, in order, that turn @old into @new, whose items @equal compares. Past some thousands
 * of differences, all that lies between the first and the last of them is one hunk. */
GArray *rp_diff(const GPtrArray *old, const GPtrArray *new, GEqualFunc equal);

G_END_DECLS
