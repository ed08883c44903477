/* Finding the uses of a name, and making them follow it. */
#include "model/references.h"

#include <glib/gi18n.h>

#include "model/expression.h"
#include "model/name.h"
#include "model/path.h"
#include "model/walk.h"

/* The name that a map entry defines, and what to do at its uses. */
typedef struct {
  RpNode *root;
  char *path;
  GStrv keys; /* of the path: the section, the thing, and so on down to the name */
  const char *name;
  RpNames names;      /* RP_NAMES_NONE if nothing refers to it */
  gboolean is_shared; /* something else answers to it too, such as a state of another machine */
  const char *new_name;
  GPtrArray *usages; /* when finding; otherwise the uses are rewritten */
  gboolean collides;
} Search;

/* The keys that expressions compare a name with, as in self.state == "idle". */
static const char *const compared_keys[] = {
  [RP_NAMES_MOVE] = "cmd",    [RP_NAMES_CHARACTER] = "character", [RP_NAMES_ACTOR] = "name",
  [RP_NAMES_STATE] = "state", [RP_NAMES_SKILL] = "cmd",           [RP_NAMES_TRIGGER] = "trigger",
};

static gboolean
is_in_owner(const Search *search, const RpWalkPlace *place)
{
  return g_strcmp0(rp_walk_place_get_thing(place, search->keys[0]), search->keys[1]) == 0;
}

static gboolean
is_command_of_owner(const Search *search, const RpWalkPlace *place)
{
  RpNode *battle =
      rp_node_get(rp_node_get(search->root, "battles"), rp_walk_place_get_thing(place, "battles"));
  RpNode *actor = rp_node_get(rp_node_get(battle, "cast"),
                              rp_node_get_text(rp_walk_place_get_record(place), "attacker"));

  return g_strcmp0(rp_node_get_text(actor, "character"), search->keys[1]) == 0;
}

static gboolean
means_clip(const Search *search, const RpWalkPlace *place)
{
  RpNode *record = rp_walk_place_get_record(place);

  if (rp_walk_place_get_thing(place, "sprites") != NULL)
    return is_in_owner(search, place) && g_str_equal(search->keys[2], "clips");
  if (rp_type_find_field(rp_node_get_record_type(record), "sprite") != NULL)
    return g_strcmp0(rp_node_get_text(record, "sprite"), search->keys[1]) == 0;
  return !search->is_shared || search->usages != NULL;
}

/* Whether the name at @place means this entry, and not another of the same name. */
static gboolean
is_in_scope(const Search *search, const RpWalkPlace *place)
{
  switch (search->names) {
  case RP_NAMES_ACTOR:
  case RP_NAMES_STATE:
    return is_in_owner(search, place);
  case RP_NAMES_SKILL:
    return is_command_of_owner(search, place);
  case RP_NAMES_CLIP:
    return means_clip(search, place);
  case RP_NAMES_MARKER:
    return !search->is_shared || search->usages != NULL;
  default:
    return TRUE;
  }
}

static gboolean
includes(RpNames set, RpNames names)
{
  return set == names || (set == RP_NAMES_SKILL && names == RP_NAMES_MOVE);
}

static gboolean
may_use(const RpField *field, gpointer user_data)
{
  const Search *search = user_data;

  return field->kind == RP_KIND_EXPRESSION || includes(field->refers, search->names) ||
         includes(field->keys, search->names);
}

static char *
rewrite_expression(const Search *search, const RpWalkPlace *place, const char *source)
{
  const char *key =
      search->names < G_N_ELEMENTS(compared_keys) ? compared_keys[search->names] : NULL;

  if (search->names == RP_NAMES_STAT || search->names == RP_NAMES_STATUS)
    return rp_expression_rename_stat(source, search->name, search->new_name);
  if (key == NULL || (search->is_shared && !is_in_owner(search, place)))
    return NULL;
  return rp_expression_rename_text(source, key, search->name, search->new_name);
}

/* Takes the @rewritten text of a use, or NULL if @place is none, and returns what to put there. */
static char *
follow(Search *search, const RpWalkPlace *place, char *rewritten)
{
  g_autofree char *path = NULL;

  if (rewritten == NULL || search->usages == NULL)
    return rewritten;
  g_free(rewritten);
  path = rp_walk_place_get_path(place);
  if (!rp_path_is_within(path, search->path))
    g_ptr_array_add(search->usages, g_steal_pointer(&path));
  return NULL;
}

static char *
visit_value(const RpWalkPlace *place, const char *text, gpointer user_data)
{
  Search *search = user_data;

  if (place->field->kind == RP_KIND_EXPRESSION)
    return follow(search, place, rewrite_expression(search, place, text));
  if (!includes(place->field->refers, search->names) || !g_str_equal(text, search->name) ||
      !is_in_scope(search, place))
    return NULL;
  return follow(search, place, g_strdup(search->new_name));
}

/* A stat is one name throughout the project, and a character's own move overrides a move by name.
 * Any other key defines something else. */
static char *
visit_key(const RpWalkPlace *place, const char *key, gpointer user_data)
{
  Search *search = user_data;
  RpNames keys = place->field->keys;

  if (!g_str_equal(key, search->name) ||
      !((search->names == RP_NAMES_STAT && keys == RP_NAMES_STAT) ||
        (search->names == RP_NAMES_MOVE && keys == RP_NAMES_SKILL)))
    return NULL;
  search->collides |= rp_node_get(place->parent->node, search->new_name) != NULL;
  return follow(search, place, g_strdup(search->new_name));
}

