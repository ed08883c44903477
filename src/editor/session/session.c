#include <glib/gi18n.h>

#include "editor/session/session-private.h"
#include "editor/session/storage.h"

/* A pass over this many takes a few milliseconds. */
#define FEW_COMMANDS 10000

G_DEFINE_FINAL_TYPE(RpSession, rp_session, G_TYPE_OBJECT)

/* Edits */

void
rp_session_announce(RpSession *self, const char *path)
{
  g_autofree char *wanted = g_strdup(path);
  gboolean has_moved;

  if (self->player != NULL)
    rp_player_set_root(self->player, rp_session_get_root(self));
  rp_problem_watch_queue(self->problems, rp_session_get_root(self), self->art);
  has_moved = rp_session_settle_selection(self, wanted);
  g_signal_emit_by_name(self, "changed");
  if (has_moved)
    rp_session_announce_selection(self);
}

void
rp_session_commit(RpSession *self, RpNode *root, const char *label, const char *merge_key)
{
  if (rp_history_commit(self->history, root, label, merge_key, self->selection))
    rp_session_announce(self, self->selection);
}

void
rp_session_commit_selecting(RpSession *self, RpNode *root, const char *label, const char *path)
{
  if (rp_history_commit(self->history, root, label, NULL, self->selection))
    rp_session_announce(self, path);
}

void
rp_session_set(RpSession *self, const char *path, RpNode *value, const char *label,
               const char *merge_key)
{
  rp_session_commit(self, rp_path_replace(rp_session_get_root(self), path, value), label,
                    merge_key);
}

void
rp_session_seal(RpSession *self)
{
  rp_history_seal(self->history);
}

void
rp_session_take_back(RpSession *self)
{
  if (rp_history_take_back(self->history))
    rp_session_announce(self, self->selection);
}

static gboolean
travel(RpSession *self, char *(*step)(RpHistory *history, const char *selection))
{
  g_autofree char *selection = NULL;

  rp_session_finish_editing(self);
  selection = step(self->history, self->selection);
  if (selection != NULL)
    rp_session_announce(self, selection);
  return selection != NULL;
}

gboolean
rp_session_undo(RpSession *self)
{
  return travel(self, rp_history_undo);
}

gboolean
rp_session_redo(RpSession *self)
{
  return travel(self, rp_history_redo);
}

void
rp_session_finish_editing(RpSession *self)
{
  g_signal_emit_by_name(self, "finish-editing");
  rp_session_finish_renaming(self);
  rp_session_seal(self);
}

void
rp_session_tell(RpSession *self, const char *text)
{
  g_signal_emit_by_name(self, "message", text);
}

void
rp_session_run_pass(RpSession *self, GTask *task, GTaskThreadFunc pass)
{
  const RpNode *battles = rp_node_get(rp_session_get_root(self), "battles");
  gsize n_commands = 0;

  for (guint i = 0; i < rp_node_get_length(battles); i++)
    n_commands += rp_node_get_length(rp_node_get(rp_node_get_nth(battles, i), "commands"));
  g_task_set_priority(task, G_PRIORITY_HIGH);
  if (n_commands > FEW_COMMANDS)
    g_task_run_in_thread(task, pass);
  else
    pass(task, g_task_get_source_object(task), g_task_get_task_data(task),
         g_task_get_cancellable(task));
}

/* Where the project lives */

static void
on_art_changed(RpSession *self)
{
  rp_problem_watch_queue(self->problems, rp_session_get_root(self), self->art);
  if (self->player != NULL)
    rp_player_set_art(self->player, self->art);
  g_signal_emit_by_name(self, "art-changed");
}

static void
set_folder(RpSession *self, GFile *folder)
{
  g_autoptr(RpArtLibrary) replaced = self->art;

  if (replaced != NULL)
    g_signal_handlers_disconnect_by_data(replaced, self);
  g_set_object(&self->folder, folder);
  self->art = rp_art_library_new(folder);
  rp_art_library_watch(self->art);
  g_signal_connect_object(self->art, "changed", G_CALLBACK(on_art_changed), self,
                          G_CONNECT_SWAPPED);
  on_art_changed(self);
}

void
rp_session_set_location(RpSession *self, GFile *file, GFile *folder)
{
  g_set_object(&self->file, file);
  if (file != NULL) {
    g_free(self->name);
    self->name = rp_project_get_name(file);
  }
  if (self->folder == NULL || !g_file_equal(self->folder, folder))
    set_folder(self, folder);
  rp_session_queue_state(self);
}

