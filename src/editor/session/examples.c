#include "editor/session/examples.h"

#include "editor/session/storage.h"
#include "model/io/installation.h"
#include "model/io/links.h"

static GFile *
get_examples_folder(void)
{
  return rp_installation_find("examples");
}

GFile *
rp_examples_get_project(const char *name)
{
  g_autoptr(GFile) folder = get_examples_folder();
  g_autofree char *path = g_strconcat(name, "/", name, RP_PROJECT_SUFFIX, NULL);

  return g_file_resolve_relative_path(folder, path);
}

gboolean
rp_examples_contain(GFile *file)
{
  g_autoptr(GFile) folder = get_examples_folder();
  g_autoptr(GFile) real_folder = rp_links_resolve(folder);

  return g_file_has_prefix(file, folder) || g_file_has_prefix(file, real_folder);
}

static gboolean copy_children(GFile *from, GFile *to, GError **error);

static gboolean
copy_child(GFile *child, GFileInfo *info, GFile *to, GError **error)
{
  const char *name = g_file_info_get_name(info);
  g_autoptr(GFile) copy = g_file_get_child(to, name);

  if (g_file_info_get_file_type(info) == G_FILE_TYPE_DIRECTORY)
    return g_file_make_directory(copy, NULL, error) && copy_children(child, copy, error);
  if (g_str_has_suffix(name, RP_PROJECT_SUFFIX) || g_str_equal(name, RP_EXAMPLE_THUMBNAIL))
    return TRUE;
  return g_file_copy(child, copy, G_FILE_COPY_TARGET_DEFAULT_PERMS, NULL, NULL, NULL, error);
}

static gboolean
copy_children(GFile *from, GFile *to, GError **error)
{
  g_autoptr(GFileEnumerator) children = g_file_enumerate_children(
      from, G_FILE_ATTRIBUTE_STANDARD_NAME "," G_FILE_ATTRIBUTE_STANDARD_TYPE,
      G_FILE_QUERY_INFO_NONE, NULL, error);
  GFileInfo *info;
  GFile *child;

  while (children != NULL && g_file_enumerator_iterate(children, &info, &child, NULL, error)) {
    if (info == NULL)
      return TRUE;
    if (!copy_child(child, info, to, error))
      break;
  }
  return FALSE;
}

static GFile *
get_unused_folder(GFile *parent, const char *name)
{
  for (guint n = 1;; n++) {
    g_autofree char *base =
        n == 1 ? g_strdup_printf("%s-art", name) : g_strdup_printf("%s-art-%u", name, n);
    g_autoptr(GFile) folder = g_file_get_child(parent, base);

    if (!g_file_query_exists(folder, NULL))
      return g_steal_pointer(&folder);
  }
}

GFile *
rp_examples_copy_art(GFile *folder, GFile *parent, const char *name, GError **error)
{
  g_autoptr(GFile) copy = get_unused_folder(parent, name);

  if (!g_file_make_directory(copy, NULL, error) || !copy_children(folder, copy, error))
    return NULL;
  return g_steal_pointer(&copy);
}
