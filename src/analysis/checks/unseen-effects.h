/* Finds the effects and projectiles of a run that lie outside the stage for as long as they show.
 */
#pragma once

#include <glib.h>

#include "runtime/riposte.h"

G_BEGIN_DECLS

/* Returns the program's steps that show one, as ints, in the order played. */
GArray *rp_unseen_effects_find(const RpRun *run);

G_END_DECLS
