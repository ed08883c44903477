/* GTK leaks as it starts and in its file chooser. The fast stack traces that LeakSanitizer records
 * end in g_malloc(), so no suppression can single those leaks out; they are excused here instead.
 */
#include "support/driver-private.h"

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#define IF_SANITIZED(call) call
#else
#define IF_SANITIZED(call) (void)0
#endif

#include "editor/editor.h"

static gboolean excused;
static void (*construct_file_info)(GObject *info);

static void
set_excused(gboolean excuse)
{
  if (excuse != excused)
    IF_SANITIZED((excuse ? __lsan_disable : __lsan_enable)());
  excused = excuse;
}

static void
on_windows_changed(GListModel *windows)
{
  gboolean has_chooser = FALSE;

  for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
    g_autoptr(GObject) window = g_list_model_get_item(windows, i);

    has_chooser |= GTK_IS_FILE_CHOOSER_DIALOG(window);
  }
  set_excused(has_chooser);
}

/* The chooser's workers make these, and turning the sanitizer off affects only one thread. */
static void
on_file_info_constructed(GObject *info)
{
  construct_file_info(info);
  IF_SANITIZED(__lsan_ignore_object(info));
}

void
rp_driver_start_toolkit(void)
{
  GObjectClass *file_info_class = g_type_class_ref(G_TYPE_FILE_INFO);

  construct_file_info = file_info_class->constructed;
  file_info_class->constructed = on_file_info_constructed;
  set_excused(TRUE);
  rp_editor_init();
  set_excused(FALSE);
  g_signal_connect(gtk_window_get_toplevels(), "items-changed", G_CALLBACK(on_windows_changed),
                   NULL);
}
