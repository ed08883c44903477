/* What the files of the window driver share. */
#pragma once

#include <gdk/x11/gdkx.h>

#include "support/driver.h"

G_BEGIN_DECLS

/* Cancels the file chooser that is waiting for rp_choose_file(), if there is one. */
void rp_driver_cancel_chooser(void);

Display *rp_driver_get_x_display(void);

/* Lists, borrowed, the mapped windows: the one that takes the keyboard first. */
GPtrArray *rp_driver_list_windows(void);

/* Lists, borrowed, the mapped widgets within @parent, or else in all windows, in the order in which
 * they are searched. */
GPtrArray *rp_driver_list_widgets(GtkWidget *parent);

/* Prints the name of everything on show to standard error. */
void rp_driver_print_names(void);

/* Makes the driver's input method that of every widget. */
void rp_driver_install_input_method(void);

G_END_DECLS
