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

  if (g_file_query_exists(lost, NULL) || !g_file_query_exists(moved, NULL))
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
