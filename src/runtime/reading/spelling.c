#include "spelling.h"

#include <string.h>

#define MAX_NUMBER_LENGTH 200
#define GROUP_LENGTH 3

#define TIMES 0xd7
#define APOSTROPHE 0x2019
#define MINUS 0x2212

static bool
is_space(char c)
{
  return c == ' ' || (c >= '\t' && c <= '\r');
}

static bool
is_digit(char c)
{
  return c >= '0' && c <= '9';
}

static const char *
skip_spaces(const char *text)
{
  while (is_space(*text))
    text++;
  return text;
}

const char *
rp_spelling_trim(const char *text, size_t *length)
{
  text = skip_spaces(text);
  *length = strlen(text);
  while (*length > 0 && is_space(text[*length - 1]))
    --*length;
  return text;
}

bool
rp_spelling_matches(const char *typed, const char *word)
{
  for (typed = skip_spaces(typed); *word != '\0'; typed++, word++) {
    if (*typed != *word && !(*typed >= 'A' && *typed <= 'Z' && *typed - 'A' + 'a' == *word))
      return false;
  }
  return *skip_spaces(typed) == '\0';
}

/* Takes a character of UTF-8, and returns the one of ASCII that it stands for in a number, or '?'.
 */
static char
take_as_ascii(const char **text)
{
  uint32_t code = (unsigned char)*(*text)++;

  if (code < 0x80)
    return (char)code;
  for (code &= code < 0xe0 ? 0x1f : 0x0f; (**text & 0xc0) == 0x80; ++*text)
    code = code << 6 | (**text & 0x3f);
  if (code >= 0xff01 && code <= 0xff5e) /* full width */
    return (char)(code - 0xff01 + '!');
  if (code == 0xa0 || (code >= 0x2000 && code <= 0x200a) || code == 0x202f || code == 0x3000)
    return ' ';
  return code == MINUS ? '-' : code == APOSTROPHE ? '\'' : code == TIMES ? 'x' : '?';
}

/* Returns @text in those characters and without spaces around it; or "" if it is too long. */
static const char *
fold(const char *text, char ascii[MAX_NUMBER_LENGTH])
{
  size_t length = 0;

  while (*text != '\0' && length + 1 < MAX_NUMBER_LENGTH)
    ascii[length++] = take_as_ascii(&text);
  while (length > 0 && is_space(ascii[length - 1]))
    length--;
  ascii[length] = '\0';
  return *text == '\0' ? skip_spaces(ascii) : "";
}

static size_t
count_digits(const char *text)
{
  size_t count = 0;

  while (is_digit(text[count]))
    count++;
  return count;
}

/* Takes a sign, if there is one. */
static bool
take_minus(const char **text)
{
  char sign = **text;

  *text += sign == '-' || sign == '+';
  return sign == '-';
}

/* Reads the first @count digits that lie before @end, whatever stands between them. Any further
 * ones must be zeros. */
static RpWholeVerdict
read_digits(const char *at, const char *end, size_t count, bool is_negative, int64_t *number)
{
  uint64_t limit = (uint64_t)INT64_MAX + is_negative;
  uint64_t size = 0;

  for (size_t n_read = 0; at < end; at++) {
    unsigned digit = *at - '0';

    if (!is_digit(*at))
      continue;
    if (n_read < count ? size > (limit - digit) / 10 : digit != 0)
      return RP_WHOLE_NONE;
    size = n_read++ < count ? size * 10 + digit : size;
  }
  *number = is_negative && size > 0 ? -(int64_t)(size - 1) - 1 : (int64_t)size;
  return RP_WHOLE_READ;
}

static bool
is_point(char c)
{
  return c == '.' || c == ',';
}

/* 5E0 is left out, since it is more likely to be a code. */
static RpWholeVerdict
read_scientific(const char *digits, bool is_negative, int64_t *number)
{
  size_t n_fraction = is_point(digits[1]) ? count_digits(digits + 2) : 0;
  const char *letter = digits + 1 + (n_fraction > 0) + n_fraction;
  const char *exponent = letter + 1;
  int64_t n_places;

  if ((*letter != 'e' && *letter != 'E') || (n_fraction == 0 && *exponent != '+'))
    return RP_WHOLE_NONE;
  exponent += *exponent == '+';
  if (!is_digit(*exponent) || exponent[count_digits(exponent)] != '\0')
    return RP_WHOLE_NONE;
  if (read_digits(exponent, exponent + strlen(exponent), SIZE_MAX, false, &n_places) !=
          RP_WHOLE_READ ||
      n_places > (int64_t)n_fraction)
    return RP_WHOLE_ROUNDED;
  return read_digits(digits, letter, (size_t)n_places + 1, is_negative, number);
}

