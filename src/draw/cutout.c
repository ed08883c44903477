#include "draw/cutout.h"

#include <math.h>

#include "draw/resampling.h"

/* From this scale on, unevenly sized pixels no longer show. */
#define COARSE_SCALE 4
/* Making a stamp of more pixels than these takes a good part of a frame's time: the first for art
 * that is past that scale anyway, and the second for any. */
#define MAX_COARSE_PIXELS (256 * 256)
#define MAX_ENLARGED_PIXELS (1920 * 1080)
/* Larger art is not pixel art, and is enlarged smoothly. */
#define MAX_CRISP_PIXELS (512 * 512)

static gboolean
cut_background(RpCutout *cutout, RpArtLibrary *art, RpNode *arena, GError **error)
{
  RpPoint size;

  cutout->still = rp_art_library_get_still(art, rp_node_get_text(arena, "background"), error);
  if (cutout->still == NULL)
    return FALSE;
  size = rp_still_get_size(cutout->still);
  cutout->area = (RpRect){ 0, 0, size.x, size.y };
  return TRUE;
}

gboolean
rp_cutout_init(RpCutout *cutout, RpArtLibrary *art, RpNode *root, const RpPicture *picture,
               GError **error)
{
  *cutout = (RpCutout){ 0 };
  if (picture->sprite == NULL)
    return cut_background(cutout, art, rp_node_get(rp_node_get(root, "arenas"), picture->clip),
                          error);

  RpNode *sprite = rp_node_get(rp_node_get(root, "sprites"), picture->sprite);
  RpNode *clip = rp_node_get(rp_node_get(sprite, "clips"), picture->clip);
  g_auto(RpArtFrame) frame = { 0 };

  if (!rp_art_library_get_frame(art, clip, picture->frame, picture->direction, &frame, error))
    return FALSE;
  *cutout = (RpCutout){ rp_still_ref(frame.still), rp_still_get_visible(frame.still), frame.pivot };
  return TRUE;
}

void
rp_cutout_clear(RpCutout *cutout)
{
  g_clear_pointer(&cutout->still, rp_still_unref);
}

cairo_rectangle_t
rp_cutout_get_bounds(const RpCutout *cutout, gboolean mirror)
{
  const RpRect *area = &cutout->area;
  int left = area->x - cutout->pivot.x;

  return (cairo_rectangle_t){ mirror ? -left - area->width : left, area->y - cutout->pivot.y,
                              area->width, area->height };
}

static double
count_pixels(const RpCutout *cutout, double scale)
{
  return cutout->area.width * scale * cutout->area.height * scale;
}

double
rp_cutout_choose_scale(const RpCutout *cutout, double scale)
{
  double limit = scale >= COARSE_SCALE ? MAX_COARSE_PIXELS : MAX_ENLARGED_PIXELS;

  return scale >= 2 && count_pixels(cutout, scale) > limit ? 1 : scale;
}

/* Returns the cutout's area at a whole multiple or fraction of its size, from which a plain filter
 * reaches @scale well, and gives that @factor. Enlarging to the next whole scale and reducing from
 * there keeps pixels both sharp and even. */
static cairo_surface_t *
resample(const RpCutout *cutout, double scale, gboolean mirror, double *factor)
{
  g_autoptr(GdkPixbuf) pixels = rp_still_get_area(cutout->still, cutout->area);
  gboolean is_crisp = scale == floor(scale) || count_pixels(cutout, 1) <= MAX_CRISP_PIXELS;

  if (scale < 0.5) {
    int divisor = (int)MIN(1 / scale, RP_MAX_DIVISOR);

    *factor = 1.0 / divisor;
    return rp_resample_reduce(pixels, divisor, mirror);
  }
  *factor = is_crisp && scale < COARSE_SCALE ? ceil(scale) : 1;
  return rp_resample_enlarge(pixels, (int)*factor, mirror);
}

void
rp_cutout_render(const RpCutout *cutout, double scale, gboolean mirror, RpStamp *stamp)
{
  cairo_rectangle_t bounds = rp_cutout_get_bounds(cutout, mirror);
  g_autoptr(cairo_t) cr = rp_stamp_begin_pixels(stamp, &bounds, scale);
  double factor;
  g_autoptr(cairo_surface_t) source = resample(cutout, stamp->scale, mirror, &factor);

  cairo_rectangle(cr, bounds.x, bounds.y, bounds.width, bounds.height);
  cairo_translate(cr, bounds.x, bounds.y);
  cairo_scale(cr, 1 / factor, 1 / factor);
  cairo_set_source_surface(cr, source, 0, 0);
  cairo_pattern_set_filter(cairo_get_source(cr), stamp->scale >= COARSE_SCALE
                                                     ? CAIRO_FILTER_NEAREST
                                                     : CAIRO_FILTER_BILINEAR);
  cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
  cairo_fill(cr);
}
