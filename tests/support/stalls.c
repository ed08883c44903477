#include "support/stalls.h"

#include <time.h>

static double start, last_poll, longest;

static double
get_thread_ms(void)
{
  struct timespec time;

  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static int
poll_noting_stall(GPollFD *fds, guint n_fds, int timeout)
{
  longest = rp_stalls_get_longest();
  last_poll = get_thread_ms();
  return g_poll(fds, n_fds, timeout);
}

void
rp_stalls_start(void)
{
  g_main_context_set_poll_func(NULL, poll_noting_stall);
  start = last_poll = get_thread_ms();
  longest = 0;
}

double
rp_stalls_get_longest(void)
{
  double current = get_thread_ms() - last_poll;

  return MAX(longest, current);
}

double
rp_stalls_get_total(void)
{
  return get_thread_ms() - start;
}
