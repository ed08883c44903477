/* Shelves: folders that hold the art of several things, such as a game's "heroes". */
#pragma once

#include "art/library.h"

G_BEGIN_DECLS

/* Returns the GFiles in @files, with what each shelf holds in its place. A folder that a sprite of
 * @root was imported from is that sprite's, whatever it holds. */
GPtrArray *rp_shelves_unpack(const GPtrArray *files, RpArtLibrary *art, const RpNode *root);

G_END_DECLS
