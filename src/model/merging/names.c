#include "model/merging/names.h"

#include "model/editing/references.h"
#include "model/fields/types.h"
#include "model/merging/hash.h"
#include "model/tree/children.h"
#include "model/tree/path.h"

/* A move that calls a renamed move equals its old self only once that rename is followed. */
#define MAX_ROUNDS 32

typedef struct Search Search;
struct Search {
  RpNode **base;
  RpNode *side;
  RpNode **other;
  /* Is given each map of named things from which the side has dropped the names in the set @gone.
   * Returns whether to look at it again. */
  gboolean (*visit)(const Search *search, const char *path, GHashTable *gone);
  RpNode **contested; /* the base to put nulls into */
};

/* The set of the keys of @map that @counterpart lacks. */
static GHashTable *
find_unmatched(const RpNode *map, const RpNode *counterpart)
{
  GHashTable *names = g_hash_table_new(g_str_hash, g_str_equal);

  for (guint i = 0; i < rp_node_get_length(map); i++) {
    if (rp_node_get(counterpart, rp_node_get_key(map, i)) == NULL)
      g_hash_table_add(names, (char *)rp_node_get_key(map, i));
  }
  return names;
}

/* A table from the things of @map that have one of @names to that name, or to NULL if several are
 * equal. */
static GHashTable *
index_by_content(const RpNode *map, GHashTable *names)
{
  GHashTable *index = rp_node_table_new();

  for (guint i = 0; i < rp_node_get_length(map); i++) {
    RpNode *thing = rp_node_get_nth(map, i);
    char *name = (char *)rp_node_get_key(map, i);

    if (g_hash_table_contains(names, name))
      g_hash_table_insert(index, thing, g_hash_table_contains(index, thing) ? NULL : name);
  }
  return index;
}

static guint
count_uses(GHashTable *usages, const char *name)
{
  return ((GPtrArray *)g_hash_table_lookup(usages, name))->len;
}

/* A table from old names to new ones, for the things that have one equal among those @added. None
 * is followed if the other side has deleted the thing or taken the name. */
static GHashTable *
pair_twins(const Search *search, const char *path, GHashTable *gone, GHashTable *added)
{
  const RpNode *other = rp_path_lookup(*search->other, path);
  g_autoptr(GHashTable) old = index_by_content(rp_path_lookup(*search->base, path), gone);
  g_autoptr(GHashTable) new = index_by_content(rp_path_lookup(search->side, path), added);
  GHashTable *renames = g_hash_table_new(g_str_hash, g_str_equal);
  GHashTableIter iter;
  gpointer thing;
  gpointer name;

  g_hash_table_iter_init(&iter, old);
  while (g_hash_table_iter_next(&iter, &thing, &name)) {
    char *new_name = g_hash_table_lookup(new, thing);

    if (new_name != NULL && rp_node_get(other, name) != NULL &&
        rp_node_get(other, new_name) == NULL)
      g_hash_table_insert(renames, name, new_name);
  }
  return renames;
}

/* Keeps those of @renames that the uses have followed. */
static void
confirm(const Search *search, const char *path, GHashTable *renames, GHashTable *added)
{
  g_autoptr(GHashTable) before = rp_references_find_all_usages(*search->base, path, renames);
  g_autoptr(GHashTable) left = rp_references_find_all_usages(search->side, path, renames);
  g_autoptr(GHashTable) after = rp_references_find_all_usages(search->side, path, added);
  GHashTableIter iter;
  gpointer name;
  gpointer new_name;

  g_hash_table_iter_init(&iter, renames);
  while (g_hash_table_iter_next(&iter, &name, &new_name)) {
    if (count_uses(before, name) == 0 || count_uses(left, name) > 0 ||
        count_uses(after, new_name) == 0)
      g_hash_table_iter_remove(&iter);
  }
}

static void
replace_root(RpNode **root, RpNode *value)
{
  rp_node_unref(*root);
  *root = value;
}

static gboolean
follow_renames(const Search *search, const char *path, GHashTable *gone)
{
  g_autoptr(GHashTable) added =
      find_unmatched(rp_path_lookup(search->side, path), rp_path_lookup(*search->base, path));
  g_autoptr(GHashTable) renames = pair_twins(search, path, gone, added);
  g_autoptr(RpNode) base = NULL;
  g_autoptr(RpNode) other = NULL;

  if (g_hash_table_size(renames) > 0)
    confirm(search, path, renames, added);
  if (g_hash_table_size(renames) == 0)
    return FALSE;
  base = rp_references_rename_all(*search->base, path, renames);
  other = rp_references_rename_all(*search->other, path, renames);
  if (base == NULL || other == NULL)
    return FALSE;
  replace_root(search->base, g_steal_pointer(&base));
  replace_root(search->other, g_steal_pointer(&other));
  return TRUE;
}

