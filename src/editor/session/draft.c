#include "editor/session/draft.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "editor/session/session-private.h"
#include "editor/session/state-file.h"
#include "editor/session/storage.h"
#include "model/document/document.h"
#include "model/io/lock.h"

/* A draft is an ordinary project after one line of comment, which says where it belongs: its name,
 * the URI of its folder, and the URI and version of its file. */
#define HEADER_PREFIX "// "
#define HEADER_TYPE "(ssmsms)"

struct _RpDraft {
  GObject parent_instance;
  char *path;
  char *next_path; /* where each version is written first */
  RpLock *lock;
  GVariant *header;   /* of an abandoned draft */
  RpSession *session; /* NULL while abandoned, and once discarded */
  guint timeout;
  gboolean is_writing;
  gboolean has_failed;
  /* Held by the worker while it publishes, so that a deleted draft cannot come back. */
  GMutex mutex;
  guint generation; /* counts deletions */
};

G_DEFINE_FINAL_TYPE(RpDraft, rp_draft, G_TYPE_OBJECT)

typedef struct {
  RpDraft *draft;
  RpNode *root;
  char *header;
  guint generation;
} Snapshot;

static RpDraft *
new_named(const char *name)
{
  RpDraft *self = g_object_new(RP_TYPE_DRAFT, NULL);
  g_autofree char *folder = rp_state_get_path("drafts");

  self->path = g_build_filename(folder, name, NULL);
  self->next_path = g_strconcat(self->path, ".next", NULL);
  return self;
}

static gboolean
take_lock(RpDraft *self)
{
  g_autofree char *path = g_strconcat(self->path, ".lock", NULL);

  if (self->lock == NULL)
    self->lock = rp_lock_try(path);
  return self->lock != NULL;
}

static void
delete_files(RpDraft *self)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->mutex);

  g_clear_handle_id(&self->timeout, g_source_remove);
  self->generation++;
  if (self->lock == NULL)
    return;
  g_unlink(self->path);
  g_unlink(self->next_path);
  rp_lock_free(g_steal_pointer(&self->lock), TRUE);
}

/* Writing */

static void
snapshot_free(Snapshot *snapshot)
{
  rp_node_unref(snapshot->root);
  g_free(snapshot->header);
  g_free(snapshot);
}

/* Puts what has just been written in the draft's place, unless that has been deleted meanwhile. */
static gboolean
publish(const Snapshot *snapshot, GError **error)
{
  RpDraft *self = snapshot->draft;
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->mutex);
  g_autoptr(GFile) written = g_file_new_for_path(self->next_path);
  g_autoptr(GFile) file = g_file_new_for_path(self->path);

  if (snapshot->generation == self->generation)
    return g_file_move(written, file, G_FILE_COPY_OVERWRITE, NULL, NULL, NULL, error);
  g_unlink(self->next_path);
  return TRUE;
}

