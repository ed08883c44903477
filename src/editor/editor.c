#include "editor/editor.h"

#include <adwaita.h>

#include "editor/resources.h"

static void
load_style_sheet(GdkDisplay *display, const char *name)
{
  g_autoptr(GtkCssProvider) provider = gtk_css_provider_new();
  g_autofree char *path = g_strconcat(RP_RESOURCE_PATH, name, NULL);

  gtk_css_provider_load_from_resource(provider, path);
  gtk_style_context_add_provider_for_display(display, GTK_STYLE_PROVIDER(provider),
                                             GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

void
rp_editor_init(void)
{
  static gboolean is_done;
  GdkDisplay *display;

  if (is_done)
    return;
  is_done = TRUE;
  adw_init();
  rp_editor_register_resource();
  display = gdk_display_get_default();
  gtk_icon_theme_add_resource_path(gtk_icon_theme_get_for_display(display),
                                   RP_RESOURCE_PATH "icons");
  for (const char *const *name = rp_style_sheets; *name != NULL; name++)
    load_style_sheet(display, *name);
}
