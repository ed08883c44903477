/* The tabs and keys that machines add to the window. */
#include <glib/gi18n.h>

#include "editor/machines/machine-panes.h"
#include "editor/machines/state-actions.h"

static const RpPane panes[] = {
  { "transitions", N_("Transitions"), RP_AREA_THING, 0, "machines", "transitions states",
    rp_transition_pane_new },
  { "states", N_("States"), RP_AREA_THING, 1, "machines", "states enter exit", rp_state_pane_new },
  { "event-grid", N_("Event Grid"), RP_AREA_THING, 2, "machines", "transitions",
    rp_event_grid_new },
  { 0 },
};

const RpFeature rp_machines_feature = { N_("States and the Graph"), panes, rp_state_shortcuts };
