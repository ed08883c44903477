#include "model/editing/formations.h"

#include "model/editing/edits.h"
#include "model/fields/types.h"
#include "runtime/base/arithmetic.h"

typedef struct {
  RpNode *root; /* so far */
  RpNode *before;
  RpPoint old_size, new_size;
} Resize;

static int
stretch(int value, int to, int from)
{
  return rp_clamp(rp_scale((gint64)value * to, 1, from), -RP_MAX_PIXELS, RP_MAX_PIXELS);
}

/* Takes @path. */
static void
move_point(Resize *resize, char *path)
{
  const RpNode *node = rp_path_lookup(resize->before, path);
  RpPoint point = rp_node_as_point(node);

  if (node != NULL)
    rp_record_put_at(&resize->root, path,
                     rp_node_new_point(stretch(point.x, resize->new_size.x, resize->old_size.x),
                                       stretch(point.y, resize->new_size.y, resize->old_size.y)));
  g_free(path);
}

static void
move_slots(Resize *resize, const char *name, const RpNode *arena)
{
  g_autofree char *slots = rp_path_join("/arenas", name, "slots", NULL);

  for (guint i = 0; i < rp_node_get_length(rp_node_get(arena, "slots")); i++)
    move_point(resize, rp_path_index(slots, i));
}

/* A grid has its own size, whatever the stage's. */
static void
move_cast(Resize *resize, const char *name, const RpNode *battle)
{
  const RpNode *arena =
      rp_node_get(rp_node_get(resize->before, "arenas"), rp_node_get_text(battle, "arena"));
  const RpNode *cast = rp_node_get(arena, "grid") == NULL ? rp_node_get(battle, "cast") : NULL;

  for (guint i = 0; i < rp_node_get_length(cast); i++)
    move_point(resize,
               rp_path_join("/battles", name, "cast", rp_node_get_key(cast, i), "at", NULL));
}

RpNode *
rp_formations_follow_stage(RpNode *root, RpNode *before)
{
  Resize resize = { root, before, rp_project_get_stage_size(before),
                    rp_project_get_stage_size(root) };
  const RpNode *arenas = rp_node_get(before, "arenas");
  const RpNode *battles = rp_node_get(before, "battles");

  for (guint i = 0; i < rp_node_get_length(arenas); i++)
    move_slots(&resize, rp_node_get_key(arenas, i), rp_node_get_nth(arenas, i));
  for (guint i = 0; i < rp_node_get_length(battles); i++)
    move_cast(&resize, rp_node_get_key(battles, i), rp_node_get_nth(battles, i));
  return resize.root;
}
