#include "art/raster/bands.h"

#define MAX_THREADS 8

/* Counted, since a helper may wake up only when all is done, and nobody waits for that one. */
typedef struct {
  int height, band_height;
  RpBandFunc func;
  gpointer user_data;
  int next_top;          /* atomic */
  GAsyncQueue *finished; /* gets the number of bands that a helper has done, if any */
} Work;

static void
clear_work(gpointer work)
{
  g_async_queue_unref(((Work *)work)->finished);
}

/* Returns how many. */
static int
take_bands(Work *work)
{
  int count = 0;

  for (int top; (top = g_atomic_int_add(&work->next_top, work->band_height)) < work->height;
       count++)
    work->func(top, MIN(top + work->band_height, work->height), work->user_data);
  return count;
}

static void
help(gpointer work, gpointer user_data)
{
  int count = take_bands(work);

  if (count > 0)
    g_async_queue_push(((Work *)work)->finished, GINT_TO_POINTER(count));
  g_atomic_rc_box_release_full(work, clear_work);
}

/* It has no limit, so that the window never waits behind an export. */
static gpointer
make_helpers(gpointer data)
{
  return g_thread_pool_new(help, NULL, -1, FALSE, NULL);
}

void
rp_bands_run(int height, int band_height, RpBandFunc func, gpointer user_data)
{
  static GOnce helpers = G_ONCE_INIT;
  Work *work = g_atomic_rc_box_new(Work);
  int n_bands = (height + band_height - 1) / band_height;
  int n_threads = n_bands > 1 ? MIN(n_bands, MIN((int)g_get_num_processors(), MAX_THREADS)) : 1;

  *work = (Work){ height, band_height, func, user_data, .finished = g_async_queue_new() };
  for (int i = 1; i < n_threads; i++)
    g_thread_pool_push(g_once(&helpers, make_helpers, NULL), g_atomic_rc_box_acquire(work), NULL);
  for (n_bands -= take_bands(work); n_bands > 0;)
    n_bands -= GPOINTER_TO_INT(g_async_queue_pop(work->finished));
  g_atomic_rc_box_release_full(work, clear_work);
}
