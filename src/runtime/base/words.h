/* Splitting UTF-8 into the words that have a picture each, and where lines may break. The compiler
 * and the typesetter share this, so that what one makes is what the other looks for. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define RP_ZERO_WIDTH_SPACE 0x200b

/* The character at @text, which is moved past it. A stray byte counts as one character. */
uint32_t rp_text_read(const char **text);

/* The end of the word at @text, which is not empty. A word is a run of letters up to a space or
 * through a hyphen; or one space, line break, or character of Chinese, Japanese or Korean. */
const char *rp_text_skip_word(const char *text);

/* Whether @character has no ink, and so may hang over the end of a line. */
bool rp_character_is_space(uint32_t character);

/* Whether a line may end between a word that ends in @last and one that starts with @next. */
bool rp_text_may_break(uint32_t last, uint32_t next);

typedef enum {
  RP_FLOW_NEUTRAL, /* it goes the way of its neighbors */
  RP_FLOW_RIGHTWARD,
  RP_FLOW_LEFTWARD,
  RP_FLOW_NUMBER, /* rightward, but it does not say which way a paragraph goes */
} RpFlow;

/* The way that the first letter or digit from @text to @end is written. */
RpFlow rp_text_get_flow(const char *text, const char *end);
