/* What the files of the window driver share. */
#pragma once

#include <gdk/x11/gdkx.h>

#include "support/driver.h"

G_BEGIN_DECLS

/* Cancels the file chooser that is waiting for rp_choose_file(), if there is one. */
void rp_driver_cancel_chooser(void);

/* Call this once GTK is up. */
void rp_driver_open_screen(void);
Display *rp_driver_get_x_display(void);
/* Returns once the input that has been sent has reached the editor. */
void rp_driver_drain_events(void);
/* Gives the keyboard to @window, unless that is NULL. Returns whether it already had it. */
gboolean rp_driver_focus(GtkWindow *window);
/* Where a point of @widget is on the screen. */
graphene_point_t rp_driver_locate(GtkWidget *widget, double x, double y);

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
