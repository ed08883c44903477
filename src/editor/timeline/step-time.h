/* The time of the step behind a block, which dragging the block's edge changes. */
#pragma once

#include "editor/timeline/chart.h"

G_BEGIN_DECLS

typedef struct {
  char *path; /* of the step's "ms" */
  gint64 ms;
} RpStepTime;

void rp_step_time_clear(RpStepTime *time);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RpStepTime, rp_step_time_clear)

/* Reads the time behind @block. Returns FALSE unless that is a step of the project whose time is a
 * plain number. */
gboolean rp_step_time_read(RpStepTime *time, const RpChart *chart, const RpBlock *block);

/* Makes the step last @n_ticks longer than @time says. Changes in a row are one undo step. */
void rp_step_time_change(const RpStepTime *time, RpSession *session, int n_ticks);

G_END_DECLS
