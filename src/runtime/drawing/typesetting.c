#include "typesetting.h"

#include <string.h>

#define MAX_CHARACTER_BYTES 4

static int32_t
find_letter(const RpProgram *program, const RpFontRecord *font, const char *text)
{
  int32_t low = font->letters.first, high = low + font->letters.count;

  while (low < high) {
    int32_t middle = low + (high - low) / 2;
    int order = strcmp(text, rp_program_get_string(program, program->letters[middle].name));

    if (order == 0)
      return program->letters[middle].index;
    if (order < 0)
      high = middle;
    else
      low = middle + 1;
  }
  return RP_NONE;
}

static bool
append(RpLine *line, const RpPen *pen, int32_t picture)
{
  return line->count < RP_MAX_SPELLED && rp_pen_find(pen, picture, &line->regions[line->count++]);
}

static bool
spell(RpLine *line, const RpPen *pen, const RpFontRecord *font, const char *text)
{
  line->count = 0;
  while (*text != '\0') {
    char character[MAX_CHARACTER_BYTES + 1] = { *text++ };

    for (int i = 1; i < MAX_CHARACTER_BYTES && (*text & 0xc0) == 0x80; i++)
      character[i] = *text++;
    if (!append(line, pen, find_letter(pen->canvas->program, font, character)))
      return false;
  }
  return true;
}

static bool
ask_for_label(RpLine *line, const RpPen *pen, const RpFontRecord *font, const char *text)
{
  const RpDrawOptions *options = &pen->canvas->options;
  int32_t density = rp_pen_choose_density(pen, RP_PICTURE_TEXT);
  RpLabel label = rp_font_get_label(font, text, density);

  line->count = 1;
  line->regions[0] = (RpRegion){ .density = density };
  return options->find_label != NULL &&
         options->find_label(&label, &line->regions[0], options->user_data);
}

bool
rp_line_set(RpLine *line, const RpPen *pen, const RpFontRecord *font, const char *text)
{
  line->count = 0;
  if (text == NULL || *text == '\0' ||
      !(append(line, pen, find_letter(pen->canvas->program, font, text)) ||
        (font->spells && spell(line, pen, font, text)) || ask_for_label(line, pen, font, text)))
    return false;
  line->overlap = 2 * font->outline;
  line->width = line->overlap;
  line->height = 0;
  for (int32_t i = 0; i < line->count; i++) {
    const RpRegion *region = &line->regions[i];

    line->width += region->width * rp_region_get_unit(region) - line->overlap;
    line->height = rp_greater(line->height, region->height * rp_region_get_unit(region));
  }
  return true;
}

void
rp_line_draw(const RpLine *line, RpPen pen)
{
  rp_transform_move(&pen.place, -line->width / 2, 0);
  rp_pen_snap(&pen);
  for (int32_t i = 0; i < line->count; i++) {
    RpRegion region = line->regions[i];

    region.left = 0;
    rp_pen_draw(&pen, &region, RP_FILTER_SMOOTH);
    rp_transform_move(&pen.place, region.width * rp_region_get_unit(&region) - line->overlap, 0);
  }
}

/* Writes @value backward from @end, and returns where it starts. */
static char *
write_number(int64_t value, char *end)
{
  uint64_t rest = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;

  do
    *--end = (char)('0' + rest % 10);
  while ((rest /= 10) > 0);
  if (value < 0)
    *--end = '-';
  return end;
}

const char *
rp_text_fill_in(const char *pattern, int64_t value, char text[RP_MAX_SPELLED])
{
  char digits[RP_MAX_SPELLED] = { 0 };
  const char *number = write_number(value, &digits[RP_MAX_SPELLED - 1]);
  bool has_mark = false;
  size_t length = 0;

  for (const char *at = pattern; at != NULL && *at != '\0'; at++) {
    size_t size = *at == RP_VALUE_MARK ? strlen(number) : 1;

    has_mark |= *at == RP_VALUE_MARK;
    if (length + size >= RP_MAX_SPELLED)
      break;
    memcpy(text + length, *at == RP_VALUE_MARK ? number : at, size);
    length += size;
  }
  text[length] = '\0';
  return has_mark ? text : pattern;
}
