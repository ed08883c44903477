#include "editor/texts/translating.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "editor/widgets/dialogs.h"
#include "editor/widgets/widget.h"
#include "import/translations/translations.h"
#include "model/document/languages.h"
#include "model/editing/edits.h"
#include "model/io/input.h"

/* A dialog has no room for more. */
#define MAX_WARNINGS_SHOWN 6

static gboolean
is_new(RpNode *root, const char *tag)
{
  g_autofree const char **tags = rp_languages_list(root);

  return !g_strv_contains(tags, tag);
}

/* An entry of the list starts with its tag. */
static void
on_language_chosen(RpSession *session, const char *response, AdwMessageDialog *dialog)
{
  GtkStringObject *item =
      gtk_drop_down_get_selected_item(GTK_DROP_DOWN(adw_message_dialog_get_extra_child(dialog)));
  const char *label = item != NULL ? gtk_string_object_get_string(item) : "new";
  g_autofree char *tag = g_strndup(label, strcspn(label, " "));
  g_autofree char *path = NULL;
  RpNode *root = rp_edit_add(rp_session_get_root(session), "/translations", tag, NULL, &path);

  rp_session_commit_selecting(session, root, _("Add Translation"), path);
}

void
rp_translating_add(GtkWindow *window, RpSession *session)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(
      NULL, _("Add a Translation"),
      _("For a language that is not listed, add any and rename it to the right tag.")));
  GtkStringList *labels = gtk_string_list_new(NULL);
  GtkWidget *list;

  for (const RpChoice *language = rp_common_languages; language->key != NULL; language++) {
    if (is_new(rp_session_get_root(session), language->key))
      gtk_string_list_take(labels, rp_language_describe(language->key));
  }
  list = gtk_drop_down_new(G_LIST_MODEL(labels),
                           gtk_property_expression_new(GTK_TYPE_STRING_OBJECT, NULL, "string"));
  gtk_drop_down_set_enable_search(GTK_DROP_DOWN(list), TRUE);
  rp_widget_set_accessible_label(list, _("Language"));
  adw_message_dialog_set_extra_child(dialog, list);
  adw_message_dialog_add_responses(dialog, "close", _("_Cancel"), "add", _("_Add"), NULL);
  adw_message_dialog_set_response_appearance(dialog, "add", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response(dialog, "add");
  g_signal_connect_object(dialog, "response::add", G_CALLBACK(on_language_chosen), session,
                          G_CONNECT_SWAPPED);
  rp_dialog_set_parent(dialog, window);
  gtk_window_present(GTK_WINDOW(dialog));
}

typedef struct {
  RpSession *session;
  RpNode *root;
  GFile *file;
  char *language; /* of the open translation, for a file that does not say */
} Job;

static void
job_free(Job *job)
{
  g_object_unref(job->session);
  rp_node_unref(job->root);
  g_object_unref(job->file);
  g_free(job->language);
  g_free(job);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Job, job_free)

static void
read_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  GError *error = NULL;
  RpTranslationImport *import =
      rp_translation_import_new(job->root, job->file, job->language, NULL, &error);

  if (import != NULL)
    g_task_return_pointer(task, import, (GDestroyNotify)rp_translation_import_free);
  else
    g_task_return_error(task, error);
}

static void
show_summary(GtkWidget *window, const RpTranslationImport *import)
{
  g_autoptr(GString) text = g_string_new(NULL);
  int n_hidden = (int)import->warnings->len - MAX_WARNINGS_SHOWN;

  for (guint i = 0; i < import->summary->len; i++)
    g_string_append_printf(text, "%s\n", (const char *)import->summary->pdata[i]);
  for (guint i = 0; i < MIN(import->warnings->len, MAX_WARNINGS_SHOWN); i++)
    g_string_append_printf(text, "\n%s\n", (const char *)import->warnings->pdata[i]);
  if (n_hidden > 0)
    g_string_append_printf(
        g_string_append_c(text, '\n'),
        ngettext("There is %d more warning.", "There are %d more warnings.", n_hidden), n_hidden);
  rp_dialog_show_error(
      window, import->language != NULL ? _("Translations Imported") : _("Nothing Has Changed"),
      g_strstrip(text->str));
}

static void
on_read(GObject *window, GAsyncResult *result, gpointer user_data)
{
  g_autoptr(Job) job = user_data;
  g_autoptr(GError) error = NULL;
  g_autoptr(RpTranslationImport) import = g_task_propagate_pointer(G_TASK(result), &error);
  g_autofree char *path = NULL;

  if (!gtk_widget_get_visible(GTK_WIDGET(window)))
    return;
  if (import == NULL) {
    rp_dialog_show_error(
        GTK_WIDGET(window), _("Could Not Import the Translations"),
        g_error_matches(error, RP_INPUT_ERROR, RP_INPUT_ERROR_ENCODING)
            ? _("The file is not in UTF-8. In a spreadsheet, save it as “CSV UTF-8”.")
            : error->message);
    return;
  }
  /* An edit that came meanwhile must not be lost. */
  if (job->root != rp_session_get_root(job->session)) {
    rp_translating_import(GTK_WINDOW(window), job->session, job->file);
    return;
  }
  path = rp_path_join("/translations", import->language, NULL);
  if (import->language != NULL)
    rp_session_commit_selecting(job->session, rp_node_ref(import->root), _("Import Translations"),
                                path);
  show_summary(GTK_WIDGET(window), import);
}

void
rp_translating_import(GtkWindow *window, RpSession *session, GFile *file)
{
  g_autofree char *open = rp_session_dup_open_path(session, "translations");
  Job *job = g_new(Job, 1);
  g_autoptr(GTask) task = g_task_new(window, NULL, on_read, job);

  rp_session_finish_editing(session);
  *job = (Job){ g_object_ref(session), rp_node_ref(rp_session_get_root(session)),
                g_object_ref(file), open != NULL ? rp_path_get_leaf(open) : NULL };
  g_task_set_task_data(task, job, NULL);
  g_task_run_in_thread(task, read_in_thread);
}
