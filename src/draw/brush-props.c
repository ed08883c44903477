/* Paints the items that are Riposte's own drawings: cells, shadows, bars and text. */
#include <math.h>

#include "draw/brush.h"
#include "draw/caption.h"
#include "draw/props.h"

/* Most of a crowd or a large grid may be out of view, and needs no stamps. */
static gboolean
is_in_view(const RpBrush *brush, double x, double y, double width, double height)
{
  return rp_placement_is_in_view(&brush->place, &(cairo_rectangle_t){ x, y, width, height },
                                 brush->cr);
}

void
rp_brush_paint_lettering(RpBrush *brush, const RpLettering *lettering)
{
  cairo_rectangle_t reach = rp_lettering_get_reach(lettering);

  if (lettering->text == NULL || brush->place.scale < RP_BRUSH_MIN_SCALE ||
      !rp_placement_is_in_view(&brush->place, &reach, brush->cr))
    return;

  RpStamp *stamp =
      RP_BRUSH_GET_STAMP(brush, "text %d %x %d %x %s", (int)lettering->size, lettering->color,
                         lettering->backing, lettering->accent, lettering->text);
  if (stamp->surface == NULL)
    rp_lettering_render(lettering, brush->place.scale, stamp);
  rp_stamp_paint(stamp, brush->cr, &brush->place);
}

void
rp_brush_paint_cell(RpBrush *brush)
{
  const RpItem *item = brush->item;

  if (!is_in_view(brush, 0, 0, item->width, item->height))
    return;

  RpStamp *stamp =
      RP_BRUSH_GET_STAMP(brush, "cell %d %d %d", item->width, item->height, (int)item->value);
  if (stamp->surface == NULL)
    rp_prop_render_cell(item->width, item->height, (char)item->value, brush->zoom, stamp);
  rp_stamp_paint(stamp, brush->cr, &brush->place);
}

void
rp_brush_paint_shadow(RpBrush *brush)
{
  const RpItem *item = brush->item;

  if (!is_in_view(brush, -item->width / 2.0, -item->height / 2.0, item->width, item->height))
    return;

  RpStamp *stamp = RP_BRUSH_GET_STAMP(brush, "shadow %d %d", item->width, item->height);
  if (stamp->surface == NULL)
    rp_prop_render_shadow(item->width, item->height, brush->zoom, stamp);
  rp_stamp_paint(stamp, brush->cr, &brush->place);
}

/* How many stage pixels of a bar @value fills: at least one if any is left. */
static int
measure_bar(const RpItem *item, gint64 value)
{
  return (int)ceil(rp_get_fraction(value, item->max) * item->width);
}

void
rp_brush_paint_bar(RpBrush *brush)
{
  const RpItem *item = brush->item;
  int full = measure_bar(item, item->value);
  int trail = measure_bar(item, item->trail);

  if (!is_in_view(brush, -RP_BAR_RIM, -RP_BAR_RIM, item->width + 2 * RP_BAR_RIM,
                  item->height + 2 * RP_BAR_RIM))
    return;

  RpStamp *stamp = RP_BRUSH_GET_STAMP(brush, "bar %d %d %d %d %d", item->width, item->height, full,
                                      trail, item->mirror);
  if (stamp->surface == NULL) {
    RpBar bar = { item->width, item->height, (double)full / item->width,
                  (double)trail / item->width, item->mirror };
    rp_prop_render_bar(&bar, brush->zoom, stamp);
  }
  rp_stamp_paint(stamp, brush->cr, &brush->place);
}

void
rp_brush_paint_caption(RpBrush *brush)
{
  char number[RP_CAPTION_NUMBER_SIZE];
  RpLettering lettering = rp_caption_describe(brush->item, number);

  brush->place.scale *= brush->item->scale / 100.0;
  rp_brush_paint_lettering(brush, &lettering);
}
