/* What an export of a game's folder remembers for the next one: a memo of its checks and layouts,
 * in the user's cache. The files themselves are not in it, since the folder has them. */
#pragma once

#include <gio/gio.h>

#include "model/memo/digest.h"
#include "model/memo/memo.h"

G_BEGIN_DECLS

/* Returns the memo of the last export of a project in @folder to @target, or else an empty one, in
 * a pass over @root. It blocks. */
RpMemo *rp_export_cache_open(RpNode *root, GFile *folder, GFile *target);

/* Ends the pass and saves the memo. If that fails, the next export only takes longer. */
void rp_export_cache_save(RpMemo *memo, GFile *folder, GFile *target);

/* Stands for the system's fonts and their settings, which the memo cannot hear being read. */
RpDigest rp_export_cache_digest_fonts(void);

G_END_DECLS
