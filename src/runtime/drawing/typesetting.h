/* Setting a text from the pictures of a font. */
#pragma once

#include "pen.h"

/* Room for any number, with signs around it. A longer text is never spelled. */
#define RP_MAX_SPELLED 32

/* A text as a row of pictures. */
typedef struct {
  RpRegion regions[RP_MAX_SPELLED];
  int32_t count;
  double overlap;       /* by which neighbors share their outlines */
  double width, height; /* in the pen's units */
} RpLine;

/* Finds the picture of @text, or else those of its characters, or else asks the game for a label.
 * Returns false if none of those is to be had. */
bool rp_line_set(RpLine *line, const RpPen *pen, const RpFontRecord *font, const char *text);

/* Draws @line with its middle on @pen. */
void rp_line_draw(const RpLine *line, RpPen pen);

/* Copies @pattern to @text, with @value for each RP_VALUE_MARK, as far as there is room. Returns
 * @pattern itself if it has no mark. */
const char *rp_text_fill_in(const char *pattern, int64_t value, char text[RP_MAX_SPELLED]);
