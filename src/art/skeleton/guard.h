/* What stops the reading of a skeleton's file: its first fault, or the limit of its size. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct {
  double n_numbers; /* that have been made */
  GError *error;    /* the first fault. After it reading may go on, but its result is void. */
} RpSkeletonGuard;

void rp_skeleton_fail(RpSkeletonGuard *guard, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Counts @n_numbers more, and returns whether reading is to go on. A short file can ask for any
 * amount of memory. */
gboolean rp_skeleton_spend(RpSkeletonGuard *guard, double n_numbers);

G_END_DECLS
