#include "typesetting.h"

#include "../base/arithmetic.h"
#include "pieces.h"

#define SHRINKAGE_STEP 5

static bool
is_space(const RpPiece *piece)
{
  return rp_character_is_space(piece->character);
}

/* Without the spaces at the end. */
static double
measure(const RpPiece *first, const RpPiece *end)
{
  double width = 0;

  while (end > first && is_space(end - 1))
    end--;
  for (const RpPiece *piece = first; piece < end; piece++)
    width += piece->advance + (piece > first ? piece->kerning : 0);
  return width;
}

/* The end of the line that starts at @first. A word is broken only if it fills a line by itself. */
static RpPiece *
fill_line(RpPiece *first, RpPiece *end, double room)
{
  RpPiece *chance = NULL;
  double width = -first->kerning;

  for (RpPiece *piece = first; piece < end; piece++) {
    if (piece->character == '\n')
      return piece + 1;
    width += piece->kerning + piece->advance;
    if (piece == first || is_space(piece))
      continue;
    if (piece->may_start_line)
      chance = piece;
    if (room > 0 && width > room)
      return chance != NULL ? chance : piece;
  }
  return end;
}

static double
get_scale(const RpParagraph *paragraph)
{
  return (100 - paragraph->shrinkage) / 100.0;
}

/* The width that a line may have before it is shrunk; 0 for any. */
static double
get_room(const RpParagraph *paragraph, RpTextBox box)
{
  return box.width > 0 ? rp_greater(1, box.width / get_scale(paragraph) - 2 * paragraph->margin)
                       : 0;
}

/* Puts as much on lines as @box has room for, and returns the first piece that is left over. */
static RpPiece *
break_lines(RpParagraph *paragraph, RpPiece *piece, RpPiece *end, RpTextBox box)
{
  /* Smaller letters leave room for more lines, but a single line stays one. */
  int32_t most = box.lines > 1 ? box.lines * 100 / (100 - paragraph->shrinkage) : 1;

  paragraph->width = 0;
  for (paragraph->n_lines = 0; piece < end && paragraph->n_lines < most; paragraph->n_lines++) {
    RpPiece *next = fill_line(piece, end, get_room(paragraph, box));

    paragraph->width = rp_greater(paragraph->width, measure(piece, next));
    for (; piece < next; piece++)
      piece->line = paragraph->n_lines;
  }
  return piece;
}

/* Ends the paragraph before the piece at @end, and as much earlier as an ellipsis needs. */
static void
cut_short(RpParagraph *paragraph, const RpPen *pen, const RpFontRecord *font, RpTextBox box,
          int32_t end)
{
  RpSlice spelled = rp_pieces_spell(pen, font, RP_ELLIPSIS, 0);
  RpPiece dots = spelled.count > 0 ? *rp_piece_get(pen, spelled.first) : (RpPiece){ 0 };
  RpPiece *first = rp_piece_get(pen, paragraph->pieces.first), *last = rp_piece_get(pen, end);
  RpPiece *start = last;
  double room = get_room(paragraph, box), width;

  dots.line = paragraph->n_lines - 1;
  while (start > first && start[-1].line == dots.line)
    start--;
  width = measure(start, last) + dots.advance;
  while (last > start + 1 && (is_space(last - 1) || (room > 0 && width > room))) {
    last--;
    width = measure(start, last) + dots.advance;
  }
  *last = dots;
  paragraph->pieces.count = (int32_t)(last + 1 - first);
  paragraph->width = rp_greater(paragraph->width, width);
  paragraph->is_cut = true;
}

static void
fit(RpParagraph *paragraph, const RpPen *pen, const RpFontRecord *font, RpTextBox box)
{
  RpPiece *first = rp_piece_get(pen, paragraph->pieces.first);
  RpPiece *end = first + paragraph->pieces.count, *rest;

  while ((rest = break_lines(paragraph, first, end, box)) < end ||
         (box.width > 0 && paragraph->width > get_room(paragraph, box))) {
    if (paragraph->shrinkage == RP_MOST_SHRINKAGE)
      break;
    paragraph->shrinkage += SHRINKAGE_STEP;
  }
  if (rest < end)
    cut_short(paragraph, pen, font, box, paragraph->pieces.first + (int32_t)(rest - first));
}

/* A short form of Unicode's bidirectional algorithm, without embeddings. Level 1 runs leftward, and
 * level 2 rightward within that. Returns the level of the whole text. */
