/* An image seen along one axis, and the equal bands that its figures lie in. */
#pragma once

#include "art/image.h"

G_BEGIN_DECLS

/* The least width of a cell that is worth guessing. */
#define RP_MIN_CELL 8

typedef struct {
  int length;
  int end;        /* after the last visible pixel */
  gint64 *before; /* for each place up to the length: the visible pixels before it */
  gint64 *moment; /* likewise, the sum of their places */
  int *crossing;  /* for each place: the pairs of visible pixels that a cut before it parts */
} RpProfile;

typedef struct {
  RpProfile x;
  RpProfile y;
} RpProfiles;

/* Those of @image less the color @key, which may be NULL. */
RpProfiles rp_profiles_take(GdkPixbuf *image, const char *key);
void rp_profiles_clear(RpProfiles *profiles);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RpProfiles, rp_profiles_clear)

/* The columns or the rows of a grid. */
typedef struct {
  int width;
  int margin;
  int spacing;
} RpBands;

/* How many of @bands it takes to reach the last visible pixel. */
int rp_profile_count_drawn(const RpProfile *profile, RpBands bands);
/* How much the lines between @bands cut: 0 for nothing, and 1 for as much as any lines would. */
double rp_profile_measure_cut(const RpProfile *profile, RpBands bands);
/* Whether so many equal bands fill it and leave its figures whole, though those may touch. */
gboolean rp_profile_cuts_cleanly(const RpProfile *profile, int count);
/* Whether at least half of @bands hold two figures or more, with a gap between them. */
gboolean rp_profile_is_crowded(const RpProfile *profile, RpBands bands);
/* How far the figures stray from one place in their bands on average, as a share of the width. */
double rp_profile_measure_drift(const RpProfile *profile, RpBands bands);

/* The finest bands with this @margin and @spacing that hold a figure each. Their width is 0 if
 * there are none, which takes a margin or spacing. */
RpBands rp_profile_find_bands(const RpProfile *profile, int margin, int spacing);
/* For figures that overlap: the count from @least to @most that cuts the least, or else 1. */
int rp_profile_find_rhythm(const RpProfile *profile, int least, int most);

G_END_DECLS
