#include "art/raster/bands.h"

#define MAX_THREADS 8

typedef struct {
  int height, band_height;
  RpBandFunc func;
  gpointer user_data;
  int next_top;          /* atomic */
  GAsyncQueue *finished; /* gets an entry from each helper that finds no band left */
} Work;

static void
take_bands(Work *work)
{
  int top;

  while ((top = g_atomic_int_add(&work->next_top, work->band_height)) < work->height)
    work->func(top, MIN(top + work->band_height, work->height), work->user_data);
}

static void
help(gpointer data, gpointer user_data)
{
  Work *work = data;
  /* The work is gone as soon as its caller hears of this. */
  g_autoptr(GAsyncQueue) finished = g_async_queue_ref(work->finished);

  take_bands(work);
  g_async_queue_push(finished, work);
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
  g_autoptr(GAsyncQueue) finished = g_async_queue_new();
  Work work = { height, band_height, func, user_data, .finished = finished };
  int n_helpers = (height - 1) / band_height;

  if (n_helpers > 0)
    n_helpers = MIN(n_helpers, MIN((int)g_get_num_processors(), MAX_THREADS) - 1);
  for (int i = 0; i < n_helpers; i++)
    g_thread_pool_push(g_once(&helpers, make_helpers, NULL), &work, NULL);
  take_bands(&work);
  for (int i = 0; i < n_helpers; i++)
    g_async_queue_pop(finished);
}
