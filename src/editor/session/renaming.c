/* Renaming in a session. It takes a pass over the whole project, for which a large one needs a
 * worker. */
#include <glib/gi18n.h>

#include "editor/session/session-private.h"
#include "model/editing/references.h"

typedef struct {
  char *path;
  char *name;
  RpNode *root; /* that a task works from */
} Renaming;

static Renaming *
renaming_new(const char *path, const char *name, RpNode *root)
{
  Renaming *renaming = g_new(Renaming, 1);

  *renaming = (Renaming){ g_strdup(path), g_strdup(name), rp_node_ref(root) };
  return renaming;
}

static void
renaming_free(gpointer data)
{
  Renaming *renaming = data;

  rp_node_unref(renaming->root);
  g_free(renaming->path);
  g_free(renaming->name);
  g_free(renaming);
}

/* Takes @root, in which the entry at @path has become @name. */
static void
commit(RpSession *self, RpNode *root, const char *path, const char *name)
{
  g_autofree char *parent = rp_path_get_parent(path);
  g_autofree char *trimmed = g_strstrip(g_strdup(name));
  g_autofree char *new_path = rp_path_join(parent, trimmed, NULL);
  g_autofree char *selection = rp_path_is_within(self->selection, path)
                                   ? g_strconcat(new_path, self->selection + strlen(path), NULL)
                                   : g_strdup(self->selection);

  rp_session_commit_selecting(self, root, _("Rename"), selection);
}

gboolean
rp_session_rename(RpSession *self, const char *path, const char *name, GError **error)
{
  RpNode *root = rp_references_rename(rp_session_get_root(self), path, name, error);

  if (root != NULL)
    commit(self, root, path, name);
  return root != NULL;
}

static void
rename_in_task(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Renaming *renaming = data;
  GError *error = NULL;
  RpNode *root = rp_references_rename(renaming->root, renaming->path, renaming->name, &error);

  if (root != NULL)
    g_task_return_pointer(task, root, (GDestroyNotify)rp_node_unref);
  else
    g_task_return_error(task, error);
}

/* Commits the new @root, which it takes, or says why there is none. What has been deleted
 * meanwhile needs no name. */
static void
conclude(RpSession *self, const Renaming *renaming, RpNode *root, const GError *error)
{
  if (root != NULL)
    commit(self, root, renaming->path, renaming->name);
  else if (rp_path_lookup(rp_session_get_root(self), renaming->path) != NULL)
    rp_session_tell(self, error->message);
}

static void
on_renamed(GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr(RpSession) self = user_data;
  const Renaming *renaming = g_task_get_task_data(G_TASK(result));
  g_autoptr(GError) error = NULL;
  g_autoptr(RpNode) root = g_task_propagate_pointer(G_TASK(result), &error);

  if (!g_queue_remove(&self->renamings, renaming))
    return;
  if (renaming->root == rp_session_get_root(self))
    conclude(self, renaming, g_steal_pointer(&root), error);
  else
    rp_session_rename_soon(self, renaming->path, renaming->name);
}

void
rp_session_rename_soon(RpSession *self, const char *path, const char *name)
{
  Renaming *renaming = renaming_new(path, name, rp_session_get_root(self));
  g_autoptr(GTask) task = g_task_new(NULL, NULL, on_renamed, g_object_ref(self));

  g_queue_push_tail(&self->renamings, renaming);
  g_task_set_task_data(task, renaming, renaming_free);
  rp_session_run_pass(self, task, rename_in_task);
}

void
rp_session_finish_renaming(RpSession *self)
{
  const Renaming *renaming;

  while ((renaming = g_queue_pop_head(&self->renamings)) != NULL) {
    g_autoptr(GError) error = NULL;
    RpNode *root =
        rp_references_rename(rp_session_get_root(self), renaming->path, renaming->name, &error);

    conclude(self, renaming, root, error);
  }
}
