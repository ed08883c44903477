/* Finding the uses of a name, and making them follow it. */
#include "model/editing/references.h"

#include <glib/gi18n.h>

#include "model/document/name.h"
#include "model/document/walk.h"
#include "model/editing/offers.h"
#include "model/fields/expression.h"
#include "model/fields/outline.h"
#include "model/fields/phrase.h"
#include "model/tree/children.h"
#include "model/tree/path.h"

/* The name that a map entry defines. */
typedef struct {
  const char *name;
  const char *new_name;
  char *path;
  gboolean is_shared; /* something else answers to it too, such as a state of another machine */
  GPtrArray *usages;  /* when finding */
} Entry;

/* Some entries of one map, and what to do at their uses. One walk serves them all. */
typedef struct {
  RpNode *root;
  const char *map_path;
  GStrv keys;          /* of that path: the section, the thing, and so on down to the map */
  RpNames names;       /* RP_NAMES_NONE if nothing refers to them */
  GHashTable *entries; /* by name */
  gboolean finds;      /* otherwise the uses are rewritten */
  gboolean collides;
} Search;

/* An expression that is being rewritten. */
typedef struct {
  const Search *search;
  const RpWalkPlace *place;
} Formula;

/* The keys that expressions compare a name with, as in self.state == "idle". */
static const char *const compared_keys[] = {
  [RP_NAMES_MOVE] = "cmd",    [RP_NAMES_CHARACTER] = "character", [RP_NAMES_ACTOR] = "name",
  [RP_NAMES_STATE] = "state", [RP_NAMES_SKILL] = "cmd",           [RP_NAMES_TRIGGER] = "trigger",
};

