#include "analysis/checks/unseen-effects.h"

/* A check opens no image, so an effect is taken to reach this many pixels from its pivot. */
#define SPARK_REACH 48
#define ART_REACH 128
/* A move that repeats an effect is judged by its first ones. */
#define MAX_SPANS 100

typedef struct {
  gint64 id;
  int step;
  gboolean is_seen;
} Effect;

typedef struct {
  const RpRun *run;
  RpScene scene;
  GPtrArray *effects;
  GHashTable *by_id;
  guint n_spans;
} Watch;

static gboolean
reaches_stage(const RpScene *scene, const RpItem *item)
{
  gint64 reach =
      item->picture == RP_NONE ? SPARK_REACH : (gint64)ART_REACH * MAX(item->scale, 100) / 100;

  return item->x > -reach && item->x < scene->width + reach && item->y > -reach &&
         item->y < scene->height + reach;
}

static Effect *
get_effect(Watch *watch, const RpItem *item)
{
  Effect *effect = g_hash_table_lookup(watch->by_id, &item->id);

  if (effect == NULL) {
    effect = g_new(Effect, 1);
    *effect = (Effect){ item->id, item->step };
    g_ptr_array_add(watch->effects, effect);
    g_hash_table_insert(watch->by_id, &effect->id, effect);
  }
  return effect;
}

static void
look(Watch *watch, int step, int tick)
{
  rp_run_sample(watch->run, tick, &watch->scene);
  for (int i = 0; i < watch->scene.n_items; i++) {
    const RpItem *item = &watch->scene.items[i];

    if (item->kind == RP_ITEM_EFFECT && item->step == step)
      get_effect(watch, item)->is_seen |= reaches_stage(&watch->scene, item);
  }
}

/* A projectile may come from far away, so its start, its middle and its end all count. */
static int32_t
watch_span(const RpSpan *span, void *user_data)
{
  Watch *watch = user_data;

  if (!g_str_equal(span->name, "effect") && !g_str_equal(span->name, "projectile"))
    return 0;
  for (int half = 0; half <= 2; half++)
    look(watch, span->step, span->start + MAX(span->end - 1 - span->start, 0) * half / 2);
  return ++watch->n_spans < MAX_SPANS ? 0 : RP_FOREVER;
}

GArray *
rp_unseen_effects_find(const RpRun *run)
{
  g_autoptr(GPtrArray) effects = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GHashTable) by_id = g_hash_table_new(g_int64_hash, g_int64_equal);
  Watch watch = { run, .effects = effects, .by_id = by_id };
  GArray *steps = g_array_new(FALSE, FALSE, sizeof(int));

  for (int actor = RP_NONE; actor < rp_run_count_actors(run) && watch.n_spans < MAX_SPANS; actor++)
    rp_run_visit_spans(run, actor, RP_LANE_EFFECT, 0, RP_FOREVER, watch_span, &watch);
  rp_scene_clear(&watch.scene);
  for (guint i = 0; i < effects->len; i++) {
    const Effect *effect = effects->pdata[i];

    if (!effect->is_seen)
      g_array_append_val(steps, effect->step);
  }
  return steps;
}
