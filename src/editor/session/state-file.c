#include "editor/session/state-file.h"

#define RECENT_STATE "recent.ini"
#define MAX_RECENT 12

char *
rp_state_get_path(const char *name)
{
  return g_build_filename(g_get_user_state_dir(), "riposte", name, NULL);
}

GKeyFile *
rp_state_load(const char *name)
{
  g_autofree char *path = rp_state_get_path(name);
  GKeyFile *state = g_key_file_new();

  g_key_file_load_from_file(state, path, G_KEY_FILE_NONE, NULL);
  return state;
}

void
rp_state_save(const char *name, GKeyFile *state)
{
  g_autofree char *path = rp_state_get_path(name);
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *text = g_key_file_to_data(state, NULL, NULL);

  g_mkdir_with_parents(folder, 0700);
  g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
}

GStrv
rp_state_list_recent(void)
{
  g_autoptr(GKeyFile) state = rp_state_load(RECENT_STATE);
  GStrv uris = g_key_file_get_string_list(state, RP_STATE_GROUP, "projects", NULL, NULL);

  return uris != NULL ? uris : g_new0(char *, 1);
}

void
rp_state_add_recent(GFile *file)
{
  g_autoptr(GKeyFile) state = g_key_file_new();
  g_auto(GStrv) earlier = rp_state_list_recent();
  g_autofree char *latest = g_file_get_uri(file);
  const char *uris[MAX_RECENT] = { latest };
  guint n_uris = 1;

  for (char **uri = earlier; *uri != NULL && n_uris < MAX_RECENT; uri++) {
    if (!g_str_equal(*uri, latest))
      uris[n_uris++] = *uri;
  }
  g_key_file_set_string_list(state, RP_STATE_GROUP, "projects", uris, n_uris);
  rp_state_save(RECENT_STATE, state);
}
