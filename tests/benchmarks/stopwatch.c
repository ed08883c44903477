#include "benchmarks/stopwatch.h"

#include <stdlib.h>

#define N_ROUNDS 7
#define MIN_ROUND_US 100000

static int
compare_times(const void *a, const void *b)
{
  double one = *(const double *)a;
  double other = *(const double *)b;

  return (one > other) - (one < other);
}

/* The clock is read once for each batch, and the batches grow, so that reading it costs nothing. */
static double
time_round(void (*work)(gpointer data), gpointer data)
{
  gint64 start = g_get_monotonic_time();
  gint64 n_calls = 0;

  for (gint64 batch = 1; g_get_monotonic_time() - start < MIN_ROUND_US; batch = n_calls / 4 + 1) {
    for (gint64 i = 0; i < batch; i++)
      work(data);
    n_calls += batch;
  }
  return (double)(g_get_monotonic_time() - start) / (double)n_calls;
}

double
rp_stopwatch_measure(void (*work)(gpointer data), gpointer data)
{
  double times[N_ROUNDS];

  for (int i = 0; i < N_ROUNDS; i++)
    times[i] = time_round(work, data);
  qsort(times, N_ROUNDS, sizeof(double), compare_times);
  return times[N_ROUNDS / 2];
}
