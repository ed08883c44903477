/* What the files of the window driver share. */
#pragma once

#include <gdk/x11/gdkx.h>

#include "support/driver.h"

G_BEGIN_DECLS

/* Starts GTK, with its own leaks kept out of LeakSanitizer's report. */
void rp_driver_start_toolkit(void);

Display *rp_driver_get_x_display(void);

/* Lists, borrowed, the mapped windows: the one that takes the keyboard first. */
GPtrArray *rp_driver_list_windows(void);

/* Lists, borrowed, the mapped widgets within @parent, or else in all windows, in the order in which
 * they are searched. */
GPtrArray *rp_driver_list_widgets(GtkWidget *parent);

/* Prints the name of everything on show to standard error. */
void rp_driver_print_names(void);

G_END_DECLS
