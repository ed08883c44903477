/* Art for benchmarks, which costs as much to decode, pack and paint as real art does. */
#pragma once

#include <cairo.h>
#include <math.h>

#include "support/fixtures.h"

/* A figure of shaded, soft-edged blobs, which fills about half of a cell of 1 by 1. */
static inline void
rp_test_paint_figure(cairo_t *cr, GRand *dice)
{
  for (int i = 0; i < 12; i++) {
    double x = g_rand_double_range(dice, 0.3, 0.7);
    double y = 0.22 + 0.05 * i;
    cairo_pattern_t *shade = cairo_pattern_create_linear(x - 0.2, y - 0.2, x + 0.2, y + 0.2);

    cairo_pattern_add_color_stop_rgb(shade, 0, g_rand_double(dice), g_rand_double(dice), 0.8);
    cairo_pattern_add_color_stop_rgb(shade, 1, 0.2, 0.1, g_rand_double(dice));
    cairo_set_source(cr, shade);
    cairo_arc(cr, x, y, g_rand_double_range(dice, 0.1, 0.2), 0, 2 * G_PI);
    cairo_fill(cr);
    cairo_pattern_destroy(shade);
  }
}

/* Saves a PNG of so many square cells of @side, each with a figure of its own. */
static inline const char *
rp_test_save_painted_sheet(const char *name, int columns, int rows, int side)
{
  cairo_surface_t *sheet =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, columns * side, rows * side);
  cairo_t *cr = cairo_create(sheet);
  g_autoptr(GRand) dice = g_rand_new_with_seed(g_str_hash(name));

  for (int i = 0; i < columns * rows; i++) {
    cairo_set_matrix(cr, &(cairo_matrix_t){ side, 0, 0, side, i % columns * side,
                                            floor((double)i / columns) * side });
    rp_test_paint_figure(cr, dice);
  }
  g_assert_cmpint(cairo_surface_write_to_png(sheet, rp_test_path(name)), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy(cr);
  cairo_surface_destroy(sheet);
  return rp_test_path(name);
}

/* Saves NAME.png as such a sheet, and returns the path of NAME.json, an atlas of its cells with
 * @clip_length frames in each clip. */
static inline const char *
rp_test_save_painted_atlas(const char *name, int columns, int side, int clip_length)
{
  g_autofree char *page = g_strconcat(name, ".png", NULL);
  g_autofree char *description = g_strconcat(name, ".json", NULL);
  g_autoptr(GString) text = g_string_new("{\"frames\": {");

  rp_test_save_painted_sheet(page, columns, columns, side);
  for (int i = 0; i < columns * columns; i++)
    g_string_append_printf(
        text, "%s\"act%dx_%d\": {\"frame\": {\"x\": %d, \"y\": %d, \"w\": %d, \"h\": %d}}",
        i > 0 ? "," : "", i / clip_length, i % clip_length, i % columns * side, i / columns * side,
        side, side);
  return rp_test_write(description, g_string_append(text, "}}")->str);
}
