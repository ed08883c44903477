/* Painting the layers of an Aseprite sprite into whole frames. */
#pragma once

#include "art/aseprite/sprite.h"

G_BEGIN_DECLS

/* The most pixels in all the cels and groups that a sprite shows, over all its frames. */
#define RP_ASEPRITE_MAX_WORK 2000000000

/* Adds each frame of @sprite to @sheet as a page. */
gboolean rp_aseprite_paint(const RpAsepriteSprite *sprite, RpSheet *sheet, GError **error);

G_END_DECLS
