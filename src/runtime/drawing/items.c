/* From a scene's items to triangles. */
#include "../base/arithmetic.h"
#include "elements.h"
#include "emission.h"
#include "spacing.h"
#include "stand-ins.h"
#include "strands.h"
#include "tiling.h"

/* Nothing of an item in the world lies farther from its place than this many of its sizes, plus
 * this many pixels. */
#define REACH_IN_SIZES 2
#define REACH 1000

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
draw_sprite(RpPen pen, const RpRegion *region)
{
  rp_pen_pose(&pen, pen.item->scale / 100.0);
  rp_transform_scale(&pen.place, pen.item->mirror ? -1 : 1, 1);
  rp_pen_draw(&pen, region, rp_pen_choose_filter(&pen, region));
}

static void
draw_likeness(RpPen pen)
{
  RpRegion region;

  if (rp_pen_find(&pen, pen.item->picture, &region))
    draw_sprite(pen, &region);
  else
    rp_stand_in_draw_figure(pen);
}

/* Every frame is placed as the first is, so that a portrait does not jump as its outline changes.
 */
static void
draw_fitted(RpPen pen)
{
  const RpItem *item = pen.item;
  RpRegion first, region;

  if (item->trail > INT32_MAX || !rp_pen_find(&pen, (int32_t)item->trail, &first) ||
      first.height <= 0 || !rp_pen_find(&pen, item->picture, &region))
    return;
  rp_pen_enlarge(&pen, (double)item->height / first.height);
  rp_transform_move(&pen.place, (item->mirror ? 1 : -1) * (first.left + first.width / 2.0),
                    -(first.top + first.height / 2.0));
  draw_sprite(pen, &region);
}

static void
draw_portrait(RpPen pen)
{
  const RpItem *band = pen.item;
  RpStrip strip;

  while (band > pen.canvas->scene->items && band->kind != RP_ITEM_BAND)
    band--;
  strip = (RpStrip){ { band->x, band->y },
                     { -rp_sine(band->angle % 360), rp_sine(band->angle % 360 + 90) },
                     band->height / 2.0 };
  pen.crop = band->kind == RP_ITEM_BAND ? &strip : NULL;
  if (pen.item->trail >= 0)
    draw_fitted(pen);
  else
    draw_likeness(pen);
}

/* Most of a crowd may be out of view, and a preview then need not make its names. */
static bool
may_be_in_view(const RpPen *pen)
{
  const RpScene *scene = pen->canvas->scene;
  const RpItem *item = pen->item;
  RpVector place = pen->place.origin;
  double size = (double)rp_max(item->width, item->height);
  double reach =
      (REACH_IN_SIZES * size + REACH) * rp_greater(1, item->scale / 100.0) * pen->place.down.y;

  return item->on_screen || rp_item_is_knot(item) ||
         (place.x > -reach && place.x < scene->width + reach && place.y > -reach &&
          place.y < scene->height + reach);
}

static void
draw_without_art(RpPen pen)
{
  if (!may_be_in_view(&pen))
    return;
  rp_stand_in_draw(pen);
  rp_elements_draw(pen);
}

static void
draw_item(RpPen pen, int32_t *particle_budget)
{
  const RpItem *item = pen.item;
  RpRegion region;

  if (item->kind == RP_ITEM_PARTICLES)
    rp_emission_draw(pen, particle_budget);
  else if (item->kind == RP_ITEM_AFTER_IMAGE)
    draw_likeness(pen);
  else if (item->kind == RP_ITEM_PORTRAIT)
    draw_portrait(pen);
  else if (item->kind == RP_ITEM_STATUS || item->kind == RP_ITEM_DIALOGUE ||
           !rp_pen_find(&pen, item->picture, &region))
    draw_without_art(pen);
  else if (item->kind == RP_ITEM_BACKGROUND && has_area(item, &region))
    draw_background(pen, &region);
  else if (item->kind == RP_ITEM_BEAM)
    rp_strand_draw_art(pen, &region);
  else if (item->kind == RP_ITEM_LAYER)
    rp_tiling_draw(pen, &region);
  else if (item->kind == RP_ITEM_ACTOR || item->kind == RP_ITEM_EFFECT ||
           item->kind == RP_ITEM_AURA)
    draw_sprite(pen, &region);
}

/* A game may have changed the item. */
static bool
can_show(const RpItem *item)
{
  return (unsigned)item->kind < RP_N_ITEM_KINDS && item->kind != RP_ITEM_PART &&
         (unsigned)item->blend < RP_N_BLENDS && item->opacity > 0 && item->scale > 0;
}

RpError
rp_draw_list_fill(RpDrawList *list, const RpProgram *program, const RpScene *scene,
                  const RpDrawOptions *options)
{
  RpCanvas canvas = { list, program, scene, options != NULL ? *options : (RpDrawOptions){ 0 } };
  RpSpacing spacing = { 0 };
  int32_t particle_budget = RP_PARTICLE_BUDGET;

  if (!(canvas.options.density > 0))
    canvas.options.density = 1;
  rp_draw_list_reset(list);
  for (int32_t i = 0; i < scene->n_items; i++) {
    int32_t first = list->vertices.end;
    RpPen pen;

    if (!can_show(&scene->items[i]))
      continue;
    pen = rp_pen_start(&canvas, &scene->items[i]);
    pen.keeps_all = rp_spacing_wants(&pen);
    draw_item(pen, &particle_budget);
    if (pen.keeps_all && rp_item_is_text(pen.item))
      rp_spacing_add(&spacing, pen.item, (RpSlice){ first, list->vertices.end - first });
  }
  rp_spacing_arrange(&spacing, &canvas);
  return list->budget.exhausted ? RP_ERROR_NO_MEMORY : RP_OK;
}
