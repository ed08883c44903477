#include "editor/session/storage.h"

#include <glib/gi18n.h>

#include "editor/session/examples.h"
#include "editor/session/session-private.h"
#include "editor/session/state-file.h"
#include "model/document/document.h"
#include "model/document/files.h"
#include "model/editing/edits.h"
#include "model/io/links.h"

char *
rp_project_get_name(GFile *file)
{
  char *name = rp_input_get_name(file);
  const char *suffix = g_str_has_suffix(name, RP_PROJECT_SUFFIX) ? RP_PROJECT_SUFFIX : ".json";

  if (g_str_has_suffix(name, suffix) && !g_str_equal(name, suffix))
    name[strlen(name) - strlen(suffix)] = '\0';
  return name;
}

RpSession *
rp_session_new_untitled(void)
{
  g_autoptr(RpNode) root = rp_document_new();
  g_autoptr(GFile) home = g_file_new_for_path(g_get_home_dir());
  g_autoptr(GFile) folder = rp_links_resolve(home);

  /* Translators: the tag of your language, such as zh-CN. A new project's texts are taken to be in
   * it. */
  rp_record_put(&root, "language", rp_node_new_text(C_("language tag", "en")));
  return rp_session_new(root, NULL, folder);
}

/* Reading */

void
rp_file_version_free(RpFileVersion *version)
{
  rp_node_unref(version->root);
  g_free(version->etag);
  g_clear_object(&version->folder);
  g_free(version);
}

static void
read_in_thread(GTask *task, gpointer file, gpointer data, GCancellable *cancellable)
{
  g_autoptr(RpFileVersion) version = g_new0(RpFileVersion, 1);
  GError *error = NULL;

  version->root = rp_document_load(file, &version->etag, cancellable, &error);
  if (version->root == NULL) {
    g_task_return_error(task, error);
    return;
  }
  version->folder = rp_files_find_folder(version->root, file);
  g_task_return_pointer(task, g_steal_pointer(&version), (GDestroyNotify)rp_file_version_free);
}

void
rp_file_version_read_async(GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                           gpointer user_data)
{
  g_autoptr(GTask) task = g_task_new(file, cancellable, callback, user_data);

  g_task_run_in_thread(task, read_in_thread);
}

RpFileVersion *
rp_file_version_read_finish(GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer(G_TASK(result), error);
}

static RpSession *
start_session(GFile *file, const RpFileVersion *version, RpOpenMode mode)
{
  RpSession *self =
      rp_session_new(version->root, mode == RP_OPEN_FILE ? file : NULL, version->folder);

  if (mode == RP_OPEN_FILE) {
    self->etag = g_strdup(version->etag);
    rp_state_add_recent(file);
  } else {
    self->name = rp_project_get_name(file);
  }
  return self;
}

static void
on_opened(GObject *file, GAsyncResult *result, gpointer user_data)
{
  g_autoptr(GTask) task = user_data;
  RpOpenMode mode = GPOINTER_TO_INT(g_task_get_task_data(task));
  GError *error = NULL;
  g_autoptr(RpFileVersion) version = rp_file_version_read_finish(result, &error);

  if (version != NULL)
    g_task_return_pointer(task, start_session(G_FILE(file), version, mode), g_object_unref);
  else
    g_task_return_error(task, error);
}

void
rp_session_open_async(GFile *file, RpOpenMode mode, GCancellable *cancellable,
                      GAsyncReadyCallback callback, gpointer user_data)
{
  GTask *task = g_task_new(NULL, cancellable, callback, user_data);

  g_task_set_task_data(task, GINT_TO_POINTER(mode), NULL);
  rp_file_version_read_async(file, cancellable, on_opened, task);
}

RpSession *
rp_session_open_finish(GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer(G_TASK(result), error);
}

/* Writing */

typedef struct {
  GFile *file;
  gboolean overwrite;
  GApplication *application; /* if there is one, it is kept from ending before the save does */
  /* The session as it stood when this save's turn came */
  RpNode *root;
  RpArtLibrary *art;
  GFile *old_file;
  GFile *old_folder;
  char *old_etag;
  gboolean is_example;
  /* From the worker */
  GFile *folder;
  GFile *art_copy;
  char *etag;
} Save;

static void
save_free(Save *save)
{
  if (save->application != NULL)
    g_application_release(save->application);
  g_object_unref(save->file);
  g_clear_object(&save->folder);
  g_clear_object(&save->art);
  g_clear_object(&save->old_file);
  g_clear_object(&save->old_folder);
  g_clear_object(&save->art_copy);
  rp_node_unref(save->root);
  g_free(save->old_etag);
  g_free(save->etag);
  g_free(save);
}

static char *
point_at_copy(const char *name, const RpField *field, const char *path, gpointer user_data)
{
  const Save *save = user_data;
  g_autoptr(GFile) file = g_file_resolve_relative_path(save->folder, name);
  g_autofree char *within = g_file_get_relative_path(save->old_folder, file);
  g_autoptr(GFile) copy =
      within != NULL ? g_file_resolve_relative_path(save->art_copy, within) : NULL;

  return copy != NULL ? rp_files_get_relative_path(save->folder, copy) : NULL;
}