static int32_t
choose_levels(RpPiece *first, RpPiece *end)
{
  RpPiece *piece = first, *neutrals = first;
  RpFlow last;
  int32_t base, before;

  while (piece < end && piece->flow != RP_FLOW_LEFTWARD && piece->flow != RP_FLOW_RIGHTWARD)
    piece++;
  last = piece < end ? piece->flow : RP_FLOW_RIGHTWARD;
  before = base = last == RP_FLOW_LEFTWARD;
  for (piece = first; piece < end; piece++) {
    int32_t way;

    piece->level = base;
    if (piece->flow == RP_FLOW_NEUTRAL)
      continue;
    last = piece->flow != RP_FLOW_NUMBER ? piece->flow : last;
    way = last == RP_FLOW_LEFTWARD ? 1 : 2 * base;
    piece->level = piece->flow == RP_FLOW_NUMBER && way == 1 ? 2 : way;
    /* The point of 1.5 is part of the number. */
    if (neutrals + 1 == piece && neutrals > first && !is_space(neutrals) &&
        neutrals[-1].level == piece->level)
      neutrals++->level = piece->level;
    for (; neutrals < piece; neutrals++)
      neutrals->level = before == way ? way : base;
    neutrals = piece + 1;
    before = way;
  }
  return base;
}

/* Reverses each run of pieces of at least @level within a line, but for the spaces that end it. */
static void
reverse_runs(RpPiece *first, RpPiece *end, int32_t level)
{
  for (RpPiece *next = first; first < end; first = next) {
    RpPiece *last;

    for (next = first + 1;
         first->level >= level && next < end && next->level >= level && next->line == first->line;)
      next++;
    for (last = next - 1;
         last > first && is_space(last) && (next == end || next->line != last->line);)
      last--;
    for (; first < last; first++, last--) {
      RpPiece piece = *first;

      *first = *last;
      *last = piece;
    }
  }
}

bool
rp_paragraph_set(RpParagraph *paragraph, const RpPen *pen, int32_t font, RpTextBox box,
                 const char *text)
{
  const RpFontRecord *record =
      rp_program_get_font(pen->canvas->program, font, pen->canvas->scene->language);
  RpPiece *first;

  if (record == NULL || text == NULL)
    return false;
  *paragraph = (RpParagraph){ rp_pieces_spell(pen, record, text, box.width), box.align,
                              .margin = record->outline };
  if (paragraph->pieces.count == 0)
    return false;
  fit(paragraph, pen, record, box);
  first = rp_piece_get(pen, paragraph->pieces.first);
  if (choose_levels(first, first + paragraph->pieces.count) == 1 && box.align == RP_ALIGN_LEFT)
    paragraph->align = RP_ALIGN_RIGHT;
  reverse_runs(first, first + paragraph->pieces.count, 2);
  reverse_runs(first, first + paragraph->pieces.count, 1);
  paragraph->line_height =
      rp_font_get_line_height(pen, record) + (paragraph->n_lines > 1 ? record->outline : 0);
  paragraph->width = (paragraph->width + 2 * paragraph->margin) * get_scale(paragraph);
  paragraph->height = paragraph->n_lines * paragraph->line_height * get_scale(paragraph);
  return true;
}

static void
draw_line(const RpParagraph *paragraph, RpPen pen, const RpPiece *first, const RpPiece *end)
{
  double width = measure(first, end);
  double slack = paragraph->width / get_scale(paragraph) - 2 * paragraph->margin - width;
  double shift = paragraph->align == RP_ALIGN_LEFT    ? -slack
                 : paragraph->align == RP_ALIGN_RIGHT ? slack
                                                      : 0;

  rp_transform_move(&pen.place, (shift - width) / 2,
                    (first->line - (paragraph->n_lines - 1) / 2.0) * paragraph->line_height);
  rp_pen_snap(&pen);
  for (const RpPiece *piece = first; piece < end; piece++) {
    rp_transform_move(&pen.place, piece > first ? piece->kerning : 0, 0);
    rp_pen_draw(&pen, &piece->region, RP_FILTER_SMOOTH);
    rp_transform_move(&pen.place, piece->advance, 0);
  }
}

void
rp_paragraph_draw(const RpParagraph *paragraph, RpPen pen)
{
  const RpPiece *first = rp_piece_get(&pen, paragraph->pieces.first);
  const RpPiece *end = first + paragraph->pieces.count;

  rp_pen_enlarge(&pen, get_scale(paragraph));
  for (const RpPiece *next = first; first < end; first = next) {
    while (next < end && next->line == first->line)
      next++;
    draw_line(paragraph, pen, first, next);
  }
}
