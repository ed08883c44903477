#include "draw/resampling.h"

#include <string.h>

/* The pixels of one square, added up. The colors are weighted by alpha. */
typedef struct {
  guint32 red, green, blue, alpha;
} Sum;

static guint32
premultiply(const guint8 *pixel)
{
  guint32 alpha = pixel[3];

  if (alpha == 0xff)
    return alpha << 24 | pixel[0] << 16 | pixel[1] << 8 | pixel[2];
  return alpha << 24 | (pixel[0] * alpha + 127) / 255 << 16 | (pixel[1] * alpha + 127) / 255 << 8 |
         (pixel[2] * alpha + 127) / 255;
}

cairo_surface_t *
rp_resample_enlarge(const GdkPixbuf *image, int factor, gboolean mirror)
{
  RpPoint size = rp_image_get_size(image);
  cairo_surface_t *surface =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, size.x * factor, size.y * factor);
  gsize stride = cairo_image_surface_get_stride(surface);
  guint8 *line = cairo_image_surface_get_data(surface);

  for (int y = 0; line != NULL && y < size.y; y++, line += factor * stride) {
    const guint8 *row = rp_image_get_pixel(image, 0, y);
    guint32 *out = (guint32 *)line;

    for (int x = 0; x < size.x; x++) {
      guint32 color = premultiply(row + 4 * (mirror ? size.x - 1 - x : x));

      for (int i = 0; i < factor; i++)
        *out++ = color;
    }
    for (int i = 1; i < factor; i++)
      memcpy(line + i * stride, line, stride);
  }
  cairo_surface_mark_dirty(surface);
  return surface;
}

static void
add_row(Sum *sums, const guint8 *row, int width, int divisor, gboolean mirror)
{
  for (int start = 0; start < width; start += divisor, sums++) {
    Sum sum = *sums;

    for (int x = start; x < MIN(start + divisor, width); x++) {
      const guint8 *pixel = row + 4 * (mirror ? width - 1 - x : x);

      sum.red += pixel[0] * pixel[3];
      sum.green += pixel[1] * pixel[3];
      sum.blue += pixel[2] * pixel[3];
      sum.alpha += pixel[3];
    }
    *sums = sum;
  }
}

static guint32
average(const Sum *sum, guint32 count)
{
  guint32 full = 255 * count;

  return (255 * sum->alpha + full / 2) / full << 24 | (sum->red + full / 2) / full << 16 |
         (sum->green + full / 2) / full << 8 | (sum->blue + full / 2) / full;
}

cairo_surface_t *
rp_resample_reduce(const GdkPixbuf *image, int divisor, gboolean mirror)
{
  RpPoint size = rp_image_get_size(image);
  int width = (size.x + divisor - 1) / divisor;
  cairo_surface_t *surface =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, (size.y + divisor - 1) / divisor);
  guint8 *line = cairo_image_surface_get_data(surface);

  for (int top = 0; line != NULL && top < size.y; top += divisor) {
    g_autofree Sum *sums = g_new0(Sum, width);
    int n_rows = MIN(divisor, size.y - top);

    for (int y = top; y < top + n_rows; y++)
      add_row(sums, rp_image_get_pixel(image, 0, y), size.x, divisor, mirror);
    for (int x = 0; x < width; x++)
      ((guint32 *)line)[x] = average(&sums[x], n_rows * MIN(divisor, size.x - x * divisor));
    line += cairo_image_surface_get_stride(surface);
  }
  cairo_surface_mark_dirty(surface);
  return surface;
}
