/* Who performs each move in its rehearsal, and at whom. It is remembered outside the project. */
#pragma once

#include "analysis/staging/rehearsal.h"
#include "editor/session/session.h"

G_BEGIN_DECLS

/* The rehearsal of @move as it was last cast; or else as the move that it is like was; or else a
 * guess. Its names are interned. */
RpRehearsal rp_casting_recall(RpSession *session, const char *move);
/* Remembers the performer and the targets of @rehearsal for its move. */
void rp_casting_remember(RpSession *session, const RpRehearsal *rehearsal);

G_END_DECLS
