/* The hit-stops and slow motions around a pass. Dragging one changes the tick that a beat is on. */
#pragma once

#include "analysis/timing/schedule.h"

G_BEGIN_DECLS

/* Lists those within @reach beats of @pass. If it is a called move, those of its later rounds keep
 * ahead of it and are left out, as are its caller's later ones if it @pushes them. */
GArray *rp_paces_list(const RpPass *pass, int reach, gboolean pushes);

/* The ticks until @beat with only @paces, once the steps of their pass are as in @schedule. */
int rp_paces_count_ticks(const GArray *paces, const GArray *schedule, int beat);

G_END_DECLS
