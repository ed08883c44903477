/* The offset and scale of the selected layer of an arena, and of the open status's aura. */
#include "editor/stage/handles/handle.h"
#include "editor/stage/showcase.h"

#define REACH 56 /* of the ring, in pixels at a scale of 100 */

static void
add_pair(const RpSight *sight, GPtrArray *handles, const char *path, graphene_point_t point)
{
  g_autofree char *offset = rp_path_join(path, "offset", NULL);
  g_autofree char *size = rp_path_join(path, "scale", NULL);
  RpHandle *handle = rp_handles_add(handles, sight, RP_GRIP_PLACE, offset, point);
  double scale = rp_sight_get_scale(sight);

  rp_handle_set_unit(handle, scale, scale);
  handle->find_magnets = rp_handle_find_axes;
  handle->is_selected = rp_path_is_within(rp_session_get_selection(sight->session), path);
  rp_handles_add_on_ring(handles, sight, RP_GRIP_SIZE, size, point, REACH * scale, 1);
}

static void
list_layer(const RpSight *sight, GPtrArray *handles)
{
  g_autofree char *list = rp_path_join(sight->arena_path, "layers", NULL);
  int row = rp_path_get_row(rp_session_get_selection(sight->session), list);
  g_autofree char *path = row >= 0 ? rp_path_index(list, row) : NULL;
  RpNode *layer = path ? rp_path_lookup(rp_session_get_root(sight->session), path) : NULL;

  if (layer) {
    RpPoint offset = rp_node_get_point(layer, "offset");

    add_pair(sight, handles, path,
             rp_sight_to_point(sight, sight->scene.width / 2 + offset.x,
                               sight->scene.height / 2 + offset.y));
  }
}

/* In a status's showcase, all that an actor has without a step is that status's aura. */
static void
list_aura(const RpSight *sight, GPtrArray *handles)
{
  g_autofree char *path = rp_path_join(rp_showcase_get(sight->player)->subject, "aura", NULL);

  if (!rp_path_lookup(rp_session_get_root(sight->session), path))
    return;
  for (int i = 0; i < sight->scene.n_items; i++) {
    const RpItem *item = &sight->scene.items[i];

    if ((item->kind == RP_ITEM_AURA || item->kind == RP_ITEM_PARTICLES) && item->actor == 0 &&
        item->step == RP_NONE) {
      add_pair(sight, handles, path, rp_sight_to_point(sight, item->x, item->y));
      return;
    }
  }
}

static void
list_handles(const RpSight *sight, GPtrArray *handles)
{
  if (rp_sight_is_arena_open(sight))
    list_layer(sight, handles);
  else if (rp_showcase_is_of(sight->player, "/statuses"))
    list_aura(sight, handles);
}

const RpHandleSource rp_decor_handles = { list_handles };
