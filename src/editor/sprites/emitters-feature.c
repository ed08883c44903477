/* What importing particle emitters adds to a window: an action, and files that it takes by drop. */
#include <glib/gi18n.h>

#include "editor/pane.h"
#include "editor/widgets/dialogs.h"
#include "import/emitters/emitters.h"
#include "model/io/input.h"

/* A dialog has no room for more. */
#define MAX_WARNINGS_SHOWN 12

#define RP_TYPE_EMITTER_ACTIONS (rp_emitter_actions_get_type())
G_DECLARE_FINAL_TYPE(RpEmitterActions, rp_emitter_actions, RP, EMITTER_ACTIONS, GSimpleActionGroup)

struct _RpEmitterActions {
  GSimpleActionGroup parent_instance;
  GtkWindow *window; /* which owns this */
  RpSession *session;
};

G_DEFINE_FINAL_TYPE(RpEmitterActions, rp_emitter_actions, G_TYPE_SIMPLE_ACTION_GROUP)

/* Emitters being read on a worker. */
typedef struct {
  GtkWindow *window; /* weak */
  RpSession *session;
  GFile *folder;
  gboolean has_file;
  GPtrArray *files;
  GPtrArray *others; /* files that were dropped along with them */
} Job;

static void
free_job(Job *job)
{
  g_clear_weak_pointer(&job->window);
  g_object_unref(job->session);
  g_object_unref(job->folder);
  g_ptr_array_unref(job->files);
  g_ptr_array_unref(job->others);
  g_free(job);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Job, free_job)

static Job *
new_job(GtkWindow *window, RpSession *session)
{
  Job *job = g_new(Job, 1);

  *job = (Job){ .session = g_object_ref(session),
                .folder = g_object_ref(rp_session_get_folder(session)),
                .has_file = rp_session_get_file(session) != NULL,
                .files = g_ptr_array_new_with_free_func(g_object_unref),
                .others = g_ptr_array_new_with_free_func(g_object_unref) };
  g_set_weak_pointer(&job->window, window);
  return job;
}

static void
read_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  GError *error = NULL;
  RpEmitterImport *import = rp_emitter_import_read(job->files, job->folder, job->has_file, &error);

  if (import != NULL)
    g_task_return_pointer(task, import, (GDestroyNotify)rp_emitter_import_free);
  else
    g_task_return_error(task, error);
}

static void
warn_of_others(const Job *job, RpEmitterImport *import)
{
  for (guint i = 0; i < job->others->len; i++) {
    g_autofree char *name = rp_input_get_name(job->others->pdata[i]);

    if (!g_ptr_array_find_with_equal_func(import->textures, job->others->pdata[i],
                                          (GEqualFunc)g_file_equal, NULL))
      g_ptr_array_add(import->warnings,
                      g_strdup_printf(_("%s: It is not an emitter. Drop it by itself."), name));
  }
}

static void
show_warnings(GtkWindow *window, const GPtrArray *warnings)
{
  g_autoptr(GString) text = g_string_new(warnings->pdata[0]);
  int n_hidden = (int)warnings->len - MAX_WARNINGS_SHOWN;

  for (guint i = 1; i < MIN(warnings->len, MAX_WARNINGS_SHOWN); i++)
    g_string_append_printf(text, "\n\n%s", (const char *)warnings->pdata[i]);
  if (n_hidden > 0) {
    g_string_append(text, "\n\n");
    g_string_append_printf(
        text, ngettext("There is %d more warning.", "There are %d more warnings.", n_hidden),
        n_hidden);
  }
  rp_dialog_show_error(GTK_WIDGET(window), _("Not Everything Could Be Kept"), text->str);
}

static void
on_read(GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr(Job) job = user_data;
  g_autoptr(GError) error = NULL;
  g_autoptr(RpEmitterImport) import = g_task_propagate_pointer(G_TASK(result), &error);
  g_auto(GStrv) names = NULL;
  g_autofree char *path = NULL;
  RpNode *root;

  if (job->window == NULL)
    return;
  if (import == NULL) {
    rp_dialog_show_error(GTK_WIDGET(job->window), _("Could Not Import the Emitter"),
                         error->message);
    return;
  }
  root = rp_emitter_import_add(import, rp_session_get_root(job->session), NULL, &names);
  path = rp_path_join("/emitters", names[0], NULL);
  rp_session_commit_selecting(job->session, root, _("Import Emitter"), path);
  warn_of_others(job, import);
  if (import->warnings->len > 0)
    show_warnings(job->window, import->warnings);
}

static void
start(Job *job)
{
  g_autoptr(GTask) task = g_task_new(NULL, NULL, on_read, job);

  g_task_set_task_data(task, job, NULL);
  g_task_run_in_thread(task, read_in_thread);
}

static void
on_file_chosen(GFile *file, gpointer owner)
{
  RpEmitterActions *self = owner;
  Job *job = new_job(self->window, self->session);

  g_ptr_array_add(job->files, g_object_ref(file));
  start(job);
}

static void
import_file(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  RpEmitterActions *self = user_data;
  RpFileRequest request = { _("Import Emitter"),
                            .folder = rp_session_get_saved_folder(self->session),
                            .filter_name = _("cocos2d and Starling Emitters"),
                            .suffixes = "plist pex xml" };

  rp_dialog_choose_file(GTK_WIDGET(self->window), &request, on_file_chosen, self);
}

static void
rp_emitter_actions_finalize(GObject *object)
{
  g_object_unref(RP_EMITTER_ACTIONS(object)->session);
  G_OBJECT_CLASS(rp_emitter_actions_parent_class)->finalize(object);
}

static void
rp_emitter_actions_class_init(RpEmitterActionsClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = rp_emitter_actions_finalize;
}

static void
rp_emitter_actions_init(RpEmitterActions *self)
{
  static const GActionEntry entries[] = { { "import", import_file } };

  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
}

static void
attach(GtkWindow *window, RpSession *session)
{
  g_autoptr(RpEmitterActions) self = g_object_new(RP_TYPE_EMITTER_ACTIONS, NULL);

  self->window = window;
  self->session = g_object_ref(session);
  gtk_widget_insert_action_group(GTK_WIDGET(window), "emitters", G_ACTION_GROUP(self));
}

static gboolean
drop(GtkWindow *window, RpSession *session, GSList *files)
{
  g_autoptr(Job) job = new_job(window, session);

  for (GSList *file = files; file != NULL; file = file->next) {
    if (!rp_emitter_import_find(file->data, job->files))
      g_ptr_array_add(job->others, g_object_ref(file->data));
  }
  if (job->files->len == 0)
    return FALSE;
  start(g_steal_pointer(&job));
  return TRUE;
}

const RpFeature rp_emitters_feature = { N_("Emitters"), .attach = attach, .drop = drop };
