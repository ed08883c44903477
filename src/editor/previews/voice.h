/* A voice: one sound file, which can be played again and again. */
#pragma once

#include "art/library.h"

G_BEGIN_DECLS

typedef struct RpVoice RpVoice;

/* Starts to open the file of @art at the path @name. One that is no sound stays silent. */
RpVoice *rp_voice_new(RpArtLibrary *art, const char *name);
void rp_voice_free(RpVoice *voice);

const char *rp_voice_get_name(const RpVoice *voice);
/* Whether it is sounding, or is to as soon as it is open. */
gboolean rp_voice_is_busy(const RpVoice *voice);

/* Plays it from its start, at a @volume from 0 to 1. */
void rp_voice_play(RpVoice *voice, double volume);
/* Keeps it playing as music, and is called for every frame. Once it is open after a hush, it starts
 * @elapsed microseconds in. */
void rp_voice_sustain(RpVoice *voice, gint64 elapsed, gboolean loop, double volume);
void rp_voice_hush(RpVoice *voice);

G_END_DECLS
