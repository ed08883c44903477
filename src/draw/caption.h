/* Captions: the wording and style of a scene's texts, from damage numbers to the result. */
#pragma once

#include "draw/lettering.h"
#include "runtime/riposte.h"

G_BEGIN_DECLS

#define RP_CAPTION_NUMBER_SIZE 24

/* How to letter @item, which is one of the text kinds. The text may be written to @number. */
RpLettering rp_caption_describe(const RpItem *item, char number[RP_CAPTION_NUMBER_SIZE]);

/* The translated words that announce @outcome; NULL while it is pending. */
const char *rp_caption_get_result(RpOutcome outcome);

G_END_DECLS
