/* What the panes of a machine share: which one is open, and what it is doing. */
#pragma once

#include "editor/session/session.h"
#include "model/fields/machine-defaults.h"

G_BEGIN_DECLS

/* The path of the open machine, which the caller frees, or NULL. */
char *rp_machine_dup_path(RpSession *session);
/* Borrows the open machine, or returns NULL. */
RpNode *rp_machine_get_open(RpSession *session);
/* The index of the open machine's state that the selection is within, or -1. */
int rp_machine_get_selected_state(RpSession *session);
/* The path of the open machine's state at @index, which the caller frees, or NULL. */
char *rp_machine_dup_state_path(RpSession *session, int index);
/* A value for a state's "at". */
RpNode *rp_machine_new_place(double x, double y);

/* Borrows the name of the machine that runs an @actor of @playback, or returns NULL. */
const char *rp_machine_find_for_actor(const RpPlayback *playback, int actor);

/* What the open machine is doing at the playhead, in the watched actor if it has this machine and
 * otherwise in the first that does. The strings belong to the playback. */
typedef struct {
  const char *actor; /* NULL if no actor of the battle has the machine */
  const char *state;
  int row; /* the transition last taken, or -1 */
  const char *previous_state;
} RpMachineActivity;

RpMachineActivity rp_machine_get_activity(RpSession *session);
/* The index of that state, or -1. */
int rp_machine_find_live_state(RpSession *session);

G_END_DECLS
