#include "editor/session/file-watch.h"

#include <glib/gi18n.h>

#include "editor/session/session-private.h"
#include "editor/session/storage.h"
#include "model/io/input.h"
#include "model/io/links.h"

/* Programs often write a file in several strokes. */
#define QUIET_MS 150

struct _RpFileWatch {
  GObject parent_instance;
  RpSession *session;
  GFile *file;
  GHashTable *monitors; /* by path: of the file, and of each link on the way to it */
  guint timeout;
  GCancellable *reading;
  RpFileVersion *theirs;
  char *fault;
  RpNode *last_shared; /* while there are findings, what the file held before them */
};

G_DEFINE_FINAL_TYPE(RpFileWatch, rp_file_watch, G_TYPE_OBJECT)

static guint changed_signal;

static void look_soon(RpFileWatch *self);

static gboolean
has_findings(RpFileWatch *self)
{
  return self->theirs != NULL || self->fault != NULL;
}

/* A session is modified when its file does not hold it, whichever of the two has changed. */
static void
set_file_contents(RpFileWatch *self, RpNode *root)
{
  gboolean was_modified = rp_session_is_modified(self->session);

  rp_history_set_saved(self->session->history, root);
  if (rp_session_is_modified(self->session) != was_modified)
    rp_session_announce(self->session, self->session->selection);
}

/* Takes both @theirs and @fault. */
static void
set_findings(RpFileWatch *self, RpFileVersion *theirs, char *fault)
{
  if (!has_findings(self))
    self->last_shared = rp_node_ref(rp_history_get_saved(self->session->history));
  g_clear_pointer(&self->theirs, rp_file_version_free);
  g_free(self->fault);
  self->theirs = theirs;
  self->fault = fault;
  if (has_findings(self))
    set_file_contents(self, theirs != NULL ? theirs->root : NULL);
  else
    g_clear_pointer(&self->last_shared, rp_node_unref);
  g_signal_emit(self, changed_signal, 0);
}

static gboolean
has_own_changes(RpFileWatch *self)
{
  return has_findings(self) ? !rp_node_equal(rp_session_get_root(self->session), self->last_shared)
                            : rp_session_is_modified(self->session);
}

static void
adopt(RpFileWatch *self, const RpFileVersion *version)
{
  RpSession *session = self->session;
  gboolean differs = rp_history_commit(session->history, rp_node_ref(version->root), _("Reload"),
                                       NULL, session->selection);

  g_free(session->etag);
  session->etag = g_strdup(version->etag);
  rp_history_set_saved(session->history, rp_session_get_root(session));
  rp_session_announce(session, session->selection);
  if (differs)
    rp_session_tell(session, _("Reloaded the project, which another program changed"));
}

static void
on_read(GObject *file, GAsyncResult *result, gpointer user_data)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(RpFileVersion) version = rp_file_version_read_finish(result, &error);
  RpFileWatch *self = user_data;

  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (version == NULL) {
    set_findings(self, NULL, g_strdup(error->message));
    return;
  }
  rp_session_finish_editing(self->session);
  if (has_own_changes(self) && !rp_node_equal(version->root, rp_session_get_root(self->session))) {
    set_findings(self, g_steal_pointer(&version), NULL);
    return;
  }
  adopt(self, version);
  set_findings(self, NULL, NULL);
}

static void
stop_reading(RpFileWatch *self)
{
  g_clear_handle_id(&self->timeout, g_source_remove);
  g_cancellable_cancel(self->reading);
  g_clear_object(&self->reading);
}

static void
compare_in_thread(GTask *task, gpointer file, gpointer etag, GCancellable *cancellable)
{
  g_task_return_boolean(task, rp_input_has_version(file, etag, cancellable));
}

static void
on_compared(GObject *file, GAsyncResult *result, gpointer user_data)
{
  g_autoptr(GError) cancelled = NULL;
  gboolean is_own_version = g_task_propagate_boolean(G_TASK(result), &cancelled);
  RpFileWatch *self = user_data;

  if (cancelled != NULL)
    return;
  /* A save that has begun since may be what was read. */
  if (!g_queue_is_empty(&self->session->saving)) {
    look_soon(self);
  } else if (!is_own_version) {
    rp_file_version_read_async(self->file, self->reading, on_read, self);
  } else if (has_findings(self)) {
    set_file_contents(self, self->last_shared);
    set_findings(self, NULL, NULL);
  }
}

