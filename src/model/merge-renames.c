#include "model/merge-renames.h"

#include "model/path.h"
#include "model/references.h"

typedef struct {
  RpNode **base;
  RpNode *side;
  RpNode **other;
} Versions;

/* The key of the only entry of @map that equals @thing and is not in @counterpart; or NULL. */
static const char *
find_unmatched_twin(const RpNode *map, const RpNode *counterpart, const RpNode *thing)
{
  const char *found = NULL;

  for (guint i = 0; i < rp_node_get_length(map); i++) {
    if (!rp_node_equal(rp_node_get_nth(map, i), thing) ||
        rp_node_get(counterpart, rp_node_get_key(map, i)) != NULL)
      continue;
    if (found != NULL)
      return NULL;
    found = rp_node_get_key(map, i);
  }
  return found;
}

static gboolean
is_used(RpNode *root, const char *path)
{
  g_autoptr(GPtrArray) usages = rp_references_find_usages(root, path);

  return usages->len > 0;
}

/* Renaming fails, and so changes nothing, if the other side has deleted the thing or taken the
 * name. */
static void
follow(const Versions *versions, const char *map_path, const char *old_name, const char *new_name)
{
  g_autofree char *old_path = rp_path_join(map_path, old_name, NULL);
  g_autofree char *new_path = rp_path_join(map_path, new_name, NULL);
  g_autoptr(RpNode) base = NULL;
  g_autoptr(RpNode) other = NULL;

  if (!is_used(*versions->base, old_path) || is_used(versions->side, old_path) ||
      !is_used(versions->side, new_path))
    return;
  base = rp_references_rename(*versions->base, old_path, new_name, NULL);
  other = rp_references_rename(*versions->other, old_path, new_name, NULL);
  if (base == NULL || other == NULL)
    return;
  rp_node_unref(*versions->base);
  rp_node_unref(*versions->other);
  *versions->base = g_steal_pointer(&base);
  *versions->other = g_steal_pointer(&other);
}

static void search_record(const Versions *versions, const char *path, const RpNode *changed);

/* @changed is the side's map at @path. */
static void
search_map(const Versions *versions, const char *path, const RpNode *changed)
{
  g_autoptr(RpNode) map = rp_node_ref(rp_path_lookup(*versions->base, path));

  for (guint i = 0; i < rp_node_get_length(map); i++) {
    const char *name = rp_node_get_key(map, i);
    const RpNode *thing = rp_node_get_nth(map, i);
    const RpNode *kept = rp_node_get(changed, name);
    const char *new_name = kept == NULL ? find_unmatched_twin(changed, map, thing) : NULL;
    g_autofree char *thing_path = rp_path_join(path, name, NULL);

    if (kept != NULL && !rp_node_equal(kept, thing))
      search_record(versions, thing_path, kept);
    else if (new_name != NULL && find_unmatched_twin(map, changed, thing) != NULL)
      follow(versions, path, name, new_name);
  }
}

/* The tables list what is used before what uses it, so a character still equals its old self when
 * its sprite was renamed as well. */
static void
search_record(const Versions *versions, const char *path, const RpNode *changed)
{
  for (const RpField *field = rp_node_get_record_type(changed)->fields; field->key != NULL;
       field++) {
    if (field->kind == RP_KIND_RECORD && rp_field_is_map(field)) {
      g_autofree char *map_path = rp_path_join(path, field->key, NULL);

      search_map(versions, map_path, rp_node_get(changed, field->key));
    }
  }
}

void
rp_merge_follow_renames(RpNode **base, RpNode *side, RpNode **other)
{
  search_record(&(Versions){ base, side, other }, "", side);
}
