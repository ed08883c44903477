#include "pieces.h"

#include <string.h>

#include "../base/arithmetic.h"
#include "../program/letters.h"

/* No stage has room for more of a text, or of a word. */
#define MAX_PIECES 4096
#define MAX_LABEL_BYTES 256

typedef struct {
  const RpPen *pen;
  const RpFontRecord *font;
  int32_t first; /* the text's first piece */
  int32_t width;
} Speller;

static int32_t
find_kerning(const Speller *speller, const RpPiece *first, const RpPiece *second)
{
  const RpDrawOptions *options = &speller->pen->canvas->options;
  const RpKerningRecord *kernings = speller->pen->canvas->program->kernings;
  int32_t low = speller->font->kernings.first, high = low + speller->font->kernings.count;

  if (first->picture == RP_NONE || second->picture == RP_NONE)
    return 0;
  if (options->find_kerning != NULL)
    return options->find_kerning(first->picture, second->picture, options->user_data);
  while (low < high) {
    int32_t middle = low + (high - low) / 2;
    int64_t order = (uint32_t)kernings[middle].first != first->character
                        ? kernings[middle].first - (int64_t)first->character
                        : kernings[middle].second - (int64_t)second->character;

    if (order == 0)
      return kernings[middle].amount;
    if (order < 0)
      low = middle + 1;
    else
      high = middle;
  }
  return 0;
}

/* @piece stands for the bytes from @text to @end. */
static void
append(const Speller *speller, RpPiece piece, const char *text, const char *end)
{
  RpDrawList *list = speller->pen->canvas->list;
  RpRegion *region = &piece.region;
  double unit = rp_region_get_unit(region);

  if (list->pieces.end - speller->first >= MAX_PIECES ||
      !rp_array_make_room(&list->pieces, sizeof(RpPiece), &list->budget))
    return;
  piece.flow = rp_text_get_flow(text, end);
  piece.character = rp_text_read(&text);
  piece.advance = region->frame_width * unit;
  /* A label has no frame: its pivot is in its middle, and it shares its outline with the next. */
  if (region->frame_height == 0 && region->width > 0) {
    piece.advance = rp_greater(0, region->width * unit - 2 * speller->font->outline);
    region->left = -(int32_t)(speller->font->outline / unit);
  }
  if (list->pieces.end > speller->first)
    piece.kerning = find_kerning(speller, rp_piece_get(speller->pen, list->pieces.end - 1), &piece);
  *rp_piece_get(speller->pen, list->pieces.end) = piece;
  list->pieces.end++;
}

static bool
spell_word(const Speller *speller, const char *word, const char *end)
{
  while (word < end) {
    const char *start = word;
    RpPiece piece = { .picture = rp_font_take_letter(speller->pen->canvas->program, speller->font,
                                                     &word, end) };

    if (!rp_pen_find(speller->pen, piece.picture, &piece.region))
      return false;
    append(speller, piece, start, word);
  }
  return true;
}

static void
ask_for_label(const Speller *speller, const char *word, const char *end)
{
  const RpDrawOptions *options = &speller->pen->canvas->options;
  int32_t density = rp_pen_choose_density(speller->pen, RP_PICTURE_TEXT);
  RpPiece piece = { .region.density = density, .picture = RP_NONE };
  char text[MAX_LABEL_BYTES] = "";
  RpFontRecord font = *speller->font;
  RpLabel label;

  for (const char *at = word; at < end && at - word < MAX_LABEL_BYTES - 4;) {
    const char *start = at;

    rp_text_read(&at);
    memcpy(text + (start - word), start, at - start);
  }
  if (font.size == 0)
    font.size =
        rp_clamp((int64_t)rp_font_get_line_height(speller->pen, &font) * 4 / 5, 1, RP_MAX_SIDE);
  label = rp_font_get_label(&font, text, density);
  if (speller->width > 0)
    label.width = speller->width * density / 100;
  if (options->find_label != NULL && options->find_label(&label, &piece.region, options->user_data))
    append(speller, piece, word, end);
}

static void
add_word(const Speller *speller, const char *word, const char *end)
{
  RpArray *pieces = &speller->pen->canvas->list->pieces;
  int32_t first = pieces->end;
  const char *at = word;

  if (spell_word(speller, word, end))
    return;
  pieces->end = first;
  if (rp_character_is_space(rp_text_read(&at)))
    append(speller, (RpPiece){ .picture = RP_NONE }, word, end);
  else
    ask_for_label(speller, word, end);
}

RpSlice
rp_pieces_spell(const RpPen *pen, const RpFontRecord *font, const char *text, int32_t width)
{
  const RpArray *pieces = &pen->canvas->list->pieces;
  Speller speller = { pen, font, pieces->end, width };
  uint32_t last = 0;

  while (*text != '\0' && pieces->end - speller.first < MAX_PIECES) {
    const char *end = rp_text_skip_word(text);
    int32_t first = pieces->end;

    add_word(&speller, text, end);
    if (pieces->end > first)
      rp_piece_get(pen, first)->may_start_line =
          width > 0 && rp_text_may_break(last, rp_piece_get(pen, first)->character);
    while (text < end)
      last = rp_text_read(&text);
  }
  return (RpSlice){ speller.first, pieces->end - speller.first };
}

double
rp_font_get_line_height(const RpPen *pen, const RpFontRecord *font)
{
  const char *space = " ";
  RpRegion region;

  if (rp_pen_find(pen, rp_font_take_letter(pen->canvas->program, font, &space, space + 1),
                  &region) &&
      region.frame_height > 0)
    return region.frame_height * rp_region_get_unit(&region);
  return font->size * 6 / 5.0;
}
