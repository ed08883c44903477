#include "model/editing/casting.h"

#include "model/editing/edits.h"
#include "model/fields/types.h"

const char *
rp_casting_find_smaller_side(const RpNode *cast)
{
  guint n_left = 0;

  for (guint i = 0; i < rp_node_get_length(cast); i++)
    n_left += g_str_equal(rp_node_get_text(rp_node_get_nth(cast, i), "side"), "left");
  return 2 * n_left <= rp_node_get_length(cast) ? "left" : "right";
}

char *
rp_casting_add(RpNode **root, const char *battle_path, const char *character, RpCastPlace place)
{
  g_autoptr(RpNode) old_root = *root;
  g_autofree char *cast_path = rp_path_join(battle_path, "cast", NULL);
  const char *side = place.side != NULL
                         ? place.side
                         : rp_casting_find_smaller_side(rp_path_lookup(old_root, cast_path));
  RpNode *actor = rp_node_build(&rp_cast_type, "character", rp_node_new_text(character), NULL);
  char *path;

  rp_record_put(&actor, "side", rp_node_new_text(side));
  if (place.key != NULL)
    rp_record_put(&actor, place.key, rp_node_new_point(place.point.x, place.point.y));
  *root = rp_edit_add(old_root, cast_path, character, actor, &path);
  return path;
}
