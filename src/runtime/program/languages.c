#include "languages.h"

#include <stdbool.h>
#include <string.h>

#define MAX_TAG_BYTES 48
#define N_UNITS 4

const char *const rp_form_names[] = { "plain", "short", "grouped", NULL };
const char *const rp_align_names[] = { "center", "left", "right", NULL };

typedef struct {
  const char *languages; /* each between hyphens */
  const char *point, *gap;
  uint64_t step; /* from one unit to the next */
  const char *units[N_UNITS];
} Numerals;

static const Numerals usual = { "", ".", ",", 1000, { "K", "M", "B", "T" } };
static const Numerals traditional = { "", ".", ",", 10000, { "萬", "億", "兆", "京" } };
static const Numerals others[] = {
  { "-zh-", ".", ",", 10000, { "万", "亿", "万亿", "亿亿" } },
  { "-ja-", ".", ",", 10000, { "万", "億", "兆", "京" } },
  { "-ko-", ".", ",", 10000, { "만", "억", "조", "경" } },
  { "-da-de-el-es-id-it-nl-pt-ro-tr-vi-", ",", ".", 1000, { "K", "M", "B", "T" } },
  { "-bg-cs-fi-fr-hu-nb-no-pl-ru-sk-sv-uk-", ",", "\u00a0", 1000, { "K", "M", "B", "T" } },
};

/* In lower case, with each of its parts between hyphens, as in "-zh-cn-". */
typedef struct {
  char parts[MAX_TAG_BYTES], language[MAX_TAG_BYTES];
} Tag;

static Tag
read_tag(const char *text)
{
  Tag tag = { "-", "" };
  size_t length = 1;

  for (; strchr(".@", *text) == NULL && length < MAX_TAG_BYTES - 2; text++)
    tag.parts[length++] = (char)(*text == '_'                   ? '-'
                                 : *text >= 'A' && *text <= 'Z' ? *text | 0x20
                                                                : *text);
  tag.parts[length] = '-';
  memcpy(tag.language, tag.parts, strcspn(tag.parts + 1, "-") + 2);
  return tag;
}

/* Without a script, the region implies it. */
static bool
is_traditional_chinese(const Tag *tag)
{
  return strcmp(tag->language, "-zh-") == 0 && strstr(tag->parts, "-hans-") == NULL &&
         (strstr(tag->parts, "-hant-") != NULL || strstr(tag->parts, "-tw-") != NULL ||
          strstr(tag->parts, "-hk-") != NULL || strstr(tag->parts, "-mo-") != NULL);
}

int32_t
rp_language_match(const char *offered, const char *wanted)
{
  Tag a = read_tag(offered), b = read_tag(wanted);

  if (strcmp(a.parts, b.parts) == 0)
    return RP_SAME_LANGUAGE;
  if (strcmp(a.language, b.language) != 0)
    return 0;
  /* The script matters most. Then "pt" serves "pt-PT" better than "pt-BR" does. */
  return 1 + 2 * (is_traditional_chinese(&a) == is_traditional_chinese(&b)) +
         (strncmp(a.parts, b.parts, strlen(a.parts)) == 0);
}

static const Numerals *
find_numerals(const char *language)
{
  Tag tag = read_tag(language);

  if (is_traditional_chinese(&tag))
    return &traditional;
  for (size_t i = 0; i < sizeof others / sizeof *others; i++) {
    if (strstr(others[i].languages, tag.language) != NULL)
      return &others[i];
  }
  return &usual;
}

/* These write at @at, and return the end of what they wrote. */

static char *
write_text(char *at, const char *text)
{
  while (*text != '\0')
    *at++ = *text++;
  return at;
}

static char *
write_digits(char *at, uint64_t number, const char *gap, int place)
{
  if (number >= 10)
    at = write_text(write_digits(at, number / 10, gap, place + 1), place % 3 == 2 ? gap : "");
  *at++ = (char)('0' + number % 10);
  return at;
}

/* It is cut and not rounded, so that 999,999 is no million. */
static char *
write_short(char *at, uint64_t number, const Numerals *numerals)
{
  uint64_t unit = 1, tenths;
  int n_steps = 0;

  for (; n_steps < N_UNITS && number / unit >= numerals->step; n_steps++)
    unit *= numerals->step;
  at = write_digits(at, number / unit, "", 0);
  if (n_steps == 0)
    return at;
  tenths = number % unit / (unit / 10);
  if (number / unit < 100 && tenths > 0)
    at = write_digits(write_text(at, numerals->point), tenths, "", 0);
  return write_text(at, numerals->units[n_steps - 1]);
}

void
rp_number_write(int64_t value, RpForm form, const char *language, char text[RP_MAX_NUMBER_BYTES])
{
  const Numerals *numerals = form != RP_FORM_PLAIN ? find_numerals(language) : &usual;
  uint64_t size = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
  char *at = write_text(text, value < 0 ? "-" : "");

  at = form == RP_FORM_SHORT
           ? write_short(at, size, numerals)
           : write_digits(at, size, form == RP_FORM_GROUPED ? numerals->gap : "", 0);
  *at = '\0';
}
