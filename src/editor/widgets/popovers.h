/* Popovers: opening one at a point, bubbles of text, and closing those that lose their place. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Call this once. GTK 4.8 leaves the grab with a popover whose parent is removed while it is open,
 * after which no click or key reaches the window. From now on such a popover is closed, and one
 * that is closed gets no input. */
void rp_popovers_guard(void);

/* Opens @popover at a point of @widget, which need not be its parent. Do so only once the button
 * is up: the popover would get its release, and the widget under it would look pressed for good. */
void rp_popover_open_at(GtkPopover *popover, GtkWidget *widget, double x, double y);

/* Shows @text above @place of @widget, or above all of it if that is NULL, while @widget has the
 * focus. The bubble takes no input. NULL @text hides it. */
void rp_bubble_set(GtkWidget *widget, const graphene_rect_t *place, const char *text);

G_END_DECLS