static RpWholeVerdict
read_ascii(const char *text, int64_t *number)
{
  bool is_negative = take_minus(&text);
  size_t n_leading = count_digits(text);
  size_t n_digits = n_leading;
  const char *end = text + n_leading;
  char mark = *end;
  bool may_group =
      n_leading <= GROUP_LENGTH && *text != '0' && (is_point(mark) || mark == ' ' || mark == '\'');

  if (n_leading == 0)
    return RP_WHOLE_NONE;
  for (; may_group && *end == mark && count_digits(end + 1) == GROUP_LENGTH;
       end += 1 + GROUP_LENGTH)
    n_digits += GROUP_LENGTH;
  if (mark == '.' && n_digits == n_leading + GROUP_LENGTH && *end == '\0')
    return RP_WHOLE_AMBIGUOUS;
  if (is_point(*end) && is_digit(end[1]))
    end += 1 + count_digits(end + 1);
  if (*end == '\0')
    return read_digits(text, end, n_digits, is_negative, number);
  return n_leading == 1 ? read_scientific(text, is_negative, number) : RP_WHOLE_NONE;
}

RpWholeVerdict
rp_spelling_read_whole(const char *text, int64_t *number)
{
  char ascii[MAX_NUMBER_LENGTH];

  return read_ascii(fold(text, ascii), number);
}

bool
rp_spelling_read_truth(const char *text, bool *truth)
{
  /* The last three are no and yes, and false and true, in Chinese; and a cross and a tick. */
  static const char *const words[][2] = {
    { "false", "true" },
    { "no", "yes" },
    { "n", "y" },
    { "off", "on" },
    { "0", "1" },
    { "0.0", "1.0" },
    { u8"\u5426", u8"\u662f" },
    { u8"\u5047", u8"\u771f" },
    { u8"\u2717", u8"\u2713" },
  };

  for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
    *truth = rp_spelling_matches(text, words[i][true]);
    if (*truth || rp_spelling_matches(text, words[i][false]))
      return true;
  }
  return false;
}

/* Takes plain digits with their sign, and the spaces before them. */
static bool
take_coordinate(const char **text, int64_t *number)
{
  const char *digits = skip_spaces(*text);
  bool is_negative = take_minus(&digits);

  *text = digits + count_digits(digits);
  return *text > digits &&
         read_digits(digits, *text, SIZE_MAX, is_negative, number) == RP_WHOLE_READ;
}

/* Takes the spaces and the sign that stand between two coordinates. */
static bool
take_separator(const char **text)
{
  const char *start = *text;

  *text = skip_spaces(start);
  *text += **text == ',' || **text == ';' || **text == 'x';
  return *text > start;
}

bool
rp_spelling_read_point(const char *text, int64_t *x, int64_t *y)
{
  char ascii[MAX_NUMBER_LENGTH];
  const char *at = fold(text, ascii);

  at += *at == '[' || *at == '(';
  if (!take_coordinate(&at, x) || !take_separator(&at) || !take_coordinate(&at, y))
    return false;
  at = skip_spaces(at);
  at += *at == ']' || *at == ')';
  return *at == '\0';
}

RpGuess
rp_spelling_guess(const char *text, int64_t *number)
{
  bool is_code = text[0] == '0' && is_digit(text[1]);

  *number = rp_spelling_matches(text, "true");
  if (*number || rp_spelling_matches(text, "false"))
    return RP_GUESS_TRUTH;
  return !is_code && rp_spelling_read_whole(text, number) == RP_WHOLE_READ ? RP_GUESS_WHOLE
                                                                           : RP_GUESS_TEXT;
}

bool
rp_spelling_is_path(const char *text)
{
  while ((*text >= '1' && *text <= '9') || *text == ' ' || *text == ',')
    text++;
  return *text == '\0';
}
