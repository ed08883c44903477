/* How a stat comes to its value, by the modifiers of an actor's statuses. */
#pragma once

#include <glib.h>

#include "runtime/riposte.h"

G_BEGIN_DECLS

/* The base and the modifiers of an actor's @stat at @tick, as in "20 + 15 (rage) − 20% (weak)".
 * NULL if no status modifies it then. */
char *rp_explain_stat(const RpRun *run, int actor, const char *stat, int tick);

G_END_DECLS
