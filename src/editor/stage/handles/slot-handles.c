/* The formation slots of the open arena, as numbered handles that move in mirrored pairs. */
#include <glib/gi18n.h>

#include "editor/stage/handles/handle.h"

static graphene_point_t
locate(const RpSight *sight, RpPoint slot, gboolean mirrored)
{
  return rp_sight_to_point(sight, mirrored ? sight->scene.width - slot.x : slot.x, slot.y);
}

/* A slot lines up with the others. */
static void
find_magnets(const RpHandle *handle, const RpSight *sight, GArray *magnets)
{
  g_autofree char *list = rp_path_get_parent(handle->path);
  RpNode *slots = rp_path_lookup(rp_session_get_root(sight->session), list);

  for (guint i = 0; i < rp_node_get_length(slots); i++)
    if (i + 1 != handle->number)
      rp_magnets_add_cross(
          magnets, locate(sight, rp_node_as_point(rp_node_get_nth(slots, i)), handle->unit.x < 0));
}

static void
list_handles(const RpSight *sight, GPtrArray *handles)
{
  gboolean is_shown = !sight->grid.node && rp_sight_is_arena_open(sight);
  g_autofree char *list = is_shown ? rp_path_join(sight->arena_path, "slots", NULL) : NULL;
  RpNode *slots = list ? rp_path_lookup(rp_session_get_root(sight->session), list) : NULL;
  double scale = rp_sight_get_scale(sight);

  for (guint i = 0; i < 2 * rp_node_get_length(slots); i++) {
    char *path = rp_path_index(list, i / 2);
    RpHandle *handle =
        rp_handles_add(handles, sight, RP_GRIP_PLACE, path,
                       locate(sight, rp_node_as_point(rp_node_get_nth(slots, i / 2)), i % 2));

    rp_handle_set_unit(handle, i % 2 ? -scale : scale, scale);
    handle->label = _("Slot");
    handle->number = i / 2 + 1;
    handle->selects = path;
    handle->is_selected = rp_path_is_within(rp_session_get_selection(sight->session), path);
    handle->find_magnets = find_magnets;
  }
}

const RpHandleSource rp_slot_handles = { list_handles };
