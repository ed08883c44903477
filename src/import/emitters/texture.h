/* The picture of an emitter's particles: a file that it names, or one that is embedded in it. */
#pragma once

#include "import/emitters/description.h"
#include "model/tree/node.h"

G_BEGIN_DECLS

/* Returns the file that a project can use as the texture of @description, and sets its @size. One
 * that is embedded or a TIFF becomes a PNG in @folder, named after @stem; no file is ever replaced.
 * The error names the texture. */
GFile *rp_emitter_texture_obtain(const RpEmitterDescription *description, GFile *folder,
                                 const char *stem, RpPoint *size, GError **error);

/* Whether @image is the file that @description names, or is named as the PNGs of that function. */
gboolean rp_emitter_texture_matches(const RpEmitterDescription *description, GFile *image);

G_END_DECLS
