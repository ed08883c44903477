#include "art/relink.h"

#include <string.h>

#include "model/document/files.h"

typedef struct {
  GFile *folder;
  const char *near;
  char *best;
  gsize closeness; /* how much of its place agrees with @near */
} Search;

static char *
note_missing(const char *file, const RpField *field, const char *path, gpointer user_data)
{
  Search *search = user_data;
  g_autoptr(GFile) place = g_file_resolve_relative_path(search->folder, file);
  gsize closeness = 0;

  while (path[closeness] != '\0' && path[closeness] == search->near[closeness])
    closeness++;
  if (closeness > search->closeness && field->refers != RP_NAMES_NONE &&
      !g_file_query_exists(place, NULL)) {
    g_free(search->best);
    search->best = g_strdup(file);
    search->closeness = closeness;
  }
  return NULL;
}

char *
rp_relink_find_missing(RpNode *root, GFile *folder, const char *near)
{
  Search search = { folder, *near != '\0' ? near : "/" };

  rp_node_unref(rp_files_rewrite(root, note_missing, &search));
  return search.best;
}

static char *
fold_name(const char *name)
{
  g_autofree char *folded = NULL;

  if (g_str_is_ascii(name) || !g_utf8_validate(name, -1, NULL))
    return g_ascii_strdown(name, -1);
  folded = g_utf8_casefold(name, -1);
  return g_utf8_normalize(folded, -1, G_NORMALIZE_NFD);
}

/* The first by name, so that the order of the folder's entries does not matter. */
static GFile *
find_child_like(GFile *folder, const char *name)
{
  g_autoptr(GDir) entries = g_dir_open(g_file_peek_path(folder), 0, NULL);
  g_autofree char *wanted = fold_name(name);
  g_autofree char *best = NULL;
  const char *entry;

  while (entries != NULL && (entry = g_dir_read_name(entries)) != NULL) {
    g_autofree char *folded = fold_name(entry);

    if (g_str_equal(folded, wanted) && (best == NULL || strcmp(entry, best) < 0)) {
      g_free(best);
      best = g_strdup(entry);
    }
  }
  return best != NULL ? g_file_get_child(folder, best) : NULL;
}

GFile *
rp_relink_find_near_match(GFile *file)
{
  g_autoptr(GFile) match = g_object_ref(file);
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);

  if (g_file_peek_path(file) == NULL)
    return NULL;
  while (!g_file_query_exists(match, NULL) && g_file_has_parent(match, NULL)) {
    g_autoptr(GFile) child = match;

    g_ptr_array_add(names, g_file_get_basename(child));
    match = g_file_get_parent(child);
  }
  for (guint i = names->len; match != NULL && i-- > 0;) {
    g_autoptr(GFile) folder = match;

    match = find_child_like(folder, names->pdata[i]);
  }
  return match != NULL && !g_file_equal(match, file) ? g_steal_pointer(&match) : NULL;
}

typedef struct {
  GFile *folder;
  GFile *missing;
  GFile *found;
  GHashTable *relinked; /* the old paths of the images and sounds that changed */
} Move;

/* Where @lost would be, had it kept its place beside the file that was found. */
static GFile *
follow(const Move *move, GFile *lost)
{
  g_autoptr(GFile) old_folder = g_file_get_parent(move->missing);
  g_autoptr(GFile) new_folder = g_file_get_parent(move->found);
  g_autofree char *way = NULL;

  if (g_file_equal(lost, move->missing) || old_folder == NULL || new_folder == NULL)
    return g_object_ref(g_file_equal(lost, move->missing) ? move->found : lost);
  way = rp_files_get_relative_path(old_folder, lost);
  return g_file_resolve_relative_path(new_folder, way);
}

static char *
relink_file(const char *file, const RpField *field, const char *path, gpointer user_data)
{
  Move *move = user_data;
  g_autoptr(GFile) lost = g_file_resolve_relative_path(move->folder, file);
  g_autoptr(GFile) moved = follow(move, lost);

  if (g_file_query_exists(lost, NULL))
    return NULL;
  if (!g_file_query_exists(moved, NULL)) {
    g_autoptr(GFile) expected = moved;

    moved = rp_relink_find_near_match(expected);
  }
  if (moved == NULL)
    return NULL;
  if (field->refers != RP_NAMES_NONE)
    g_hash_table_add(move->relinked, g_strdup(file));
  return rp_files_refer(move->folder, moved);
}

RpNode *
rp_relink(RpNode *root, GFile *folder, const char *missing, GFile *found, int *count)
{
  g_autoptr(GFile) old = g_file_resolve_relative_path(folder, missing);
  g_autoptr(GHashTable) relinked = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  Move move = { folder, old, found, relinked };
  RpNode *result = rp_files_rewrite(root, relink_file, &move);

  *count = (int)g_hash_table_size(relinked);
  return result;
}
