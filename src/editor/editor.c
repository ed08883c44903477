#include "editor/editor.h"

#include <adwaita.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "editor/resources.h"
#include "editor/widgets/focus-guard.h"
#include "editor/widgets/popovers.h"

static void
load_style_sheet(GdkDisplay *display, const char *name)
{
  g_autoptr(GtkCssProvider) provider = gtk_css_provider_new();
  g_autofree char *path = g_strconcat(RP_RESOURCE_PATH, name, NULL);

  gtk_css_provider_load_from_resource(provider, path);
  gtk_style_context_add_provider_for_display(display, GTK_STYLE_PROVIDER(provider),
                                             GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

/* Each frame makes and frees several pictures of the window's size. Left to itself, glibc returns
 * them to the system, and then waits for every page again. Larger blocks do go back at once, or
 * each worker would keep as much as it has ever needed. */
static void
tune_allocator(void)
{
#ifdef __GLIBC__
  mallopt(M_MMAP_THRESHOLD, 16 << 20);
  mallopt(M_TRIM_THRESHOLD, 32 << 20);
#endif
}

void
rp_editor_init(void)
{
  static gboolean is_done;

  if (is_done)
    return;
  is_done = TRUE;
  tune_allocator();
  adw_init();
  rp_popovers_guard();
  rp_focus_guard();
  rp_editor_register_resource();
  gtk_icon_theme_add_resource_path(gtk_icon_theme_get_for_display(gdk_display_get_default()),
                                   RP_RESOURCE_PATH "icons");
  for (const char *const *name = rp_style_sheets; *name != NULL; name++)
    load_style_sheet(gdk_display_get_default(), *name);
}
