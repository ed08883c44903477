#include "editor/sprites/sprite-actions.h"

#include <glib/gi18n.h>

#include "art/importing/importing.h"
#include "art/relink.h"
#include "art/sheet-formats.h"
#include "editor/sprites/art-follower.h"
#include "editor/widgets/dialogs.h"

#define RP_TYPE_SPRITE_ACTIONS (rp_sprite_actions_get_type())
G_DECLARE_FINAL_TYPE(RpSpriteActions, rp_sprite_actions, RP, SPRITE_ACTIONS, GSimpleActionGroup)

struct _RpSpriteActions {
  GSimpleActionGroup parent_instance;
  GtkWindow *window; /* which owns this */
  RpSession *session;
  char *subject; /* the sprite or missing file that a file chooser is open for, or NULL */
};

G_DEFINE_FINAL_TYPE(RpSpriteActions, rp_sprite_actions, G_TYPE_SIMPLE_ACTION_GROUP)

static void
ask(RpSpriteActions *self, RpFileRequest request, const char *subject, RpFileChosen on_chosen)
{
  g_free(self->subject);
  self->subject = g_strdup(subject);
  request.folder = rp_session_get_saved_folder(self->session);
  rp_dialog_choose_file(GTK_WIDGET(self->window), &request, on_chosen, self);
}

static void
ask_for_art(RpSpriteActions *self, const char *title, const char *subject, RpFileChosen on_chosen)
{
  ask(self,
      (RpFileRequest){ title, .filter_name = _("Images and Atlases"), .suffixes = RP_ART_SUFFIXES },
      subject, on_chosen);
}

static GPtrArray *
offer_one(GFile *file)
{
  GPtrArray *offered = g_ptr_array_new_with_free_func(g_object_unref);

  g_ptr_array_add(offered, g_object_ref(file));
  return offered;
}

static char *
dup_open_sprite(RpSpriteActions *self)
{
  g_autofree char *open = rp_session_dup_open_path(self->session, "sprites");

  return open != NULL ? rp_path_get_leaf(open) : NULL;
}

static RpNode *
get_sprite(RpSpriteActions *self, const char *name)
{
  return rp_node_get(rp_node_get(rp_session_get_root(self->session), "sprites"), name);
}

/* Art being cut into clips for a sprite. Another file chooser may open meanwhile. */
typedef struct {
  GPtrArray *offered;
  char *sprite;
} Addition;

static void
free_addition(gpointer data)
{
  Addition *addition = data;

  g_ptr_array_unref(addition->offered);
  g_free(addition->sprite);
  g_free(addition);
}

static void
cut_in_thread(GTask *task, gpointer art, gpointer data, GCancellable *cancellable)
{
  const Addition *addition = data;
  GError *error = NULL;
  g_autoptr(RpSource) source = rp_source_load(art, addition->offered, cancellable, &error);
  g_autoptr(RpNode) settings = source != NULL ? rp_import_choose_settings(source, NULL) : NULL;
  RpNode *sprite =
      source != NULL ? rp_import_make_sprite(art, source, settings, NULL, &error) : NULL;

  if (sprite != NULL)
    g_task_return_pointer(task, sprite, (GDestroyNotify)rp_node_unref);
  else
    g_task_return_error(task, error);
}

static void
on_clips_cut(GObject *art, GAsyncResult *result, gpointer user_data)
{
  g_autoptr(RpSpriteActions) self = user_data;
  const Addition *addition = g_task_get_task_data(G_TASK(result));
  g_autoptr(GError) error = NULL;
  g_autoptr(RpNode) cut = g_task_propagate_pointer(G_TASK(result), &error);
  g_autofree char *path = NULL;

  if (cut == NULL) {
    rp_session_tell(self->session, error->message);
  } else if (get_sprite(self, addition->sprite) != NULL) {
    RpNode *root = rp_import_add_clips(rp_session_get_root(self->session), RP_ART_LIBRARY(art),
                                       addition->sprite, cut, &path);

    rp_session_commit_selecting(self->session, root, _("Add Clip"), path);
  }
}

