/* The way from what is shown at a tick back to the command, step or transition that caused it.
 *
 * Each search returns a path for the caller to free, or NULL. A step of a built-in move has no
 * place in the project, so its command stands in. */
#pragma once

#include "editor/session/session.h"

G_BEGIN_DECLS

/* What explains the log's entry @event, which may be RP_NONE. */
char *rp_cause_of_event(RpPlayback *playback, int event);
/* What made @span. */
char *rp_cause_of_span(RpPlayback *playback, const RpSpan *span);
/* The last command to start by @tick. */
char *rp_cause_find_command(RpPlayback *playback, int tick);
/* The latest step that fills an actor's @lane at @tick. */
char *rp_cause_find_step(RpPlayback *playback, int actor, RpLane lane, int tick);
/* What last harmed, healed or missed @actor by @tick. */
char *rp_cause_find_hit(RpPlayback *playback, int actor, int tick);
/* What put a scene's @item there. */
char *rp_cause_of_item(RpPlayback *playback, const RpItem *item, int tick);

/* Whether @path, in what the player plays, is a place in the project too. A scratch may have
 * battles and moves of its own. */
gboolean rp_cause_is_in_project(RpSession *session, const char *path);
/* Selects @path and keeps the playhead where it is. If it is NULL or not in the project, this
 * returns FALSE and does nothing. */
gboolean rp_cause_reveal(RpSession *session, const char *path);

G_END_DECLS
