/* Each rectangle is filed under the tiles that it touches. The tiles are those of a square that
 * repeats over the plane, so far-off rectangles may share one. */
#include "editor/machines/obstacles.h"

#include <math.h>

#define TILE 96     /* the side of a tile, in pixels */
#define CLEARANCE 3 /* between a box and whatever passes it */

struct RpObstacles {
  guint side; /* of the square, in tiles: a power of two */
  GArray **tiles;
};

typedef struct {
  int left, top, right, bottom;
} TileRange;

RpObstacles *
rp_obstacles_new(guint n_expected)
{
  RpObstacles *self = g_new(RpObstacles, 1);

  self->side = 2U << g_bit_storage((gulong)sqrt(n_expected));
  self->tiles = g_new0(GArray *, (gsize)self->side * self->side);
  return self;
}

void
rp_obstacles_free(RpObstacles *self)
{
  for (guint i = 0; i < self->side * self->side; i++)
    g_clear_pointer(&self->tiles[i], g_array_unref);
  g_free(self->tiles);
  g_free(self);
}

static TileRange
find_tiles(const graphene_rect_t *area)
{
  return (TileRange){ (int)floorf(area->origin.x / TILE), (int)floorf(area->origin.y / TILE),
                      (int)floorf((area->origin.x + area->size.width) / TILE),
                      (int)floorf((area->origin.y + area->size.height) / TILE) };
}

static GArray **
get_tile(const RpObstacles *self, int x, int y)
{
  return &self->tiles[((guint)y & (self->side - 1)) * self->side + ((guint)x & (self->side - 1))];
}

void
rp_obstacles_add(RpObstacles *self, const graphene_rect_t *box)
{
  graphene_rect_t padded = { { box->origin.x - CLEARANCE, box->origin.y - CLEARANCE },
                             { box->size.width + 2 * CLEARANCE,
                               box->size.height + 2 * CLEARANCE } };
  TileRange range = find_tiles(&padded);

  for (int y = range.top; y <= range.bottom; y++) {
    for (int x = range.left; x <= range.right; x++) {
      GArray **tile = get_tile(self, x, y);

      if (*tile == NULL)
        *tile = g_array_new(FALSE, FALSE, sizeof(graphene_rect_t));
      g_array_append_val(*tile, padded);
    }
  }
}

static gboolean
collides_in_tile(const GArray *tile, const graphene_rect_t *area)
{
  for (guint i = 0; tile != NULL && i < tile->len; i++) {
    if (rp_rects_overlap(&g_array_index(tile, graphene_rect_t, i), area))
      return TRUE;
  }
  return FALSE;
}

gboolean
rp_obstacles_clear_of(const RpObstacles *self, graphene_rect_t area)
{
  TileRange range = find_tiles(&area);

  for (int y = range.top; y <= range.bottom; y++) {
    for (int x = range.left; x <= range.right; x++) {
      if (collides_in_tile(*get_tile(self, x, y), &area))
        return FALSE;
    }
  }
  return TRUE;
}
