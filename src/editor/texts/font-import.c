#include "editor/texts/font-import.h"

#include <glib/gi18n.h>

#include "editor/widgets/dialogs.h"
#include "model/document/files.h"
#include "model/document/fonts.h"
#include "model/document/name.h"
#include "model/editing/edits.h"
#include "model/fields/types.h"
#include "model/io/input.h"

typedef struct {
  RpSession *session;
  RpArtLibrary *art;
  GPtrArray *files;
  GPtrArray *paths;   /* by which the project refers to those */
  gboolean has_strip; /* the last is an image */
} Job;

static void
job_free(Job *job)
{
  g_object_unref(job->session);
  g_object_unref(job->art);
  g_ptr_array_unref(job->files);
  g_ptr_array_unref(job->paths);
  g_free(job);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Job, job_free)

gboolean
rp_file_is_font(GFile *file)
{
  g_autofree char *name = rp_input_get_name(file);
  g_autofree char *start = NULL;

  if (!g_regex_match_simple("\\.xml$", name, G_REGEX_CASELESS, 0))
    return rp_font_file_has_outlines(name) ||
           g_regex_match_simple("\\.fnt$", name, G_REGEX_CASELESS, 0);
  start = rp_input_peek(file);
  return strstr(start, "<font") != NULL;
}

static void
read_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;

  for (guint i = 0; i < job->files->len; i++) {
    char *path = rp_files_refer(rp_art_library_get_folder(job->art), job->files->pdata[i]);
    g_autoptr(RpSheet) sheet = rp_art_library_get_font(job->art, path, &error);

    g_ptr_array_add(job->paths, path);
    if (sheet == NULL) {
      g_task_return_error(task, error);
      return;
    }
    job->has_strip = sheet->typeface->strip != NULL;
  }
  g_task_return_boolean(task, TRUE);
}

/* Returns the path of the new font. */
static char *
add_font(RpNode **root, const char *file)
{
  g_autofree char *base = g_path_get_basename(file);
  const char *dot = strrchr(base, '.');
  g_autofree char *stem = g_strndup(base, dot != NULL ? (gsize)(dot - base) : strlen(base));
  g_autofree char *name = rp_name_from_text(stem);
  g_autoptr(RpNode) before = *root;
  char *path;

  *root = rp_edit_add(before, "/fonts", *name != '\0' ? name : NULL,
                      rp_node_build(&rp_font_type, "file", rp_node_new_text(file), NULL), &path);
  return path;
}

static void
on_read(GObject *window, GAsyncResult *result, gpointer user_data)
{
  g_autoptr(Job) job = user_data;
  g_autoptr(GError) error = NULL;
  g_autofree char *path = NULL, *field = NULL;
  RpNode *root;

  if (!gtk_widget_get_visible(GTK_WIDGET(window)))
    return;
  if (!g_task_propagate_boolean(G_TASK(result), &error)) {
    rp_dialog_show_error(GTK_WIDGET(window), _("Could Not Import the Font"), error->message);
    return;
  }
  root = rp_node_ref(rp_session_get_root(job->session));
  for (guint i = 0; i < job->paths->len; i++) {
    g_free(path);
    path = add_font(&root, job->paths->pdata[i]);
  }
  rp_session_commit_selecting(job->session, root, _("Import Font"), path);
  /* Only the designer knows what an image shows. */
  field = rp_path_join(path, job->has_strip ? "strip" : NULL, NULL);
  gtk_widget_activate_action(GTK_WIDGET(window), "win.reveal", "s", field);
}

void
rp_font_import_start(GtkWindow *window, RpSession *session, GPtrArray *files)
{
  Job *job = g_new(Job, 1);
  g_autoptr(GTask) task = g_task_new(window, NULL, on_read, job);

  /* A library of its own keeps no memory of a file that was refused. */
  *job = (Job){ g_object_ref(session), rp_art_library_new(rp_session_get_folder(session)),
                g_ptr_array_ref(files), g_ptr_array_new_with_free_func(g_free) };
  g_task_set_task_data(task, job, NULL);
  g_task_run_in_thread(task, read_in_thread);
}
