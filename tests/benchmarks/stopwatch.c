#include "benchmarks/stopwatch.h"

#include <stdlib.h>
#include <time.h>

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
time_round(gint64 (*now)(void), void (*work)(gpointer data), gpointer data)
{
  gint64 start = now();
  gint64 n_calls = 0;

  for (gint64 batch = 1; now() - start < MIN_ROUND_US; batch = n_calls / 4 + 1) {
    for (gint64 i = 0; i < batch; i++)
      work(data);
    n_calls += batch;
  }
  return (double)(now() - start) / (double)n_calls;
}

static double
measure(gint64 (*now)(void), void (*work)(gpointer data), gpointer data)
{
  double times[N_ROUNDS];

  for (int i = 0; i < N_ROUNDS; i++)
    times[i] = time_round(now, work, data);
  qsort(times, N_ROUNDS, sizeof(double), compare_times);
  return times[N_ROUNDS / 2];
}

double
rp_stopwatch_measure(void (*work)(gpointer data), gpointer data)
{
  return measure(g_get_monotonic_time, work, data);
}

static gint64
get_cpu_time(void)
{
  return (gint64)clock() * G_USEC_PER_SEC / CLOCKS_PER_SEC;
}

double
rp_stopwatch_measure_cpu(void (*work)(gpointer data), gpointer data)
{
  return measure(get_cpu_time, work, data);
}