static gboolean
is_in_owner(const Search *search, const RpWalkPlace *place)
{
  return search->keys[1] != NULL &&
         g_strcmp0(rp_walk_place_get_thing(place, search->keys[0]), search->keys[1]) == 0;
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
means_clip(const Search *search, const Entry *entry, const RpWalkPlace *place)
{
  RpNode *record = rp_walk_place_get_record(place);

  if (rp_walk_place_get_thing(place, "sprites") != NULL)
    return is_in_owner(search, place) && g_str_equal(search->keys[2], "clips");
  if (rp_type_find_field(rp_node_get_record_type(record), "sprite") != NULL)
    return g_strcmp0(rp_node_get_text(record, "sprite"), search->keys[1]) == 0;
  return !entry->is_shared || search->finds;
}

/* Whether the name at @place means this entry, and not another of the same name. */
static gboolean
is_in_scope(const Search *search, const Entry *entry, const RpWalkPlace *place)
{
  switch (search->names) {
  case RP_NAMES_ACTOR:
  case RP_NAMES_STATE:
    return is_in_owner(search, place);
  case RP_NAMES_SKILL:
    return is_command_of_owner(search, place);
  case RP_NAMES_CLIP:
    return means_clip(search, entry, place);
  case RP_NAMES_MARKER:
  case RP_NAMES_POINT:
    return !entry->is_shared || search->finds;
  default:
    return TRUE;
  }
}

static gboolean
includes(RpNames set, RpNames names)
{
  return set == names || (set == RP_NAMES_SKILL && names == RP_NAMES_MOVE) ||
         (set == RP_NAMES_STAT && names == RP_NAMES_STATUS);
}

static gboolean
may_use(const RpField *field, gpointer user_data)
{
  const Search *search = user_data;

  return field->kind == RP_KIND_EXPRESSION || rp_field_holds_values(field) ||
         includes(field->refers, search->names) || includes(field->keys, search->names);
}

/* Notes the use of @entry at @place, or borrows the name to put there. */
static const char *
follow(const Search *search, const Entry *entry, const RpWalkPlace *place)
{
  g_autofree char *path = NULL;
  GPtrArray *usages = entry->usages;

  if (!search->finds)
    return entry->new_name;
  path = rp_walk_place_get_path(place);
  /* An expression is one use, however often it says the name. */
  if (!rp_path_is_within(path, entry->path) &&
      (usages->len == 0 || !g_str_equal(usages->pdata[usages->len - 1], path)))
    g_ptr_array_add(usages, g_steal_pointer(&path));
  return NULL;
}

static gboolean
is_stat(const Search *search)
{
  return search->names == RP_NAMES_STAT || search->names == RP_NAMES_STATUS;
}

static const char *
visit_term(const char *name, gpointer user_data)
{
  const Formula *formula = user_data;
  const Search *search = formula->search;
  const Entry *entry = g_hash_table_lookup(search->entries, name);

  if (entry == NULL ||
      (!is_stat(search) && entry->is_shared && !is_in_owner(search, formula->place)))
    return NULL;
  return follow(search, entry, formula->place);
}

static char *
visit_own_term(const char *name, gpointer user_data)
{
  const Formula *formula = user_data;
  const Entry *entry = g_hash_table_lookup(formula->search->entries, name);

  return entry != NULL ? g_strdup(follow(formula->search, entry, formula->place)) : NULL;
}

static char *
visit_expression(const Search *search, const RpWalkPlace *place, const char *source)
{
  const char *key =
      search->names < G_N_ELEMENTS(compared_keys) ? compared_keys[search->names] : NULL;
  Formula formula = { search, place };

  if (search->names == RP_NAMES_FORMULA)
    return rp_expression_rename_keys(source, "formula", visit_own_term, &formula);
  if (search->names == RP_NAMES_INPUT && is_in_owner(search, place))
    return rp_expression_rename_keys(source, "input", visit_own_term, &formula);
  if (key == NULL && !is_stat(search))
    return NULL;
  /* A status is read as a stat, and a skin compares shown.status with it. */
  if (search->names == RP_NAMES_STATUS) {
    g_autofree char *compared = rp_expression_rename(source, "status", visit_term, &formula);
    char *read =
        rp_expression_rename(compared != NULL ? compared : source, NULL, visit_term, &formula);

    return read != NULL ? read : g_steal_pointer(&compared);
  }
  return rp_expression_rename(source, key, visit_term, &formula);
}

static char *
visit_blank(const char *source, gpointer user_data)
{
  const Formula *formula = user_data;

  return visit_expression(formula->search, formula->place, source);
}

static char *
visit_value(const RpWalkPlace *place, const char *text, gpointer user_data)
{
  const Search *search = user_data;
  const Entry *entry = g_hash_table_lookup(search->entries, text);

  if (place->field->kind == RP_KIND_EXPRESSION)
    return visit_expression(search, place, text);
  if (rp_field_holds_values(place->field))
    return rp_phrase_rewrite(text, visit_blank, &(Formula){ search, place });
  if (entry == NULL || !includes(place->field->refers, search->names) ||
      !is_in_scope(search, entry, place))
    return NULL;
  return g_strdup(follow(search, entry, place));
}

/* Whether @place is where another part of the same clip has one of its points. */
static gboolean
is_same_point(const Search *search, const RpWalkPlace *place)
{
  g_autofree char *clip = NULL;
  g_autofree char *path = NULL;

  if (search->names != RP_NAMES_POINT || place->field->keys != RP_NAMES_POINT)
    return FALSE;
  clip = rp_path_truncate(search->map_path, 4);
  path = rp_walk_place_get_path(place);
  return rp_path_is_within(path, clip) && !rp_path_is_within(path, search->map_path);
}

/* The key of a translation follows its source, unless the new one is translated already. */
static char *
visit_source(const Search *search, const RpWalkPlace *place, const char *key)
{
  g_autofree char *renamed = rp_phrase_rewrite(key, visit_blank, &(Formula){ search, place });

  return rp_node_get(place->parent->node, renamed) == NULL ? g_steal_pointer(&renamed) : NULL;
}

/* A stat or status is one name throughout the project, a point is throughout its clip, a
 * character's own move overrides a move by name, and a language replaces a font by name. Any other
 * key defines something else. */
static char *
visit_key(const RpWalkPlace *place, const char *key, gpointer user_data)
{
  Search *search = user_data;
  const Entry *entry = g_hash_table_lookup(search->entries, key);
  RpNames keys = place->field->keys;

  if (keys == RP_NAMES_TEXT)
    return visit_source(search, place, key);
  if (entry == NULL ||
      !((is_stat(search) && keys == RP_NAMES_STAT) ||
        (search->names == RP_NAMES_FONT && keys == RP_NAMES_FONT &&
         place->field->kind != RP_KIND_RECORD) ||
        (search->names == RP_NAMES_MOVE && keys == RP_NAMES_SKILL) || is_same_point(search, place)))
    return NULL;
  search->collides |= rp_node_get(place->parent->node, entry->new_name) != NULL;
  return g_strdup(follow(search, entry, place));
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
  Entry *entry = g_hash_table_lookup(((Search *)user_data)->entries, key);
  g_autofree char *path = entry != NULL && !entry->is_shared ? rp_walk_place_get_path(place) : NULL;

  if (path != NULL && !is_same_point(user_data, place))
    entry->is_shared = !g_str_equal(path, entry->path);
  return NULL;
}

static void
entry_free(gpointer data)
{
  Entry *entry = data;

  g_free(entry->path);
  g_ptr_array_unref(entry->usages);
  g_free(entry);
}

/* The stats of a cast entry or a command are uses, and "hp" keeps its meaning whatever is
 * renamed. */
static void
add_entry(Search *search, const char *name, const char *new_name)
{
  gboolean has_standards = search->names == RP_NAMES_STAT || search->names == RP_NAMES_CLIP ||
                           search->names == RP_NAMES_MARKER;
  gboolean is_standard = has_standards && rp_offers_is_standard(search->names, name);
  Entry *entry;

  if (search->names == RP_NAMES_STAT && (g_str_equal(search->keys[0], "battles") || is_standard))
    return;
  entry = g_new(Entry, 1);
  *entry = (Entry){
    name,
    new_name,
    rp_path_join(search->map_path, name, NULL),
    is_standard,
    g_ptr_array_new_with_free_func(g_free),
  };
  g_hash_table_insert(search->entries, (char *)name, entry);
}

/* The field of the map at @path, or NULL if there is no map. */
static const RpField *
find_map_field(RpNode *root, const char *path)
{
  gboolean is_element;
  const RpField *field = rp_path_get_field(root, path, &is_element);

  return field != NULL && !is_element && rp_field_is_map(field) ? field : NULL;
}

/* The keys of @names are the names to search for, and its values what they become. */
static Search
begin_search(RpNode *root, const char *map_path, GHashTable *names)
{
  const RpField *field = find_map_field(root, map_path);
  Search search = { root, map_path, rp_path_split(map_path),
                    field != NULL ? field->keys : RP_NAMES_NONE,
                    g_hash_table_new_full(g_str_hash, g_str_equal, NULL, entry_free) };
  GHashTableIter iter;
  gpointer name;
  gpointer new_name;

  if (search.names == RP_NAMES_NONE)
    return search;
  g_hash_table_iter_init(&iter, names);
  while (g_hash_table_iter_next(&iter, &name, &new_name))
    add_entry(&search, name, new_name);
  rp_node_unref(
      rp_walk(root, &(RpWalker){ defines_names, ignore_value, notice_namesake, &search }));
  return search;
}

static void
clear_search(Search *search)
{
  g_strfreev(search->keys);
  g_hash_table_unref(search->entries);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Search, clear_search)

static RpNode *
visit_uses(Search *search, RpNode *root)
{
  if (g_hash_table_size(search->entries) == 0)
    return rp_node_ref(root);
  return rp_walk(root, &(RpWalker){ may_use, visit_value, visit_key, search,
                                    search->names == RP_NAMES_ACTOR ? search->keys[1] : NULL });
}

const char *
rp_references_find_id(const RpNode *things, const char *id)
{
  int index = rp_node_find_key(things, id);

  return index >= 0 ? rp_node_get_key(things, index) : rp_outline_find_id(things, id);
}

GHashTable *
rp_references_find_all_usages(RpNode *root, const char *map_path, GHashTable *names)
{
  g_auto(Search) search = begin_search(root, map_path, names);
  GHashTable *found =
      g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_ptr_array_unref);
  GHashTableIter iter;
  gpointer name;

  search.finds = TRUE;
  rp_node_unref(visit_uses(&search, root));
  g_hash_table_iter_init(&iter, names);
  while (g_hash_table_iter_next(&iter, &name, NULL)) {
    const Entry *entry = g_hash_table_lookup(search.entries, name);

    g_hash_table_insert(found, name,
                        entry != NULL ? g_ptr_array_ref(entry->usages)
                                      : g_ptr_array_new_with_free_func(g_free));
  }
  return found;
}

