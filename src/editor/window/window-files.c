/* How a window opens, saves and leaves projects, asking first whenever work could be lost. */
#include <glib/gi18n.h>

#include "editor/editor.h"
#include "editor/widgets/dialogs.h"
#include "editor/window/window-private.h"
#include "model/io/input.h"

static void save(RpWindow *self);
static void save_to(RpWindow *self, GFile *file, gboolean overwrite);

/* Shows a question that can be cancelled, with one @risky answer and one @safe one. */
static void
ask(RpWindow *self, const char *heading, const char *body, const char *risky, const char *safe,
    GCallback on_response)
{
  GtkWidget *widget = adw_message_dialog_new(NULL, heading, body);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(widget);

  rp_dialog_set_parent(dialog, self);
  adw_message_dialog_add_responses(dialog, "close", _("_Cancel"), "risky", risky, "safe", safe,
                                   NULL);
  adw_message_dialog_set_response_appearance(dialog, "risky", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance(dialog, "safe", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response(dialog, "safe");
  g_signal_connect_object(dialog, "response", on_response, self, G_CONNECT_SWAPPED);
  if (self->question != NULL)
    gtk_window_destroy(GTK_WINDOW(self->question));
  g_set_weak_pointer(&self->question, widget);
  gtk_window_present(GTK_WINDOW(dialog));
}

/* Leaving the open project */

static void
leave(RpWindow *self)
{
  g_autoptr(RpSession) next = g_steal_pointer(&self->next_session);

  self->leaves_once_saved = FALSE;
  if (next != NULL) {
    rp_window_set_session(self, next);
    return;
  }
  if (self->draft != NULL)
    rp_draft_discard(self->draft);
  gtk_window_destroy(GTK_WINDOW(self));
}

static void
on_leave_response(RpWindow *self, const char *response)
{
  g_clear_weak_pointer(&self->question);
  self->leaves_once_saved = g_str_equal(response, "safe");
  if (self->leaves_once_saved)
    save(self);
  else if (g_str_equal(response, "risky"))
    leave(self);
  else
    g_clear_object(&self->next_session);
}

/* Goes on to @next, or closes the window if that is NULL, once no changes are at stake. */
static void
ask_to_leave(RpWindow *self, RpSession *next)
{
  g_autofree char *body = NULL;

  g_set_object(&self->next_session, next);
  if (self->session != NULL)
    rp_session_finish_editing(self->session);
  if (self->session == NULL || !rp_session_is_modified(self->session)) {
    leave(self);
    return;
  }
  body = g_strdup_printf(_("“%s” has changes that will be lost unless they are saved."),
                         rp_session_get_name(self->session));
  ask(self, _("Save Changes?"), body, _("_Discard"), _("_Save"), G_CALLBACK(on_leave_response));
}

static gboolean
on_close_request(GtkWindow *window)
{
  ask_to_leave(RP_WINDOW(window), NULL);
  return GDK_EVENT_STOP;
}

/* Saving */

/* @file with the suffix of a project, by which the desktop knows it. */
static GFile *
complete_name(GFile *file)
{
  g_autofree char *name = rp_project_get_name(file);
  g_autofree char *full_name = g_strconcat(name, RP_PROJECT_SUFFIX, NULL);
  g_autoptr(GFile) folder = g_file_get_parent(file);

  return g_file_get_child(folder, full_name);
}

static void
on_save_file_chosen(GFile *file, gpointer window)
{
  /* The chooser has asked about replacing the very file that was named, and no other. */
  gboolean is_replacing = g_file_query_exists(file, NULL);
  g_autoptr(GFile) target = is_replacing ? g_object_ref(file) : complete_name(file);
  g_autofree char *name = rp_input_get_name(target);
  g_autofree char *message =
      g_strdup_printf(_("“%s” already exists. Choose it by its full name to replace it."), name);

  if (is_replacing || !g_file_query_exists(target, NULL))
    save_to(window, target, TRUE);
  else
    rp_dialog_show_error(window, _("Could Not Save"), message);
}

static void
save_as(RpWindow *self)
{
  g_autofree char *name = g_strconcat(rp_session_get_name(self->session), RP_PROJECT_SUFFIX, NULL);
  RpFileRequest request = { _("Save Project"), GTK_FILE_CHOOSER_ACTION_SAVE,
                            .folder = rp_session_get_saved_folder(self->session), .name = name };

  rp_dialog_choose_file(GTK_WIDGET(self), &request, on_save_file_chosen, self);
}

static void
on_overwrite_response(RpWindow *self, const char *response)
{
  g_clear_weak_pointer(&self->question);
  if (g_str_equal(response, "safe"))
    save_as(self);
  else if (g_str_equal(response, "risky"))
    save_to(self, rp_session_get_file(self->session), TRUE);
}

static void
on_saved(GObject *session, GAsyncResult *result, gpointer user_data)
{
  g_autoptr(RpWindow) self = user_data;
  g_autoptr(GError) error = NULL;

  rp_session_save_finish(RP_SESSION(session), result, &error);
  if (self->session != RP_SESSION(session))
    return;
  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    ask(self, _("Replace the Changed File?"),
        _("Another program has changed the file since it was opened. Saving over it loses those "
          "changes."),
        _("_Replace"), _("Save _As…"), G_CALLBACK(on_overwrite_response));
  else if (error != NULL)
    rp_dialog_show_error(GTK_WIDGET(self), _("Could Not Save"), error->message);
  else if (self->leaves_once_saved)
    ask_to_leave(self, self->next_session);
}

static void
save_to(RpWindow *self, GFile *file, gboolean overwrite)
{
  rp_session_save_async(self->session, file, overwrite, on_saved, g_object_ref(self));
}

static void
save(RpWindow *self)
{
  GFile *file = rp_session_get_file(self->session);

  if (file != NULL)
    save_to(self, file, FALSE);
  else
    save_as(self);
}

/* Opening */

static void
on_opened(GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr(RpWindow) self = user_data;
  g_autoptr(GError) error = NULL;
  g_autoptr(RpSession) session = rp_session_open_finish(result, &error);

  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  gtk_widget_set_cursor(GTK_WIDGET(self), NULL);
  if (session != NULL)
    ask_to_leave(self, session);
  if (!gtk_widget_get_visible(GTK_WIDGET(self)))
    gtk_window_present(GTK_WINDOW(self));
  if (error != NULL)
    rp_dialog_show_error(GTK_WIDGET(self), _("Could Not Open the Project"), error->message);
}

void
rp_window_open(RpWindow *self, GFile *file, RpOpenMode mode)
{
  GtkApplication *application = gtk_window_get_application(GTK_WINDOW(self));
  RpWindow *holder =
      application != NULL && mode == RP_OPEN_FILE ? rp_window_find(application, file) : NULL;

  if (holder != NULL && holder != self) {
    gtk_window_present(GTK_WINDOW(holder));
    return;
  }
  g_cancellable_cancel(self->opening);
  g_clear_object(&self->opening);
  self->opening = g_cancellable_new();
  gtk_widget_set_cursor_from_name(GTK_WIDGET(self), "progress");
  rp_session_open_async(file, mode, self->opening, on_opened, g_object_ref(self));
}

static void
on_open_file_chosen(GFile *file, gpointer window)
{
  rp_window_open(window, file, RP_OPEN_FILE);
}

static gboolean
offer_to_features(RpWindow *self, GSList *files)
{
  if (self->session == NULL)
    gtk_widget_activate_action(GTK_WIDGET(self), "win.new", NULL);
  for (const RpFeature *const *feature = rp_features; *feature != NULL; feature++) {
    if ((*feature)->drop != NULL && (*feature)->drop(GTK_WINDOW(self), self->session, files))
      return TRUE;
  }
  rp_session_tell(
      self->session,
      _("Drop a project, art, an emitter, a spreadsheet, a command file or a battle report"));
  return FALSE;
}

static gboolean
on_drop(RpWindow *self, const GValue *value)
{
  GSList *files = g_value_get_boxed(value);
  g_autofree char *name = files != NULL ? g_file_get_basename(files->data) : NULL;

  if (name == NULL)
    return FALSE;
  if (!g_str_has_suffix(name, RP_PROJECT_SUFFIX))
    return offer_to_features(self, files);
  rp_window_open(self, files->data, RP_OPEN_FILE);
  return TRUE;
}

void
rp_window_accept_drops(RpWindow *self)
{
  GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(target));
}

/* Actions */

static void
on_new(GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr(RpSession) session = rp_session_new_untitled();

  ask_to_leave(RP_WINDOW(widget), session);
}

static void
on_open(GtkWidget *widget, const char *name, GVariant *parameter)
{
  RpSession *session = RP_WINDOW(widget)->session;
  RpFileRequest request = { _("Open Project"), GTK_FILE_CHOOSER_ACTION_OPEN,
                            .folder = session != NULL ? rp_session_get_saved_folder(session) : NULL,
                            .filter_name = _("Riposte Projects"), .suffixes = "json" };

  rp_dialog_choose_file(widget, &request, on_open_file_chosen, widget);
}

static void
on_open_uri(GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr(GFile) file = g_file_new_for_uri(g_variant_get_string(parameter, NULL));

  rp_window_open(RP_WINDOW(widget), file,
                 g_str_equal(name, "win.open-copy") ? RP_OPEN_COPY : RP_OPEN_FILE);
}

static void
on_save(GtkWidget *widget, const char *name, GVariant *parameter)
{
  RP_WINDOW(widget)->leaves_once_saved = FALSE;
  if (g_str_equal(name, "win.save-as"))
    save_as(RP_WINDOW(widget));
  else
    save(RP_WINDOW(widget));
}

void
rp_window_install_file_actions(GtkWidgetClass *widget_class)
{
  GTK_WINDOW_CLASS(widget_class)->close_request = on_close_request;
  gtk_widget_class_install_action(widget_class, "win.new", NULL, on_new);
  gtk_widget_class_install_action(widget_class, "win.open", NULL, on_open);
  gtk_widget_class_install_action(widget_class, "win.open-file", "s", on_open_uri);
  gtk_widget_class_install_action(widget_class, "win.open-copy", "s", on_open_uri);
  gtk_widget_class_install_action(widget_class, "win.save", NULL, on_save);
  gtk_widget_class_install_action(widget_class, "win.save-as", NULL, on_save);
}
