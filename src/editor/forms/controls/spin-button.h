/* Spin buttons that treat what is typed as the fields of a form do. */
#pragma once

#include "editor/session/session.h"

G_BEGIN_DECLS

/* Has @spin say why a text does not fit, and keep its value. Left to itself, it rounds, clamps or
 * skips what is typed. */
void rp_spin_button_check_text(GtkSpinButton *spin);
/* The same for one that edits the project. It also takes the number that is still being typed
 * whenever @session finishes editing, so that saving does not leave it out. */
void rp_spin_button_finish_with(GtkSpinButton *spin, RpSession *session);

G_END_DECLS
