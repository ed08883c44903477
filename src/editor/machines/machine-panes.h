/* The tabs of a machine. Each follows whichever machine is open in its session. */
#pragma once

#include "editor/pane.h"

G_BEGIN_DECLS

/* The transition table, beside the graph of the same data. */
GtkWidget *rp_transition_pane_new(RpSession *session);
/* The list of states, beside the steps of one of them. */
GtkWidget *rp_state_pane_new(RpSession *session);
/* The grid that shows how each state answers each event. */
GtkWidget *rp_event_grid_new(RpSession *session);

G_END_DECLS
