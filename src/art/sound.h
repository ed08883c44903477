/* Sounds: WAV files, and Ogg files of Vorbis or Opus. */
#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Decodes the sound in @file to its end, blocking, and returns a file that sounds the same and
 * holds nothing else: no tags, no other chunks or streams, and nothing after its end. @suffix,
 * which may be NULL, receives "wav" or "ogg". */
GBytes *rp_sound_load(GFile *file, const char **suffix, GError **error);

G_END_DECLS
