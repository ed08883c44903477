#include "editor/reports/commands-dialog.h"

#include <glib/gi18n.h>

#include "analysis/checks/typo-problems.h"
#include "editor/editor.h"
#include "editor/reports/file-preview.h"
#include "editor/widgets/dialogs.h"
#include "import/commands.h"
#include "model/editing/edits.h"

/* The most strangers, and the most unread columns, that the warning names. */
#define MAX_STRANGERS 8
#define MAX_UNREAD 5

struct _RpCommandsDialog {
  AdwWindow parent_instance;
  AdwWindowTitle *title;
  RpFilePreview *preview;
  GtkCheckButton *replace;
  RpSession *session;
  GFile *file;
  GCancellable *loading;
  RpNode *commands;
};

G_DEFINE_FINAL_TYPE(RpCommandsDialog, rp_commands_dialog, ADW_TYPE_WINDOW)

/* The path of the battle being played, or NULL if the project has none. */
static char *
get_battle_path(RpCommandsDialog *self)
{
  RpNode *battles = rp_node_get(rp_session_get_root(self->session), "battles");
  const char *name = rp_player_get_battle(rp_session_get_player(self->session));

  if (rp_node_get(battles, name) == NULL)
    name = rp_node_get_key(battles, 0);
  return name != NULL ? rp_path_join("/battles", name, NULL) : NULL;
}

static void
add_strangers(const RpNode *cast, const RpNode *record, const char *key, GPtrArray *strangers)
{
  RpNode *names = rp_node_get(record, key);

  for (guint i = 0; i < rp_node_count_values(names) && strangers->len < MAX_STRANGERS; i++) {
    const char *name = rp_node_as_text(rp_node_get_value(names, i));

    if (rp_node_get(cast, name) == NULL &&
        !g_ptr_array_find_with_equal_func(strangers, name, g_str_equal, NULL))
      g_ptr_array_add(strangers, (gpointer)name);
  }
}

static char *
warn_of_strangers(RpCommandsDialog *self)
{
  g_autofree char *path = get_battle_path(self);
  RpNode *battle = path != NULL ? rp_path_lookup(rp_session_get_root(self->session), path) : NULL;
  RpNode *cast = rp_node_get(battle, "cast");
  g_autoptr(GPtrArray) strangers = g_ptr_array_new();
  g_autofree char *names = NULL;

  for (guint i = 0; i < rp_node_get_length(self->commands); i++) {
    const RpNode *command = rp_node_get_nth(self->commands, i);
    const RpNode *results = rp_node_get(command, "results");

    add_strangers(cast, command, "attacker", strangers);
    add_strangers(cast, command, "target", strangers);
    for (guint j = 0; j < rp_node_get_length(results); j++)
      add_strangers(cast, rp_node_get_nth(results, j), "target", strangers);
  }
  if (strangers->len == 0)
    return NULL;
  g_ptr_array_add(strangers, NULL);
  names = g_strjoinv(", ", (char **)strangers->pdata);
  return g_strdup_printf(_("Not in this battle’s cast yet: %s"), names);
}

/* What a worker is given, and what it finds. */
typedef struct {
  const char *encoding;
  RpNode *root;
  RpNode *commands;
  GPtrArray *unread; /* an RpProblem for each column that nothing reads */
} Load;

static void
free_load(gpointer data)
{
  Load *load = data;

  rp_node_unref(load->root);
  rp_node_unref(load->commands);
  g_ptr_array_unref(load->unread);
  g_free(load);
}

static void
load_in_thread(GTask *task, gpointer file, gpointer data, GCancellable *cancellable)
{
  Load *load = data;
  GError *error = NULL;

  load->commands = rp_commands_load(file, load->encoding, cancellable, &error);
  if (load->commands == NULL) {
    g_task_return_error(task, error);
    return;
  }
  rp_typo_problems_find_unread(load->root, load->commands, "", load->unread);
  g_task_return_boolean(task, TRUE);
}

static void
show_commands(RpCommandsDialog *self, const GPtrArray *unread)
{
  g_autofree char *strangers = warn_of_strangers(self);
  g_autofree char *columns = rp_problems_join(unread, MAX_UNREAD, "\n");
  g_autofree char *warning = g_strjoin("\n", columns, strangers, NULL);
  g_autoptr(GPtrArray) keys = g_ptr_array_new_with_free_func(g_free);

  for (guint i = 0; i < unread->len; i++)
    g_ptr_array_add(keys, rp_path_get_leaf(((RpProblem *)unread->pdata[i])->path));
  g_ptr_array_add(keys, NULL);
  rp_file_preview_show(self->preview, NULL, self->commands, (const char *const *)keys->pdata, NULL,
                       *g_strstrip(warning) != '\0' ? warning : NULL);
}

