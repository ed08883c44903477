/* Pixels to PNG files, one at a time and through the queue. */
#include <gdk-pixbuf/gdk-pixbuf.h>

#include "export/png-queue.h"
#include "support/fixtures.h"

#define SIDE 96
#define N_PICTURES 20

typedef guint32 (*Pattern)(int x, int y);

/* Like pixel art: a few unrelated colors that repeat. */
static guint32
paint_tiles(int x, int y)
{
  return (guint32)((x % 13 * x % 13 + y % 11 * 5) % 7) * 0x9e3779b1;
}

static guint32
paint_gradient(int x, int y)
{
  return (guint32)(x * 0x01020001 + y * 0x00000201);
}

static GBytes *
encode(RpRasterKind kind, Pattern pattern, guint32 pixels[SIDE * SIDE])
{
  for (int i = 0; i < SIDE * SIDE; i++)
    pixels[i] = pattern(i % SIDE, i / SIDE);
  return rp_raster_to_png(&(RpRaster){ kind, SIDE, SIDE, (guint8 *)pixels }, NULL);
}

static GdkPixbuf *
decode(GBytes *file)
{
  g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(file);

  return gdk_pixbuf_new_from_stream(stream, NULL, NULL);
}

static void
test_art_keeps_its_pixels_and_is_small(void)
{
  static const Pattern patterns[] = { paint_tiles, paint_gradient };
  static guint32 pixels[SIDE * SIDE];

  for (gsize i = 0; i < G_N_ELEMENTS(patterns); i++) {
    g_autoptr(GBytes) file = encode(RP_RASTER_ART, patterns[i], pixels);
    g_autoptr(GdkPixbuf) image = decode(file);

    g_assert_cmpmem(gdk_pixbuf_read_pixels(image), gdk_pixbuf_get_byte_length(image), pixels,
                    sizeof pixels);
    g_assert_cmpuint(g_bytes_get_size(file), <, sizeof pixels / 20);
  }
}

static void
test_a_frame_keeps_its_colors(void)
{
  static guint32 pixels[SIDE * SIDE];
  g_autoptr(GBytes) file = encode(RP_RASTER_FRAME, paint_tiles, pixels);
  g_autoptr(GdkPixbuf) image = decode(file);
  const guint8 *rgb = gdk_pixbuf_read_pixels(image);

  g_assert_false(gdk_pixbuf_get_has_alpha(image));
  for (int i = 0; i < SIDE * SIDE; i++, rgb += 3)
    g_assert_cmphex(rgb[0] << 16 | rgb[1] << 8 | rgb[2], ==, pixels[i] & 0xffffff);
}

/* Each picture is named for its height, and they come tallest first. */
static gboolean
check_turn(gpointer user_data, const char *name, GBytes *contents, GError **error)
{
  int *expected = user_data;
  g_autoptr(GdkPixbuf) image = decode(contents);

  g_assert_cmpint(gdk_pixbuf_get_height(image), ==, *expected);
  g_assert_cmpint(g_ascii_strtoll(name, NULL, 10), ==, (*expected)--);
  return TRUE;
}

static void
test_the_queue_keeps_the_order_and_reports_a_fault(void)
{
  static const guint8 pixels[4 * SIDE * N_PICTURES];
  int expected = N_PICTURES;
  g_autoptr(RpPngQueue) queue = rp_png_queue_new(check_turn, &expected);
  g_autoptr(GError) error = NULL;

  /* The last has no rows, which PNG does not allow. */
  for (int height = N_PICTURES; height >= 0; height--) {
    g_autofree char *name = g_strdup_printf("%d", height);

    g_assert_true(
        rp_png_queue_add(queue, name, &(RpRaster){ RP_RASTER_FRAME, SIDE, height, pixels }, NULL));
  }
  g_assert_false(rp_png_queue_finish(queue, &error));
  g_assert_nonnull(error);
  g_assert_cmpint(expected, ==, 0);
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/png/art-keeps-its-pixels-and-is-small", test_art_keeps_its_pixels_and_is_small);
  g_test_add_func("/png/a-frame-keeps-its-colors", test_a_frame_keeps_its_colors);
  g_test_add_func("/png/the-queue-keeps-the-order-and-reports-a-fault",
                  test_the_queue_keeps_the_order_and_reports_a_fault);
  return g_test_run();
}
