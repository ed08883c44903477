/* The buttons that add things to the sidebar, and their menus. */
#pragma once

#include <gtk/gtk.h>

#include "model/tree/field.h"

G_BEGIN_DECLS

/* Makes the button beside the heading of @section. */
GtkWidget *rp_add_button_new(const RpField *section);

/* Has @button offer every kind of thing, also those whose sections are out of sight. */
void rp_add_button_offer_all(GtkMenuButton *button);

G_END_DECLS
