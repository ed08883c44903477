/* Which skeleton a page or an atlas belongs to. An artist hands over any of its files, and means
 * the whole. */
#pragma once

#include "art/library.h"

G_BEGIN_DECLS

gboolean rp_file_starts_like_skeleton(GFile *file);

/* The file beside @part that holds the skeleton whose page or atlas it is, or NULL. One that
 * cannot be read counts if its name matches, so that its fault is told. This blocks. */
GFile *rp_companions_find_skeleton(RpArtLibrary *art, GFile *part);

G_END_DECLS