GPtrArray *
rp_references_find_usages(RpNode *root, const char *path)
{
  g_autofree char *map_path = rp_path_get_parent(path);
  g_autofree char *name = rp_path_get_leaf(path);
  g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) found = NULL;

  g_hash_table_add(names, name);
  found = rp_references_find_all_usages(root, map_path, names);
  return g_ptr_array_ref(g_hash_table_lookup(found, name));
}

/* Steps that kept a shared clip name reach the renamed clip through an alias. */
static RpNode *
keep_clips_reachable(const Search *search, RpNode *root)
{
  const RpNode *clips = rp_path_lookup(search->root, search->map_path);
  RpNode *result = rp_node_ref(root);

  if (search->names != RP_NAMES_CLIP || !g_str_equal(search->keys[2], "clips"))
    return result;
  for (guint i = 0; i < rp_node_get_length(clips); i++) {
    const Entry *entry = g_hash_table_lookup(search->entries, rp_node_get_key(clips, i));
    g_autofree char *alias = NULL;

    if (entry != NULL && entry->is_shared)
      alias = rp_path_join("/sprites", search->keys[1], "aliases", entry->name, NULL);
    if (alias != NULL && rp_path_lookup(result, alias) == NULL) {
      g_autoptr(RpNode) old = result;

      result = rp_path_replace(old, alias, rp_node_new_text(entry->new_name));
    }
  }
  return result;
}

