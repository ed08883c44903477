/* Makes playbacks on a worker, one at a time. A newer request drops the result of an older one. */
#pragma once

#include "editor/session/player.h"

G_BEGIN_DECLS

#define RP_TYPE_REPLAYER (rp_replayer_get_type())
G_DECLARE_FINAL_TYPE(RpReplayer, rp_replayer, RP, REPLAYER, GObject)

/* The signal "finished" (GPtrArray) gives the result of the latest request, for its one handler to
 * keep or change: an RpPlayback, and then those of the scratch's others. */

RpReplayer *rp_replayer_new(void);

/* Plays @battle of @root, or what @scratch derives from it. Both may be NULL, and @scratch comes
 * from rp_scratch_share(). @language is interned, or NULL. */
void rp_replayer_request(RpReplayer *self, RpNode *root, const char *battle, const char *language,
                         RpScratch *scratch);
/* If replays have been brief, waits for up to a frame's time for "finished". */
void rp_replayer_catch_up(RpReplayer *self);
/* Has later requests without a scratch wait for the choices of @sides. */
void rp_replayer_set_control(RpReplayer *self, guint sides);
/* Has later requests take their skeletons from @art. */
void rp_replayer_set_art(RpReplayer *self, RpArtLibrary *art);
/* Whether "finished" is still to come. */
gboolean rp_replayer_is_busy(RpReplayer *self);

/* Returns a reference-counted copy of @scratch, which takes over its data. */
RpScratch *rp_scratch_share(const RpScratch *scratch);
void rp_scratch_unref(RpScratch *scratch);

G_END_DECLS
