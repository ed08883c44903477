/* The actions on a machine's selected state, which the list of states and the graph share. */
#pragma once

#include "editor/session/session.h"
#include "editor/widgets/shortcuts.h"

G_BEGIN_DECLS

/* Their keys; ends with an empty row. */
extern const RpShortcut rp_state_shortcuts[];

/* Gives @widget the actions of the group "state", and their keys. They work on the state
 * whose index @find_state gives. */
void rp_state_actions_add(GtkWidget *widget, RpSession *session,
                          int (*find_state)(RpSession *session));
/* A new menu of those actions. */
GMenuModel *rp_state_actions_new_menu(void);

G_END_DECLS
