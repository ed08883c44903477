#include "art/raster/rasterizer.h"

#include "art/raster/bands.h"

/* A thread takes this many rows at a time, which stay in its cache under all their triangles. */
#define BAND_HEIGHT 32
/* So many wait at most, so that a picture of any size takes little memory. */
#define MAX_TRIANGLES 4096

struct RpRasterizer {
  RpTarget target;
  guint32 ground;
  gboolean needs_ground;
  GArray *triangles;
};

static void
fill_band(int top, int bottom, gpointer user_data)
{
  const RpRasterizer *rasterizer = user_data;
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

RpRasterizer *
rp_rasterizer_new(void)
{
  RpRasterizer *rasterizer = g_new0(RpRasterizer, 1);

  rasterizer->triangles = g_array_new(FALSE, FALSE, sizeof(RpTriangle));
  return rasterizer;
}

void
rp_rasterizer_free(RpRasterizer *rasterizer)
{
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
  rp_bands_run(rasterizer->target.height, BAND_HEIGHT, fill_band, rasterizer);
  rasterizer->needs_ground = FALSE;
  g_array_set_size(rasterizer->triangles, 0);
}
