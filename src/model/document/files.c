#include "model/document/files.h"

#include "model/document/walk.h"
#include "model/io/links.h"

typedef struct {
  RpFileFunc func;
  gpointer user_data;
} Rewrite;

typedef struct {
  GFile *old_folder;
  GFile *new_folder;
} Move;

static gboolean
holds_files(const RpField *field, gpointer user_data)
{
  return field->kind == RP_KIND_FILE;
}

static char *
visit_file(const RpWalkPlace *place, const char *file, gpointer user_data)
{
  const Rewrite *rewrite = user_data;
  g_autofree char *path = rp_walk_place_get_path(place);

  return rewrite->func(file, place->field, path, rewrite->user_data);
}

RpNode *
rp_files_rewrite(RpNode *root, RpFileFunc func, gpointer user_data)
{
  return rp_walk(root, &(RpWalker){ holds_files, visit_file, NULL, &(Rewrite){ func, user_data } });
}

char *
rp_files_get_relative_path(GFile *folder, GFile *file)
{
  g_autoptr(GFile) parent = g_file_get_parent(folder);
  g_autofree char *from_parent = NULL;
  char *below = g_file_get_relative_path(folder, file);

  if (below != NULL)
    return g_strdelimit(below, G_DIR_SEPARATOR_S, '/');
  if (g_file_equal(folder, file))
    return g_strdup(".");
  /* On another drive, only an absolute path leads there. */
  if (parent == NULL)
    return g_file_get_parse_name(file);
  from_parent = rp_files_get_relative_path(parent, file);
  return g_path_is_absolute(from_parent) ? g_steal_pointer(&from_parent)
                                         : g_strconcat("../", from_parent, NULL);
}

char *
rp_files_refer(GFile *folder, GFile *file)
{
  g_autoptr(GFile) above = g_file_has_prefix(file, folder) ? NULL : g_file_get_parent(file);

  while (above != NULL) {
    g_autoptr(GFile) named = g_steal_pointer(&above);
    g_autoptr(GFile) real = rp_links_resolve(named);

    if (g_file_equal(folder, real) || g_file_has_prefix(folder, real)) {
      g_autofree char *rest = g_file_get_relative_path(named, file);
      g_autoptr(GFile) respelled = g_file_resolve_relative_path(real, rest);

      return rp_files_get_relative_path(folder, respelled);
    }
    above = g_file_get_parent(named);
  }
  return rp_files_get_relative_path(folder, file);
}

typedef struct {
  GFile *folder;
  guint n_found;
} Census;

static char *
count_file(const char *name, const RpField *field, const char *path, gpointer user_data)
{
  Census *census = user_data;
  g_autoptr(GFile) file = g_file_resolve_relative_path(census->folder, name);

  census->n_found += g_file_query_exists(file, NULL);
  return NULL;
}

static guint
count_found(RpNode *root, GFile *folder)
{
  Census census = { folder };

  rp_node_unref(rp_files_rewrite(root, count_file, &census));
  return census.n_found;
}

GFile *
rp_files_find_folder(RpNode *root, GFile *file)
{
  g_autoptr(GFile) real_file = rp_links_resolve(file);
  g_autoptr(GFile) real = g_file_get_parent(real_file);
  g_autoptr(GFile) named = g_file_get_parent(file);

  if (!g_file_equal(real, named) && count_found(root, named) > count_found(root, real))
    return g_steal_pointer(&named);
  return g_steal_pointer(&real);
}

static char *
rebase_file(const char *name, const RpField *field, const char *path, gpointer user_data)
{
  const Move *move = user_data;
  g_autoptr(GFile) file = g_file_resolve_relative_path(move->old_folder, name);

  return g_path_is_absolute(name) ? NULL : rp_files_get_relative_path(move->new_folder, file);
}

RpNode *
rp_files_rebase(RpNode *root, GFile *old_folder, GFile *new_folder)
{
  if (g_file_equal(old_folder, new_folder))
    return rp_node_ref(root);
  return rp_files_rewrite(root, rebase_file, &(Move){ old_folder, new_folder });
}
