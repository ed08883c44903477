#include "editor/stage/name-popover.h"

#include <glib/gi18n.h>

#include "editor/forms/places/name-entry.h"

static gboolean
discard(gpointer popover)
{
  gtk_widget_unparent(popover);
  return G_SOURCE_REMOVE;
}

/* GTK still uses a popover just after it says that it has closed. */
static void
on_closed(GtkWidget *popover, GtkWidget *canvas)
{
  gtk_widget_grab_focus(canvas);
  g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, discard, g_object_ref(popover), g_object_unref);
}

void
rp_name_popover_open(GtkWidget *canvas, RpSession *session, const char *path, graphene_rect_t box)
{
  /* As a child of the canvas, it would pass the keys that it leaves on to the tools. */
  GtkWidget *parent = gtk_widget_get_parent(canvas);
  GtkWidget *entry = g_object_new(RP_TYPE_NAME_ENTRY, "width-chars", 18, "tooltip-text",
                                  _("Name of the Cell"), NULL);
  GtkPopover *popover = g_object_new(GTK_TYPE_POPOVER, "child", entry, NULL);

  rp_name_entry_bind(RP_NAME_ENTRY(entry), session, path);
  gtk_widget_set_parent(GTK_WIDGET(popover), gtk_widget_get_ancestor(parent, GTK_TYPE_BOX));
  gtk_popover_set_pointing_to(
      popover, &(GdkRectangle){ box.origin.x, box.origin.y, box.size.width, box.size.height });
  g_signal_connect_object(entry, "activate", G_CALLBACK(gtk_popover_popdown), popover,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object(popover, "closed", G_CALLBACK(on_closed), canvas, G_CONNECT_DEFAULT);
  gtk_popover_popup(popover);
  gtk_widget_grab_focus(entry);
}
