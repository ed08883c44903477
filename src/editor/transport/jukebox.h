/* A jukebox: keeps a voice on each piece of music that a run has at the playhead. */
#pragma once

#include "art/library.h"
#include "runtime/riposte.h"

G_BEGIN_DECLS

typedef struct RpJukebox RpJukebox;

RpJukebox *rp_jukebox_new(void);
void rp_jukebox_free(RpJukebox *jukebox);

/* Follows a playback that has passed the ticks after @from, up to @to. If it was not at @from
 * before, the music jumps too. */
void rp_jukebox_play(RpJukebox *jukebox, RpArtLibrary *art, const RpRun *run, int from, int to);
void rp_jukebox_hush(RpJukebox *jukebox);
/* Makes it open its files again when it next plays. */
void rp_jukebox_close_files(RpJukebox *jukebox);

G_END_DECLS