/* Returns @root as it reads in the folder that the Save goes to. */
static RpNode *
relocate(RpNode *root, gpointer user_data)
{
  const Save *save = user_data;
  g_autoptr(RpNode) rebased = NULL;

  if (g_file_equal(save->old_folder, save->folder))
    return rp_node_ref(root);
  rebased = rp_files_rebase(root, save->old_folder, save->folder);
  return save->art_copy != NULL ? rp_files_rewrite(rebased, point_at_copy, user_data)
                                : g_steal_pointer(&rebased);
}

/* A project that goes to another file has its paths start from where that really lies, so that they
 * hold by whatever links it is opened. */
static gboolean
choose_folder(Save *save, GError **error)
{
  g_autoptr(GFile) real = rp_links_resolve(save->file);
  g_autoptr(RpInputSet) inputs = NULL;

  if (save->old_file != NULL && g_file_equal(save->old_file, save->file)) {
    save->folder = g_object_ref(save->old_folder);
    return TRUE;
  }
  save->folder = g_file_get_parent(real);
  if (g_file_query_exists(real, NULL))
    inputs = rp_art_library_list_inputs(save->art, save->root);
  return rp_input_set_check(inputs, g_file_peek_path(real), error);
}

static gboolean
write_project(Save *save, GError **error)
{
  g_autofree char *name = rp_project_get_name(save->file);
  g_autoptr(RpNode) root = NULL;

  if (!choose_folder(save, error))
    return FALSE;
  if (save->is_example && !g_file_equal(save->old_folder, save->folder)) {
    save->art_copy = rp_examples_copy_art(save->old_folder, save->folder, name, error);
    if (save->art_copy == NULL)
      return FALSE;
  }
  root = relocate(save->root, save);
  return rp_document_save(root, save->file, save->old_etag, &save->etag, NULL, error);
}

static void
write_in_thread(GTask *task, gpointer source, gpointer save, GCancellable *cancellable)
{
  GError *error = NULL;

  if (write_project(save, &error))
    g_task_return_boolean(task, TRUE);
  else
    g_task_return_error(task, error);
}

static void
adopt_save(RpSession *self, Save *save)
{
  gboolean has_moved = !g_file_equal(save->old_folder, save->folder);

  /* What is remembered so far is about the old file, too. */
  rp_session_flush_state(self);
  g_free(self->etag);
  self->etag = g_steal_pointer(&save->etag);
  rp_history_set_saved(self->history, save->root);
  if (has_moved)
    rp_history_rewrite(self->history, relocate, save);
  rp_session_set_location(self, save->file, save->folder);
  if (has_moved)
    rp_session_announce(self, self->selection);
  rp_state_add_recent(save->file);
  g_signal_emit_by_name(self, "saved");
}

static void start_next_save(RpSession *self);

static void
on_written(GObject *source, GAsyncResult *result, gpointer user_data)
{
  RpSession *self = user_data;
  g_autoptr(GTask) task = g_queue_peek_head(&self->saving);
  GError *error = NULL;

  if (g_task_propagate_boolean(G_TASK(result), &error))
    adopt_save(self, g_task_get_task_data(task));
  g_queue_pop_head(&self->saving);
  if (!g_queue_is_empty(&self->saving))
    start_next_save(self);
  if (error == NULL)
    g_task_return_boolean(task, TRUE);
  else
    g_task_return_error(task, error);
}

static void
start_next_save(RpSession *self)
{
  Save *save = g_task_get_task_data(g_queue_peek_head(&self->saving));
  /* The queued task keeps the session alive, so that no worker drops its last reference. */
  g_autoptr(GTask) writing = g_task_new(NULL, NULL, on_written, self);

  save->root = rp_node_ref(rp_session_get_root(self));
  save->art = g_object_ref(self->art);
  g_set_object(&save->old_file, self->file);
  save->old_folder = g_object_ref(self->folder);
  save->is_example = self->file == NULL && rp_examples_contain(self->folder);
  if (!save->overwrite && self->file != NULL && g_file_equal(self->file, save->file))
    save->old_etag = g_strdup(self->etag);
  g_task_set_task_data(writing, save, NULL);
  g_task_run_in_thread(writing, write_in_thread);
}

void
rp_session_save_async(RpSession *self, GFile *file, gboolean overwrite,
                      GAsyncReadyCallback callback, gpointer user_data)
{
  GTask *task = g_task_new(self, NULL, callback, user_data);
  Save *save = g_new(Save, 1);

  *save = (Save){ g_object_ref(file), overwrite, g_application_get_default() };
  if (save->application != NULL)
    g_application_hold(save->application);
  g_task_set_task_data(task, save, (GDestroyNotify)save_free);
  rp_session_finish_editing(self);
  g_queue_push_tail(&self->saving, task);
  if (self->saving.length == 1)
    start_next_save(self);
}

gboolean
rp_session_save_finish(RpSession *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean(G_TASK(result), error);
}
