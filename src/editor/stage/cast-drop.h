/* Casts the characters that are dragged from the sidebar onto the stage, where they are dropped. */
#pragma once

#include "editor/stage/sight.h"

G_BEGIN_DECLS

/* Has the widget of @sight take such drops. */
void rp_cast_drop_attach(const RpSight *sight);

G_END_DECLS
