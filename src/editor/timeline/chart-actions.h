/* The "timeline" actions: zooming, folding, and selecting the block where the cursor's line meets
 * the playhead. */
#pragma once

#include "editor/timeline/chart.h"

G_BEGIN_DECLS

/* Makes the actions for @chart, which must outlive their use. */
GSimpleActionGroup *rp_chart_actions_new(RpChart *chart);

G_END_DECLS
