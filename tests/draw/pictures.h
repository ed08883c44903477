/* Art for tests of what is painted and exported, and ways to look at the result. */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "art/pictures.h"
#include "support/fixtures.h"

#define TEST_WHITE 0xffffff
/* The color of the front half of each frame of a strip. */
#define TEST_FRAME_COLOR(base, frame) ((base) + 0x20 * (frame))
#define TEST_STAND 0x104010
#define TEST_ATTACK 0xc01010
#define TEST_DEFENSE 0x10c010

/* Two soldiers, A at x=100 and B at x=220, whose feet are at y=200. */
#define TEST_DUEL                                                                              \
  "{\"riposte\": 1, \"stage\": {\"width\": 320, \"height\": 240},"                             \
  " \"sprites\": {\"soldier\": {\"clips\": {"                                                  \
  "   \"stand\": {\"image\": \"stand.png\", \"frames\": 2, \"loop\": true},"                   \
  "   \"attack\": {\"image\": \"attack.png\", \"frames\": 4},"                                 \
  "   \"defense\": {\"image\": \"defense.png\", \"frames\": 3}}}},"                            \
  " \"characters\": {\"soldier\": {\"sprite\": \"soldier\", \"stats\": {\"hp\": 500}}},"       \
  " \"battles\": {\"duel\": {"                                                                 \
  "   \"cast\": {\"A\": {\"character\": \"soldier\", \"at\": [100, 200]},"                     \
  "            \"B\": {\"character\": \"soldier\", \"side\": \"right\", \"at\": [220, 200]}}," \
  "   \"commands\": [{\"attacker\": \"A\", \"target\": \"B\", \"hurt\": 310, \"skillId\": 7}," \
  "                {\"attacker\": \"B\", \"target\": \"A\", \"hurt\": 90},"                    \
  "                {\"attacker\": \"A\", \"target\": \"B\", \"hurt\": 370}]}}}"

static inline void
test_fill(GdkPixbuf *image, int x, int y, int width, int height, guint32 color)
{
  rp_test_fill(image, (RpRect){ x, y, width, height }, color << 8 | 0xff);
}

/* Each frame has a clear margin above and behind it, a white back and a colored front. */
static inline void
test_write_strip(const char *name, int width, int height, int n_frames, guint32 color)
{
  g_autoptr(GdkPixbuf) strip = rp_test_new_canvas(width * n_frames, height, 0);

  for (int i = 0; i < n_frames; i++) {
    test_fill(strip, i * width + 3, 5, width / 2 - 3, height - 5, TEST_WHITE);
    test_fill(strip, i * width + width / 2, 5, width / 2, height - 5, TEST_FRAME_COLOR(color, i));
  }
  rp_test_save(strip, name);
}

/* Writes TEST_DUEL and its art, and returns the project's path. */
static inline const char *
test_write_duel(void)
{
  test_write_strip("stand.png", 40, 60, 2, TEST_STAND);
  test_write_strip("attack.png", 64, 72, 4, TEST_ATTACK);
  test_write_strip("defense.png", 48, 56, 3, TEST_DEFENSE);
  return rp_test_write("duel.riposte.json", TEST_DUEL);
}

static inline GdkPixbuf *
test_load_image(const char *path)
{
  g_autoptr(GError) error = NULL;
  GdkPixbuf *image = gdk_pixbuf_new_from_file(path, &error);

  g_assert_no_error(error);
  return image;
}

static inline guint32
test_get_color(GdkPixbuf *image, int x, int y)
{
  const guint8 *pixel = gdk_pixbuf_read_pixels(image) + (gsize)y * gdk_pixbuf_get_rowstride(image) +
                        (gsize)x * gdk_pixbuf_get_n_channels(image);

  return (guint32)pixel[0] << 16 | pixel[1] << 8 | pixel[2];
}

static inline gboolean
test_exists(const char *path)
{
  return g_file_test(path, G_FILE_TEST_EXISTS);
}

static inline GBytes *
test_read_bytes(const char *path)
{
  char *contents;
  gsize size;

  g_assert_true(g_file_get_contents(path, &contents, &size, NULL));
  return g_bytes_new_take(contents, size);
}

static inline gboolean
test_files_equal(const char *a, const char *b)
{
  g_autoptr(GBytes) first = test_read_bytes(a);
  g_autoptr(GBytes) second = test_read_bytes(b);

  return g_bytes_equal(first, second);
}
