#include "editor/balance/entrant-picker.h"

#include <glib/gi18n.h>

#include "analysis/balance/entrants.h"
#include "model/editing/folders.h"

/* The other keys are folders, which never start with a slash. */
#define TEAMS "/teams"
#define ALL ""
#define CHOICE_KEY "rp-entrants"
#define FACE_CHARS 16

static const char *
get_choice(RpPicker *picker)
{
  return g_object_get_data(G_OBJECT(picker), CHOICE_KEY);
}

static const char *
get_label(const char *key)
{
  if (g_str_equal(key, TEAMS))
    return _("Teams");
  return g_str_equal(key, ALL) ? _("Characters") : key;
}

static void
offer(RpPicker *picker, GArray *options, const char *key, const char *detail)
{
  if (rp_options_find(options, key) == NULL)
    rp_options_add(options, key, get_label(key), detail)->is_current =
        g_str_equal(key, get_choice(picker));
}

static void
on_fill(RpPicker *picker, GArray *options, RpSession *session)
{
  RpNode *characters = rp_node_get(rp_session_get_root(session), "characters");

  offer(picker, options, ALL, NULL);
  offer(picker, options, TEAMS, _("The sides of all battles"));
  for (guint i = 0; i < rp_node_get_length(characters); i++) {
    g_autofree char *folder = rp_folder_of(rp_node_get_nth(characters, i));

    for (char *end = folder + strlen(folder); end != NULL; end = strrchr(folder, '/')) {
      *end = '\0';
      offer(picker, options, folder, _("Folder"));
    }
  }
}

static void
on_chosen(RpPicker *picker, const char *key)
{
  g_object_set_data_full(G_OBJECT(picker), CHOICE_KEY, g_strdup(key), g_free);
  rp_picker_show(picker, get_label(key));
}

RpPicker *
rp_entrant_picker_new(RpSession *session)
{
  RpPicker *picker = rp_picker_new(_("Who Plays"), RP_PICKER_ONE);

  rp_picker_add_toolbar_face(picker, FACE_CHARS);
  on_chosen(picker, ALL);
  g_signal_connect(picker, "fill", G_CALLBACK(on_fill), session);
  g_signal_connect(picker, "chosen", G_CALLBACK(on_chosen), NULL);
  return picker;
}

RpNode *
rp_entrant_picker_list(RpPicker *picker, RpNode *root)
{
  if (g_str_equal(get_choice(picker), TEAMS))
    return rp_entrants_list_teams(root);
  return rp_entrants_list_characters(root, get_choice(picker));
}
