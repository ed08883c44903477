/* Tooltips that are set again and again. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Sets the tooltip of @widget only if it differs, since GTK asks the display server where the
 * pointer is each time. */
void rp_widget_set_tooltip(GtkWidget *widget, const char *text);

G_END_DECLS
