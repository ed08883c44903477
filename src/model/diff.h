/* Lining up two sequences of lines, by Myers's method. */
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

/* The RpHunks, in order, that turn @old into @new. Past some thousands of differences, all that
 * lies between the first and the last of them is one hunk. */
GArray *rp_diff_lines(char *const *old, char *const *new);

G_END_DECLS
