#include "editor/widgets/dialogs.h"

#include <adwaita.h>
#include <glib/gi18n.h>

typedef struct {
  RpFileChosen on_chosen;
  GWeakRef owner;
} Choice;

static void
on_file_response(GtkNativeDialog *dialog, int response, Choice *choice)
{
  g_autoptr(GObject) owner = g_weak_ref_get(&choice->owner);
  g_autoptr(GListModel) files = gtk_file_chooser_get_files(GTK_FILE_CHOOSER(dialog));
  guint count =
      response == GTK_RESPONSE_ACCEPT && owner != NULL ? g_list_model_get_n_items(files) : 0;

  for (guint i = 0; i < count; i++) {
    g_autoptr(GFile) file = g_list_model_get_item(files, i);

    choice->on_chosen(file, owner);
  }
  g_weak_ref_clear(&choice->owner);
  g_free(choice);
  g_object_unref(dialog);
}

static void
add_filters(GtkFileChooser *chooser, const RpFileRequest *request)
{
  g_autoptr(GtkFileFilter) wanted = gtk_file_filter_new();
  g_autoptr(GtkFileFilter) all = gtk_file_filter_new();
  g_auto(GStrv) suffixes = g_strsplit(request->suffixes, " ", -1);

  gtk_file_filter_set_name(wanted, request->filter_name);
  for (char **suffix = suffixes; *suffix != NULL; suffix++)
    gtk_file_filter_add_suffix(wanted, *suffix);
  gtk_file_filter_set_name(all, _("All Files"));
  gtk_file_filter_add_pattern(all, "*");
  gtk_file_chooser_add_filter(chooser, wanted);
  gtk_file_chooser_add_filter(chooser, all);
}

void
rp_dialog_choose_file(GtkWidget *parent, const RpFileRequest *request, RpFileChosen on_chosen,
                      gpointer owner)
{
  GtkFileChooserNative *dialog =
      gtk_file_chooser_native_new(request->title, GTK_WINDOW(gtk_widget_get_root(parent)),
                                  request->action, request->accept_label, NULL);
  Choice *choice = g_new0(Choice, 1);

  choice->on_chosen = on_chosen;
  g_weak_ref_init(&choice->owner, owner);
  gtk_file_chooser_set_select_multiple(GTK_FILE_CHOOSER(dialog), request->allows_several);
  if (request->suffixes != NULL)
    add_filters(GTK_FILE_CHOOSER(dialog), request);
  if (request->folder != NULL)
    gtk_file_chooser_set_current_folder(GTK_FILE_CHOOSER(dialog), request->folder, NULL);
  if (request->name != NULL)
    gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(dialog), request->name);
  g_signal_connect(dialog, "response", G_CALLBACK(on_file_response), choice);
  gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), TRUE);
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(dialog));
}

/* A closed dialog can outlive its parent, and GTK would keep pointing there. */
static void
forget_parent(GtkWindow *dialog)
{
  gtk_window_set_transient_for(dialog, NULL);
}

void
rp_dialog_set_parent(gpointer dialog, gpointer parent)
{
  gtk_window_set_transient_for(dialog, GTK_WINDOW(gtk_widget_get_root(parent)));
  g_signal_connect(dialog, "unrealize", G_CALLBACK(forget_parent), NULL);
}

void
rp_dialog_show_error(GtkWidget *parent, const char *heading, const char *message)
{
  GtkWidget *dialog = adw_message_dialog_new(NULL, heading, message);

  rp_dialog_set_parent(dialog, parent);
  adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "close", _("_Close"));
  adw_message_dialog_set_default_response(ADW_MESSAGE_DIALOG(dialog), "close");
  gtk_window_present(GTK_WINDOW(dialog));
}
