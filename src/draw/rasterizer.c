#include "draw/rasterizer.h"

/* A thread takes this many rows at a time, which stay in its cache under all their triangles. */
#define BAND_HEIGHT 32
/* So many wait at most, so that a picture of any size takes little memory. */
#define MAX_TRIANGLES 4096
#define MAX_THREADS 8

struct RpRasterizer {
  RpTarget target;
  guint32 ground;
  gboolean needs_ground;
  GArray *triangles;

  int next_band; /* atomic */
  GThreadPool *helpers;
  GAsyncQueue *finished; /* gets an entry from each helper that finds no band left */
};

static void
fill_band(const RpRasterizer *rasterizer, int top, int bottom)
{
  const RpTarget target = rasterizer->target;
  const guint32 ground = rasterizer->ground;

  for (int y = top; y < bottom && rasterizer->needs_ground; y++) {
    guint32 *row = target.pixels + (gsize)y * target.stride;

    for (int x = 0; x < target.width; x++)
      row[x] = ground;
  }
  for (guint i = 0; i < rasterizer->triangles->len; i++) {
    const RpTriangle *triangle = &g_array_index(rasterizer->triangles, RpTriangle, i);

    if (triangle->top < bottom && triangle->bottom > top)
      rp_triangle_fill(triangle, &target, top, bottom);
  }
}

static void
fill_bands(RpRasterizer *rasterizer)
{
  int height = rasterizer->target.height;
  int top;

  while ((top = g_atomic_int_add(&rasterizer->next_band, 1) * BAND_HEIGHT) < height)
    fill_band(rasterizer, top, MIN(top + BAND_HEIGHT, height));
}

static void
help(gpointer data, gpointer user_data)
{
  RpRasterizer *rasterizer = data;

  fill_bands(rasterizer);
  g_async_queue_push(rasterizer->finished, rasterizer);
}

RpRasterizer *
rp_rasterizer_new(void)
{
  RpRasterizer *rasterizer = g_new0(RpRasterizer, 1);
  int n_threads = MIN((int)g_get_num_processors(), MAX_THREADS);

  rasterizer->triangles = g_array_new(FALSE, FALSE, sizeof(RpTriangle));
  rasterizer->helpers = g_thread_pool_new(help, NULL, n_threads - 1, FALSE, NULL);
  rasterizer->finished = g_async_queue_new();
  return rasterizer;
}

void
rp_rasterizer_free(RpRasterizer *rasterizer)
{
  g_thread_pool_free(rasterizer->helpers, FALSE, TRUE);
  g_async_queue_unref(rasterizer->finished);
  g_array_unref(rasterizer->triangles);
  g_free(rasterizer);
}

void
rp_rasterizer_begin(RpRasterizer *rasterizer, const RpTarget *target, guint32 ground)
{
  rasterizer->target = *target;
  rasterizer->ground = ground;
  rasterizer->needs_ground = target->width > 0;
}

void
rp_rasterizer_add(RpRasterizer *rasterizer, const RpVertex *vertices, const uint32_t *indices,
                  int count, const RpMaterial *material)
{
  for (int i = 0; i + 2 < count; i += 3) {
    const RpVertex *corners[] = { &vertices[indices[i]], &vertices[indices[i + 1]],
                                  &vertices[indices[i + 2]] };
    RpTriangle triangle;

    if (rp_triangle_init(&triangle, corners, material, &rasterizer->target))
      g_array_append_val(rasterizer->triangles, triangle);
    if (rasterizer->triangles->len == MAX_TRIANGLES)
      rp_rasterizer_flush(rasterizer);
  }
}

void
rp_rasterizer_flush(RpRasterizer *rasterizer)
{
  int n_helpers = MIN(g_thread_pool_get_max_threads(rasterizer->helpers),
                      (rasterizer->target.height - 1) / BAND_HEIGHT);

  rasterizer->next_band = 0;
  for (int i = 0; i < n_helpers; i++)
    g_thread_pool_push(rasterizer->helpers, rasterizer, NULL);
  fill_bands(rasterizer);
  for (int i = 0; i < n_helpers; i++)
    g_async_queue_pop(rasterizer->finished);

  rasterizer->needs_ground = FALSE;
  g_array_set_size(rasterizer->triangles, 0);
}
