#include "editor/sheets/sheet-trial.h"

#include "import/sheets/reading.h"
#include "model/editing/edits.h"

typedef struct {
  RpSheetTrial trial;
  RpSheetTried on_tried;
  const char *battle; /* the one on the stage, interned */
} Job;

static void
free_job(gpointer data)
{
  RpSheetTrial *trial = data;

  g_object_unref(trial->file);
  rp_node_unref(trial->spreadsheet);
  g_clear_pointer(&trial->book, rp_workbook_unref);
  g_free(trial->etag);
  rp_node_unref(trial->root);
  g_clear_pointer(&trial->update, rp_sheet_update_free);
  g_clear_error(&trial->error);
  g_free(data);
}

static void
try_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  RpSheetTrial *trial = data;
  g_autofree char *name = rp_input_get_name(trial->file);

  if (trial->book == NULL)
    trial->book = rp_workbook_load(trial->file, rp_node_get_text(trial->spreadsheet, "encoding"),
                                   &trial->etag, cancellable, &trial->error);
  if (trial->book != NULL && trial->guesses)
    rp_record_put(&trial->spreadsheet, "sheets",
                  rp_mapping_complete_all(&(RpMappingClues){ trial->book, trial->root, name, TRUE,
                                                             ((Job *)data)->battle },
                                          rp_node_get(trial->spreadsheet, "sheets")));
  if (trial->book != NULL)
    trial->update = rp_sheet_update_new(trial->root, trial->book,
                                        rp_node_get(trial->spreadsheet, "sheets"), &trial->error);
  g_task_return_boolean(task, TRUE);
}

static void
on_done(GObject *source, GAsyncResult *result, gpointer user_data)
{
  const Job *job = g_task_get_task_data(G_TASK(result));

  if (g_task_propagate_boolean(G_TASK(result), NULL))
    job->on_tried(user_data, &job->trial);
}

void
rp_sheet_trial_start(const RpSheetTrial *given, RpSession *session, GCancellable **running,
                     RpSheetTried on_tried, gpointer user_data)
{
  const Job job = { { g_object_ref(given->file), rp_node_ref(given->spreadsheet), given->guesses,
                      given->book != NULL ? rp_workbook_ref(given->book) : NULL,
                      .root = rp_node_ref(rp_session_get_root(session)) },
                    on_tried,
                    g_intern_string(rp_player_get_battle(rp_session_get_player(session))) };
  g_autoptr(GTask) task = NULL;

  g_cancellable_cancel(*running);
  g_clear_object(running);
  *running = g_cancellable_new();
  task = g_task_new(NULL, *running, on_done, user_data);
  g_task_set_task_data(task, g_memdup2(&job, sizeof job), free_job);
  g_task_run_in_thread(task, try_in_thread);
}
