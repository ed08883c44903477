/* The pivot of the clip that a sprite's showcase is on.
 *
 * A pivot always lies on the actor's position, so the art stays still while the handle is dragged
 * over it, and shifts when the handle is dropped. */
#include <math.h>

#include "art/clip-edits.h"
#include "editor/stage/handles/handle.h"
#include "editor/stage/marks.h"
#include "editor/stage/showcase.h"
#include "model/editing/edits.h"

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

/* The handle's data is the frame's number. */
static void
move_pivot(const RpHandle *handle, const RpSight *sight, RpNode **root, RpPoint value)
{
  g_autofree char *path = rp_path_get_parent(handle->path);

  rp_record_put_at(root, path,
                   rp_clip_move_pivot(rp_path_lookup(*root, path), *(int32_t *)handle->data,
                                      handle->value, value));
}

static void
add_handle(const RpSight *sight, GPtrArray *handles, const RpItem *wearer, const RpPicture *picture)
{
  g_autofree char *path = rp_path_join("/sprites", picture->sprite, "clips", picture->clip, NULL);
  g_autofree char *pivot = rp_path_join(path, "pivot", NULL);
  RpNode *clip = rp_path_lookup(rp_session_get_root(sight->session), path);
  double unit = rp_sight_get_scale(sight) * MAX(wearer->scale, 1) / 100;
  RpRect frame;
  RpHandle *handle;

  if (!clip || !rp_art_library_measure_frame(rp_session_get_art(sight->session), clip,
                                             picture->frame, picture->direction, &frame, NULL))
    return;
  handle = rp_handles_add(handles, sight, RP_GRIP_PLACE, pivot,
                          rp_sight_to_point(sight, wearer->x, wearer->y));
  handle->value = (RpPoint){ -frame.x, -frame.y };
  handle->unit = GRAPHENE_POINT_INIT(wearer->mirror ? -unit : unit, unit);
  handle->data = g_memdup2(&picture->frame, sizeof picture->frame);
  handle->is_selected = handle->edits_on_drop = TRUE;
  handle->write = move_pivot;
}

static void
list_handles(const RpSight *sight, GPtrArray *handles)
{
  const RpItem *wearer = find_wearer(sight);
  RpPicture picture;

  if (wearer && rp_program_get_picture(rp_run_get_program(sight->run), wearer->picture, &picture))
    add_handle(sight, handles, wearer, &picture);
}

static void
draw_ground(const RpSight *sight, cairo_t *cr)
{
  const RpItem *wearer = find_wearer(sight);

  if (!wearer)
    return;
  cairo_rectangle(cr, 0, roundf(rp_sight_to_point(sight, wearer->x, wearer->y).y),
                  gtk_widget_get_width(sight->widget), 1);
  rp_mark_use_ink(cr, RP_INK_SELECTED, 0.4);
  cairo_fill(cr);
}

const RpHandleSource rp_pivot_handles = { list_handles, draw_ground };
