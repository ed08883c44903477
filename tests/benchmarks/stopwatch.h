/* Timing for benchmarks. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Calls @work for several rounds, and returns the median time of one call in microseconds. A round
 * repeats the call until it has taken long enough to measure. */
double rp_stopwatch_measure(void (*work)(gpointer data), gpointer data);
/* Likewise in CPU time, which other programs hardly change. */
double rp_stopwatch_measure_cpu(void (*work)(gpointer data), gpointer data);

G_END_DECLS
