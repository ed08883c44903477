/* Spin buttons that edit the project. */
#pragma once

#include <gtk/gtk.h>

#include "editor/session/session.h"

G_BEGIN_DECLS

/* Makes @spin take the number that is still being typed in it whenever @session finishes editing,
 * so that saving does not leave it out. */
void rp_spin_button_finish_with(GtkSpinButton *spin, RpSession *session);

G_END_DECLS
