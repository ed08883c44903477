#include "model/editing/needs.h"

#include "model/editing/references.h"
#include "model/fields/types.h"
#include "model/tree/children.h"
#include "model/tree/path.h"

static GHashTable *
table_new(void)
{
  return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
}

static void
link_paths(GHashTable *table, const char *from, const char *to)
{
  GPtrArray *paths = g_hash_table_lookup(table, from);

  if (paths == NULL) {
    paths = g_ptr_array_new_with_free_func(g_free);
    g_hash_table_insert(table, g_strdup(from), paths);
  }
  if (paths->len == 0 || !g_str_equal(paths->pdata[paths->len - 1], to))
    g_ptr_array_add(paths, g_strdup(to));
}

/* The names of @things, and the server's ids by which commands may name them too. */
static GHashTable *
list_names(const RpNode *things)
{
  GHashTable *names = g_hash_table_new(g_str_hash, g_str_equal);

  for (guint i = 0; i < rp_node_get_length(things); i++) {
    const char *id = rp_node_as_text(rp_node_get(rp_node_get_nth(things, i), "id"));

    g_hash_table_add(names, (char *)rp_node_get_key(things, i));
    if (id != NULL)
      g_hash_table_add(names, (char *)id);
  }
  return names;
}

static void
find_users(RpNode *root, const char *section, GHashTable *needs)
{
  const RpNode *things = rp_node_get(root, section);
  g_autofree char *map_path = rp_path_join("", section, NULL);
  g_autoptr(GHashTable) names = list_names(things);
  g_autoptr(GHashTable) usages = rp_references_find_all_usages(root, map_path, names);
  GHashTableIter iter;
  gpointer name;
  GPtrArray *places;

  g_hash_table_iter_init(&iter, usages);
  while (g_hash_table_iter_next(&iter, &name, (gpointer *)&places)) {
    g_autofree char *needed = rp_path_join(map_path, rp_references_find_id(things, name), NULL);

    for (guint i = 0; i < places->len; i++) {
      g_autofree char *user = rp_path_truncate(places->pdata[i], 2);

      if (!g_str_equal(user, needed))
        link_paths(needs, user, needed);
    }
  }
}

GHashTable *
rp_needs_find(RpNode *root)
{
  GHashTable *needs = table_new();

  for (const RpField *field = rp_project_type.fields; field->key != NULL; field++) {
    if (rp_field_is_map(field) && rp_node_get(root, field->key) != NULL)
      find_users(root, field->key, needs);
  }
  return needs;
}

GHashTable *
rp_needs_reverse(GHashTable *needs)
{
  GHashTable *users = table_new();
  GHashTableIter iter;
  gpointer user;
  GPtrArray *needed;

  g_hash_table_iter_init(&iter, needs);
  while (g_hash_table_iter_next(&iter, &user, (gpointer *)&needed)) {
    for (guint i = 0; i < needed->len; i++)
      link_paths(users, needed->pdata[i], user);
  }
  return users;
}

void
rp_needs_follow(GHashTable *table, const char *path, GHashTable *found)
{
  GQueue waiting = G_QUEUE_INIT;

  for (; path != NULL; path = g_queue_pop_head(&waiting)) {
    const GPtrArray *next = g_hash_table_lookup(table, path);

    for (guint i = 0; next != NULL && i < next->len; i++) {
      if (g_hash_table_add(found, next->pdata[i]))
        g_queue_push_tail(&waiting, next->pdata[i]);
    }
  }
}

static RpNode *
pick_things(RpNode *root, const char *section, GHashTable *paths)
{
  const RpNode *things = rp_node_get(root, section);
  g_autoptr(GArray) picked = rp_children_new(0);

  for (guint i = 0; i < rp_node_get_length(things); i++) {
    g_autofree char *path = rp_path_join("", section, rp_node_get_key(things, i), NULL);

    if (g_hash_table_contains(paths, path))
      rp_children_add(picked, rp_node_get_key(things, i), rp_node_ref(rp_node_get_nth(things, i)));
  }
  return picked->len > 0 ? rp_children_to_like(picked, things) : NULL;
}

RpNode *
rp_needs_extract(RpNode *root, GStrv paths)
{
  g_autoptr(GHashTable) needs = rp_needs_find(root);
  g_autoptr(GHashTable) wanted = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GArray) sections = rp_children_new(0);

  for (char **path = paths; *path != NULL; path++) {
    if (g_hash_table_add(wanted, *path))
      rp_needs_follow(needs, *path, wanted);
  }
  rp_children_add(sections, "riposte", rp_node_new_int(RP_FORMAT_VERSION));
  for (const RpField *field = rp_project_type.fields; field->key != NULL; field++) {
    if (rp_field_is_map(field))
      rp_children_add(sections, field->key, pick_things(root, field->key, wanted));
  }
  return rp_children_to_record(sections, &rp_project_type);
}
