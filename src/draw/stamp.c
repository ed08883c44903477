#include "draw/stamp.h"

#include <math.h>

#include "draw/shapes.h"

/* A stamp may be larger if that keeps all of a large picture's own pixels. */
#define MAX_ENLARGED_PIXELS (8 << 20)
#define MAX_PIXELS (16 << 20)
#define MAX_SIDE 16384
/* Shapes that cover more than this are kept as strokes. */
#define MAX_RENDERED_PIXELS (512 * 512)

void
rp_stamp_clear(RpStamp *stamp)
{
  g_clear_pointer(&stamp->surface, cairo_surface_destroy);
}

static double
limit_scale(const cairo_rectangle_t *bounds, double scale)
{
  double area = bounds->width * bounds->height;
  double by_area = MAX(sqrt(MAX_ENLARGED_PIXELS / area), MIN(sqrt(MAX_PIXELS / area), 1));
  double limit = MIN(by_area, MAX_SIDE / MAX(bounds->width, bounds->height));

  if (scale <= limit)
    return scale;
  /* A whole scale keeps pixel art even when the stamp is enlarged further. */
  return limit >= 1 ? floor(limit) : limit;
}

/* Places @stamp over @bounds, and returns the size that it then has, from 0, 0. */
static cairo_rectangle_t
cover(RpStamp *stamp, const cairo_rectangle_t *bounds, double scale)
{
  stamp->scale = scale;
  stamp->left = (int)floor(bounds->x * scale);
  stamp->top = (int)floor(bounds->y * scale);
  return (cairo_rectangle_t){ 0, 0, ceil((bounds->x + bounds->width) * scale) - stamp->left,
                              ceil((bounds->y + bounds->height) * scale) - stamp->top };
}

static cairo_t *
create_context(const RpStamp *stamp)
{
  cairo_t *cr = cairo_create(stamp->surface);

  cairo_translate(cr, -stamp->left, -stamp->top);
  cairo_scale(cr, stamp->scale, stamp->scale);
  return cr;
}

cairo_t *
rp_stamp_begin_pixels(RpStamp *stamp, const cairo_rectangle_t *bounds, double scale)
{
  cairo_rectangle_t box = cover(stamp, bounds, limit_scale(bounds, scale));

  stamp->surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)box.width, (int)box.height);
  return create_context(stamp);
}

cairo_t *
rp_stamp_begin_strokes(RpStamp *stamp, const cairo_rectangle_t *bounds, double scale)
{
  cairo_rectangle_t box =
      cover(stamp, bounds, MIN(scale, MAX_SIDE / MAX(bounds->width, bounds->height)));

  stamp->is_fresh = TRUE;
  stamp->surface = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &box);
  return create_context(stamp);
}

cairo_t *
rp_stamp_begin(RpStamp *stamp, const cairo_rectangle_t *bounds, double scale)
{
  return bounds->width * scale * bounds->height * scale <= MAX_RENDERED_PIXELS
             ? rp_stamp_begin_pixels(stamp, bounds, scale)
             : rp_stamp_begin_strokes(stamp, bounds, scale);
}

static void
render_strokes(RpStamp *stamp)
{
  cairo_rectangle_t ink;

  stamp->is_fresh = FALSE;
  cairo_recording_surface_ink_extents(stamp->surface, &ink.x, &ink.y, &ink.width, &ink.height);
  if (ink.width * ink.height > MAX_RENDERED_PIXELS)
    return;

  g_autoptr(cairo_surface_t) strokes = stamp->surface;
  int left = (int)floor(ink.x), top = (int)floor(ink.y);

  stamp->surface =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)ceil(ink.x + ink.width) - left,
                                 (int)ceil(ink.y + ink.height) - top);
  stamp->left += left;
  stamp->top += top;

  g_autoptr(cairo_t) cr = cairo_create(stamp->surface);
  cairo_set_source_surface(cr, strokes, -left, -top);
  cairo_paint(cr);
}

/* Tinting through a group is sixty times slower than painting and then masking. The first alpha is
 * chosen so that the two layers add up to the opacity asked for. */
static void
paint_tinted(cairo_t *cr, cairo_pattern_t *pattern, const RpPlacement *placement)
{
  double cover = placement->opacity * placement->tint;

  if (cover < 1) {
    cairo_set_source(cr, pattern);
    cairo_paint_with_alpha(cr, (placement->opacity - cover) / (1 - cover));
  }
  if (cover > 0) {
    rp_set_color(cr, placement->color, cover);
    cairo_mask(cr, pattern);
  }
}

void
rp_stamp_paint(RpStamp *stamp, cairo_t *cr, const RpPlacement *placement)
{
  if (stamp->is_fresh)
    render_strokes(stamp);

  g_autoptr(cairo_pattern_t) pattern = cairo_pattern_create_for_surface(stamp->surface);
  double enlargement = placement->scale / stamp->scale;

  cairo_save(cr);
  cairo_translate(cr, round(placement->x), round(placement->y));
  if (placement->angle != 0) {
    cairo_translate(cr, 0, placement->turn_y);
    cairo_rotate(cr, placement->angle);
    cairo_translate(cr, 0, -placement->turn_y);
  }
  if (fabs(enlargement - 1) > 1e-4) {
    cairo_scale(cr, enlargement, enlargement);
    cairo_pattern_set_filter(pattern, CAIRO_FILTER_NEAREST);
  }
  cairo_translate(cr, stamp->left, stamp->top);
  paint_tinted(cr, pattern, placement);
  cairo_restore(cr);
}

gboolean
rp_placement_is_in_view(const RpPlacement *placement, const cairo_rectangle_t *bounds, cairo_t *cr)
{
  double scale = placement->scale;
  cairo_rectangle_t box = { bounds->x * scale, bounds->y * scale, bounds->width * scale,
                            bounds->height * scale };
  double left, top, right, bottom;

  if (placement->angle != 0) {
    double reach = hypot(fabs(box.x) + box.width, fabs(box.y - placement->turn_y) + box.height);

    box = (cairo_rectangle_t){ -reach, placement->turn_y - reach, 2 * reach, 2 * reach };
  }
  cairo_clip_extents(cr, &left, &top, &right, &bottom);
  /* The anchor is rounded, and the edges are smoothed. */
  return placement->x + box.x <= right + 2 && placement->x + box.x + box.width >= left - 2 &&
         placement->y + box.y <= bottom + 2 && placement->y + box.y + box.height >= top - 2;
}
