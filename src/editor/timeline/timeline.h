/* The timeline: a chart of what each actor does over time, which follows the player. */
#pragma once

#include "editor/timeline/chart.h"

G_BEGIN_DECLS

#define RP_TYPE_TIMELINE (rp_timeline_get_type())
G_DECLARE_FINAL_TYPE(RpTimeline, rp_timeline, RP, TIMELINE, GtkWidget)

/* Makes the timeline show @session, scrolled by the two adjustments. Call it once. */
void rp_timeline_set_up(RpTimeline *self, RpSession *session, GtkAdjustment *time,
                        GtkAdjustment *scroll);
/* Borrows what it shows. */
RpChart *rp_timeline_get_chart(RpTimeline *self);

G_END_DECLS