/* Returns NULL if a name is taken. */
static RpNode *
rename_keys(const RpNode *map, GHashTable *new_names)
{
  g_autoptr(GArray) entries = rp_children_new(rp_node_get_length(map));

  for (guint i = 0; i < rp_node_get_length(map); i++) {
    const char *new_name = g_hash_table_lookup(new_names, rp_node_get_key(map, i));

    if (rp_node_get(map, new_name) != NULL)
      return NULL;
    rp_children_add(entries, new_name != NULL ? g_intern_string(new_name) : rp_node_get_key(map, i),
                    rp_node_ref(rp_node_get_nth(map, i)));
  }
  return rp_children_to_like(entries, map);
}

RpNode *
rp_references_rename_all(RpNode *root, const char *map_path, GHashTable *new_names)
{
  g_auto(Search) search = begin_search(root, map_path, new_names);
  RpNode *map = rename_keys(rp_path_lookup(root, map_path), new_names);
  g_autoptr(RpNode) renamed = map != NULL ? rp_path_replace(root, map_path, map) : NULL;
  g_autoptr(RpNode) followed = renamed != NULL ? visit_uses(&search, renamed) : NULL;

  return followed == NULL || search.collides ? NULL : keep_clips_reachable(&search, followed);
}

RpNode *
rp_references_rename(RpNode *root, const char *path, const char *new_name, GError **error)
{
  g_autofree char *map_path = rp_path_get_parent(path);
  g_autofree char *name = rp_path_get_leaf(path);
  g_autofree char *trimmed = g_strstrip(g_strdup(new_name));
  g_autoptr(GHashTable) new_names = g_hash_table_new(g_str_hash, g_str_equal);
  RpNode *result;

  if (find_map_field(root, map_path) == NULL || rp_path_lookup(root, path) == NULL) {
    rp_input_fail(error, _("There is nothing here to rename"));
    return NULL;
  }
  if (!rp_name_check(trimmed, error))
    return NULL;
  if (g_str_equal(name, trimmed))
    return rp_node_ref(root);
  g_hash_table_insert(new_names, name, trimmed);
  result = rp_references_rename_all(root, map_path, new_names);
  if (result == NULL)
    rp_input_fail(error, _("The name “%s” is taken"), trimmed);
  return result;
}
