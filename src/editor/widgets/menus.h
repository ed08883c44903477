/* Menus whose widgets are made when they first open. GTK makes them as soon as it has a model,
 * which every window would pay for before it is painted. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Makes @button open @menu. Use it in place of the property "menu-model". */
void rp_menu_button_offer(GtkMenuButton *button, GMenuModel *menu);

/* Opens @popover, which may be empty so far, with @menu at a point of @widget. */
void rp_menu_open_at(GtkPopoverMenu *popover, GMenuModel *menu, GtkWidget *widget, double x,
                     double y);

/* Appends an item for @action, whose string @target may be NULL. */
void rp_menu_add_item(GMenu *menu, const char *label, const char *action, const char *target);

G_END_DECLS