/* Reading */

RpNode *
rp_session_get_root(RpSession *self)
{
  return rp_history_get_root(self->history);
}

GFile *
rp_session_get_file(RpSession *self)
{
  return self->file;
}

GFile *
rp_session_get_folder(RpSession *self)
{
  return self->folder;
}

GFile *
rp_session_get_saved_folder(RpSession *self)
{
  return self->file != NULL ? self->folder : NULL;
}

const char *
rp_session_get_name(RpSession *self)
{
  return self->name != NULL ? self->name : _("Untitled");
}

RpArtLibrary *
rp_session_get_art(RpSession *self)
{
  return self->art;
}

RpPlayer *
rp_session_get_player(RpSession *self)
{
  if (self->player == NULL) {
    self->player = rp_player_new(rp_session_get_root(self));
    rp_player_set_art(self->player, self->art);
    rp_session_select(self, self->selection);
  }
  return self->player;
}

const GPtrArray *
rp_session_get_problems(RpSession *self)
{
  return rp_problem_watch_get_all(self->problems);
}

RpProblem *const *
rp_session_find_problems(RpSession *self, const char *path, guint *n_problems)
{
  return rp_problem_watch_find(self->problems, path, n_problems);
}

const GPtrArray *
rp_session_get_dismissed(RpSession *self)
{
  return rp_problem_watch_get_dismissed(self->problems);
}

gboolean
rp_session_is_checked(RpSession *self)
{
  return !rp_problem_watch_is_busy(self->problems);
}

RpNode *
rp_session_get_saved_root(RpSession *self)
{
  return rp_history_get_saved(self->history);
}

gboolean
rp_session_is_modified(RpSession *self)
{
  return rp_history_is_modified(self->history);
}

const char *
rp_session_get_undo_label(RpSession *self)
{
  return rp_history_get_undo_label(self->history);
}

const char *
rp_session_get_redo_label(RpSession *self)
{
  return rp_history_get_redo_label(self->history);
}

/* The object */

RpSession *
rp_session_new(RpNode *root, GFile *file, GFile *folder)
{
  RpSession *self = g_object_new(RP_TYPE_SESSION, NULL);
  const char *first_battle = rp_node_get_key(rp_node_get(root, "battles"), 0);
  g_autofree char *first_path = rp_path_join("/battles", first_battle, NULL);
  const char *remembered;

  self->history = rp_history_new(root, RP_HISTORY_DEFAULT_BYTES);
  self->state = rp_project_state_load(file);
  rp_session_set_location(self, file, folder);
  remembered = rp_session_get_state(self, "selection");
  rp_session_settle_selection(self, remembered != NULL ? remembered : first_path);
  return self;
}

static void
rp_session_finalize(GObject *object)
{
  RpSession *self = RP_SESSION(object);

  rp_session_flush_state(self);
  rp_problem_watch_cancel(self->problems);
  g_object_unref(self->problems);
  g_clear_object(&self->player);
  g_object_unref(self->art);
  g_clear_object(&self->file);
  g_object_unref(self->folder);
  g_clear_pointer(&self->rows, gtk_bitset_unref);
  g_key_file_unref(self->state);
  rp_history_free(self->history);
  g_free(self->name);
  g_free(self->etag);
  g_free(self->selection);
  g_free(self->rows_path);
  G_OBJECT_CLASS(rp_session_parent_class)->finalize(object);
}

static void
rp_session_class_init(RpSessionClass *klass)
{
  static const char *const plain_signals[] = {
    "changed", "selection-changed", "problems-changed", "art-changed", "saved", "finish-editing",
  };

  G_OBJECT_CLASS(klass)->finalize = rp_session_finalize;
  for (guint i = 0; i < G_N_ELEMENTS(plain_signals); i++)
    g_signal_new(plain_signals[i], RP_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
  g_signal_new("message", RP_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_STRING);
}

static void
on_problems_changed(RpSession *self)
{
  g_signal_emit_by_name(self, "problems-changed");
}

static void
rp_session_init(RpSession *self)
{
  self->problems = rp_problem_watch_new();
  g_signal_connect_object(self->problems, "changed", G_CALLBACK(on_problems_changed), self,
                          G_CONNECT_SWAPPED);
}
