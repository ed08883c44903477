/* Paints the items that have pictures, or what stands in for those. */
#include <math.h>

#include "draw/brush.h"
#include "draw/props.h"
#include "draw/shapes.h"
#include "draw/stand-in.h"

/* Drawings that follow a clip's progress have this many steps, so that their stamps recur. */
#define PROGRESS_STEPS 24

static int
get_progress_step(const RpItem *item)
{
  return (int)lround(rp_get_fraction(item->value, item->max) * PROGRESS_STEPS);
}

/* Applies what only sprites have. Returns whether anything is left to see. */
static gboolean
pose_sprite(RpBrush *brush, double scale)
{
  const RpItem *item = brush->item;

  brush->place.scale = brush->zoom * scale;
  brush->place.angle = item->angle % 360 * G_PI / 180;
  brush->place.turn_y = item->turn_y * brush->zoom;
  brush->place.tint = CLAMP(item->tint, 0, 100) / 100.0;
  brush->place.color = item->color;
  return brush->place.scale >= RP_BRUSH_MIN_SCALE;
}

/* A stand-in for missing art leaves out the scale of the sprite, which is in the item's. */
static double
get_stand_in_scale(const RpBrush *brush)
{
  return (double)brush->item->scale /
         rp_cutout_cache_get_percent(brush->cutouts, brush->item->picture);
}

static void
paint_cutout(RpBrush *brush, const RpCutout *cutout, double scale)
{
  gboolean mirror = brush->item->mirror;
  cairo_rectangle_t bounds = rp_cutout_get_bounds(cutout, mirror);

  if (cutout->area.width == 0 || !pose_sprite(brush, scale) ||
      !rp_placement_is_in_view(&brush->place, &bounds, brush->cr))
    return;

  double resolution = rp_cutout_choose_scale(cutout, brush->place.scale);
  RpStamp *stamp =
      rp_stamp_cache_get(brush->stamps, resolution, "art %u %d %d %d",
                         rp_still_get_id(cutout->still), cutout->pivot.x, cutout->pivot.y, mirror);
  if (stamp->surface == NULL)
    rp_cutout_render(cutout, resolution, mirror, stamp);
  rp_stamp_paint(stamp, brush->cr, &brush->place);
}

void
rp_brush_paint_background(RpBrush *brush)
{
  const RpItem *item = brush->item;
  const RpCutout *cutout = rp_cutout_cache_get(brush->cutouts, brush->item->picture);
  RpPlacement *place = &brush->place;

  if (cutout == NULL || cutout->area.width == 0)
    return;

  double scale =
      MAX((double)item->width / cutout->area.width, (double)item->height / cutout->area.height);

  cairo_save(brush->cr);
  cairo_rectangle(brush->cr, round(place->x), round(place->y), ceil(item->width * brush->zoom),
                  ceil(item->height * brush->zoom));
  cairo_clip(brush->cr);
  place->x += (item->width - cutout->area.width * scale) * brush->zoom / 2;
  place->y += (item->height - cutout->area.height * scale) * brush->zoom / 2;
  paint_cutout(brush, cutout, scale);
  cairo_restore(brush->cr);
}

static void
paint_stand_in(RpBrush brush)
{
  const RpItem *item = brush.item;
  int step = get_progress_step(item);
  cairo_rectangle_t bounds = rp_stand_in_get_bounds(item->height);

  if (!pose_sprite(&brush, get_stand_in_scale(&brush)) ||
      !rp_placement_is_in_view(&brush.place, &bounds, brush.cr))
    return;

  RpStamp *stamp =
      RP_BRUSH_GET_STAMP(&brush, "figure %d %d %d %d %d %s", item->width, item->height,
                         item->facing, item->side, step, item->clip != NULL ? item->clip : "");
  if (stamp->surface == NULL) {
    RpStandIn figure = { MAX(item->width, 1), MAX(item->height, 1), item->facing,
                         rp_get_side_color(item->side),
                         rp_stand_in_choose_pose(item->clip, (double)step / PROGRESS_STEPS) };
    rp_stand_in_render(&figure, brush.place.scale, stamp);
  }
  rp_stamp_paint(stamp, brush.cr, &brush.place);
}

void
rp_brush_paint_actor(RpBrush *brush)
{
  const RpItem *item = brush->item;
  const RpCutout *cutout = rp_cutout_cache_get(brush->cutouts, brush->item->picture);

  if (cutout != NULL) {
    paint_cutout(brush, cutout, item->scale / 100.0);
    return;
  }
  paint_stand_in(*brush);
  brush->place.y += 15 * brush->zoom;
  rp_brush_paint_lettering(
      brush, &(RpLettering){ item->text, 13, RP_WHITE, RP_BACKING_PILL,
                             rp_mix_colors(rp_get_side_color(item->side), RP_INK, 0.3) });
  brush->place.y += 18 * brush->zoom;
  rp_brush_paint_lettering(brush, &(RpLettering){ item->clip, 11, 0xc8cedd });
}

void
rp_brush_paint_effect(RpBrush *brush)
{
  const RpCutout *cutout = rp_cutout_cache_get(brush->cutouts, brush->item->picture);
  int step = get_progress_step(brush->item);

  if (cutout != NULL) {
    paint_cutout(brush, cutout, brush->item->scale / 100.0);
  } else if (pose_sprite(brush, get_stand_in_scale(brush))) {
    RpStamp *stamp = RP_BRUSH_GET_STAMP(brush, "spark %d", step);

    if (stamp->surface == NULL)
      rp_prop_render_spark((double)step / PROGRESS_STEPS, brush->place.scale, stamp);
    rp_stamp_paint(stamp, brush->cr, &brush->place);
  }
}

void
rp_brush_paint_status(RpBrush *brush)
{
  const RpItem *item = brush->item;
  const RpCutout *cutout = rp_cutout_cache_get(brush->cutouts, brush->item->picture);

  if (cutout == NULL) {
    g_autofree char *initial = item->text != NULL ? g_utf8_substring(item->text, 0, 1) : NULL;
    g_autofree char *capital = initial != NULL ? g_utf8_strup(initial, -1) : NULL;

    rp_brush_paint_lettering(brush, &(RpLettering){ capital, MAX(floor(item->height * 0.6), 1),
                                                    RP_WHITE, RP_BACKING_PILL, item->color });
  } else if (cutout->area.width > 0) {
    const RpRect *area = &cutout->area;
    RpCutout centered = { cutout->still,
                          *area,
                          { area->x + area->width / 2, area->y + area->height / 2 } };

    paint_cutout(brush, &centered,
                 MIN((double)item->width / area->width, (double)item->height / area->height));
  }
}
