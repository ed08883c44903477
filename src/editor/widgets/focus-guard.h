/* Keeps the keyboard alive. When a widget with the focus is hidden, GTK 4.8 may pass the focus to
 * another that is hidden too, and then drops every key, shortcuts included. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* From now on, a key in any window first takes the focus away from what is out of sight. */
void rp_focus_guard(void);

G_END_DECLS
