#include "letters.h"

#include <string.h>

/* Of letters that agree before @at, the first from @low whose byte there is at least @byte. */
static int32_t
find_bound(const RpProgram *program, int32_t low, int32_t high, size_t at, int byte)
{
  while (low < high) {
    int32_t middle = low + (high - low) / 2;

    if ((unsigned char)rp_program_get_string(program, program->letters[middle].name)[at] < byte)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

int32_t
rp_font_take_letter(const RpProgram *program, const RpFontRecord *font, const char **text,
                    const char *end)
{
  const char *start = *text;
  int32_t low = font->letters.first, high = low + font->letters.count, picture = RP_NONE;

  for (size_t at = 0; start + at < end; at++) {
    low = find_bound(program, low, high, at, (unsigned char)start[at]);
    high = find_bound(program, low, high, at, (unsigned char)start[at] + 1);
    if (low == high)
      break;
    if (rp_program_get_string(program, program->letters[low].name)[at + 1] == '\0') {
      picture = program->letters[low].index;
      *text = start + at + 1;
    }
  }
  return picture;
}

bool
rp_letter_is_general(const char *letter)
{
  unsigned char first = letter[0];
  bool is_latin = (first | 0x20) >= 'a' && (first | 0x20) <= 'z';

  return (first < 0x80 && (!is_latin || letter[1] == '\0')) || strpbrk(letter, "{}") != NULL;
}
