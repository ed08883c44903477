/* Setting a text in lines, from the pictures of a font's words and characters. */
#pragma once

#include "../program/letters.h"
#include "pen.h"

/* A text is shrunk by up to this many percent to fit its box, and then cut short. */
#define RP_MOST_SHRINKAGE 50

typedef struct {
  RpSlice pieces; /* of the pen's draw list */
  RpAlign align;
  int32_t n_lines;
  int32_t shrinkage; /* in percent */
  bool is_cut;
  double line_height, margin; /* before shrinking. The margin is for the outline. */
  double width, height;       /* in the pen's units */
} RpParagraph;

/* Sets @text in the scene's language of @font. The game is asked for a label of each word that the
 * font has no pictures for. Returns false if there is nothing to show. The paragraph is valid until
 * the draw list is next filled. */
bool rp_paragraph_set(RpParagraph *paragraph, const RpPen *pen, int32_t font, RpTextBox box,
                      const char *text);

/* Draws @paragraph with its middle on @pen. */
void rp_paragraph_draw(const RpParagraph *paragraph, RpPen pen);
