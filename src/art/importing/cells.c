#include "art/importing/cells.h"

#include <string.h>

#include "art/names.h"

#define MIN_CELL 8
#define MAX_GAP 8
/* Figures may touch: lines pass if they cut less than this share of what average ones would. A
 * waist or a neck can fake one or two gaps, but hardly more. */
#define TOLERANCE(count) ((count) > 3 ? 0.5 : 0.2)
/* Fainter pixels, such as a glow's, do not hold a figure together. */
#define FAINT 16

/* An image seen along one axis. */
typedef struct {
  int length;
  gint64 *before; /* for each place up to the length: the visible pixels before it */
  int *crossing;  /* for each place: the pairs of visible pixels that a cut before it parts */
} Profile;

typedef struct {
  Profile x;
  Profile y;
} Profiles;

static void
profiles_clear(Profiles *profiles)
{
  g_free(profiles->x.before);
  g_free(profiles->x.crossing);
  g_free(profiles->y.before);
  g_free(profiles->y.crossing);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Profiles, profiles_clear)

static Profile
start_profile(int length)
{
  return (Profile){ length, g_new0(gint64, length + 1), g_new0(int, length + 1) };
}

static void
accumulate(Profile *profile)
{
  for (int i = 0; i < profile->length; i++)
    profile->before[i + 1] += profile->before[i];
}

static Profiles
take_profiles(GdkPixbuf *image, const char *key)
{
  g_autoptr(GdkPixbuf) keyed = rp_image_apply_key(image, key);
  RpPoint size = rp_image_get_size(keyed);
  Profiles profiles = { start_profile(size.x), start_profile(size.y) };

  for (int y = 0; y < size.y; y++) {
    const guint8 *alpha = rp_image_get_pixel(keyed, 0, y) + 3;
    const guint8 *above = rp_image_get_pixel(keyed, 0, MAX(0, y - 1)) + 3;

    for (int x = 0; x < size.x; x++, alpha += 4, above += 4) {
      if (*alpha < FAINT)
        continue;
      profiles.x.before[x + 1]++;
      profiles.y.before[y + 1]++;
      profiles.x.crossing[x] += x > 0 && alpha[-4] >= FAINT;
      profiles.y.crossing[y] += y > 0 && *above >= FAINT;
    }
  }
  accumulate(&profiles.x);
  accumulate(&profiles.y);
  return profiles;
}

static gint64
weigh(const Profile *profile, int start, int length)
{
  return profile->before[start + length] - profile->before[start];
}

static gboolean
cuts_cleanly(const Profile *profile, int count)
{
  gint64 cut = 0;

  if (profile->length % count != 0)
    return FALSE;
  for (int i = 1; i < count; i++)
    cut += profile->crossing[profile->length / count * i];
  return cut <=
         TOLERANCE(count) * (count - 1) * weigh(profile, 0, profile->length) / profile->length;
}

/* Whether @count bands all hold something, the spaces around them hold nothing, and most of them
 * are figures rather than stray parts. */
static gboolean
divides(const Profile *profile, int count, int margin, int spacing)
{
  int room = profile->length - 2 * margin - (count - 1) * spacing;
  gint64 total = weigh(profile, 0, profile->length);
  gint64 held = 0;
  int n_light = 0;

  if (room % count != 0 || room / count < MIN_CELL ||
      (spacing == 0 && !cuts_cleanly(profile, count)))
    return FALSE;
  for (int i = 0; i < count; i++) {
    gint64 weight = weigh(profile, margin + i * (room / count + spacing), room / count);

    if (weight == 0)
      return FALSE;
    held += weight;
    n_light += weight * count * 3 < total;
  }
  return held == total && n_light * 2 < count;
}

/* The most bands that divide it, or 0. */
static int
count_bands(const Profile *profile, int margin, int spacing)
{
  int count = profile->length / MIN_CELL;

  while (count > 0 && !divides(profile, count, margin, spacing))
    count--;
  return count;
}

