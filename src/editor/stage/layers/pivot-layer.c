/* Marks pivots and bodies, and moves the pivot of the clip that a sprite's showcase is on.
 *
 * A pivot always lies on the actor's position, so the art stays still while the mark is dragged
 * over it, and shifts when the mark is dropped. */
#include <glib/gi18n.h>
#include <math.h>

#include "art/clip-edits.h"
#include "editor/stage/layer.h"
#include "editor/stage/marks.h"
#include "editor/stage/options.h"
#include "editor/stage/showcase.h"

#define HANDLE_RADIUS 12

typedef struct {
  gboolean active;
  graphene_point_t point;
  RpPoint by; /* in pixels of the art */
} Drag;

/* The actor whose clip's pivot can be moved, or NULL. */
static const RpItem *
find_wearer(const RpSight *sight)
{
  if (!rp_showcase_is_of(sight->player, "/sprites"))
    return NULL;
  for (int i = 0; i < sight->scene.n_items; i++)
    if (sight->scene.items[i].kind == RP_ITEM_ACTOR && sight->scene.items[i].picture != RP_NONE)
      return &sight->scene.items[i];
  return NULL;
}

/* Moves the pivot of the picture that @item shows by pixels of its art, as they are seen. */
static void
move_pivot(const RpSight *sight, const RpItem *item, RpPoint by)
{
  g_auto(RpArtFrame) frame = { 0 };
  g_autofree char *path = NULL;
  RpPicture picture;
  RpNode *clip;
  RpPoint to;

  rp_program_get_picture(rp_run_get_program(sight->run), item->picture, &picture);
  path = rp_path_join("/sprites", picture.sprite, "clips", picture.clip, NULL);
  clip = rp_path_lookup(rp_session_get_root(sight->session), path);
  if (!clip || (!by.x && !by.y) ||
      !rp_art_library_get_frame(rp_session_get_art(sight->session), clip, picture.frame,
                                picture.direction, &frame, NULL))
    return;
  to.x = CLAMP(frame.pivot.x + (item->mirror ? -by.x : by.x), -RP_MAX_PIXELS, RP_MAX_PIXELS);
  to.y = CLAMP(frame.pivot.y + by.y, -RP_MAX_PIXELS, RP_MAX_PIXELS);
  rp_session_set(sight->session, path, rp_clip_move_pivot(clip, picture.frame, frame.pivot, to),
                 _("Move Pivot"), path);
}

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
draw_pivots(const RpSight *sight, cairo_t *cr)
{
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

static void
draw_handle(const RpSight *sight, cairo_t *cr, graphene_point_t point)
{
  cairo_rectangle(cr, 0, roundf(point.y), gtk_widget_get_width(sight->widget), 1);
  rp_mark_use_ink(cr, RP_INK_SELECTED, 0.4);
  cairo_fill(cr);
  cairo_arc(cr, roundf(point.x), roundf(point.y), HANDLE_RADIUS / 2.0, 0, 2 * G_PI);
  rp_mark_crosshair(cr, point, HANDLE_RADIUS, RP_INK_SELECTED);
  point.y += 2 * HANDLE_RADIUS + 2;
  rp_mark_label(cr, sight->widget, point, _("Pivot"), RP_INK_SELECTED);
}

static void
draw(gpointer state, const RpSight *sight, cairo_t *cr)
{
  const Drag *drag = state;
  const RpItem *wearer = find_wearer(sight);

  if (wearer)
    draw_handle(sight, cr,
                drag->active ? drag->point : rp_sight_to_point(sight, wearer->x, wearer->y));
  else if (rp_stage_shows(sight->session, "pivots") ||
           rp_showcase_is_of(sight->player, "/characters"))
    draw_pivots(sight, cr);
}

static const char *
hover(gpointer state, const RpSight *sight, const RpPointer *pointer)
{
  const RpItem *wearer = find_wearer(sight);
  graphene_point_t handle;

  if (!wearer)
    return NULL;
  handle = rp_sight_to_point(sight, wearer->x, wearer->y);
  return graphene_point_near(&handle, &pointer->point, HANDLE_RADIUS) ? "move" : NULL;
}

static void
press(gpointer state, const RpSight *sight, const RpPointer *pointer)
{
  rp_player_set_playing(sight->player, FALSE);
}

static void
drag_handle(gpointer state, const RpSight *sight, const RpPointer *pointer)
{
  Drag *drag = state;
  const RpItem *wearer = find_wearer(sight);
  double unit;

  if (!wearer)
    return;
  unit = MAX(wearer->scale, 1) / 100.0;
  drag->active = TRUE;
  drag->by = (RpPoint){ lround(pointer->moved.x / unit), lround(pointer->moved.y / unit) };
  drag->point =
      rp_sight_to_point(sight, wearer->x + drag->by.x * unit, wearer->y + drag->by.y * unit);
}

static void
release(gpointer state, const RpSight *sight, const RpPointer *pointer)
{
  Drag *drag = state;
  const RpItem *wearer = find_wearer(sight);

  if (wearer && drag->active)
    move_pivot(sight, wearer, drag->by);
  drag->active = FALSE;
}

static gboolean
key_down(gpointer state, const RpSight *sight, const RpKey *key)
{
  const RpItem *wearer = find_wearer(sight);

  if (!wearer || !rp_key_is_arrow(key))
    return FALSE;
  move_pivot(sight, wearer, rp_key_get_nudge(key));
  rp_player_set_playing(sight->player, FALSE);
  return TRUE;
}

const RpCanvasLayer rp_pivot_layer = {
  .size = sizeof(Drag),
  .draw = draw,
  .hover = hover,
  .press = press,
  .drag = drag_handle,
  .release = release,
  .key_down = key_down,
};
