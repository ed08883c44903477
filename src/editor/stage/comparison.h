/* Keeps the pinned version of a move, and gives a rehearsal its rival. */
#pragma once

#include "editor/session/session.h"

G_BEGIN_DECLS

/* Adds three actions to the stage options of @session. "pin" keeps the rehearsed move as it is now;
 * "compare" is 'nothing', 'pinned' or 'saved'; and "compare-as" is 'ghost' or 'beside'. */
void rp_comparison_attach(RpSession *session);

G_END_DECLS
