/* Noticing that a sprite's art has other frames, tags or times than when it was imported.
 *
 * The sprite's source keeps a fingerprint of each such timeline. Pixels are no part of it, as those
 * are read from the file anyway. */
#pragma once

#include "art/library.h"

G_BEGIN_DECLS

/* Whether @file, which may be NULL, is or lies within what the source record @settings names. */
gboolean rp_source_record_covers(const RpNode *settings, const char *file);
/* What it names, as GFiles, for a project in @folder. */
GPtrArray *rp_source_record_list_files(const RpNode *settings, GFile *folder);

/* These wait for the files. */

/* Has the source of @sprite keep the timelines of its files as they now are. */
void rp_sprite_note_timelines(RpNode **sprite, RpArtLibrary *art);
/* The path of a file of @sprite whose timeline has changed since then, or NULL. It is borrowed. */
const char *rp_sprite_find_outdated_file(const RpNode *sprite, RpArtLibrary *art);

G_END_DECLS
