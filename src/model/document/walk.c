#include "model/document/walk.h"

#include "model/fields/types.h"
#include "model/tree/children.h"
#include "model/tree/path.h"

typedef struct {
  const RpWalker *walker;
  GHashTable *routes; /* for each RpType met, a GPtrArray of the fields that are worth entering */
  RpNode *text;       /* the latest rewritten text, which the next is likely to share */
} Walk;

static RpNode *walk_node(Walk *walk, const RpWalkPlace *place);
static const GPtrArray *get_route(Walk *walk, const RpType *type);

static gboolean
is_wanted(const Walk *walk, const RpField *field)
{
  return walk->walker->wants(field, walk->walker->user_data);
}

static gboolean
may_hold_wanted(Walk *walk, const RpType *type)
{
  for (const RpType *const *variant = type->variants; variant != NULL && *variant != NULL;
       variant++) {
    if (may_hold_wanted(walk, *variant))
      return TRUE;
  }
  return get_route(walk, type)->len > 0;
}

static const GPtrArray *
get_route(Walk *walk, const RpType *type)
{
  GPtrArray *route = g_hash_table_lookup(walk->routes, type);

  if (route != NULL)
    return route;
  route = g_ptr_array_new();
  g_hash_table_insert(walk->routes, (gpointer)type, route);
  for (const RpField *field = type->fields; field->key != NULL; field++) {
    if (is_wanted(walk, field) || (field->type != NULL && may_hold_wanted(walk, field->type)))
      g_ptr_array_add(route, (gpointer)field);
  }
  return route;
}

/* Each of the functions below returns what to put at @place, or NULL to leave it. */

static RpNode *
walk_text(Walk *walk, const RpWalkPlace *place)
{
  const char *fallback = place->field->optional ? NULL : place->field->fallback_text;
  const char *text = place->node != NULL ? rp_node_as_text(place->node) : fallback;
  g_autofree char *rewritten = NULL;

  if (text != NULL)
    rewritten = walk->walker->visit_value(place, text, walk->walker->user_data);
  if (rewritten == NULL || g_str_equal(rewritten, text))
    return NULL;
  if (g_strcmp0(rewritten, rp_node_as_text(walk->text)) != 0) {
    rp_node_unref(walk->text);
    walk->text = rp_node_new_text(rewritten);
  }
  return rp_node_ref(walk->text);
}

static RpNode *
walk_record(Walk *walk, const RpWalkPlace *place)
{
  const GPtrArray *route = get_route(walk, rp_node_get_record_type(place->node));
  RpNode *result = NULL;

  for (guint i = 0; i < route->len; i++) {
    const RpField *field = route->pdata[i];
    RpWalkPlace child = { place, field->key, 0, rp_node_get(place->node, field->key), field };
    RpNode *value =
        child.node != NULL || field->fallback_text != NULL ? walk_node(walk, &child) : NULL;

    if (value != NULL) {
      g_autoptr(RpNode) old = result;

      result = rp_node_with(old != NULL ? old : place->node, field->key, value);
    }
  }
  return result;
}

static const char *
walk_key(Walk *walk, const RpWalkPlace *place)
{
  g_autofree char *key = NULL;

  if (place->key != NULL && walk->walker->visit_key != NULL && is_wanted(walk, place->field))
    key = walk->walker->visit_key(place, place->key, walk->walker->user_data);
  return key != NULL ? g_intern_string(key) : place->key;
}

static RpNode *
walk_collection(Walk *walk, const RpWalkPlace *place)
{
  g_autoptr(GArray) children = NULL;

  for (guint i = 0; i < rp_node_get_length(place->node); i++) {
    RpWalkPlace child = { place, rp_node_get_key(place->node, i), i,
                          rp_node_get_nth(place->node, i), place->field };
    const char *key = walk_key(walk, &child);
    RpNode *value = walk_node(walk, &child);

    if (children == NULL && (value != NULL || key != child.key))
      children = rp_children_copy(place->node, i);
    if (children != NULL)
      rp_children_add(children, key, value != NULL ? value : rp_node_ref(child.node));
  }
  return children != NULL ? rp_children_to_like(children, place->node) : NULL;
}

static RpNode *
walk_node(Walk *walk, const RpWalkPlace *place)
{
  RpNodeKind kind = rp_node_get_kind(place->node);

  if (walk->walker->only_battle != NULL &&
      rp_node_get_record_type(place->node) == &rp_battle_type &&
      !g_str_equal(place->key, walk->walker->only_battle))
    return NULL;
  if (kind == RP_NODE_RECORD)
    return walk_record(walk, place);
  return kind >= RP_NODE_LIST ? walk_collection(walk, place) : walk_text(walk, place);
}

RpNode *
rp_walk(RpNode *root, const RpWalker *walker)
{
  g_autoptr(GHashTable) routes =
      g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
  Walk walk = { walker, routes };
  RpNode *result = walk_record(&walk, &(RpWalkPlace){ .node = root });

  rp_node_unref(walk.text);
  return result != NULL ? result : rp_node_ref(root);
}

char *
rp_walk_place_get_path(const RpWalkPlace *place)
{
  g_autofree char *above = NULL;

  if (place->parent == NULL)
    return g_strdup("");
  above = rp_walk_place_get_path(place->parent);
  return place->key != NULL ? rp_path_join(above, place->key, NULL)
                            : rp_path_index(above, place->index);
}

RpNode *
rp_walk_place_get_record(const RpWalkPlace *place)
{
  do
    place = place->parent;
  while (rp_node_get_kind(place->node) != RP_NODE_RECORD);
  return place->node;
}

const char *
rp_walk_place_get_thing(const RpWalkPlace *place, const char *section)
{
  const RpWalkPlace *thing = NULL;

  while (place->parent != NULL && place->parent->parent != NULL) {
    thing = place;
    place = place->parent;
  }
  return thing != NULL && g_str_equal(place->key, section) ? thing->key : NULL;
}
