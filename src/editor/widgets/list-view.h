/* What a GtkListView needs to behave as the editor's lists do. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Has a double click activate a row of @list as the button comes up. Left to itself, a row is
 * activated on the press and then takes the focus, from whatever the activation has opened. */
void rp_list_activate_on_release(GtkWidget *list);

/* Focuses the selected row of @list, or else any. Returns whether one took it. */
gboolean rp_list_focus_selected(GtkWidget *list);

G_END_DECLS
