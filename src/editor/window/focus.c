#include "editor/window/focus.h"

gboolean
rp_widget_contains_focus(GtkWidget *widget)
{
  GtkRoot *window = gtk_widget_get_root(widget);
  GtkWidget *focus = window != NULL ? gtk_root_get_focus(window) : NULL;

  return focus != NULL && (focus == widget || gtk_widget_is_ancestor(focus, widget));
}