static void
monitor(RpFileWatch *self, const char *path)
{
  g_autoptr(GFile) file = g_file_new_for_path(path);
  GFileMonitor *added = g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL);

  if (added == NULL)
    return;
  g_signal_connect_object(added, "changed", G_CALLBACK(look_soon), self, G_CONNECT_SWAPPED);
  g_hash_table_insert(self->monitors, g_strdup(path), added);
}

/* A link may have come to lead elsewhere, so this precedes each look. */
static void
monitor_links(RpFileWatch *self)
{
  const char *path = g_file_peek_path(self->file);
  g_auto(GStrv) places = path != NULL ? rp_links_trace(path) : NULL;

  for (char **place = places; place != NULL && *place != NULL; place++) {
    if (!g_hash_table_contains(self->monitors, *place))
      monitor(self, *place);
  }
}

static gboolean
on_quiet(gpointer user_data)
{
  RpFileWatch *self = user_data;
  g_autoptr(GTask) task = NULL;

  if (!g_queue_is_empty(&self->session->saving))
    return G_SOURCE_CONTINUE;
  self->timeout = 0;
  monitor_links(self);
  self->reading = g_cancellable_new();
  task = g_task_new(self->file, self->reading, on_compared, self);
  g_task_set_task_data(task, g_strdup(self->session->etag), g_free);
  g_task_run_in_thread(task, compare_in_thread);
  return G_SOURCE_REMOVE;
}

static void
look_soon(RpFileWatch *self)
{
  stop_reading(self);
  self->timeout = g_timeout_add(QUIET_MS, on_quiet, self);
}

static void
watch_file(RpFileWatch *self)
{
  GFile *file = rp_session_get_file(self->session);

  if (file == NULL || !g_set_object(&self->file, file))
    return;
  g_hash_table_remove_all(self->monitors);
  monitor_links(self);
}

static void
on_saved(RpFileWatch *self)
{
  set_findings(self, NULL, NULL);
  watch_file(self);
  look_soon(self);
}

RpFileWatch *
rp_file_watch_new(RpSession *session)
{
  RpFileWatch *self = g_object_new(RP_TYPE_FILE_WATCH, NULL);

  self->session = g_object_ref(session);
  g_signal_connect_object(session, "saved", G_CALLBACK(on_saved), self, G_CONNECT_SWAPPED);
  watch_file(self);
  /* The file may have changed since it was read, or since a recovered draft was written. */
  if (session->etag != NULL)
    look_soon(self);
  return self;
}

gboolean
rp_file_watch_has_conflict(RpFileWatch *self)
{
  return self->theirs != NULL;
}

const char *
rp_file_watch_get_fault(RpFileWatch *self)
{
  return self->fault;
}

void
rp_file_watch_reload(RpFileWatch *self)
{
  g_return_if_fail(self->theirs != NULL);

  rp_session_finish_editing(self->session);
  adopt(self, self->theirs);
  set_findings(self, NULL, NULL);
}

static void
rp_file_watch_finalize(GObject *object)
{
  RpFileWatch *self = RP_FILE_WATCH(object);

  stop_reading(self);
  g_hash_table_unref(self->monitors);
  rp_node_unref(self->last_shared);
  g_clear_object(&self->file);
  g_object_unref(self->session);
  g_clear_pointer(&self->theirs, rp_file_version_free);
  g_free(self->fault);
  G_OBJECT_CLASS(rp_file_watch_parent_class)->finalize(object);
}

static void
rp_file_watch_class_init(RpFileWatchClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = rp_file_watch_finalize;
  changed_signal = g_signal_new("changed", RP_TYPE_FILE_WATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
rp_file_watch_init(RpFileWatch *self)
{
  self->monitors = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
}
