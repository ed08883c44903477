/* Measures how long the window's thread goes without looking for input, in its own CPU time. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Starts a measurement. What the caller does next counts as part of the first stall. */
void rp_stalls_start(void);

/* The longest stall since then, and the sum of all, in milliseconds. */
double rp_stalls_get_longest(void);
double rp_stalls_get_total(void);

G_END_DECLS