static void
on_loaded(GObject *file, GAsyncResult *result, gpointer user_data)
{
  RpCommandsDialog *self = user_data;
  const Load *load = g_task_get_task_data(G_TASK(result));
  g_autoptr(GError) error = NULL;

  if (!g_task_propagate_boolean(G_TASK(result), &error)) {
    if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
      rp_file_preview_show_error(self->preview, error);
    return;
  }
  self->commands = rp_node_ref(load->commands);
  show_commands(self, load->unread);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "commands-dialog.accept",
                                rp_node_get_length(self->commands) > 0);
}

static void
forget(RpCommandsDialog *self)
{
  g_cancellable_cancel(self->loading);
  g_clear_object(&self->loading);
  g_clear_pointer(&self->commands, rp_node_unref);
}

static void
load(RpCommandsDialog *self)
{
  const Load given = { rp_file_preview_get_encoding(self->preview),
                       rp_node_ref(rp_session_get_root(self->session)), NULL, rp_problems_new() };
  g_autoptr(GTask) task = NULL;

  forget(self);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "commands-dialog.accept", FALSE);
  self->loading = g_cancellable_new();
  task = g_task_new(self->file, self->loading, on_loaded, self);
  g_task_set_task_data(task, g_memdup2(&given, sizeof given), free_load);
  g_task_run_in_thread(task, load_in_thread);
}

static void
accept(GtkWidget *widget, const char *name, GVariant *parameter)
{
  RpCommandsDialog *self = RP_COMMANDS_DIALOG(widget);
  g_autofree char *battle = get_battle_path(self);
  g_autoptr(RpNode) root = rp_session_get_root(self->session);
  g_autofree char *list = NULL;
  g_autofree char *first_row = NULL;
  guint n_kept;

  root = battle != NULL ? rp_node_ref(root) : rp_edit_add(root, "/battles", NULL, NULL, &battle);
  list = rp_path_join(battle, "commands", NULL);
  n_kept = gtk_check_button_get_active(self->replace)
               ? 0
               : rp_node_get_length(rp_path_lookup(root, list));
  first_row = rp_path_index(list, n_kept);
  rp_session_commit_selecting(
      self->session,
      n_kept > 0 ? rp_edit_insert_rows(root, list, n_kept, rp_node_ref(self->commands))
                 : rp_path_replace(root, list, rp_node_ref(self->commands)),
      _("Import Commands"), first_row);
  gtk_window_close(GTK_WINDOW(self));
}

static void
rp_commands_dialog_dispose(GObject *object)
{
  RpCommandsDialog *self = RP_COMMANDS_DIALOG(object);

  forget(self);
  g_clear_object(&self->session);
  g_clear_object(&self->file);
  G_OBJECT_CLASS(rp_commands_dialog_parent_class)->dispose(object);
}

static void
rp_commands_dialog_class_init(RpCommandsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = rp_commands_dialog_dispose;
  g_type_ensure(RP_TYPE_FILE_PREVIEW);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RP_RESOURCE_PATH "reports/commands-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, RpCommandsDialog, title);
  gtk_widget_class_bind_template_child(widget_class, RpCommandsDialog, preview);
  gtk_widget_class_bind_template_child(widget_class, RpCommandsDialog, replace);
  gtk_widget_class_bind_template_callback(widget_class, load);
  gtk_widget_class_install_action(widget_class, "commands-dialog.accept", NULL, accept);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
rp_commands_dialog_init(RpCommandsDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

void
rp_commands_dialog_present(GtkWindow *parent, RpSession *session, GFile *file)
{
  RpCommandsDialog *self = g_object_new(RP_TYPE_COMMANDS_DIALOG, NULL);
  g_autofree char *name = rp_input_get_name(file);

  rp_dialog_set_parent(self, parent);
  self->session = g_object_ref(session);
  self->file = g_object_ref(file);
  adw_window_title_set_subtitle(self->title, name);
  load(self);
  gtk_window_present(GTK_WINDOW(self));
}
