/* What can be done to the elements of the open skin, in the action group "element". */
#pragma once

#include "editor/pane.h"

G_BEGIN_DECLS

extern const RpShortcut rp_element_shortcuts[];

/* Gives @widget the actions and their keys. */
void rp_element_actions_add(GtkWidget *widget, RpSession *session);

/* A new menu of all that can be added. */
GMenuModel *rp_element_actions_new_add_menu(void);

/* The path of the element that the selection is in, or NULL. */
char *rp_element_dup_selected(RpSession *session);

G_END_DECLS
