/* Which of a run's events the log lists. */
#pragma once

#include "model/tree/field.h"
#include "runtime/riposte.h"

G_BEGIN_DECLS

/* The groups of kinds to choose from, with labels marked for translation. The first is all of them.
 * Ends with an empty row. */
extern const RpChoice rp_log_groups[];

/* Whether @event concerns the actor called @actor, as its subject or source; NULL is anyone. */
gboolean rp_log_concerns(const RpRun *run, const RpEvent *event, const char *actor);

/* The indexes, as ascending ints, of the events of @group that concern @actor. The rows tried and
 * the values seen are never listed: they are the reasons of other entries. */
GArray *rp_log_filter(const RpRun *run, const char *actor, const RpChoice *group);

/* How many of those @indexes are less than @index. */
guint rp_log_count_before(const GArray *indexes, int index);

G_END_DECLS
