/* The readable wording of a run's log, shared by the log pane, the checks and riposte-cli.
 *
 * Everything here is translated plain text. */
#pragma once

#include <glib.h>

#include "runtime/riposte.h"

G_BEGIN_DECLS

/* One sentence, without a full stop, for an @event of @run: "B loses 310 health and has 690 left".
 * The caller frees it. */
char *rp_narrate_event(const RpRun *run, const RpEvent *event);

/* @tick as minutes, seconds and hundredths: 141 is "0:02.35". The caller frees it. */
char *rp_narrate_tick(int tick);

/* How a battle ended, such as "The left side wins". */
const char *rp_narrate_outcome(RpOutcome outcome);

/* Whether @event only keeps the books of turns and triggers, so that the fight reads better without
 * it. */
gboolean rp_event_is_bookkeeping(const RpEvent *event);

G_END_DECLS
