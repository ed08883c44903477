/* Finding the pictures that spell a text. */
#pragma once

#include "../base/words.h"
#include "pen.h"

/* A word, a part of one, or a space. Lengths are in the pen's units. */
typedef struct {
  RpRegion region; /* with its pivot where it starts, halfway up the line */
  double advance;
  double kerning; /* added to the advance of the piece before, on one line */
  int32_t picture;
  uint32_t character; /* its first */
  RpFlow flow;
  bool may_start_line;
  /* Where the typesetter has put it */
  int32_t line;
  int32_t level; /* odd if it runs leftward */
} RpPiece;

static inline RpPiece *
rp_piece_get(const RpPen *pen, int32_t index)
{
  return RP_AT(&pen->canvas->list->pieces, RpPiece, index);
}

/* Appends the pieces of @text in @font to the pen's draw list. A label is at most @width wide,
 * unless that is 0. */
RpSlice rp_pieces_spell(const RpPen *pen, const RpFontRecord *font, const char *text,
                        int32_t width);

/* The height of a line in @font. */
double rp_font_get_line_height(const RpPen *pen, const RpFontRecord *font);
