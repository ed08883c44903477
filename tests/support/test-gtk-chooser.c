/* The editor asks for files through GTK's own chooser, which other tests replace. */
#include "editor/widgets/dialogs.h"
#include "support/driver.h"

__typeof__(rp_dialog_choose_file) __real_rp_dialog_choose_file;
int __lsan_is_turned_off(void);

/* The chooser leaks on several threads, and goes on doing so once it is closed. */
int
__lsan_is_turned_off(void)
{
  return TRUE;
}

static gboolean
has_chosen(GtkWidget *chooser, const char *path)
{
  g_autoptr(GFile) file = gtk_file_chooser_get_file(GTK_FILE_CHOOSER(chooser));

  return file != NULL && g_strcmp0(g_file_peek_path(file), path) == 0;
}

static void
type_into_chooser(const char *path)
{
  g_autoptr(GtkWidget) chooser = g_object_ref(rp_find_in(NULL, GTK_TYPE_FILE_CHOOSER_DIALOG, NULL));
  gboolean saving =
      gtk_file_chooser_get_action(GTK_FILE_CHOOSER(chooser)) == GTK_FILE_CHOOSER_ACTION_SAVE;
  gboolean replacing = saving && g_file_test(path, G_FILE_TEST_IS_REGULAR);

  rp_driver_settle();
  if (!saving)
    rp_press("<Control>l");
  rp_wait_until(GTK_IS_EDITABLE(gtk_window_get_focus(GTK_WINDOW(chooser))));
  /* The path goes in at once, as if pasted, since completion would race with single keys. */
  gtk_editable_set_text(GTK_EDITABLE(gtk_window_get_focus(GTK_WINDOW(chooser))), path);
  rp_wait_until(has_chosen(chooser, path));
  rp_press("Return");
  if (replacing)
    rp_click("Replace");
  rp_wait_until(!gtk_widget_get_mapped(chooser));
  rp_driver_settle();
}

static void
on_chosen(GFile *file, gpointer label)
{
  gtk_label_set_text(label, g_file_peek_path(file));
}

static void
test_choosing_files(void)
{
  const struct {
    GtkFileChooserAction action;
    const char *path;
  } rows[] = {
    { GTK_FILE_CHOOSER_ACTION_OPEN, rp_test_write("folder/old.txt", "") },
    { GTK_FILE_CHOOSER_ACTION_SAVE, rp_test_path("new.txt") },
    { GTK_FILE_CHOOSER_ACTION_SAVE, rp_test_path("folder/old.txt") },
    { GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, rp_test_path("folder") },
  };
  GtkWidget *window = GTK_WIDGET(rp_driver_open(NULL));
  g_autoptr(GtkWidget) label = g_object_ref_sink(gtk_label_new(NULL));

  for (guint i = 0; i < G_N_ELEMENTS(rows); i++) {
    __real_rp_dialog_choose_file(window, &(RpFileRequest){ "Choose", rows[i].action }, on_chosen,
                                 label);
    type_into_chooser(rows[i].path);
    g_assert_cmpstr(gtk_label_get_text(GTK_LABEL(label)), ==, rows[i].path);
  }
}

int
main(int argc, char **argv)
{
  /* Now and then, GTK 4.8 draws a button before laying it out while its file chooser is loading. */
  rp_driver_excuse_warning("Trying to snapshot GtkButton ");
  rp_driver_init(&argc, &argv);
  rp_driver_add("/gtk-chooser/choosing-files", test_choosing_files);
  return rp_driver_run();
}
