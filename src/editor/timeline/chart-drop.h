/* Dropping things from the sidebar onto the chart, where each becomes a step of the move or state
 * that is playing at that tick. */
#pragma once

#include "editor/timeline/chart.h"

G_BEGIN_DECLS

/* @chart has to live as long as its widget. */
void rp_chart_set_up_dropping(RpChart *chart);

G_END_DECLS
