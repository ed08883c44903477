#include "editor/sprites/art-follower.h"

#include <glib/gi18n.h>

#include "art/importing/importing.h"
#include "art/outdated.h"
#include "model/editing/edits.h"

#define RP_TYPE_ART_FOLLOWER (rp_art_follower_get_type())
G_DECLARE_FINAL_TYPE(RpArtFollower, rp_art_follower, RP, ART_FOLLOWER, GObject)

struct _RpArtFollower {
  GObject parent_instance;
  RpSession *session;
  GCancellable *cancellable; /* of the pass under way, or NULL */
  /* For each sprite, the timelines that it was last brought up to. Having undone that, the
   * designer is left alone until the art changes again. */
  RpNode *followed;
};

G_DEFINE_FINAL_TYPE(RpArtFollower, rp_art_follower, G_TYPE_OBJECT)

/* The sprite as its art now makes it, or NULL if some of that cannot be read. */
static RpNode *
import_again(RpArtLibrary *art, RpNode *sprite, GCancellable *cancellable)
{
  RpNode *settings = rp_node_get(sprite, "source");
  g_autoptr(GPtrArray) files =
      rp_source_record_list_files(settings, rp_art_library_get_folder(art));
  g_autoptr(RpSource) source = rp_source_load(art, files, cancellable, NULL);

  return source != NULL && source->faults->len == 0
             ? rp_import_make_sprite(art, source, settings, sprite, NULL)
             : NULL;
}

/* Gives a map of those of the @sprites that are outdated, brought up to date. */
static void
update_in_thread(GTask *task, gpointer art, gpointer sprites, GCancellable *cancellable)
{
  RpNode *updated = rp_node_new_map(NULL, 0, FALSE);

  for (guint i = 0; i < rp_node_get_length(sprites) && !g_cancellable_is_cancelled(cancellable);
       i++) {
    RpNode *sprite = rp_node_get_nth(sprites, i);

    if (rp_sprite_find_outdated_file(sprite, art) != NULL)
      rp_record_put(&updated, rp_node_get_key(sprites, i), import_again(art, sprite, cancellable));
  }
  g_task_return_pointer(task, updated, (GDestroyNotify)rp_node_unref);
}

static RpNode *
get_sprites(RpArtFollower *self)
{
  return rp_node_get(rp_session_get_root(self->session), "sprites");
}

static void
commit(RpArtFollower *self, const RpNode *updated)
{
  g_autoptr(RpNode) root = rp_node_ref(rp_session_get_root(self->session));
  g_autofree char *message = NULL;
  const char *name = NULL;
  guint count = 0;

  for (guint i = 0; i < rp_node_get_length(updated); i++) {
    const char *key = rp_node_get_key(updated, i);
    RpNode *timelines = rp_path_lookup(rp_node_get_nth(updated, i), "/source/timelines");
    g_autofree char *path = rp_path_join("/sprites", key, NULL);

    if (timelines != NULL && rp_node_equal(timelines, rp_node_get(self->followed, key)))
      continue;
    rp_record_put(&self->followed, key, rp_node_ref(timelines));
    rp_record_put_at(&root, path, rp_node_ref(rp_node_get_nth(updated, i)));
    name = key;
    count++;
  }
  if (count == 0)
    return;
  message =
      count == 1
          ? g_strdup_printf(_("“%s” has the new frames and tags of its art"), name)
          : g_strdup_printf(ngettext("%u sprite has the new frames and tags of its art",
                                     "%u sprites have the new frames and tags of their art", count),
                            count);
  rp_session_commit(self->session, g_steal_pointer(&root), _("Update Sprites"), NULL);
  rp_session_tell(self->session, message);
}

static void start_pass(RpArtFollower *self);

static void
on_updated(GObject *art, GAsyncResult *result, gpointer user_data)
{
  /* Once the pass is cancelled, this is NULL and the follower may be gone. */
  g_autoptr(RpNode) updated = g_task_propagate_pointer(G_TASK(result), NULL);

  if (rp_node_get_length(updated) == 0)
    return;
  if (g_task_get_task_data(G_TASK(result)) == get_sprites(user_data))
    commit(user_data, updated);
  else
    start_pass(user_data);
}

static void
cancel_pass(RpArtFollower *self)
{
  g_cancellable_cancel(self->cancellable);
  g_clear_object(&self->cancellable);
}

static void
start_pass(RpArtFollower *self)
{
  g_autoptr(GTask) task = NULL;

  cancel_pass(self);
  if (rp_node_get_length(get_sprites(self)) == 0)
    return;
  self->cancellable = g_cancellable_new();
  task = g_task_new(rp_session_get_art(self->session), self->cancellable, on_updated, self);
  g_task_set_task_data(task, rp_node_ref(get_sprites(self)), (GDestroyNotify)rp_node_unref);
  g_task_run_in_thread(task, update_in_thread);
}

static void
rp_art_follower_finalize(GObject *object)
{
  RpArtFollower *self = RP_ART_FOLLOWER(object);

  cancel_pass(self);
  g_object_unref(self->session);
  rp_node_unref(self->followed);
  G_OBJECT_CLASS(rp_art_follower_parent_class)->finalize(object);
}

static void
rp_art_follower_class_init(RpArtFollowerClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = rp_art_follower_finalize;
}

static void
rp_art_follower_init(RpArtFollower *self)
{
  self->followed = rp_node_new_map(NULL, 0, FALSE);
}

void
rp_art_follower_attach(GObject *owner, RpSession *session)
{
  RpArtFollower *self = g_object_new(RP_TYPE_ART_FOLLOWER, NULL);

  self->session = g_object_ref(session);
  g_object_set_data_full(owner, "rp-art-follower", self, g_object_unref);
  g_signal_connect_object(session, "art-changed", G_CALLBACK(start_pass), self, G_CONNECT_SWAPPED);
  start_pass(self);
}
