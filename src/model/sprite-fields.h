/* The limits of clips, and the record that says how a sprite was imported. */
#pragma once

#include "model/types.h"

G_BEGIN_DECLS

#define RP_CLIP_MAX_FRAMES 10000
#define RP_FRAME_MAX_MS 600000

extern const RpType rp_source_type;

G_END_DECLS
