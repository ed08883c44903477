/* Shows the pictures just before and after the playhead faintly: of the watched actor, or of
 * all. */
#include "editor/stage/layer.h"
#include "editor/stage/options.h"

#define N_GHOSTS 2 /* each way */
#define GAP 5      /* in ticks: a frame at the usual rate */
#define MAX_GAP 20
#define EARLIER_COLOR 0xff7043
#define LATER_COLOR 0x4fc3f7

static gboolean
is_wanted(const RpSight *sight, const RpItem *item)
{
  int watched = rp_player_get_watched(sight->player);

  return item->kind == RP_ITEM_ACTOR && (watched == RP_NONE || item->actor == watched);
}

/* The nearest tick at which the watched actor shows another frame; or one a fixed way off, if it
 * keeps its frame or nobody is watched. */
static int
find_ghost(const RpSight *sight, int from, int direction)
{
  int actor = rp_player_get_watched(sight->player);
  RpActorView here, there;

  for (int i = 1; i <= MAX_GAP && rp_run_view_actor(sight->run, actor, from, &here); i++) {
    rp_run_view_actor(sight->run, actor, MAX(from + i * direction, 0), &there);
    if (there.frame != here.frame || g_strcmp0(there.clip, here.clip) != 0)
      return from + i * direction;
  }
  return from + GAP * direction;
}

static void
add_ghosts(GArray *items, const RpSight *sight, RpScene *scene, int direction)
{
  int tick = sight->scene.tick;

  for (int age = 1; age <= N_GHOSTS; age++) {
    tick = find_ghost(sight, tick, direction);
    if (tick < 0 || tick > rp_run_get_duration(sight->run))
      return;
    rp_run_sample(sight->run, tick, scene);
    for (int i = 0; i < scene->n_items; i++) {
      RpItem ghost = scene->items[i];

      ghost.opacity = ghost.opacity * 45 / 100 / age;
      ghost.color = direction < 0 ? EARLIER_COLOR : LATER_COLOR;
      ghost.tint = 65;
      ghost.text = NULL;
      if (is_wanted(sight, &ghost))
        g_array_append_val(items, ghost);
    }
  }
}

static void
draw(gpointer scene, const RpSight *sight, cairo_t *cr)
{
  if (!rp_stage_shows(sight->session, "onion-skin"))
    return;

  g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(RpItem));

  add_ghosts(items, sight, scene, -1);
  add_ghosts(items, sight, scene, 1);
  for (int i = 0; i < sight->scene.n_items; i++)
    if (sight->scene.items[i].kind == RP_ITEM_ACTOR)
      g_array_append_val(items, sight->scene.items[i]);
  rp_sight_paint_items(sight, cr, (RpItem *)items->data, (int)items->len);
}

static void
clear(gpointer scene)
{
  rp_scene_clear(scene);
}

const RpCanvasLayer rp_onion_skin_layer = { .size = sizeof(RpScene), .clear = clear, .draw = draw };
