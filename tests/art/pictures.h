/* Art that tests draw for themselves. Colors are 0xRRGGBBAA. */
#pragma once

#include "art/still.h"
#include "support/fixtures.h"

static inline GdkPixbuf *
rp_test_new_canvas(int width, int height, guint32 color)
{
  GdkPixbuf *canvas = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, width, height);

  gdk_pixbuf_fill(canvas, color);
  return canvas;
}

static inline void
rp_test_fill(GdkPixbuf *canvas, RpRect area, guint32 color)
{
  g_autoptr(GdkPixbuf) part =
      gdk_pixbuf_new_subpixbuf(canvas, area.x, area.y, area.width, area.height);

  gdk_pixbuf_fill(part, color);
}

static inline guint32
rp_test_get_color(const GdkPixbuf *image, int x, int y)
{
  const guint8 *pixel = rp_image_get_pixel(image, x, y);

  return (guint32)pixel[0] << 24 | pixel[1] << 16 | pixel[2] << 8 | pixel[3];
}

/* Saves @image as the PNG file rp_test_path(@name), and returns that path. */
static inline const char *
rp_test_save(GdkPixbuf *image, const char *name)
{
  g_autoptr(GError) error = NULL;

  gdk_pixbuf_save(image, rp_test_path(name), "png", &error, NULL);
  g_assert_no_error(error);
  return rp_test_path(name);
}

/* A sheet with a block in each cell, whose red is @first_number plus the number of the cell. The
 * block covers the middle half of the cell's width, and its height but for 2 px at either end. */
typedef struct {
  int columns;
  int rows;
  RpPoint cell;
  int margin;
  int spacing;
  int first_number;
  guint32 background;
} RpTestSheet;

static inline const char *
rp_test_save_sheet(const char *name, RpTestSheet sheet)
{
  RpPoint pitch = { sheet.cell.x + sheet.spacing, sheet.cell.y + sheet.spacing };
  int edges = 2 * sheet.margin - sheet.spacing;
  g_autoptr(GdkPixbuf) image = rp_test_new_canvas(sheet.columns * pitch.x + edges,
                                                  sheet.rows * pitch.y + edges, sheet.background);

  for (int i = 0; i < sheet.columns * sheet.rows; i++)
    rp_test_fill(image,
                 (RpRect){ sheet.margin + i % sheet.columns * pitch.x + sheet.cell.x / 4,
                           sheet.margin + i / sheet.columns * pitch.y + 2, sheet.cell.x / 2,
                           sheet.cell.y - 4 },
                 (guint32)(sheet.first_number + i) << 24 | 0x4080ff);
  return rp_test_save(image, name);
}

/* The color of one pixel of @still. */
static inline guint32
rp_test_get_still_color(const RpStill *still, int x, int y)
{
  g_autoptr(GdkPixbuf) pixel = rp_still_get_area(still, (RpRect){ x, y, 1, 1 });

  return rp_test_get_color(pixel, 0, 0);
}

/* The number of the block in a frame that was cut from such a sheet. */
static inline int
rp_test_read_number(const RpStill *still)
{
  RpPoint size = rp_still_get_size(still);

  return (int)(rp_test_get_still_color(still, size.x / 2, size.y / 2) >> 24);
}
