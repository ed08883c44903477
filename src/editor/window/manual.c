#include "editor/window/manual.h"

#include <glib/gi18n.h>

#include "editor/widgets/dialogs.h"
#include "model/io/installation.h"

static GFile *
get_first_page(void)
{
  const char *folder = g_getenv("RIPOSTE_MANUAL_DIR");

  if (folder != NULL)
    return g_file_new_build_filename(folder, "index.html", NULL);
  return rp_installation_find("manual/index.html");
}

void
rp_manual_show(GtkWindow *parent)
{
  g_autoptr(GFile) page = get_first_page();
  g_autofree char *uri = g_file_get_uri(page);
  g_autofree char *name = g_file_get_parse_name(page);
  g_autofree char *message =
      g_strdup_printf(_("It should be at “%s”, but is not installed."), name);

  if (g_file_query_exists(page, NULL))
    gtk_show_uri(parent, uri, GDK_CURRENT_TIME);
  else
    rp_dialog_show_error(GTK_WIDGET(parent), _("Could Not Open the Manual"), message);
}
