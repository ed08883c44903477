/* From a scene's items to triangles. */
#include "../arithmetic.h"
#include "pen.h"

static bool
has_area(const RpItem *item, const RpRegion *region)
{
  return item->width > 0 && item->height > 0 && region->width > 0 && region->height > 0;
}

/* Shows as much of the picture's middle as covers the item. */
static void
draw_background(RpPen pen, const RpRegion *region)
{
  const RpItem *item = pen.item;
  double scale =
      rp_greater((double)item->width / region->width, (double)item->height / region->height);
  RpBox shown = { 0, 0, item->width / scale, item->height / scale };

  rp_pen_enlarge(&pen, scale);
  rp_pen_stretch(&pen, region,
                 (RpBox){ (region->width - shown.width) / 2, (region->height - shown.height) / 2,
                          shown.width, shown.height },
                 shown, rp_pen_choose_filter(&pen, region));
}

static void
draw_icon(RpPen pen, RpRegion region)
{
  region.left = -region.width / 2;
  region.top = -region.height / 2;
  rp_pen_enlarge(&pen, rp_lesser((double)pen.item->width / region.width,
                                 (double)pen.item->height / region.height));
  rp_pen_draw(&pen, &region, rp_pen_choose_filter(&pen, &region));
}

static void
draw_sprite(RpPen pen, const RpRegion *region)
{
  const RpItem *item = pen.item;

  rp_transform_move(&pen.place, 0, item->turn_y);
  rp_transform_turn(&pen.place, item->angle % 360);
  rp_transform_move(&pen.place, 0, -(double)item->turn_y);
  rp_pen_enlarge(&pen, item->scale / 100.0);
  rp_transform_scale(&pen.place, item->mirror ? -1 : 1, 1);
  pen.tint = item->color;
  pen.tinting = rp_clamp(item->tint, 0, 100) / 100.0;
  rp_pen_draw(&pen, region, rp_pen_choose_filter(&pen, region));
}

static void
draw_item(const RpCanvas *canvas, const RpItem *item)
{
  RpPen pen = rp_pen_start(canvas, item);
  RpRegion region;

  if (item->opacity <= 0 || item->scale <= 0 || !rp_pen_find(&pen, item->picture, &region))
    return;
  if (item->kind == RP_ITEM_ACTOR || item->kind == RP_ITEM_EFFECT)
    draw_sprite(pen, &region);
  else if (item->kind == RP_ITEM_BACKGROUND && has_area(item, &region))
    draw_background(pen, &region);
  else if (item->kind == RP_ITEM_STATUS && has_area(item, &region))
    draw_icon(pen, region);
}

RpStatus
rp_draw_list_fill(RpDrawList *list, const RpProgram *program, const RpScene *scene,
                  const RpDrawOptions *options)
{
  RpCanvas canvas = { list, program, scene, options != NULL ? *options : (RpDrawOptions){ 0 } };

  if (!(canvas.options.density > 0))
    canvas.options.density = 1;
  rp_draw_list_reset(list);
  for (int32_t i = 0; i < scene->n_items; i++)
    draw_item(&canvas, &scene->items[i]);
  return list->budget.exhausted ? RP_ERROR_NO_MEMORY : RP_OK;
}
