#include "editor/export/export-task.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "editor/editor.h"
#include "editor/widgets/dialogs.h"
#include "export/game/cache.h"
#include "export/preflight/preflight.h"

#define POLL_MS 100
/* An export that ends within these times never shows the dialog. */
#define PATIENCE_MS 500
#define UNASKED_PATIENCE_MS 8000
#define PROGRESS_STEPS 1000

typedef struct {
  RpExportRequest request;
  char *battle;
  int progress; /* atomic, up to PROGRESS_STEPS */
  /* The rest belong to the main thread. */
  GtkWindow *dialog;
  GtkProgressBar *bar;
  GApplication *application; /* held, so that closing the window does not cut the export short */
  guint poll;
  int waited_ms;
  GObject *source; /* not the task's, whose last reference the worker might drop */
  GAsyncReadyCallback callback;
} Work;

static void
work_free(Work *work)
{
  if (work->application != NULL)
    g_application_release(work->application);
  g_clear_object(&work->application);
  rp_node_unref(work->request.job.root);
  g_object_unref(work->request.job.art);
  g_object_unref(work->request.job.cancellable);
  rp_node_unref(work->request.origin.project);
  g_clear_object(&work->request.origin.project_file);
  g_clear_object(&work->request.origin.commands_file);
  g_object_unref(work->request.target);
  g_object_unref(work->source);
  g_free(work->battle);
  g_free(work);
}

gboolean
rp_export_require_no_errors(const GPtrArray *problems, GError **error)
{
  guint count = rp_problems_count(problems, RP_SEVERITY_ERROR);

  for (guint i = 0; i < problems->len; i++) {
    const RpProblem *problem = problems->pdata[i];

    if (problem->severity == RP_SEVERITY_ERROR) {
      g_set_error(error, RP_EXPORT_ERROR, RP_EXPORT_ERROR_PROBLEMS,
                  ngettext("The project has %u error to fix first:\n\n%s",
                           "The project has %u errors to fix first, such as:\n\n%s", count),
                  count, problem->message);
      return FALSE;
    }
  }
  return TRUE;
}

static gboolean
check_project(const RpExportJob *job, GError **error)
{
  g_autoptr(GPtrArray) problems =
      rp_preflight_check_with_memo(job->root, job->art, job->memo, job->cancellable);

  return !g_cancellable_set_error_if_cancelled(job->cancellable, error) &&
         rp_export_require_no_errors(problems, error);
}

static gboolean
run(const RpExportRequest *request, const RpExportJob *job, GError **error)
{
  return (!request->checked || check_project(job, error)) &&
         rp_export_run(request->write, job, &request->origin, request->target, error);
}

/* The window's own library may not have caught up with a file that has just been saved. */
static gboolean
run_with_memo(const RpExportRequest *request, GError **error)
{
  RpExportJob job = request->job;
  GFile *folder = rp_art_library_get_folder(job.art);
  g_autoptr(RpArtLibrary) art = rp_art_library_new(folder);
  g_autoptr(RpMemo) memo = rp_export_cache_open(job.root, folder, request->target);

  job.art = art;
  job.memo = memo;
  return run(request, &job, error);
}

static void
export_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const RpExportRequest *request = &((Work *)data)->request;
  GError *error = NULL;

  if (request->write == rp_export_game ? run_with_memo(request, &error)
                                       : run(request, &request->job, &error))
    g_task_return_boolean(task, TRUE);
  else
    g_task_return_error(task, error);
}

static void
note_progress(double fraction, gpointer work)
{
  g_atomic_int_set(&((Work *)work)->progress, (int)(fraction * PROGRESS_STEPS));
}

static gboolean
show_progress(gpointer data)
{
  Work *work = data;

  work->waited_ms += POLL_MS;
  if (work->waited_ms >= (work->request.unasked ? UNASKED_PATIENCE_MS : PATIENCE_MS) &&
      work->dialog != NULL && !g_cancellable_is_cancelled(work->request.job.cancellable)) {
    gtk_progress_bar_set_fraction(work->bar,
                                  (double)g_atomic_int_get(&work->progress) / PROGRESS_STEPS);
    gtk_widget_set_visible(GTK_WIDGET(work->dialog), TRUE);
  }
  return G_SOURCE_CONTINUE;
}

static void
forget_dialog(Work *work)
{
  work->dialog = NULL;
}

static void
build_dialog(Work *work, GtkWindow *window)
{
  g_autoptr(GtkBuilder) builder =
      gtk_builder_new_from_resource(RP_RESOURCE_PATH "export/progress-dialog.ui");
  g_autofree char *name = g_file_get_parse_name(work->request.target);

  work->dialog = GTK_WINDOW(gtk_builder_get_object(builder, "dialog"));
  work->bar = GTK_PROGRESS_BAR(gtk_builder_get_object(builder, "bar"));
  adw_message_dialog_set_body(ADW_MESSAGE_DIALOG(work->dialog), name);
  rp_dialog_set_parent(work->dialog, window);
  g_signal_connect_swapped(work->dialog, "destroy", G_CALLBACK(forget_dialog), work);
  g_signal_connect_object(work->dialog, "response", G_CALLBACK(g_cancellable_cancel),
                          work->request.job.cancellable, G_CONNECT_SWAPPED);
}

static void
on_finished(GObject *source, GAsyncResult *result, gpointer data)
{
  Work *work = data;

  g_source_remove(work->poll);
  if (work->dialog != NULL) {
    g_signal_handlers_disconnect_by_data(work->dialog, work);
    gtk_window_destroy(work->dialog);
  }
  work->callback(work->source, result, NULL);
  work_free(work);
}

void
rp_export_task_start(const RpExportRequest *request, GtkWindow *window, gpointer source,
                     GAsyncReadyCallback callback)
{
  Work *work = g_new0(Work, 1);
  RpExportJob *job = &work->request.job;
  g_autoptr(GTask) task = g_task_new(NULL, NULL, on_finished, work);

  work->request = *request;
  work->request.origin = (RpExportOrigin){ rp_node_ref(request->origin.project) };
  g_set_object(&work->request.origin.project_file, request->origin.project_file);
  g_set_object(&work->request.origin.commands_file, request->origin.commands_file);
  work->source = g_object_ref(source);
  work->callback = callback;
  g_object_ref(request->target);
  g_object_ref(job->art);
  rp_node_ref(job->root);
  job->playback.battle = work->battle = g_strdup(job->playback.battle);
  job->cancellable = g_cancellable_new();
  job->on_progress = note_progress;
  job->user_data = work;
  if (g_set_object(&work->application, G_APPLICATION(gtk_window_get_application(window))))
    g_application_hold(work->application);

  build_dialog(work, window);
  work->poll = g_timeout_add(POLL_MS, show_progress, work);
  g_task_set_task_data(task, work, NULL);
  g_task_run_in_thread(task, export_in_thread);
}

GFile *
rp_export_task_finish(GAsyncResult *result, GError **error)
{
  Work *work = g_task_get_task_data(G_TASK(result));

  return g_task_propagate_boolean(G_TASK(result), error) ? work->request.target : NULL;
}
