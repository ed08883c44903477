/* What a user does and then sees, written as lines, so that a table can hold many gestures.
 *
 * A script is lines separated by "; ". Each is a verb from the table in script.c and the rest:
 *
 *   "open /moves/lunge; double cell Damage; type flash; press Return; has /moves/lunge/steps/1/do
 * flash"
 *
 * The verbs of the pointer take a spot, which is a kind from the other table there and its name:
 * "cell Bob", "state idle", "stage 300 350". */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Plays @script in the open window, and checks that the window still answers. It then undoes the
 * edits and stops the playback, so that the next one can follow. */
void rp_script_play(const char *script);

G_END_DECLS
