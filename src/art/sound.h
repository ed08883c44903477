/* Sounds: WAV files, and Ogg files of Vorbis or Opus. */
#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Decodes the sound in @file to its end, blocking, and returns a file that sounds the same and
 * holds nothing else: no tags, no other chunks or streams, and nothing after its end. @suffix,
 * which may be NULL, receives "wav" or "ogg". */
GBytes *rp_sound_load(GFile *file, const char **suffix, GError **error);

/* What rp_sound_decode() gives each second. */
#define RP_SAMPLE_RATE 48000

typedef struct {
  float left, right; /* from -1 to 1 */
} RpSample;

/* Returns a new array of the RpSamples of the first @seconds of @file, blocking. Returns NULL if
 * that is no sound. */
GArray *rp_sound_decode(GFile *file, double seconds);

G_END_DECLS
