/* Finding the item under the pointer, by the triangles that it is drawn with. */
#include <math.h>

#include "editor/stage/sight.h"
#include "runtime/program/skin.h"

#define SLACK 4 /* around what is as small as a spark, in widget units */
#define QUAD_INDICES 6

/* Whether @point, in the stage's pixels, is within @slack of the convex quadrangle that @indices
 * give as two triangles. */
static gboolean
is_in_quad(const RpVertex *vertices, const uint32_t *indices, graphene_point_t point, float slack)
{
  const RpVertex *corners[] = { &vertices[indices[0]], &vertices[indices[1]], &vertices[indices[2]],
                                &vertices[indices[5]] };
  gboolean is_left = TRUE, is_right = TRUE;
  graphene_rect_t bounds = GRAPHENE_RECT_INIT(corners[0]->x, corners[0]->y, 0, 0);

  for (int i = 0; i < 4; i++) {
    const RpVertex *a = corners[i], *b = corners[(i + 1) % 4];
    float side = (b->x - a->x) * (point.y - a->y) - (b->y - a->y) * (point.x - a->x);
    float margin = slack * hypotf(b->x - a->x, b->y - a->y);

    is_left &= side <= margin;
    is_right &= side >= -margin;
    graphene_rect_expand(&bounds, &GRAPHENE_POINT_INIT(b->x, b->y), &bounds);
  }
  return (is_left || is_right) &&
         graphene_rect_contains_point(graphene_rect_inset(&bounds, -slack, -slack), &point);
}

/* The set of the ids of the items that are drawn at @point. It borrows them from the painter. */
static GHashTable *
find_drawn(const RpSight *sight, graphene_point_t point)
{
  double zoom = rp_viewport_get_zoom(sight->viewport);
  const RpDrawList *list = rp_sight_draw(sight);
  graphene_point_t on_stage = rp_viewport_to_world(sight->viewport, point.x, point.y);
  GHashTable *ids = g_hash_table_new(g_int64_hash, g_int64_equal);
  int32_t count;
  const RpVertex *vertices = rp_draw_list_get_vertices(list, &count);
  const uint32_t *indices = rp_draw_list_get_indices(list, &count);
  const RpStretch *stretches = rp_draw_list_get_stretches(list, &count);

  for (const RpStretch *stretch = stretches; stretch < stretches + count; stretch++)
    for (int i = stretch->first; i < stretch->first + stretch->count; i += QUAD_INDICES)
      if (is_in_quad(vertices, indices + i, on_stage, (float)(SLACK / zoom)))
        g_hash_table_add(ids, (gpointer)&stretch->item);
  return ids;
}

static gboolean
is_on_body(const RpSight *sight, const RpItem *item, graphene_point_t point)
{
  RpActorView actor;
  graphene_rect_t box;

  rp_run_view_actor(sight->run, item->actor, sight->scene.tick, &actor);
  box = rp_sight_get_body_box(sight, &actor);
  return graphene_rect_contains_point(&box, &point);
}

/* Scenery and what covers the whole stage would leave nowhere to pan from. */
static gboolean
takes_clicks(const RpItem *item)
{
  if (item->kind == RP_ITEM_VEIL || item->kind == RP_ITEM_RESULT)
    return FALSE;
  return item->step != RP_NONE || item->kind == RP_ITEM_BAR || rp_item_is_text(item);
}

const RpItem *
rp_sight_find_item(const RpSight *sight, graphene_point_t point)
{
  g_autoptr(GHashTable) drawn = sight->scene.n_items > 0 ? find_drawn(sight, point) : NULL;
  const RpItem *found = NULL;

  for (int i = sight->scene.n_items - 1; i >= 0; i--) {
    const RpItem *item = &sight->scene.items[i];

    if (item->kind == RP_ITEM_ACTOR && is_on_body(sight, item, point))
      return item;
    if (found || !takes_clicks(item) || !g_hash_table_contains(drawn, &item->id))
      continue;
    found = item;
    /* These fill their triangles, where a sprite may be mostly clear. */
    if (item->kind == RP_ITEM_PARTICLES || item->kind == RP_ITEM_BEAM)
      break;
  }
  return found;
}
