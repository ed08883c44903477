#include "art/importing/companions.h"

#include <string.h>

#include "art/names.h"
#include "art/sheet-formats.h"
#include "model/document/files.h"
#include "model/io/input.h"

/* A folder may hold a whole game's skeletons, so only those with the nearest names are opened. */
#define MAX_TRIED 4

#define ENDINGS \
  "([-_](ske|tex|pro|ess|pma))*\\.(json|atlas|skel|spine|dbbin|png|jpg|webp)(\\.txt|\\.bytes)?$"

static gboolean
is_binary_name(const char *name)
{
  return g_str_has_suffix(name, ".skel") || g_str_has_suffix(name, ".skel.bytes") ||
         g_str_has_suffix(name, ".dbbin");
}

gboolean
rp_file_starts_like_skeleton(GFile *file)
{
  g_autofree char *start = rp_input_peek(file);

  return strstr(start, "\"skeleton\"") != NULL || strstr(start, "\"bones\"") != NULL ||
         strstr(start, "\"armature\"") != NULL;
}

/* "hero_ske.json", "hero-pro.skel" and "hero-pma.atlas.txt" all give "hero". */
static char *
get_family(const char *name)
{
  g_autoptr(GRegex) endings = g_regex_new(ENDINGS, G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);

  return g_regex_replace_literal(endings, name, -1, 0, "", 0, NULL);
}

/* Further pages are numbered. */
static gboolean
is_named_for(const char *part, const char *skeleton)
{
  g_autofree char *own = get_family(part);
  g_autofree char *family = get_family(skeleton);
  gsize length = strlen(family);

  return g_str_has_prefix(own, family) && own[length + strspn(own + length, "_0123456789")] == '\0';
}

static int
count_shared(const char *a, const char *b)
{
  int count = 0;

  while (a[count] != '\0' && a[count] == b[count] && a[count] != '.')
    count++;
  return count;
}

/* JSON comes before a binary file of the same name. */
static int
compare_nearness(gconstpointer a, gconstpointer b, gpointer part)
{
  const char *first = *(char *const *)a;
  const char *second = *(char *const *)b;
  int order = count_shared(second, part) - count_shared(first, part);

  if (order == 0)
    order = is_binary_name(first) - is_binary_name(second);
  return order != 0 ? order : strcmp(first, second);
}

/* The names beside @part that a skeleton could have, the likeliest first. */
static GPtrArray *
list_candidates(GFile *part, const char *own_name)
{
  g_autofree char *path = g_path_get_dirname(g_file_peek_path(part));
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
  GPtrArray *names = g_ptr_array_new_with_free_func(g_free);

  for (const char *name; folder != NULL && (name = g_dir_read_name(folder)) != NULL;) {
    if ((g_str_has_suffix(name, ".json") || is_binary_name(name)) && !g_str_equal(name, own_name))
      g_ptr_array_add(names, g_strdup(name));
  }
  g_ptr_array_sort_with_data(names, compare_nearness, (gpointer)own_name);
  return names;
}

static gboolean
owns(RpArtLibrary *art, GFile *skeleton, GFile *part)
{
  g_autofree char *name = g_file_get_basename(skeleton);
  g_autofree char *part_name = g_file_get_basename(part);
  g_autofree char *path = rp_files_refer(rp_art_library_get_folder(art), skeleton);
  g_autoptr(GError) error = NULL;
  g_autoptr(RpSheet) sheet = NULL;
  g_autoptr(RpInputSet) parts = rp_input_set_new();
  gboolean is_other_form = is_binary_name(part_name) || g_str_has_suffix(part_name, ".spine");

  if (is_binary_name(name))
    return !is_other_form && is_named_for(part_name, name);
  if (!rp_file_starts_like_skeleton(skeleton))
    return FALSE;
  if (!rp_art_library_check_file(art, path, &error))
    return is_named_for(part_name, name) &&
           !g_error_matches(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED);
  sheet = rp_art_library_get_sheet(art, path, NULL);
  rp_art_library_list_parts(art, RP_NAMES_IMAGE, path, parts);
  return sheet->kind == RP_SHEET_SKELETON &&
         (!rp_input_set_check(parts, g_file_peek_path(part), NULL) ||
          (is_other_form && is_named_for(part_name, name)));
}

GFile *
rp_companions_find_skeleton(RpArtLibrary *art, GFile *part)
{
  g_autofree char *name = g_file_get_basename(part);
  g_autoptr(GPtrArray) names = NULL;

  if (!rp_art_check_exists(part, NULL) ||
      (g_str_has_suffix(name, ".json") && rp_file_starts_like_skeleton(part)))
    return NULL;
  names = list_candidates(part, name);
  for (guint i = 0; i < MIN(names->len, MAX_TRIED); i++) {
    g_autoptr(GFile) skeleton = rp_sheet_resolve(part, names->pdata[i]);

    if (owns(art, skeleton, part))
      return g_steal_pointer(&skeleton);
  }
  return NULL;
}
