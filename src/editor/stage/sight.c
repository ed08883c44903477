#include "editor/stage/sight.h"

#define MARK_REACH 80 /* in widget units */

double
rp_sight_get_scale(const RpSight *sight)
{
  return rp_viewport_get_zoom(sight->viewport) * sight->scene.zoom / 100;
}

graphene_point_t
rp_sight_to_point(const RpSight *sight, double x, double y)
{
  const RpScene *scene = &sight->scene;

  return rp_viewport_to_widget(sight->viewport,
                               (x - scene->camera_x) * scene->zoom / 100 + scene->width / 2,
                               (y - scene->camera_y) * scene->zoom / 100 + scene->height / 2);
}

graphene_point_t
rp_sight_to_place(const RpSight *sight, graphene_point_t point)
{
  graphene_point_t origin = rp_sight_to_point(sight, 0, 0);
  double scale = rp_sight_get_scale(sight);

  return GRAPHENE_POINT_INIT((point.x - origin.x) / scale, (point.y - origin.y) / scale);
}

static graphene_rect_t
to_box(const RpSight *sight, double x, double y, double width, double height)
{
  graphene_point_t corner = rp_sight_to_point(sight, x, y);
  double scale = rp_sight_get_scale(sight);

  return GRAPHENE_RECT_INIT(corner.x, corner.y, width * scale, height * scale);
}

graphene_rect_t
rp_sight_get_cell_box(const RpSight *sight, RpPoint cell)
{
  double side = sight->grid.cell;

  return to_box(sight, cell.x * side, cell.y * side, side, side);
}

graphene_rect_t
rp_sight_get_body_box(const RpSight *sight, const RpActorView *actor)
{
  double width = actor->width * (actor->scale / 100.0);
  double height = actor->height * (actor->scale / 100.0);

  return to_box(sight, actor->x - width / 2, (double)actor->y - actor->lift - height, width,
                height);
}

gboolean
rp_sight_can_see(const RpSight *sight, graphene_point_t point)
{
  return point.x > -MARK_REACH && point.x < gtk_widget_get_width(sight->widget) + MARK_REACH &&
         point.y > -MARK_REACH && point.y < gtk_widget_get_height(sight->widget) + MARK_REACH;
}

gboolean
rp_sight_view_watched(const RpSight *sight, RpActorView *actor)
{
  return rp_run_view_actor(sight->run, rp_player_get_watched(sight->player), sight->scene.tick,
                           actor);
}

gboolean
rp_sight_is_arena_open(const RpSight *sight)
{
  return sight->arena_path &&
         rp_path_is_within(rp_session_get_selection(sight->session), sight->arena_path);
}

int
rp_sight_get_selected_command(const RpSight *sight)
{
  g_autofree char *list =
      sight->battle_path ? rp_path_join(sight->battle_path, "commands", NULL) : NULL;

  return list ? rp_path_get_row(rp_session_get_selection(sight->session), list) : -1;
}

gboolean
rp_sight_can_walk(const RpSight *sight)
{
  return sight->grid.columns > 0 && rp_run_count_actors(sight->run) > 0 &&
         !rp_player_get_scratch(sight->player);
}

void
rp_sight_drop_items(RpSight *sight, RpItemKind kind)
{
  RpScene *scene = &sight->scene;
  int n_kept = 0;

  for (int i = 0; i < scene->n_items; i++)
    if (scene->items[i].kind != kind)
      scene->items[n_kept++] = scene->items[i];
  scene->n_items = n_kept;
}

void
rp_sight_paint_from(const RpSight *sight, RpPlayback *playback)
{
  rp_painter_set_source(sight->painter, rp_playback_get_root(playback),
                        rp_run_get_program(rp_playback_get_run(playback)));
}

const RpDrawList *
rp_sight_draw(const RpSight *sight)
{
  return rp_painter_draw(sight->painter, &sight->scene,
                         rp_viewport_get_zoom(sight->viewport) *
                             gtk_widget_get_scale_factor(sight->widget));
}

/* Makes the units of @cr the screen's pixels, from the stage's corner, and returns how many of them
 * a pixel of the stage takes. */
static double
enter_stage(const RpSight *sight, cairo_t *cr)
{
  graphene_point_t origin = rp_viewport_to_widget(sight->viewport, 0, 0);
  int density = gtk_widget_get_scale_factor(sight->widget);

  cairo_translate(cr, origin.x, origin.y);
  cairo_scale(cr, 1.0 / density, 1.0 / density);
  return rp_viewport_get_zoom(sight->viewport) * density;
}

void
rp_sight_paint(const RpSight *sight, cairo_t *cr)
{
  cairo_save(cr);
  rp_painter_paint(sight->painter, cr, &sight->scene, enter_stage(sight, cr));
  cairo_restore(cr);
}

void
rp_sight_paint_items(const RpSight *sight, cairo_t *cr, RpItem *items, int n_items)
{
  RpScene layer = sight->scene;

  layer.items = items;
  layer.n_items = n_items;
  cairo_save(cr);
  rp_painter_paint_over(sight->painter, cr, &layer, enter_stage(sight, cr));
  cairo_restore(cr);
}
