/* Draws the chart. The cost follows the widget's size, and not the battle's length. */
#pragma once

#include "editor/timeline/chart.h"

G_BEGIN_DECLS

/* Draws all but the playhead: the ruler, the loop range, the names and the blocks. */
void rp_chart_draw(const RpChart *chart, cairo_t *cr);
void rp_chart_snapshot_playhead(const RpChart *chart, GtkSnapshot *snapshot);

G_END_DECLS
