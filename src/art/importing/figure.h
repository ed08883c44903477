/* What a sprite's pictures and clip names show: its roles, facing, feet, blow and size. */
#pragma once

#include "art/library.h"

G_BEGIN_DECLS

/* Makes a sprite of the map @clips, which @settings cut, with a guess at each of those. */
RpNode *rp_figure_guess(RpArtLibrary *art, RpNode *clips, RpNode *settings);

/* Gives the caller's own @sprite an alias for each role that has none and has a likely clip. */
void rp_figure_add_aliases(RpNode **sprite);

/* Adds @clip to the caller's own @sprite. On the same canvas as the first clip it takes that one's
 * pivot, and it takes over the roles that a less likely clip had by a guess. */
void rp_figure_add_clip(RpArtLibrary *art, RpNode **sprite, const char *name, RpNode *clip);

/* The name of the clip that @sprite plays for @role, by its aliases; or NULL. It is borrowed. */
const char *rp_figure_find_clip(const RpNode *sprite, const char *role);

/* The size of its standing body on the stage, for a character's "size"; or NULL if it shows
 * none. */
RpNode *rp_figure_measure(RpArtLibrary *art, RpNode *sprite);

G_END_DECLS
