#include "editor/previews/sounds.h"

#include "editor/previews/voice.h"
#include "model/editing/offers.h"

/* A project may lie in a folder as large as a home, so the search is cut short. */
#define MAX_DEPTH 3
#define MAX_ENTRIES 5000

typedef struct {
  GHashTable *paths;
  guint n_entries;
} Search;

static gboolean
is_sound(const char *name)
{
  g_autofree char *lower = g_ascii_strdown(name, -1);

  return g_str_has_suffix(lower, ".wav") || g_str_has_suffix(lower, ".ogg");
}

/* The sounds of an export are only copies. */
static void
search_folder(Search *search, GFile *folder, const char *prefix, guint depth)
{
  g_autoptr(GFile) program = g_file_get_child(folder, "program.bin");
  g_autoptr(GFileEnumerator) children = NULL;
  GFileInfo *info;
  GFile *child;

  if (depth > 0 && g_file_query_exists(program, NULL))
    return;
  children = g_file_enumerate_children(folder, "standard::name,standard::type", 0, NULL, NULL);
  while (children != NULL && search->n_entries++ < MAX_ENTRIES &&
         g_file_enumerator_iterate(children, &info, &child, NULL, NULL) && info != NULL) {
    const char *name = g_file_info_get_name(info);
    gboolean is_folder = g_file_info_get_file_type(info) == G_FILE_TYPE_DIRECTORY;
    g_autofree char *path = g_strconcat(prefix, name, is_folder ? "/" : "", NULL);

    if (name[0] == '.' || !g_utf8_validate(name, -1, NULL))
      continue;
    if (is_folder && depth < MAX_DEPTH)
      search_folder(search, child, path, depth + 1);
    else if (!is_folder && is_sound(name))
      g_hash_table_add(search->paths, g_steal_pointer(&path));
  }
}

static int
compare_paths(const void *a, const void *b)
{
  return strcmp(*(char *const *)a, *(char *const *)b);
}

GStrv
rp_sounds_list(RpNode *root, GFile *folder)
{
  g_autoptr(GHashTable) paths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_auto(GStrv) used = rp_offers_list_names(root, RP_NAMES_SOUND, "");
  g_autofree gpointer *sorted = NULL;
  guint count;

  for (char **path = used; *path != NULL; path++) {
    if (**path != '\0')
      g_hash_table_add(paths, g_strdup(*path));
  }
  if (folder != NULL)
    search_folder(&(Search){ paths }, folder, "", 0);
  sorted = g_hash_table_get_keys_as_array(paths, &count);
  qsort(sorted, count, sizeof *sorted, compare_paths);
  return g_strdupv((GStrv)sorted);
}

void
rp_sounds_audition(RpSession *session, const char *path)
{
  RpVoice *voice = path != NULL ? rp_voice_new(rp_session_get_art(session), path) : NULL;

  g_object_set_data_full(G_OBJECT(session), "rp-audition", voice,
                         voice != NULL ? (GDestroyNotify)rp_voice_free : NULL);
  if (voice != NULL)
    rp_voice_play(voice, 1);
}