/* An actor or a state is known only in its battle or machine, so the rest of the project need not
 * be searched again for each of those. */
static GHashTable *
find_own_usages(RpNode *root, const char *path, GHashTable *names)
{
  const RpField *field = rp_path_get_field(root, path, NULL);
  g_autofree char *owner = rp_path_get_parent(path);
  g_autoptr(RpNode) empty = rp_node_new_record(&rp_project_type, NULL, 0);
  g_autoptr(RpNode) part =
      field != NULL && (field->keys == RP_NAMES_ACTOR || field->keys == RP_NAMES_STATE)
          ? rp_path_replace(empty, owner, rp_node_ref(rp_path_lookup(root, owner)))
          : rp_node_ref(root);

  return rp_references_find_all_usages(part, path, names);
}

static gboolean
contest_deletions(const Search *search, const char *path, GHashTable *gone)
{
  g_autoptr(GHashTable) before = find_own_usages(*search->base, path, gone);
  g_autoptr(GHashTable) after = find_own_usages(*search->other, path, gone);
  const RpNode *map = rp_path_lookup(*search->contested, path);
  g_autoptr(GArray) entries = rp_children_new(rp_node_get_length(map));
  gboolean is_contested = FALSE;

  for (guint i = 0; i < rp_node_get_length(map); i++) {
    const char *name = rp_node_get_key(map, i);
    gboolean is_needed =
        g_hash_table_contains(gone, name) && count_uses(after, name) > count_uses(before, name);

    is_contested |= is_needed;
    rp_children_add(entries, name,
                    is_needed ? rp_node_new_null() : rp_node_ref(rp_node_get_nth(map, i)));
  }
  if (is_contested)
    replace_root(search->contested,
                 rp_path_replace(*search->contested, path, rp_children_to_like(entries, map)));
  return FALSE;
}

static void search_record(const Search *search, const char *path, const RpNode *changed);

/* @changed is the side's map at @path. */
static void
search_map(const Search *search, const char *path, const RpNode *changed)
{
  g_autoptr(RpNode) map = NULL;

  for (int round = 0; round < MAX_ROUNDS; round++) {
    g_autoptr(GHashTable) gone = find_unmatched(rp_path_lookup(*search->base, path), changed);

    if (g_hash_table_size(gone) == 0 || !search->visit(search, path, gone))
      break;
  }
  map = rp_node_ref(rp_path_lookup(*search->base, path));
  for (guint i = 0; i < rp_node_get_length(map); i++) {
    const RpNode *kept = rp_node_get(changed, rp_node_get_key(map, i));

    if (kept != NULL && !rp_node_equal(kept, rp_node_get_nth(map, i))) {
      g_autofree char *thing_path = rp_path_join(path, rp_node_get_key(map, i), NULL);

      search_record(search, thing_path, kept);
    }
  }
}

/* The tables list what is used before what uses it, so a character still equals its old self when
 * its sprite was renamed as well. */
static void
search_record(const Search *search, const char *path, const RpNode *changed)
{
  for (const RpField *field = rp_node_get_record_type(changed)->fields; field->key != NULL;
       field++) {
    if (field->kind == RP_KIND_RECORD && rp_field_is_map(field)) {
      g_autofree char *map_path = rp_path_join(path, field->key, NULL);

      search_map(search, map_path, rp_node_get(changed, field->key));
    }
  }
}

void
rp_merge_reconcile_names(RpNode **base, RpNode **ours, RpNode **theirs)
{
  RpNode *contested;

  search_record(&(Search){ base, *ours, theirs, follow_renames }, "", *ours);
  search_record(&(Search){ base, *theirs, ours, follow_renames }, "", *theirs);
  contested = rp_node_ref(*base);
  search_record(&(Search){ base, *ours, theirs, contest_deletions, &contested }, "", *ours);
  search_record(&(Search){ base, *theirs, ours, contest_deletions, &contested }, "", *theirs);
  replace_root(base, contested);
}
