/* Stands in for the file chooser. GTK's own leaks too much for any other leak to be seen beside it,
 * so the linker sends the editor's requests here, and only test-gtk-chooser.c opens the real
 * one. */
#include "support/driver-private.h"

#include "editor/widgets/dialogs.h"

static struct {
  RpFileChosen on_chosen; /* NULL while nothing is being asked */
  GtkFileChooserAction action;
  GWeakRef owner;
} question;

__typeof__(rp_dialog_choose_file) __wrap_rp_dialog_choose_file;

void
__wrap_rp_dialog_choose_file(GtkWidget *parent, const RpFileRequest *request,
                             RpFileChosen on_chosen, gpointer owner)
{
  g_assert_true(GTK_IS_WINDOW(gtk_widget_get_root(parent)));
  question.on_chosen = on_chosen;
  question.action = request->action;
  g_weak_ref_set(&question.owner, owner);
}

void
rp_driver_cancel_chooser(void)
{
  question.on_chosen = NULL;
}

void
rp_choose_file(const char *path)
{
  g_autoptr(GFile) file = g_file_new_for_path(path);

  rp_wait_until(question.on_chosen != NULL);
  if (question.action == GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER)
    g_assert_no_errno(g_mkdir_with_parents(path, 0700));
  else if (question.action == GTK_FILE_CHOOSER_ACTION_OPEN)
    g_assert_true(g_file_test(path, G_FILE_TEST_IS_REGULAR));

  g_autoptr(GObject) owner = g_weak_ref_get(&question.owner);
  RpFileChosen on_chosen = question.on_chosen;

  g_assert_nonnull(owner);
  rp_driver_cancel_chooser();
  on_chosen(file, owner);
  rp_driver_settle();
}
