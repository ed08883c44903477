/* Selects, watches and places actors, and goes from anything else on the stage to its cause. */
#include <glib/gi18n.h>
#include <math.h>

#include "editor/stage/causes.h"
#include "editor/stage/layer.h"
#include "editor/stage/marks.h"
#include "editor/stage/options.h"

typedef struct {
  char *entry;   /* the path of the cast entry being dragged, or NULL */
  RpPoint start; /* its position or cell before that */
  gboolean moved;
  char *cause; /* where the press leads unless it becomes a drag, or NULL */
} Drag;

static char *
get_entry_path(const RpSight *sight, int actor)
{
  const char *name = rp_run_get_actor_name(sight->run, actor);

  return name && sight->battle_path ? rp_path_join(sight->battle_path, "cast", name, NULL) : NULL;
}

static const char *
get_place_key(const RpSight *sight)
{
  return sight->grid.columns > 0 ? "cell" : "at";
}

/* Where @actor starts: as its entry says, or else where the run put it. */
static RpPoint
get_start(const RpSight *sight, const char *entry, int actor)
{
  RpNode *record = rp_path_lookup(rp_session_get_root(sight->session), entry);
  RpNode *stated = rp_node_get(record, get_place_key(sight));
  RpActorView view;

  if (stated)
    return rp_node_as_point(stated);
  rp_run_view_actor(sight->run, actor, 0, &view);
  return view.on_grid ? (RpPoint){ view.column, view.row } : (RpPoint){ view.home_x, view.home_y };
}

static void
place(const RpSight *sight, const char *entry, RpPoint start, RpPoint by)
{
  g_autofree char *path = rp_path_join(entry, get_place_key(sight), NULL);
  RpPoint to = { CLAMP(start.x + by.x, -RP_MAX_PIXELS, RP_MAX_PIXELS),
                 CLAMP(start.y + by.y, -RP_MAX_PIXELS, RP_MAX_PIXELS) };

  if (sight->grid.columns > 0)
    to = rp_terrain_clamp(&sight->grid, to);
  rp_session_set(sight->session, path, rp_node_new_point(to.x, to.y), _("Place Actor"), path);
}

static void
clear(gpointer state)
{
  Drag *drag = state;

  g_free(drag->entry);
  g_free(drag->cause);
  *drag = (Drag){ 0 };
}

static void
draw(gpointer state, const RpSight *sight, cairo_t *cr)
{
  const Drag *drag = state;
  RpActorView actor;
  graphene_rect_t box;

  if (!rp_sight_view_watched(sight, &actor) || !actor.present)
    return;
  box = rp_sight_get_body_box(sight, &actor);
  rp_mark_corners(cr, *graphene_rect_inset(&box, -3, -3), RP_INK_SELECTED);
  if (drag->moved) {
    RpPoint start = get_start(sight, drag->entry, rp_player_get_watched(sight->player));
    g_autofree char *text = g_strdup_printf("%d, %d", start.x, start.y);
    graphene_point_t below = rp_sight_to_point(sight, actor.x, actor.y);

    below.y += 16;
    rp_mark_label(cr, sight->widget, below, text, RP_INK_PLAIN);
  }
}

static const char *
hover(gpointer state, const RpSight *sight, const RpPointer *pointer)
{
  const RpItem *item = rp_sight_find_item(sight, pointer->point);
  g_autofree char *entry = item ? get_entry_path(sight, item->actor) : NULL;

  if (!item || rp_stage_holds(sight->session, "drive"))
    return NULL;
  if (item->kind == RP_ITEM_ACTOR && rp_cause_is_in_project(sight->session, entry))
    return "grab";
  return "pointer";
}

static void
pick_up(Drag *drag, const RpSight *sight, int actor)
{
  g_autofree char *entry = get_entry_path(sight, actor);

  rp_player_watch(sight->player, rp_run_get_actor_name(sight->run, actor));
  if (!rp_cause_is_in_project(sight->session, entry))
    return;
  drag->start = get_start(sight, entry, actor);
  drag->entry = g_steal_pointer(&entry);
  /* Selecting within the battle would put an end to the scratch. */
  if (!rp_player_get_scratch(sight->player))
    rp_cause_reveal(sight->session, drag->entry);
}

static void
press(gpointer state, const RpSight *sight, const RpPointer *pointer)
{
  Drag *drag = state;
  const RpItem *item = rp_sight_find_item(sight, pointer->point);

  if (item->kind != RP_ITEM_ACTOR || pointer->n_presses > 1)
    drag->cause = rp_cause_of_item(sight->playback, item, sight->scene.tick);
  if (item->kind == RP_ITEM_ACTOR)
    pick_up(drag, sight, item->actor);
}

static void
drag_actor(gpointer state, const RpSight *sight, const RpPointer *pointer)
{
  Drag *drag = state;
  double unit = sight->grid.columns > 0 ? sight->grid.cell : 1;
  RpPoint by = { lround(pointer->moved.x / unit), lround(pointer->moved.y / unit) };

  if (!drag->entry || (!drag->moved && !by.x && !by.y))
    return;
  if (pointer->modifiers & GDK_SHIFT_MASK)
    by = ABS(by.x) > ABS(by.y) ? (RpPoint){ by.x, 0 } : (RpPoint){ 0, by.y };
  drag->moved = TRUE;
  place(sight, drag->entry, drag->start, by);
}

static void
release(gpointer state, const RpSight *sight, const RpPointer *pointer)
{
  const Drag *drag = state;

  if (!drag->moved)
    rp_cause_reveal(sight->session, drag->cause);
  clear(state);
}

static gboolean
key_down(gpointer state, const RpSight *sight, const RpKey *key)
{
  int actor = rp_player_get_watched(sight->player);
  g_autofree char *entry = get_entry_path(sight, actor);
  gboolean selected = entry && rp_path_is_within(rp_session_get_selection(sight->session), entry);

  if (selected && rp_key_is_arrow(key))
    place(sight, entry, get_start(sight, entry, actor), rp_key_get_nudge(key));
  else if (selected && key->keyval == GDK_KEY_Escape)
    rp_session_select(sight->session, sight->battle_path);
  else if (entry && key->keyval == GDK_KEY_Escape)
    rp_player_watch(sight->player, NULL);
  else if (entry && key->keyval == GDK_KEY_Return)
    rp_cause_reveal(sight->session, entry);
  else
    return FALSE;
  return TRUE;
}

const RpCanvasLayer rp_actor_layer = {
  .size = sizeof(Drag),
  .clear = clear,
  .draw = draw,
  .hover = hover,
  .press = press,
  .drag = drag_actor,
  .release = release,
  .key_down = key_down,
};
