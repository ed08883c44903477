#include "words.h"

#include <stddef.h>

typedef struct {
  uint32_t first, last;
} Range;

/* Each list is in rising order, and ends with an empty row. */
static const Range wide[] = { { 0x2e80, 0x9fff }, { 0xac00, 0xd7a3 },   { 0xf900, 0xfaff },
                              { 0xff01, 0xff9f }, { 0x20000, 0x3ffff }, { 0 } };
/* Accents, voicing marks and variation selectors, which belong to the character before. */
static const Range marks[] = {
  { 0x300, 0x36f }, { 0x3099, 0x309a }, { 0xfe00, 0xfe0f }, { 0xe0100, 0xe01ef }, { 0 }
};
static const Range leftward[] = { { 0x5d0, 0x5f4 },
                                  { 0x620, 0x65f },
                                  { 0x66e, 0x6ef },
                                  { 0x6fa, 0x8ff },
                                  { 0xfb1d, 0xfdff },
                                  { 0xfe70, 0xfefc },
                                  { 0 } };
static const Range digits[] = { { '0', '9' }, { 0x660, 0x669 }, { 0x6f0, 0x6f9 }, { 0 } };
static const Range rightward[] = { { 'A', 'Z' },      { 'a', 'z' },       { 0xc0, 0x58f },
                                   { 0x900, 0x1fff }, { 0x3040, 0xd7ff }, { 0 } };

#define NEVER_FIRST \
  "!%),.:;?]}’”…‥、。々〉》」』】〕ぁぃぅぇぉっゃゅょァィゥェォッャュョ・ー！％），．：；？］｝～"
#define NEVER_LAST "([{‘“〈《「『【〔（［｛"

static bool
is_in(const Range *ranges, uint32_t character)
{
  for (; ranges->last != 0 && character >= ranges->first; ranges++) {
    if (character <= ranges->last)
      return true;
  }
  return false;
}

static bool
is_among(const char *characters, uint32_t character)
{
  while (*characters != '\0') {
    if (rp_text_read(&characters) == character)
      return true;
  }
  return false;
}

uint32_t
rp_text_read(const char **text)
{
  uint32_t first = (unsigned char)*(*text)++;
  int more = (first >= 0xc0) + (first >= 0xe0) + (first >= 0xf0);
  uint32_t character = more > 0 ? first & 0x3fU >> more : first;

  for (; more > 0 && (**text & 0xc0) == 0x80; more--)
    character = character << 6 | (*(*text)++ & 0x3f);
  return character;
}

bool
rp_character_is_space(uint32_t character)
{
  return character <= ' ' || character == RP_ZERO_WIDTH_SPACE || character == 0x3000;
}

static bool
stands_alone(uint32_t character)
{
  return rp_character_is_space(character) || (is_in(wide, character) && !is_in(marks, character));
}

const char *
rp_text_skip_word(const char *text)
{
  uint32_t first = rp_text_read(&text), last = first;

  while (*text != '\0' && last != '-' && !rp_character_is_space(first)) {
    const char *after = text;

    last = rp_text_read(&after);
    if (stands_alone(last) || (stands_alone(first) && !is_in(marks, last)))
      break;
    text = after;
  }
  return text;
}

bool
rp_text_may_break(uint32_t last, uint32_t next)
{
  return !is_among(NEVER_LAST, last) && !is_among(NEVER_FIRST, next) &&
         !(last == '-' && is_in(digits, next));
}

RpFlow
rp_text_get_flow(const char *text, const char *end)
{
  while (text < end) {
    uint32_t character = rp_text_read(&text);

    if (is_in(digits, character))
      return RP_FLOW_NUMBER;
    if (is_in(leftward, character))
      return RP_FLOW_LEFTWARD;
    if (is_in(rightward, character))
      return RP_FLOW_RIGHTWARD;
  }
  return RP_FLOW_NEUTRAL;
}
