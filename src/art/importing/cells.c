#include "art/importing/cells.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "art/importing/profile.h"
#include "art/names.h"

#define MAX_GAP 8
/* Past these, a grid is in doubt. */
#define SURE_CUT 0.2
#define SURE_DRIFT 0.15
/* RPG Maker's battle animations have five columns of square cells. */
#define ANIMATION_COLUMNS 5

RpGrid
rp_cells_divide(RpPoint size, int columns, int rows)
{
  return (RpGrid){ .cell = { size.x / columns, size.y / rows }, .columns = columns, .rows = rows };
}

gboolean
rp_cells_is_blank(GdkPixbuf *image, const RpGrid *grid, int cell)
{
  RpRect area = rp_grid_get_area(grid, cell);
  g_autoptr(GdkPixbuf) part =
      gdk_pixbuf_new_subpixbuf(image, area.x, area.y, area.width, area.height);

  return rp_image_find_visible(part).width == 0;
}

static void
measure_color(const GdkPixbuf *image, RpRect area, double mean[3])
{
  double weight = 1;

  for (int y = area.y; y < area.y + area.height; y++) {
    for (int x = area.x; x < area.x + area.width; x++) {
      const guint8 *pixel = rp_image_get_pixel(image, x, y);

      weight += pixel[3];
      for (int i = 0; i < 3; i++)
        mean[i] += pixel[i] * pixel[3];
    }
  }
  for (int i = 0; i < 3; i++)
    mean[i] /= weight;
}

double
rp_cells_compare_colors(const GdkPixbuf *image, const RpGrid *grid, int one, int other)
{
  double a[3] = { 0 };
  double b[3] = { 0 };

  measure_color(image, rp_grid_get_area(grid, one), a);
  measure_color(image, rp_grid_get_area(grid, other), b);
  return hypot(a[0] - b[0], hypot(a[1] - b[1], a[2] - b[2]));
}

static RpBands
get_columns(const RpGrid *grid)
{
  return (RpBands){ grid->cell.x, grid->margin.x, grid->spacing.x };
}

static RpBands
get_rows(const RpGrid *grid)
{
  return (RpBands){ grid->cell.y, grid->margin.y, grid->spacing.y };
}

static int
count_drawn(const RpProfiles *profiles, const RpGrid *grid)
{
  return rp_profile_count_drawn(&profiles->x, get_columns(grid)) *
         rp_profile_count_drawn(&profiles->y, get_rows(grid));
}

static RpGrid
find_grid(const RpProfiles *profiles, int margin, int spacing)
{
  RpPoint cell = { rp_profile_find_bands(&profiles->x, margin, spacing).width,
                   rp_profile_find_bands(&profiles->y, margin, spacing).width };

  return (RpGrid){ cell,
                   { margin, margin },
                   { spacing, spacing },
                   (profiles->x.length - margin + spacing) / (cell.x + spacing),
                   (profiles->y.length - margin + spacing) / (cell.y + spacing) };
}

static RpGrid
follow_gaps(const RpProfiles *profiles)
{
  RpGrid best = find_grid(profiles, 0, 0);
  /* Any gap passes for the spacing between two cells, so that takes more of them to believe. */
  int to_beat = MAX(2, count_drawn(profiles, &best));

  for (int spacing = 1; spacing <= MAX_GAP; spacing++) {
    for (int margin = 0; margin <= MAX_GAP; margin++) {
      RpGrid grid = find_grid(profiles, margin, spacing);

      if (count_drawn(profiles, &grid) > to_beat) {
        best = grid;
        to_beat = count_drawn(profiles, &grid);
      }
    }
  }
  return best;
}

static gboolean
fits(const RpProfiles *profiles, int columns, int rows)
{
  return rp_profile_cuts_cleanly(&profiles->x, columns) &&
         rp_profile_cuts_cleanly(&profiles->y, rows);
}

/* The cells of RPG Maker 2000, 2003, and XP to MV. Sparks and blank cells hide their gaps. */
static RpGrid
recognize_animation(RpPoint size)
{
  int side = size.x / ANIMATION_COLUMNS;

  if ((side != 96 && side != 128 && side != 192) || size.x % side != 0 || size.y % side != 0)
    return (RpGrid){ 0 };
  return rp_cells_divide(size, ANIMATION_COLUMNS, size.y / side);
}

