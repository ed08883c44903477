/* Marks pivots and bodies. */
#include <math.h>

#include "editor/stage/layer.h"
#include "editor/stage/marks.h"
#include "editor/stage/options.h"
#include "editor/stage/showcase.h"

static void
draw_body(const RpSight *sight, cairo_t *cr, int actor)
{
  RpActorView view;
  graphene_rect_t box;

  rp_run_view_actor(sight->run, actor, sight->scene.tick, &view);
  box = rp_sight_get_body_box(sight, &view);
  cairo_rectangle(cr, roundf(box.origin.x) + 0.5, roundf(box.origin.y) + 0.5,
                  roundf(box.size.width), roundf(box.size.height));
  rp_mark_use_ink(cr, RP_INK_PLAIN, 0.7);
  cairo_set_line_width(cr, 1);
  cairo_stroke(cr);
}

static void
draw(gpointer state, const RpSight *sight, cairo_t *cr)
{
  if (!rp_stage_shows(sight->session, "pivots") && !rp_showcase_is_of(sight->player, "/characters"))
    return;
  for (int i = 0; i < sight->scene.n_items; i++) {
    const RpItem *item = &sight->scene.items[i];
    graphene_point_t point = rp_sight_to_point(sight, item->x, item->y);

    if (item->on_screen || !rp_sight_can_see(sight, point))
      continue;
    if (item->kind == RP_ITEM_ACTOR)
      draw_body(sight, cr, item->actor);
    if (item->kind == RP_ITEM_ACTOR || item->kind == RP_ITEM_EFFECT)
      rp_mark_crosshair(cr, point, 6, RP_INK_PLAIN);
  }
}

const RpCanvasLayer rp_pivot_layer = { .draw = draw };
