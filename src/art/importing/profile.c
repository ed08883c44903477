#include "art/importing/profile.h"

#include <math.h>

/* Figures may touch: lines pass if they cut less than this share of what average ones would. A
 * waist or a neck can fake one or two gaps, but hardly more. */
#define TOLERANCE(count) ((count) > 3 ? 0.5 : 0.2)
/* Bands that leave a remainder can have any width, so they must cut next to nothing. */
#define PADDED_TOLERANCE 0.1
#define RHYTHM_TOLERANCE 0.7
/* Fainter pixels, such as a glow's, do not hold a figure together. */
#define FAINT 16

static RpProfile
start_profile(int length)
{
  return (RpProfile){ length, 0, g_new0(gint64, length + 1), g_new0(gint64, length + 1),
                      g_new0(int, length + 1) };
}

static void
accumulate(RpProfile *profile)
{
  for (int i = 0; i < profile->length; i++) {
    if (profile->before[i + 1] > 0)
      profile->end = i + 1;
    profile->moment[i + 1] = profile->moment[i] + i * profile->before[i + 1];
    profile->before[i + 1] += profile->before[i];
  }
}

RpProfiles
rp_profiles_take(GdkPixbuf *image, const char *key)
{
  g_autoptr(GdkPixbuf) keyed = rp_image_apply_key(image, key);
  RpPoint size = rp_image_get_size(keyed);
  RpProfiles profiles = { start_profile(size.x), start_profile(size.y) };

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

static void
clear_profile(RpProfile *profile)
{
  g_free(profile->before);
  g_free(profile->moment);
  g_free(profile->crossing);
}

void
rp_profiles_clear(RpProfiles *profiles)
{
  clear_profile(&profiles->x);
  clear_profile(&profiles->y);
}

/* Where band @index starts and ends, within the image. */
static RpPoint
locate(const RpProfile *profile, RpBands bands, int index)
{
  int start = MIN(bands.margin + index * (bands.width + bands.spacing), profile->length);

  return (RpPoint){ start, MIN(start + bands.width, profile->length) };
}

static gint64
weigh(const RpProfile *profile, RpPoint span)
{
  return profile->before[span.y] - profile->before[span.x];
}

int
rp_profile_count_drawn(const RpProfile *profile, RpBands bands)
{
  return bands.width > 0
             ? MAX(0, profile->end - bands.margin - 1) / (bands.width + bands.spacing) + 1
             : 0;
}

double
rp_profile_measure_cut(const RpProfile *profile, RpBands bands)
{
  int count = rp_profile_count_drawn(profile, bands);
  gint64 cut = 0;

  for (int i = 1; i < count; i++)
    cut += profile->crossing[locate(profile, bands, i).x];
  return cut > 0 ? (double)cut * profile->end / (count - 1) / (double)profile->before[profile->end]
                 : 0;
}

gboolean
rp_profile_cuts_cleanly(const RpProfile *profile, int count)
{
  RpBands bands = { profile->length / count };

  return profile->length % count == 0 && rp_profile_measure_cut(profile, bands) <=
                                             TOLERANCE(rp_profile_count_drawn(profile, bands));
}

/* Whether a gap in @span has a good part of its weight on either side. */
static gboolean
is_parted(const RpProfile *profile, RpPoint span)
{
  for (int place = span.x + 1; place < span.y; place++) {
    gint64 left = weigh(profile, (RpPoint){ span.x, place });

    if (profile->crossing[place] == 0 &&
        MIN(left, weigh(profile, span) - left) * 5 > weigh(profile, span))
      return TRUE;
  }
  return FALSE;
}

gboolean
rp_profile_is_crowded(const RpProfile *profile, RpBands bands)
{
  int count = rp_profile_count_drawn(profile, bands);
  int n_parted = 0;

  for (int i = 0; i < count; i++)
    n_parted += is_parted(profile, locate(profile, bands, i));
  return n_parted * 2 >= count;
}

double
rp_profile_measure_drift(const RpProfile *profile, RpBands bands)
{
  double sum = 0;
  double squares = 0;
  int count = 0;

  for (int i = 0; i < rp_profile_count_drawn(profile, bands); i++) {
    RpPoint span = locate(profile, bands, i);
    double moment = (double)(profile->moment[span.y] - profile->moment[span.x]);
    double place;

    if (weigh(profile, span) == 0)
      continue;
    place = (moment / (double)weigh(profile, span) - span.x) / bands.width;
    sum += place;
    squares += place * place;
    count++;
  }
  return count > 0 ? sqrt(MAX(0, squares / count - sum * sum / count / count)) : 0;
}

/* A fading ring weighs as little as a shadow or a stray part, but is as wide as a figure. */
static gboolean
is_spread(const RpProfile *profile, RpPoint span)
{
  int n_drawn = 0;

  for (int place = span.x; place < span.y; place++)
    n_drawn += weigh(profile, (RpPoint){ place, place + 1 }) > 0;
  return profile->crossing[span.x] == 0 && profile->crossing[span.y] == 0 &&
         n_drawn * 2 > span.y - span.x;
}

/* Whether the spaces around @bands hold nothing, hardly any band before the last figure is blank,
 * and most hold figures rather than stray parts. */
static gboolean
holds_figures(const RpProfile *profile, RpBands bands)
{
  int count = rp_profile_count_drawn(profile, bands);
  gint64 total = profile->before[profile->end];
  gint64 held = 0;
  int n_light = 0;
  int n_blank = 0;

  for (int i = 0; i < count; i++) {
    RpPoint span = locate(profile, bands, i);
    gint64 weight = weigh(profile, span);

    held += weight;
    n_light += weight * count * 3 < total && !is_spread(profile, span);
    n_blank += weight == 0;
  }
  return held == total && n_light * 2 < count && n_blank * 5 <= (bands.spacing > 0 ? 0 : count);
}

/* Only plain cells may go on past the figures: as a few blank ones, or as a page's padding. */
static gboolean
divides(const RpProfile *profile, RpBands bands)
{
  int pitch = bands.width + bands.spacing;
  int room = profile->length - 2 * bands.margin + bands.spacing;
  int count = rp_profile_count_drawn(profile, bands);

  if (count * pitch > room)
    return FALSE;
  if (bands.spacing > 0)
    return count * pitch == room && holds_figures(profile, bands);
  if (room % pitch != 0)
    return count >= 3 && rp_profile_measure_cut(profile, bands) <= PADDED_TOLERANCE &&
           holds_figures(profile, bands);
  return room / pitch < 2 * count + (count > 1) && rp_profile_cuts_cleanly(profile, room / pitch) &&
         holds_figures(profile, bands);
}

/* Less for the likelier of two sets of bands. */
static double
rate_fault(const RpProfile *profile, RpBands bands)
{
  return rp_profile_measure_cut(profile, bands) + rp_profile_measure_drift(profile, bands) +
         (profile->length % bands.width != 0 ? PADDED_TOLERANCE : 0);
}

/* @finer wins if it parts figures that shared a band. A few bands more may only be chance. */
static gboolean
is_likelier(const RpProfile *profile, RpBands finer, RpBands other)
{
  int count = rp_profile_count_drawn(profile, finer);

  return other.width == 0 || count >= MAX(2, 2 * rp_profile_count_drawn(profile, other) - 1) ||
         rate_fault(profile, finer) < rate_fault(profile, other);
}

RpBands
rp_profile_find_bands(const RpProfile *profile, int margin, int spacing)
{
  RpBands best = { margin + spacing == 0 ? profile->length : 0, margin, spacing };

  for (RpBands bands = { profile->length, margin, spacing }; bands.width >= RP_MIN_CELL;
       bands.width--) {
    if (divides(profile, bands) && is_likelier(profile, bands, best))
      best = bands;
  }
  return best;
}

int
rp_profile_find_rhythm(const RpProfile *profile, int least, int most)
{
  double to_beat = RHYTHM_TOLERANCE;
  int best = 1;

  for (int count = least; count <= MIN(most, profile->length / RP_MIN_CELL); count++) {
    double cut = rp_profile_measure_cut(profile, (RpBands){ profile->length / count });

    if (profile->length % count == 0 && cut < to_beat) {
      best = count;
      to_beat = cut;
    }
  }
  return best;
}