gboolean
rp_cells_are_animation(RpPoint size, const RpGrid *grid)
{
  RpGrid known = recognize_animation(size);

  return known.cell.x == grid->cell.x && known.cell.y == grid->cell.y;
}

/* How many square cells lie side by side or one above another in an image of @size; or 0. */
static int
count_squares(RpPoint size)
{
  int along = MAX(size.x, size.y);
  int across = MIN(size.x, size.y);

  return along % across == 0 ? along / across : 0;
}

static gboolean
is_power_of_two(int number)
{
  return (number & (number - 1)) == 0;
}

/* A texture whose sides were rounded up has room to spare below its only row, as well as after
 * it. */
static gboolean
is_padded_row(const RpProfiles *profiles, const RpGrid *grid)
{
  int n_drawn = count_drawn(profiles, grid);

  return grid->rows == 1 && n_drawn >= 3 && n_drawn * grid->cell.x < profiles->x.length &&
         grid->cell.x != grid->cell.y && is_power_of_two(profiles->x.length) &&
         is_power_of_two(profiles->y.length) && profiles->y.end * 2 > profiles->y.length;
}

/* So long a cell is itself a strip, of figures that touch. */
static void
part_long_cells(const RpProfiles *profiles, RpGrid *grid)
{
  int n_squares = profiles->x.length / grid->cell.y;
  int count;

  if (grid->spacing.x > 0 || grid->cell.x * 2 <= grid->cell.y * 5)
    return;
  count = rp_profile_find_rhythm(&profiles->x, MAX(4, n_squares / 2), 2 * n_squares + 1);
  if (count > grid->columns) {
    grid->columns = count;
    grid->cell.x = profiles->x.length / count;
  }
}

static RpGrid
guess_grid(const RpProfiles *profiles)
{
  RpPoint size = { profiles->x.length, profiles->y.length };
  RpGrid grid = follow_gaps(profiles);
  RpGrid known = recognize_animation(size);
  int squares = size.x > size.y ? count_squares(size) : 0;

  if (known.columns >= grid.columns && fits(profiles, known.columns, known.rows) &&
      rp_profile_measure_cut(&profiles->x, get_columns(&known)) <= SURE_CUT &&
      rp_profile_count_drawn(&profiles->x, get_columns(&known)) > 1)
    return known;
  /* Scattered sparks have gaps everywhere. */
  if (squares >= 3 && grid.rows > 1 && fits(profiles, squares, 1) &&
      (rp_profile_is_crowded(&profiles->x, get_columns(&grid)) ||
       rp_profile_is_crowded(&profiles->y, get_rows(&grid))))
    return rp_cells_divide(size, squares, 1);
  part_long_cells(profiles, &grid);
  if (is_padded_row(profiles, &grid))
    grid.cell.y = profiles->y.end;
  return grid;
}

RpGrid
rp_cells_guess_grid(GdkPixbuf *image, const char *key)
{
  g_auto(RpProfiles) profiles = rp_profiles_take(image, key);

  return guess_grid(&profiles);
}

gboolean
rp_cells_fit(GdkPixbuf *image, const char *key, int columns, int rows)
{
  g_auto(RpProfiles) profiles = rp_profiles_take(image, key);

  return fits(&profiles, columns, rows);
}

/* RPG Maker's faces and icons have no gaps, and are known by their folder or name and their
 * width. */
static RpPoint
recognize_tiles(const char *path, RpPoint size)
{
  static const struct {
    const char *pattern;
    int width, side;
  } sets[] = {
    { "faceset/[^/]*$", 192, 48 }, { "faces/[^/]*$", 384, 96 },  { "faces/[^/]*$", 576, 144 },
    { "iconset[^/]*$", 384, 24 },  { "iconset[^/]*$", 512, 32 },
  };

  for (guint i = 0; i < G_N_ELEMENTS(sets); i++) {
    if (size.x == sets[i].width && g_regex_match_simple(sets[i].pattern, path, G_REGEX_CASELESS, 0))
      return (RpPoint){ sets[i].side, sets[i].side };
  }
  return (RpPoint){ 0 };
}

/* A canvas may be a pixel too large. With two cells, that pixel may as well lie between them. */
static gboolean
is_filled_by(int length, int cell)
{
  return cell >= RP_MIN_CELL && length % cell <= (length / cell > 2);
}

