/* Excuses what GTK leaks as it starts, and in its file chooser. */
#include "support/driver-private.h"

#include "editor/editor.h"
#include "support/leaks.h"

static void (*construct_file_info)(GObject *info);

/* A closed chooser goes on watching its folder and leaking, so this lasts for the whole program. */
static void
on_windows_changed(GListModel *windows, guint position, guint n_removed, guint n_added)
{
  g_autoptr(GObject) window = n_added > 0 ? g_list_model_get_item(windows, position) : NULL;

  if (GTK_IS_FILE_CHOOSER_DIALOG(window))
    rp_leaks_set_excused(TRUE);
}

/* The chooser's workers make these, and turning the sanitizer off affects only one thread. */
static void
on_file_info_constructed(GObject *info)
{
  construct_file_info(info);
  rp_leaks_excuse_block(info);
}

void
rp_driver_start_toolkit(void)
{
  GObjectClass *file_info_class = g_type_class_ref(G_TYPE_FILE_INFO);

  construct_file_info = file_info_class->constructed;
  file_info_class->constructed = on_file_info_constructed;
  rp_leaks_set_excused(TRUE);
  rp_editor_init();
  rp_leaks_set_excused(FALSE);
  g_signal_connect(gtk_window_get_toplevels(), "items-changed", G_CALLBACK(on_windows_changed),
                   NULL);
}
