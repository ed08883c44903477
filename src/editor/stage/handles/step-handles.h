/* The handles of the selected step: one for each field that has a role in step-list.h. */
#pragma once

#include "editor/stage/sight.h"

G_BEGIN_DECLS

/* Whether they include a camera's frame, which is seen only while the camera stays at rest. */
gboolean rp_step_handles_show_frame(const RpSight *sight);

G_END_DECLS