static void
on_clip_file_chosen(GFile *file, gpointer owner)
{
  RpSpriteActions *self = owner;
  g_autoptr(GTask) task =
      g_task_new(rp_session_get_art(self->session), NULL, on_clips_cut, g_object_ref(self));
  Addition *addition = g_new(Addition, 1);

  *addition = (Addition){ offer_one(file), g_strdup(self->subject) };
  g_task_set_task_data(task, addition, free_addition);
  g_task_run_in_thread(task, cut_in_thread);
}

static void
add_clip(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autofree char *name = dup_open_sprite(self);

  ask_for_art(self, _("Add a Clip"), name, on_clip_file_chosen);
}

static void
on_file_found(GFile *file, gpointer owner)
{
  RpSpriteActions *self = owner;
  int count;
  RpNode *root = rp_relink(rp_session_get_root(self->session), rp_session_get_folder(self->session),
                           self->subject, file, &count);
  g_autofree char *message =
      g_strdup_printf(ngettext("Relinked %d file", "Relinked %d files", count), count);

  rp_session_commit(self->session, root, _("Relink Files"), NULL);
  rp_session_tell(self->session, message);
}

static gboolean
relink_near_match(RpSpriteActions *self, const char *missing)
{
  g_autoptr(GFile) lost =
      g_file_resolve_relative_path(rp_session_get_folder(self->session), missing);
  g_autoptr(GFile) match = rp_relink_find_near_match(lost);

  if (match == NULL)
    return FALSE;
  g_free(self->subject);
  self->subject = g_strdup(missing);
  on_file_found(match, self);
  return TRUE;
}

static void
relink(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  RpSpriteActions *self = user_data;
  g_autofree char *missing = rp_relink_find_missing(rp_session_get_root(self->session),
                                                    rp_session_get_folder(self->session),
                                                    rp_session_get_selection(self->session));
  g_autofree char *title = missing != NULL ? g_strdup_printf(_("Find “%s”"), missing) : NULL;

  if (missing != NULL && relink_near_match(self, missing))
    return;
  if (missing != NULL)
    ask(self, (RpFileRequest){ title, .accept_label = _("_Relink") }, missing, on_file_found);
  else
    rp_session_tell(self->session, _("No file is missing"));
}

static void
update_actions(RpSpriteActions *self)
{
  g_autofree char *name = dup_open_sprite(self);

  g_object_set(g_action_map_lookup_action(G_ACTION_MAP(self), "add-clip"), "enabled", name != NULL,
               NULL);
}

static void
rp_sprite_actions_finalize(GObject *object)
{
  RpSpriteActions *self = RP_SPRITE_ACTIONS(object);

  g_object_unref(self->session);
  g_free(self->subject);
  G_OBJECT_CLASS(rp_sprite_actions_parent_class)->finalize(object);
}

static void
rp_sprite_actions_class_init(RpSpriteActionsClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = rp_sprite_actions_finalize;
}

static void
rp_sprite_actions_init(RpSpriteActions *self)
{
  static const GActionEntry entries[] = {
    { "add-clip", add_clip },
    { "relink", relink },
  };

  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
}

void
rp_sprite_actions_attach(GtkWindow *window, RpSession *session)
{
  g_autoptr(RpSpriteActions) self = g_object_new(RP_TYPE_SPRITE_ACTIONS, NULL);

  self->window = window;
  self->session = g_object_ref(session);
  g_signal_connect_object(session, "selection-changed", G_CALLBACK(update_actions), self,
                          G_CONNECT_SWAPPED);
  update_actions(self);
  rp_art_follower_attach(G_OBJECT(self), session);
  gtk_widget_insert_action_group(GTK_WIDGET(window), "sprites", G_ACTION_GROUP(self));
}
