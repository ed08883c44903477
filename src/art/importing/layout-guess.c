/* Guesses the layout of a lone image from its name, its size and its figures. */
#include <string.h>

#include "art/importing/cells.h"
#include "art/importing/layouts.h"
#include "model/editing/edits.h"

/* How far the mean colors of two views of one character may lie apart, out of 255. */
#define SAME_COLORS 12
/* How much more alike flipping must make two cells. They may hold things in different hands. */
#define MIRROR_LEAD 0.25

/* An eight-direction sheet has, below each of its four characters, that character again. */
static gboolean
repeats_characters(const GdkPixbuf *image)
{
  RpGrid blocks = rp_cells_divide(rp_image_get_size(image), 4, 2);

  for (int i = 0; i < blocks.columns; i++) {
    if (rp_cells_compare_colors(image, &blocks, i, i + blocks.columns) > SAME_COLORS)
      return FALSE;
  }
  return TRUE;
}

static gboolean
has_shape(const RpGrid *grid, int columns, int rows)
{
  return grid->columns == columns && grid->rows == rows && grid->spacing.x == 0;
}

static gboolean
has_size(RpPoint size, int width, int height)
{
  return size.x == width && size.y == height;
}

static const char *
guess_rpg_maker(GdkPixbuf *image, const char *path, const char *key, const RpGrid *grid)
{
  RpPoint size = rp_image_get_size(image);
  gboolean is_standard = has_size(size, 576, 384) || has_size(size, 384, 256);

  if (g_regex_match_simple("(^|/)!?\\$[^/]*$", path, 0, 0))
    return "rpg-single";
  if (has_size(size, 288, 256) && (key != NULL || rp_cells_fit(image, key, 12, 8)))
    return "rpg-2000";
  if (has_shape(grid, 9, 6) || strstr(path, "sv_actors/") != NULL)
    return "rpg-battler";
  if (has_shape(grid, 12, 8) || (is_standard && rp_cells_fit(image, key, 12, 8)))
    return repeats_characters(image) ? "rpg-eight" : "rpg-mv";
  if (has_shape(grid, 3, 4))
    return "rpg-single";
  return has_shape(grid, 4, 4) && grid->cell.y * 5 > grid->cell.x * 6 ? "rpg-xp" : NULL;
}

/* The share of the visible pixels of two cells that are alike, as they are or with one flipped. */
static double
measure_likeness(const GdkPixbuf *image, RpRect one, RpRect other, gboolean flipped)
{
  int n_visible = 1;
  int n_alike = 0;

  for (int y = 0; y < one.height; y++) {
    for (int x = 0; x < one.width; x++) {
      const guint8 *a = rp_image_get_pixel(image, one.x + x, one.y + y);
      const guint8 *b =
          rp_image_get_pixel(image, other.x + (flipped ? one.width - 1 - x : x), other.y + y);

      n_visible += a[3] != 0 || b[3] != 0;
      n_alike += a[3] != 0 && memcmp(a, b, 4) == 0;
    }
  }
  return (double)n_alike / n_visible;
}

static gboolean
are_mirrored(const GdkPixbuf *image, const RpGrid *grid, int one, int other)
{
  RpRect a = rp_grid_get_area(grid, one);
  RpRect b = rp_grid_get_area(grid, other);

  return measure_likeness(image, a, b, TRUE) > measure_likeness(image, a, b, FALSE) + MIRROR_LEAD;
}

/* Left and right mirror each other, which shows where a sheet keeps its directions. */
static const char *
guess_lines(GdkPixbuf *image, const char *key, const RpGrid *grid)
{
  g_autoptr(GdkPixbuf) keyed = rp_image_apply_key(image, key);
  int columns = grid->columns;

  if ((grid->rows == 4 && are_mirrored(keyed, grid, columns, 2 * columns)) ||
      (grid->rows == 8 && are_mirrored(keyed, grid, 2 * columns, 6 * columns)))
    return "direction-rows";
  return columns == 4 && are_mirrored(keyed, grid, 2, 3) ? "direction-columns" : "rows";
}

/* In the universal sheet, the first row has seven cells and the ninth has nine; large weapons make
 * it wider and longer. A sheet of one action faces up, left, down and right, but for a fall or a
 * climb, which have six cells and no direction. */
static gboolean
is_lpc(GdkPixbuf *image, const char *path, const char *key)
{
  RpPoint size = rp_image_get_size(image);
  RpGrid grid = { { 64, 64 }, .columns = size.x / 64, .rows = size.y / 64 };
  g_autoptr(GdkPixbuf) keyed = NULL;

  if (size.x % 64 != 0 || size.y % 64 != 0)
    return FALSE;
  if (grid.rows == 1)
    return (grid.columns == 6 || grid.columns == 13) &&
           g_regex_match_simple("(^|/)(hurt|climb)\\.png$", path, G_REGEX_CASELESS, 0);
  keyed = rp_image_apply_key(image, key);
  if (grid.rows == 4)
    return rp_cells_fit(keyed, NULL, grid.columns, grid.rows) &&
           are_mirrored(keyed, &grid, grid.columns, 3 * grid.columns);
  if (grid.columns < 13 || grid.rows < 21)
    return FALSE;
  if (has_shape(&grid, 13, 21) && rp_cells_fit(keyed, NULL, 13, 21))
    return TRUE;
  return rp_cells_is_blank(keyed, &grid, 7) &&
         !rp_cells_is_blank(keyed, &grid, 8 * grid.columns + 8) &&
         rp_cells_is_blank(keyed, &grid, 8 * grid.columns + 9);
}

/* Turns compass points in a name, such as NESW, into keypad directions. */
static RpNode *
read_order(const char *path)
{
  static const char points[] = "NESW";
  g_auto(GStrv) parts =
      g_regex_split_simple("(?<![A-Za-z])([NESW]{4})[^A-Za-z/][^/]*$", path, 0, 0);

  if (g_strv_length(parts) < 2)
    return NULL;
  for (char *c = parts[1]; *c != '\0'; c++)
    *c = "8624"[strchr(points, *c) - points];
  return rp_node_new_text(parts[1]);
}

void
rp_layout_guess(GdkPixbuf *image, const char *path, RpNode **settings)
{
  const char *key = rp_node_as_text(rp_node_get(*settings, "key"));
  RpGrid grid = rp_cells_read_name(path, rp_image_get_size(image));
  const char *layout;

  if (grid.columns * grid.rows <= 1)
    grid = rp_cells_guess_grid(image, key);
  layout = is_lpc(image, path, key) ? "lpc" : guess_rpg_maker(image, path, key, &grid);
  if (layout != NULL) {
    rp_record_put(settings, "layout", rp_node_new_text(layout));
    rp_record_put(settings, "order", read_order(path));
  } else if (grid.columns > 1 && grid.rows > 1 && grid.cell.x < 3 * grid.cell.y) {
    rp_record_put(settings, "layout", rp_node_new_text(guess_lines(image, key, &grid)));
    rp_layout_put_grid(settings, &grid);
  }
}
