/* The tabs and keys that machines add to the window. */
#include <glib/gi18n.h>

#include "editor/machines/machine-panes.h"

static const RpPane panes[] = {
  { "transitions", N_("Transitions"), RP_AREA_THING, 0, "machines", "transitions states",
    rp_transition_pane_new },
  { "states", N_("States"), RP_AREA_THING, 1, "machines", "states enter exit", rp_state_pane_new },
  { "event-grid", N_("Event Grid"), RP_AREA_THING, 2, "machines", "transitions",
    rp_event_grid_new },
  { 0 },
};

const RpShortcut rp_state_shortcuts[] = {
  { "state.add", "<Control>Return|Insert", N_("Add a state"), TRUE },
  { "state.duplicate", "<Control>d", N_("Duplicate the state"), TRUE },
  { "state.rename", "F2", N_("Rename the state"), TRUE },
  { "state.delete", "Delete|KP_Delete", N_("Delete the state"), TRUE },
  { 0 },
};

const RpFeature rp_machines_feature = { N_("States and the Graph"), panes, rp_state_shortcuts };
