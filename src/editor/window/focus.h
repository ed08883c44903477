/* Where the keyboard's focus is. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Whether the focus is on @widget or within it. Unlike GTK's state flag, this is not left set when
 * a menu closes. */
gboolean rp_widget_contains_focus(GtkWidget *widget);

G_END_DECLS
