/* What the pointer does on the chart: scrubbing, the loop range, and picking blocks. */
#pragma once

#include "editor/timeline/chart.h"

G_BEGIN_DECLS

typedef struct RpChartPointer RpChartPointer;

/* Listens to the chart's widget, which must get no input after this is freed. */
RpChartPointer *rp_chart_pointer_new(RpChart *chart);
void rp_chart_pointer_free(RpChartPointer *pointer);

/* Whether a drag is under way, during which the view should keep its zoom. */
gboolean rp_chart_pointer_is_dragging(const RpChartPointer *pointer);

G_END_DECLS
