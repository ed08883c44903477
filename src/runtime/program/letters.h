/* Finding the pictures with which a font spells a word. */
#pragma once

#include "program.h"

/* Each font that can cut a text short has this letter. */
#define RP_ELLIPSIS "…"

/* The picture of the longest letter that the bytes from @text to @end start with, or RP_NONE. Moves
 * @text past it. */
int32_t rp_font_take_letter(const RpProgram *program, const RpFontRecord *font, const char **text,
                            const char *end);

/* Whether @letter can come up in texts that do not have it as a word: a digit, a mark, "10" in a
 * number, or "'s" after a name. */
bool rp_letter_is_general(const char *letter);