RpGrid
rp_cells_divide(RpPoint size, int columns, int rows)
{
  return (RpGrid){ .cell = { size.x / columns, size.y / rows }, .columns = columns, .rows = rows };
}

static RpGrid
find_grid(const Profiles *profiles, int margin, int spacing)
{
  int columns = count_bands(&profiles->x, margin, spacing);
  int rows = count_bands(&profiles->y, margin, spacing);
  RpGrid grid = {
    .margin = { margin, margin }, .spacing = { spacing, spacing }, .columns = columns, .rows = rows
  };

  grid.cell.x = (profiles->x.length - 2 * margin + spacing) / MAX(1, columns) - spacing;
  grid.cell.y = (profiles->y.length - 2 * margin + spacing) / MAX(1, rows) - spacing;
  return grid;
}

static RpGrid
guess_grid(const Profiles *profiles)
{
  RpGrid best = rp_cells_divide((RpPoint){ profiles->x.length, profiles->y.length },
                                MAX(1, count_bands(&profiles->x, 0, 0)),
                                MAX(1, count_bands(&profiles->y, 0, 0)));
  /* Any gap passes for the spacing between two cells, so that takes more of them to believe. */
  int to_beat = MAX(2, best.columns * best.rows);

  for (int spacing = 1; spacing <= MAX_GAP; spacing++) {
    for (int margin = 0; margin <= MAX_GAP; margin++) {
      RpGrid grid = find_grid(profiles, margin, spacing);

      if (grid.columns * grid.rows > to_beat) {
        best = grid;
        to_beat = grid.columns * grid.rows;
      }
    }
  }
  return best;
}

RpGrid
rp_cells_guess_grid(GdkPixbuf *image, const char *key)
{
  g_auto(Profiles) profiles = take_profiles(image, key);

  return guess_grid(&profiles);
}

gboolean
rp_cells_fit(GdkPixbuf *image, const char *key, int columns, int rows)
{
  g_auto(Profiles) profiles = take_profiles(image, key);

  return cuts_cleanly(&profiles.x, columns) && cuts_cleanly(&profiles.y, rows);
}

/* How many square cells lie side by side or one above another in an image of @size; or 0. */
static int
count_squares(RpPoint size)
{
  int along = MAX(size.x, size.y);
  int across = MIN(size.x, size.y);

  return along % across == 0 ? along / across : 0;
}

RpGrid
rp_cells_read_name(const char *name, RpPoint size)
{
  g_autofree char *base = g_path_get_basename(name);
  RpPoint cell = rp_name_find_size(base);
  int count = rp_name_find_count(base);

  if (count > 0 && size.x % count == 0)
    return rp_cells_divide(size, count, 1);
  if (cell.x >= MIN_CELL && cell.y >= MIN_CELL && size.x % cell.x == 0 && size.y % cell.y == 0)
    return rp_cells_divide(size, size.x / cell.x, size.y / cell.y);
  return (RpGrid){ 0 };
}

RpGrid
rp_cells_guess_strip(GdkPixbuf *image, const char *name, const char *key)
{
  RpPoint size = rp_image_get_size(image);
  RpGrid grid = rp_cells_read_name(name, size);
  int squares = count_squares(size);
  g_auto(Profiles) profiles = { 0 };

  if (grid.columns > 0)
    return grid;
  profiles = take_profiles(image, key);
  grid = guess_grid(&profiles);
  /* Square cells give way only when they cut through figures that another count leaves whole. */
  if (size.x >= size.y && squares > 0 &&
      (cuts_cleanly(&profiles.x, squares) || squares % grid.columns == 0))
    return rp_cells_divide(size, squares, 1);
  /* A standing figure is often twice as tall as it is wide. */
  if (size.y > size.x && squares > 1 &&
      (cuts_cleanly(&profiles.y, squares) ? squares > 2 : squares > 3 && grid.rows == 1))
    return rp_cells_divide(size, 1, squares);
  return grid;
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