RpGrid
rp_cells_read_name(const char *name, RpPoint size)
{
  g_autofree char *base = g_path_get_basename(name);
  RpPoint cell = rp_name_find_size(base);
  int count = rp_name_find_count(base);

  if (cell.x == 0)
    cell = recognize_tiles(name, size);
  if (count > 0 && size.x % count == 0)
    return rp_cells_divide(size, count, 1);
  if (is_filled_by(size.x, cell.x) && is_filled_by(size.y, cell.y))
    return (RpGrid){ cell, .columns = size.x / cell.x, .rows = size.y / cell.y };
  return (RpGrid){ 0 };
}

/* Whether @grid, from the gaps, beats @count square cells side by side: those cut through figures
 * that it leaves whole, or each hold several. */
static gboolean
overrules_squares(const RpProfiles *profiles, const RpGrid *grid, int count)
{
  if (!rp_profile_cuts_cleanly(&profiles->x, count))
    return grid->columns > 1 && !rp_profile_is_crowded(&profiles->x, get_columns(grid));
  return grid->columns > MAX(count, 3) &&
         rp_profile_is_crowded(&profiles->x, (RpBands){ profiles->x.length / count }) &&
         rp_profile_measure_drift(&profiles->x, get_columns(grid)) < SURE_DRIFT / 2;
}

RpGrid
rp_cells_guess_strip(GdkPixbuf *image, const char *name, const char *key)
{
  RpPoint size = rp_image_get_size(image);
  RpGrid grid = rp_cells_read_name(name, size);
  int squares = count_squares(size);
  g_auto(RpProfiles) profiles = { 0 };

  if (grid.columns > 0)
    return grid;
  profiles = rp_profiles_take(image, key);
  grid = guess_grid(&profiles);
  if (size.x >= size.y && squares > 0 && !overrules_squares(&profiles, &grid, squares))
    return rp_cells_divide(size, squares, 1);
  /* A standing figure is often twice as tall as it is wide. */
  if (size.y > size.x && squares > 1 &&
      (rp_profile_cuts_cleanly(&profiles.y, squares) ? squares > 2 : squares > 3 && grid.rows == 1))
    return rp_cells_divide(size, 1, squares);
  return grid;
}

static const char *
doubt_bands(const RpProfile *profile, RpBands bands)
{
  if (rp_profile_measure_cut(profile, bands) > SURE_CUT)
    return _("The lines cross the figures.");
  if (rp_profile_is_crowded(profile, bands))
    return _("A cell seems to hold several figures.");
  if (bands.spacing == 0 && profile->length % bands.width != 0)
    return _("The cells do not fill the image.");
  if (rp_profile_measure_drift(profile, bands) > SURE_DRIFT)
    return _("The figures are unevenly spaced.");
  return NULL;
}

const char *
rp_cells_doubt(GdkPixbuf *image, const char *key, const RpGrid *grid)
{
  g_auto(RpProfiles) profiles = rp_profiles_take(image, key);
  const char *doubt = doubt_bands(&profiles.x, get_columns(grid));

  if (doubt == NULL)
    doubt = doubt_bands(&profiles.y, get_rows(grid));
  if (doubt == NULL && MAX(grid->cell.x, grid->cell.y) >= 3 * MIN(grid->cell.x, grid->cell.y))
    return _("The cells are unusually long.");
  return doubt;
}

static gboolean
is_opaque(const GdkPixbuf *image)
{
  RpPoint size = rp_image_get_size(image);

  for (int y = 0; y < size.y; y++) {
    const guint8 *row = rp_image_get_pixel(image, 0, y);

    for (int x = 0; x < size.x; x++) {
      if (row[x * 4 + 3] != 0xff)
        return FALSE;
    }
  }
  return TRUE;
}

char *
rp_cells_guess_key(const GdkPixbuf *image)
{
  RpPoint size = rp_image_get_size(image);
  const guint8 *corner = rp_image_get_pixel(image, 0, 0);
  gint64 n_keyed = 0;

  if (!is_opaque(image))
    return NULL;
  for (int y = 0; y < size.y; y++) {
    const guint8 *row = rp_image_get_pixel(image, 0, y);

    for (int x = 0; x < size.x; x++)
      n_keyed += memcmp(row + x * 4, corner, 3) == 0;
  }
  /* A painted card has little of any one color, and a plain block has nothing else. */
  if (n_keyed * 5 < (gint64)size.x * size.y || n_keyed == (gint64)size.x * size.y)
    return NULL;
  return g_strdup_printf("#%02x%02x%02x", corner[0], corner[1], corner[2]);
}
