/* The stage's button that picks the language to preview. It shows once there is a translation. */
#pragma once

#include "editor/session/session.h"

G_BEGIN_DECLS

/* Keeps @button in step with @session for as long as it lives. */
void rp_language_button_attach(GtkMenuButton *button, RpSession *session);

G_END_DECLS
