#include "in-between.h"

#include <stdlib.h>

#include "../base/arithmetic.h"
#include "../base/unfused.h"

static int
compare_ids(const void *a, const void *b)
{
  return rp_sign(((const RpItem *)a)->id - ((const RpItem *)b)->id);
}

static void
lag(int32_t *value, int64_t earlier, int32_t percent)
{
  *value += (int32_t)rp_scale(earlier - *value, percent, 100);
}

static void
lag_item(RpItem *item, const RpItem *earlier, int32_t percent)
{
  int64_t turn = (int64_t)earlier->angle - item->angle;

  lag(&item->x, earlier->x, percent);
  lag(&item->y, earlier->y, percent);
  lag(&item->angle, earlier->angle - 360 * rp_scale(turn, 1, 360), percent);
  lag(&item->opacity, earlier->opacity, percent);
  if (item->kind == RP_ITEM_VEIL || item->kind == RP_ITEM_BAND)
    lag(&item->height, earlier->height, percent);
  if (item->kind == RP_ITEM_LAYER) {
    item->value += rp_scale(earlier->value - item->value, percent, 100);
    item->trail += rp_scale(earlier->trail - item->trail, percent, 100);
  }
  if (item->animation == earlier->animation && earlier->time <= item->time) {
    item->time += (earlier->time - item->time) * percent / 100;
    item->age += (earlier->age - item->age) * percent / 100;
  }
  /* Another picture may have a scale of its own. */
  if (item->picture == earlier->picture)
    lag(&item->scale, earlier->scale, percent);
}

void
rp_scene_lag(RpScene *scene, RpScene *earlier, int32_t percent)
{
  lag(&scene->camera_x, earlier->camera_x, percent);
  lag(&scene->camera_y, earlier->camera_y, percent);
  lag(&scene->zoom, earlier->zoom, percent);
  if (earlier->n_items == 0)
    return;
  qsort(earlier->items, earlier->n_items, sizeof(RpItem), compare_ids);
  for (RpItem *item = scene->items; item < scene->items + scene->n_items; item++) {
    const RpItem *same =
        bsearch(item, earlier->items, earlier->n_items, sizeof(RpItem), compare_ids);

    /* A speed line starts over at the far edge, and must not be seen on its way back. */
    if (same != NULL && (item->kind != RP_ITEM_RIBBON || !item->on_screen))
      lag_item(item, same, percent);
  }
}
