/* Making transitions, for the table, the graph and the event grid. */
#pragma once

#include "editor/session/session.h"

G_BEGIN_DECLS

/* A transition. Any of the names may be NULL. */
RpNode *rp_transition_new(const char *event, const char *from, const char *to);
/* A likely transition for @machine, with no event yet, given the index of the @state that the
 * designer has in mind, or -1. It leaves that state, unless that is final or has no way in so
 * far. */
RpNode *rp_transition_suggest(const RpNode *machine, int state);
/* Appends @transition to @machine, makes that the open one as one undo step, and selects the new
 * row. It takes the reference to @transition only. */
void rp_machine_add_transition(RpSession *session, RpNode *machine, RpNode *transition);

G_END_DECLS
