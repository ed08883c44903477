/* The walk commands that drawing a path and driving write. Each function that returns a node
 * returns a new one. */
#pragma once

#include "editor/arena/terrain.h"
#include "runtime/riposte.h"

G_BEGIN_DECLS

/* The digit of a path that waits for one step. */
#define RP_WALK_WAIT '5'

RpNode *rp_walk_new(const char *actor, const char *path, gboolean slide);
RpNode *rp_walk_new_examine(const char *actor);
/* Borrows the path of @command if that is a walk by a path; otherwise returns NULL. */
const char *rp_walk_get_path(const RpNode *command);
/* A copy of a walk that goes on with @digits. */
RpNode *rp_walk_extend(RpNode *walk, const char *digits);
/* A copy of a walk with only the first @n_steps, or NULL if that is 0. */
RpNode *rp_walk_cut(RpNode *walk, gsize n_steps);

/* The digits that lead straight from one cell to another, whatever is in the way. The caller frees
 * them. */
char *rp_walk_aim(const RpTerrain *grid, RpPoint from, RpPoint to);

/* The cell under an actor's feet at @tick; for a step that starts then, the one that it leaves.
 * A step round the edge of a looping map starts outside the grid. */
RpPoint rp_walk_find_cell(const RpTerrain *grid, const RpRun *run, int actor, int tick);
/* The tick by which the first @n_commands of @run have ended. */
int rp_walk_find_end(const RpRun *run, int n_commands);

G_END_DECLS
