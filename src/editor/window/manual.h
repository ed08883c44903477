/* The manual, which is a folder of web pages. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Opens its first page in the user's browser, or says over @parent why that fails. It is in
 * RIPOSTE_MANUAL_DIR, as for a build that is not installed, or else beside the examples. */
void rp_manual_show(GtkWindow *parent);

G_END_DECLS