static gboolean
defines_names(const RpField *field, gpointer user_data)
{
  return field->keys == ((Search *)user_data)->names;
}

static char *
ignore_value(const RpWalkPlace *place, const char *text, gpointer user_data)
{
  return NULL;
}

static char *
notice_namesake(const RpWalkPlace *place, const char *key, gpointer user_data)
{
  Search *search = user_data;
  g_autofree char *path = g_str_equal(key, search->name) ? rp_walk_place_get_path(place) : NULL;

  search->is_shared |= path != NULL && !g_str_equal(path, search->path);
  return NULL;
}

/* The stats of a cast entry or a command are uses, and "hp" keeps its meaning whatever is
 * renamed. */
static RpNames
find_defined_names(const Search *search, const RpField *field)
{
  if (field->keys == RP_NAMES_STAT && (g_str_equal(search->keys[0], "battles") ||
                                       rp_references_is_standard(RP_NAMES_STAT, search->name)))
    return RP_NAMES_NONE;
  return field->keys;
}

static Search
begin_search(RpNode *root, const char *path)
{
  Search search = { root, g_strdup(path), rp_path_split(path) };
  gboolean is_entry;
  const RpField *field = rp_path_get_field(root, path, &is_entry);

  if (field == NULL || !is_entry || !rp_field_is_map(field))
    return search;
  search.name = search.keys[g_strv_length(search.keys) - 1];
  search.names = find_defined_names(&search, field);
  if (search.names == RP_NAMES_CLIP || search.names == RP_NAMES_MARKER)
    search.is_shared = rp_references_is_standard(search.names, search.name);
  if (search.names != RP_NAMES_NONE)
    rp_node_unref(
        rp_walk(root, &(RpWalker){ defines_names, ignore_value, notice_namesake, &search }));
  return search;
}

static void
clear_search(Search *search)
{
  g_free(search->path);
  g_strfreev(search->keys);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Search, clear_search)

static RpNode *
visit_uses(Search *search, RpNode *root)
{
  if (search->names == RP_NAMES_NONE)
    return rp_node_ref(root);
  return rp_walk(root, &(RpWalker){ may_use, visit_value, visit_key, search,
                                    search->names == RP_NAMES_ACTOR ? search->keys[1] : NULL });
}

const char *
rp_references_find_id(const RpNode *things, const char *id)
{
  int index = rp_node_find_key(things, id);

  for (guint i = 0; index < 0 && id != NULL && i < rp_node_get_length(things); i++) {
    if (g_strcmp0(rp_node_as_text(rp_node_get(rp_node_get_nth(things, i), "id")), id) == 0)
      index = (int)i;
  }
  return index >= 0 ? rp_node_get_key(things, index) : NULL;
}

GPtrArray *
rp_references_find_usages(RpNode *root, const char *path)
{
  g_auto(Search) search = begin_search(root, path);

  search.new_name = search.name;
  search.usages = g_ptr_array_new_with_free_func(g_free);
  rp_node_unref(visit_uses(&search, root));
  return search.usages;
}

/* Steps that kept a shared clip name reach the renamed clip through an alias. */
static RpNode *
keep_clip_reachable(const Search *search, RpNode *root)
{
  g_autofree char *alias = NULL;

  if (search->names != RP_NAMES_CLIP || !search->is_shared ||
      !g_str_equal(search->keys[2], "clips"))
    return rp_node_ref(root);
  alias = rp_path_join("/sprites", search->keys[1], "aliases", search->name, NULL);
  if (rp_path_lookup(root, alias) != NULL)
    return rp_node_ref(root);
  return rp_path_replace(root, alias, rp_node_new_text(search->new_name));
}

static RpNode *
rename_entry(Search *search, const char *map_path)
{
  RpNode *map = rp_path_lookup(search->root, map_path);
  g_autoptr(RpNode) renamed = NULL;
  g_autoptr(RpNode) followed = NULL;

  if (rp_node_get(map, search->new_name) != NULL)
    return NULL;
  renamed = rp_path_replace(search->root, map_path,
                            rp_node_with_key_renamed(map, search->name, search->new_name));
  followed = visit_uses(search, renamed);
  return search->collides ? NULL : keep_clip_reachable(search, followed);
}

RpNode *
rp_references_rename(RpNode *root, const char *path, const char *new_name, GError **error)
{
  g_auto(Search) search = begin_search(root, path);
  g_autofree char *trimmed = g_strstrip(g_strdup(new_name));
  g_autofree char *map_path = rp_path_get_parent(path);
  RpNode *result;

  if (search.name == NULL || rp_path_lookup(root, path) == NULL) {
    rp_input_fail(error, _("There is nothing here to rename"));
    return NULL;
  }
  if (!rp_name_check(trimmed, error))
    return NULL;
  search.new_name = trimmed;
  result = g_str_equal(search.name, trimmed) ? rp_node_ref(root) : rename_entry(&search, map_path);
  if (result == NULL)
    rp_input_fail(error, _("The name “%s” is taken"), trimmed);
  return result;
}
