/* A set of rectangles that says quickly whether an area is clear of them all. */
#pragma once

#include <glib.h>
#include <graphene.h>

G_BEGIN_DECLS

typedef struct RpObstacles RpObstacles;

/* Makes an empty set, sized for about @n_expected rectangles. */
RpObstacles *rp_obstacles_new(guint n_expected);
void rp_obstacles_free(RpObstacles *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpObstacles, rp_obstacles_free)

void rp_obstacles_add(RpObstacles *self, const graphene_rect_t *box);
/* Whether @area keeps a few pixels away from every rectangle. */
gboolean rp_obstacles_clear_of(const RpObstacles *self, graphene_rect_t area);

/* As graphene_rect_intersection(), but several times as fast, for sizes that are not negative. */
static inline gboolean
rp_rects_overlap(const graphene_rect_t *a, const graphene_rect_t *b)
{
  return a->origin.x < b->origin.x + b->size.width && b->origin.x < a->origin.x + a->size.width &&
         a->origin.y < b->origin.y + b->size.height && b->origin.y < a->origin.y + a->size.height;
}

G_END_DECLS
