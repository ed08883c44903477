/* Which of an export's pages and sounds go with which character, arena and battle, so that a game
 * can download them on demand. */
#pragma once

#include "model/tree/node.h"
#include "runtime/riposte.h"

G_BEGIN_DECLS

/* Returns a map of "common", the files that every run needs; and of "characters", "arenas" and
 * "battles", each with the further files of every one. */
RpNode *rp_manifest_group_files(const RpProgram *program);

/* Returns a set of the paths that @run can need, which are borrowed from its program. */
GHashTable *rp_manifest_list_needs(const RpRun *run);

G_END_DECLS
