/* From the quantities of cocos2d and Starling to the fields of an emitter. */
#pragma once

#include "import/emitters/description.h"
#include "model/tree/node.h"

G_BEGIN_DECLS

/* Makes a record of rp_emitter_type, without a sprite, and warns @description of what it cannot
 * keep. @size_per_pixel is the emitter's size for a particle that is one pixel wide. */
RpNode *rp_emitter_convert(RpEmitterDescription *description, double size_per_pixel);

G_END_DECLS