static gboolean
write_snapshot(const Snapshot *snapshot, GError **error)
{
  g_autoptr(GBytes) bytes = rp_document_to_bytes(snapshot->root);
  g_autoptr(GString) text = g_string_new(NULL);

  g_string_printf(text, HEADER_PREFIX "%s\n", snapshot->header);
  g_string_append_len(text, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
  return g_file_set_contents_full(snapshot->draft->next_path, text->str, (gssize)text->len,
                                  G_FILE_SET_CONTENTS_DURABLE, 0600, error) &&
         publish(snapshot, error);
}

static void
write_in_thread(GTask *task, gpointer source, gpointer snapshot, GCancellable *cancellable)
{
  GError *error = NULL;

  if (write_snapshot(snapshot, &error))
    g_task_return_boolean(task, TRUE);
  else
    g_task_return_error(task, error);
}

static void
on_written(GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr(RpDraft) self = user_data;
  g_autoptr(GError) error = NULL;

  self->is_writing = FALSE;
  if (!g_task_propagate_boolean(G_TASK(result), &error) && !self->has_failed &&
      self->session != NULL) {
    g_autofree char *text =
        g_strdup_printf(_("Cannot keep a recovery copy, so save often. %s"), error->message);

    rp_session_tell(self->session, text);
  }
  self->has_failed = error != NULL;
}

static char *
print_header(RpSession *session)
{
  g_autofree char *folder = g_file_get_uri(session->folder);
  g_autofree char *file = session->file != NULL ? g_file_get_uri(session->file) : NULL;
  g_autoptr(GVariant) header = g_variant_ref_sink(
      g_variant_new(HEADER_TYPE, rp_session_get_name(session), folder, file, session->etag));

  return g_variant_print(header, FALSE);
}

static gboolean
on_due(gpointer user_data)
{
  RpDraft *self = user_data;
  g_autoptr(GTask) task = NULL;
  Snapshot *snapshot;

  if (self->is_writing)
    return G_SOURCE_CONTINUE;
  self->timeout = 0;
  self->is_writing = TRUE;
  take_lock(self);
  snapshot = g_new(Snapshot, 1);
  *snapshot = (Snapshot){ self, rp_node_ref(rp_session_get_root(self->session)),
                          print_header(self->session), self->generation };
  task = g_task_new(NULL, NULL, on_written, g_object_ref(self));
  g_task_set_task_data(task, snapshot, (GDestroyNotify)snapshot_free);
  g_task_run_in_thread(task, write_in_thread);
  return G_SOURCE_REMOVE;
}

static void
on_session_changed(RpDraft *self)
{
  if (!rp_session_is_modified(self->session))
    delete_files(self);
  else if (self->timeout == 0)
    self->timeout = g_timeout_add(RP_DRAFT_DELAY_MS, on_due, self);
}

static void
follow(RpDraft *self, RpSession *session)
{
  self->session = g_object_ref(session);
  g_signal_connect_object(session, "changed", G_CALLBACK(on_session_changed), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "saved", G_CALLBACK(on_session_changed), self,
                          G_CONNECT_SWAPPED);
  on_session_changed(self);
}

RpDraft *
rp_draft_new(RpSession *session)
{
  g_autofree char *id = g_uuid_string_random();
  g_autofree char *name = g_strconcat(id, RP_PROJECT_SUFFIX, NULL);
  RpDraft *self = new_named(name);

  follow(self, session);
  return self;
}

void
rp_draft_discard(RpDraft *self)
{
  if (self->session != NULL)
    g_signal_handlers_disconnect_by_data(self->session, self);
  g_clear_object(&self->session);
  delete_files(self);
}

/* Recovering */

static GVariant *
read_header(const char *path)
{
  g_autoptr(GIOChannel) channel = g_io_channel_new_file(path, "r", NULL);
  g_autofree char *line = NULL;

  if (channel == NULL ||
      g_io_channel_read_line(channel, &line, NULL, NULL, NULL) != G_IO_STATUS_NORMAL ||
      !g_str_has_prefix(line, HEADER_PREFIX))
    return NULL;
  return g_variant_parse(G_VARIANT_TYPE(HEADER_TYPE), line + strlen(HEADER_PREFIX), NULL, NULL,
                         NULL);
}

RpDraft *
rp_draft_claim_abandoned(void)
{
  g_autofree char *path = rp_state_get_path("drafts");
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
  const char *name;

  while (folder != NULL && (name = g_dir_read_name(folder)) != NULL) {
    g_autoptr(RpDraft) self = new_named(name);

    if (g_str_has_suffix(name, RP_PROJECT_SUFFIX) && take_lock(self))
      self->header = read_header(self->path);
    if (self->header != NULL)
      return g_steal_pointer(&self);
  }
  return NULL;
}

const char *
rp_draft_get_name(RpDraft *self)
{
  const char *name;

  g_variant_get_child(self->header, 0, "&s", &name);
  return name;
}

static RpSession *
restore_session(GVariant *header, RpNode *root)
{
  const char *name, *folder_uri, *file_uri, *etag;
  g_autoptr(GFile) folder = NULL;
  g_autoptr(GFile) file = NULL;
  RpSession *session;

  g_variant_get(header, "(&s&sm&sm&s)", &name, &folder_uri, &file_uri, &etag);
  folder = g_file_new_for_uri(folder_uri);
  file = file_uri != NULL ? g_file_new_for_uri(file_uri) : NULL;
  session = rp_session_new(root, file, folder);
  if (file == NULL)
    session->name = g_strdup(name);
  session->etag = g_strdup(etag);
  rp_history_set_saved(session->history, NULL);
  return session;
}

static void
on_draft_read(GObject *file, GAsyncResult *result, gpointer user_data)
{
  g_autoptr(GTask) task = user_data;
  RpDraft *self = g_task_get_source_object(task);
  GError *error = NULL;
  g_autoptr(RpFileVersion) version = rp_file_version_read_finish(result, &error);
  RpSession *session;

  if (version == NULL) {
    g_task_return_error(task, error);
    return;
  }
  session = restore_session(self->header, version->root);
  follow(self, session);
  g_task_return_pointer(task, session, g_object_unref);
}

void
rp_draft_recover_async(RpDraft *self, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr(GFile) file = g_file_new_for_path(self->path);

  rp_file_version_read_async(file, NULL, on_draft_read,
                             g_task_new(self, NULL, callback, user_data));
}

RpSession *
rp_draft_recover_finish(RpDraft *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer(G_TASK(result), error);
}

static void
rp_draft_finalize(GObject *object)
{
  RpDraft *self = RP_DRAFT(object);

  g_clear_handle_id(&self->timeout, g_source_remove);
  if (self->lock != NULL)
    rp_lock_free(self->lock, FALSE);
  g_clear_object(&self->session);
  g_clear_pointer(&self->header, g_variant_unref);
  g_mutex_clear(&self->mutex);
  g_free(self->path);
  g_free(self->next_path);
  G_OBJECT_CLASS(rp_draft_parent_class)->finalize(object);
}

static void
rp_draft_class_init(RpDraftClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = rp_draft_finalize;
}

static void
rp_draft_init(RpDraft *self)
{
  g_mutex_init(&self->mutex);
}
