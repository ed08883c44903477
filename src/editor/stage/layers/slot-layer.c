/* The formation slots of the open arena, as numbered handles that move in mirrored pairs. */
#include <glib/gi18n.h>
#include <math.h>

#include "editor/stage/layer.h"
#include "editor/stage/marks.h"

#define HANDLE_RADIUS 12

typedef struct {
  guint slot;
  gboolean mirrored;
  RpPoint start;
} Handle;

/* The path of the slots, or NULL unless they are on show. */
static char *
get_list_path(const RpSight *sight)
{
  if (sight->grid.node || !rp_sight_is_arena_open(sight))
    return NULL;
  return rp_path_join(sight->arena_path, "slots", NULL);
}

static RpNode *
get_slots(const RpSight *sight)
{
  g_autofree char *path = get_list_path(sight);

  return path ? rp_path_lookup(rp_session_get_root(sight->session), path) : NULL;
}

static int
find_selected(const RpSight *sight)
{
  g_autofree char *path = get_list_path(sight);

  return path ? rp_path_get_row(rp_session_get_selection(sight->session), path) : -1;
}

static Handle
get_handle(RpNode *slots, guint index)
{
  return (Handle){ index / 2, index % 2, rp_node_as_point(rp_node_get_nth(slots, index / 2)) };
}

static graphene_point_t
locate(const RpSight *sight, Handle handle)
{
  return rp_sight_to_point(sight,
                           handle.mirrored ? sight->scene.width - handle.start.x : handle.start.x,
                           handle.start.y);
}

static void
move_slot(const RpSight *sight, Handle handle, RpPoint by)
{
  g_autofree char *list = get_list_path(sight);
  g_autofree char *path = list ? rp_path_index(list, handle.slot) : NULL;
  int x = handle.start.x + (handle.mirrored ? -by.x : by.x);

  if (path)
    rp_session_set(sight->session, path,
                   rp_node_new_point(CLAMP(x, -RP_MAX_PIXELS, RP_MAX_PIXELS),
                                     CLAMP(handle.start.y + by.y, -RP_MAX_PIXELS, RP_MAX_PIXELS)),
                   _("Move Slot"), path);
}

static void
draw(gpointer state, const RpSight *sight, cairo_t *cr)
{
  RpNode *slots = get_slots(sight);
  int selected = find_selected(sight);

  for (guint i = 0; i < 2 * rp_node_get_length(slots); i++) {
    Handle handle = get_handle(slots, i);
    graphene_point_t point = locate(sight, handle);
    RpInk ink = (int)handle.slot == selected ? RP_INK_SELECTED : RP_INK_PLAIN;
    char number[16];

    if (!rp_sight_can_see(sight, point))
      continue;
    g_snprintf(number, sizeof number, "%u", handle.slot + 1);
    rp_mark_label(cr, sight->widget, point, number, ink);
    cairo_arc(cr, point.x, point.y, HANDLE_RADIUS + (ink == RP_INK_SELECTED ? 3 : 0), 0, 2 * G_PI);
    rp_mark_stroke(cr, ink);
  }
}

static const char *
hover(gpointer state, const RpSight *sight, const RpPointer *pointer)
{
  RpNode *slots = get_slots(sight);

  for (guint i = 2 * rp_node_get_length(slots); i-- > 0;) {
    graphene_point_t point = locate(sight, get_handle(slots, i));

    if (graphene_point_near(&point, &pointer->point, HANDLE_RADIUS)) {
      *(Handle *)state = get_handle(slots, i);
      return "move";
    }
  }
  return NULL;
}

static void
press(gpointer state, const RpSight *sight, const RpPointer *pointer)
{
  g_autofree char *list = get_list_path(sight);
  g_autofree char *path = rp_path_index(list, ((Handle *)state)->slot);

  rp_session_select(sight->session, path);
}

static void
drag(gpointer state, const RpSight *sight, const RpPointer *pointer)
{
  move_slot(sight, *(Handle *)state,
            (RpPoint){ lroundf(pointer->moved.x), lroundf(pointer->moved.y) });
}

static gboolean
key_down(gpointer state, const RpSight *sight, const RpKey *key)
{
  int slot = find_selected(sight);
  g_autofree char *list = get_list_path(sight);
  g_autofree char *path = slot >= 0 ? rp_path_index(list, slot) : NULL;

  if (path && rp_key_is_arrow(key))
    move_slot(sight, get_handle(get_slots(sight), 2 * slot), rp_key_get_nudge(key));
  else if (path && key->keyval == GDK_KEY_Delete)
    rp_session_set(sight->session, path, NULL, _("Delete Slot"), NULL);
  else
    return FALSE;
  return TRUE;
}

const RpCanvasLayer rp_slot_layer = {
  .size = sizeof(Handle),
  .draw = draw,
  .hover = hover,
  .press = press,
  .drag = drag,
  .key_down = key_down,
};
