#include "export/png-queue.h"

/* Once this many bytes of pixels wait, no more are taken, however many cores there are. */
#define MAX_WAITING_BYTES ((gsize)256 << 20)

typedef struct {
  char *name;
  RpRaster raster; /* which owns its pixels */
  GBytes *contents;
  GError *error;
  GAsyncQueue *done; /* receives this picture when it is encoded */
} Picture;

struct RpPngQueue {
  RpPngSink sink;
  gpointer user_data;
  GThreadPool *pool;
  GQueue pictures;
  gsize waiting_bytes;
};

static gsize
measure(const RpRaster *raster)
{
  return (gsize)4 * raster->width * raster->height;
}

static void
picture_free(gpointer data)
{
  Picture *picture = data;

  g_free(picture->name);
  g_free((gpointer)picture->raster.pixels);
  g_clear_pointer(&picture->contents, g_bytes_unref);
  g_clear_error(&picture->error);
  g_async_queue_unref(picture->done);
  g_free(picture);
}

static void
encode(gpointer data, gpointer user_data)
{
  Picture *picture = data;
  g_autoptr(GAsyncQueue) done = g_async_queue_ref(picture->done);

  picture->contents = rp_raster_to_png(&picture->raster, &picture->error);
  g_async_queue_push(done, picture);
}

RpPngQueue *
rp_png_queue_new(RpPngSink sink, gpointer user_data)
{
  RpPngQueue *queue = g_new(RpPngQueue, 1);

  *queue =
      (RpPngQueue){ sink, user_data,
                    g_thread_pool_new(encode, NULL, (int)g_get_num_processors(), FALSE, NULL) };
  return queue;
}

void
rp_png_queue_free(RpPngQueue *queue)
{
  g_thread_pool_free(queue->pool, TRUE, TRUE);
  g_queue_clear_full(&queue->pictures, picture_free);
  g_free(queue);
}

static gboolean
hand_on_first(RpPngQueue *queue, GError **error)
{
  Picture *picture = g_queue_pop_head(&queue->pictures);
  gboolean done = FALSE;

  g_async_queue_pop(picture->done);
  if (picture->contents != NULL)
    done = queue->sink(queue->user_data, picture->name, picture->contents, error);
  else
    g_propagate_error(error, g_steal_pointer(&picture->error));
  queue->waiting_bytes -= measure(&picture->raster);
  picture_free(picture);
  return done;
}

gboolean
rp_png_queue_add(RpPngQueue *queue, const char *name, const RpRaster *raster, GError **error)
{
  Picture *picture;

  while (queue->pictures.length > (guint)g_thread_pool_get_max_threads(queue->pool) ||
         queue->waiting_bytes >= MAX_WAITING_BYTES) {
    if (!hand_on_first(queue, error))
      return FALSE;
  }
  picture = g_new(Picture, 1);
  *picture = (Picture){ g_strdup(name), *raster, .done = g_async_queue_new() };
  picture->raster.pixels = g_memdup2(raster->pixels, measure(raster));
  queue->waiting_bytes += measure(raster);
  g_queue_push_tail(&queue->pictures, picture);
  return g_thread_pool_push(queue->pool, picture, error);
}

gboolean
rp_png_queue_finish(RpPngQueue *queue, GError **error)
{
  while (!g_queue_is_empty(&queue->pictures)) {
    if (!hand_on_first(queue, error))
      return FALSE;
  }
  return TRUE;
}
