#include "model/io/links.h"

/* Links that lead in a circle end here, as they do for the system. */
#define MAX_LINKS 40

/* Adds each link that it follows to @links. */
static char *
resolve(const char *path, GPtrArray *links)
{
  g_autofree char *parent = g_path_get_dirname(path);
  g_autofree char *name = g_path_get_basename(path);

  if (g_str_equal(parent, path))
    return g_strdup(path);

  g_autofree char *folder = resolve(parent, links);
  char *place = g_canonicalize_filename(name, folder);
  g_autofree char *target = links->len < MAX_LINKS ? g_file_read_link(place, NULL) : NULL;
  if (target == NULL)
    return place;

  /* The dot keeps a target that ends in a slash from counting as its own parent. */
  g_autofree char *next =
      g_build_filename(g_path_is_absolute(target) ? "" : folder, target, ".", NULL);
  g_ptr_array_add(links, place);
  return resolve(next, links);
}

GStrv
rp_links_trace(const char *path)
{
  GPtrArray *places = g_ptr_array_new_null_terminated(1, g_free, TRUE);

  g_ptr_array_add(places, resolve(path, places));
  return (GStrv)g_ptr_array_free(places, FALSE);
}

GFile *
rp_links_resolve(GFile *file)
{
  const char *path = g_file_peek_path(file);
  g_auto(GStrv) places = path != NULL ? rp_links_trace(path) : NULL;

  return places != NULL ? g_file_new_for_path(places[g_strv_length(places) - 1])
                        : g_object_ref(file);
}

gboolean
rp_links_meet(GFile *a, GFile *b)
{
  g_autoptr(GFile) real_a = rp_links_resolve(a);
  g_autoptr(GFile) real_b = rp_links_resolve(b);

  return g_file_equal(real_a, real_b);
}
