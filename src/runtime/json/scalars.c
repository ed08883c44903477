#include "scalars.h"

#include <string.h>

#define MAX_NUMBER_LENGTH 100
/* A double holds every number that has no more digits than this before its point. */
#define MAX_MAGNITUDE 308
/* Any larger exponent has the same effect on a number of MAX_NUMBER_LENGTH. */
#define MAX_EXPONENT 1000

bool
rp_json_looks_at(const RpJsonTokens *tokens, const char *text)
{
  for (const char *at = tokens->at; *text != '\0'; at++, text++) {
    if (at == tokens->end || *at != *text)
      return false;
  }
  return true;
}

bool
rp_json_take_text(RpJsonTokens *tokens, const char *text)
{
  if (!rp_json_looks_at(tokens, text))
    return false;
  tokens->at += strlen(text);
  return true;
}

static bool
is_digit(char c)
{
  return c >= '0' && c <= '9';
}

static bool
is_character(uint32_t code)
{
  return code > 0 && code <= 0x10ffff && (code < 0xd800 || code > 0xdfff);
}

int
rp_json_read_hex_digit(char c)
{
  int letter = (c | ' ') - 'a';

  if (is_digit(c))
    return c - '0';
  return letter >= 0 && letter <= 5 ? 10 + letter : -1;
}

/* Takes \uXXXX. Returns 0 if that is not what comes next. */
static uint32_t
take_code_unit(RpJsonTokens *tokens)
{
  uint32_t unit = 0;

  if (!rp_json_take_text(tokens, "\\u"))
    return 0;
  for (int i = 0; i < 4; i++, tokens->at++) {
    int digit = rp_json_read_hex_digit(rp_json_peek(tokens));

    if (digit < 0)
      return 0;
    unit = unit << 4 | digit;
  }
  return unit;
}

static uint32_t
take_escape(RpJsonTokens *tokens)
{
  static const char letters[] = "\"\\/bfnrt";
  static const char meanings[] = "\"\\/\b\f\n\r\t";
  uint32_t unit;
  uint32_t low;

  for (int i = 0; letters[i] != '\0'; i++) {
    if (rp_json_take_text(tokens, (const char[]){ '\\', letters[i], '\0' }))
      return meanings[i];
  }
  unit = take_code_unit(tokens);
  if (unit < 0xd800 || unit > 0xdbff)
    return unit;
  low = take_code_unit(tokens);
  return low >= 0xdc00 && low <= 0xdfff ? 0x10000 + ((unit & 0x3ff) << 10 | (low & 0x3ff)) : 0;
}

static int
count_trailing_bytes(uint32_t code)
{
  return (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
}

/* Takes a character of two to four bytes. Returns 0 unless it is in its shortest form. */
static uint32_t
take_utf8(RpJsonTokens *tokens)
{
  unsigned char lead = *tokens->at++;
  int n_trailing = (lead >= 0xc0) + (lead >= 0xe0) + (lead >= 0xf0);
  uint32_t code = lead & 0x7f >> n_trailing;

  for (int i = 0; i < n_trailing; i++) {
    if ((rp_json_peek(tokens) & 0xc0) != 0x80)
      return 0;
    code = code << 6 | (*tokens->at++ & 0x3f);
  }
  return n_trailing > 0 && count_trailing_bytes(code) == n_trailing ? code : 0;
}

static void
keep_character(RpJsonTokens *tokens, uint32_t code)
{
  static const unsigned char leads[] = { 0, 0xc0, 0xe0, 0xf0 };
  int n_trailing = count_trailing_bytes(code);

  *tokens->texts_end++ = (char)(leads[n_trailing] | code >> 6 * n_trailing);
  while (n_trailing-- > 0)
    *tokens->texts_end++ = (char)(0x80 | (code >> 6 * n_trailing & 0x3f));
}

/* Tabs count too: people type them where strict JSON wants an escape. */
static void
keep_plain_text(RpJsonTokens *tokens)
{
  const char *at = tokens->at;
  const char *end = tokens->end;
  char *out = tokens->texts_end;

  while (at < end && *at != '"' && *at != '\\' && ((signed char)*at >= ' ' || *at == '\t'))
    *out++ = *at++;
  tokens->at = at;
  tokens->texts_end = out;
}

RpJsonFault
rp_json_take_string(RpJsonTokens *tokens, const char **text)
{
  *text = tokens->texts_end;
  tokens->at++;
  for (keep_plain_text(tokens); rp_json_peek(tokens) != '"'; keep_plain_text(tokens)) {
    unsigned char c = rp_json_peek(tokens);
    uint32_t code;

    if (c < ' ')
      return RP_JSON_FAULT_NO_QUOTE;
    code = c == '\\' ? take_escape(tokens) : take_utf8(tokens);
    if (!is_character(code))
      return c == '\\' ? RP_JSON_FAULT_ESCAPE : RP_JSON_FAULT_ENCODING;
    keep_character(tokens, code);
  }
  tokens->at++;
  *tokens->texts_end++ = '\0';
  return RP_JSON_FAULT_NONE;
}

/* A number in parts: its digits, which may have a point among them, and how many of them count as
 * whole once the exponent has moved the point. */
typedef struct {
  bool is_negative;
  const char *digits, *digits_end;
  int64_t n_whole;
} Decimal;

static int64_t
take_digits(RpJsonTokens *tokens)
{
  const char *start = tokens->at;

  while (is_digit(rp_json_peek(tokens)))
    tokens->at++;
  return tokens->at - start;
}

static bool
take_exponent(RpJsonTokens *tokens, Decimal *decimal)
{
  int sign = 1;
  int64_t exponent = 0;
  const char *digits;

  if ((rp_json_peek(tokens) | ' ') != 'e')
    return true;
  tokens->at++;
  if (!rp_json_take_text(tokens, "+") && rp_json_take_text(tokens, "-"))
    sign = -1;
  for (digits = tokens->at; is_digit(rp_json_peek(tokens)); tokens->at++)
    exponent = exponent < MAX_EXPONENT ? exponent * 10 + *tokens->at - '0' : exponent;
  decimal->n_whole += sign * exponent;
  return tokens->at > digits;
}

/* Drops the zeros that lead, and returns whether anything is left. */
static bool
trim(Decimal *decimal)
{
  for (; decimal->digits < decimal->digits_end && *decimal->digits <= '0'; decimal->digits++)
    decimal->n_whole -= *decimal->digits == '0';
  return decimal->digits < decimal->digits_end;
}

static bool
read_whole(const Decimal *decimal, int64_t *number)
{
  uint64_t limit = (uint64_t)INT64_MAX + decimal->is_negative;
  uint64_t size = 0;
  const char *at = decimal->digits;
  bool is_exact = true;

  for (int64_t i = 0; i < decimal->n_whole && is_exact; i++) {
    unsigned digit;

    at += at < decimal->digits_end && *at == '.';
    digit = at < decimal->digits_end ? *at++ - '0' : 0;
    is_exact = size <= (limit - digit) / 10;
    size = is_exact ? size * 10 + digit : limit;
  }
  for (; at < decimal->digits_end && is_exact; at++)
    is_exact = *at <= '0';
  *number = decimal->is_negative && size > 0 ? -(int64_t)(size - 1) - 1 : (int64_t)size;
  return is_exact;
}

/* Reads what was just taken. A number that is spelled as a whole one must be one. */
static RpJsonFault
read_number(Decimal decimal, int64_t length, bool is_plain, RpJsonValue *value)
{
  value->is_whole = !trim(&decimal) || read_whole(&decimal, &value->number);
  if (length > MAX_NUMBER_LENGTH ||
      (!value->is_whole && (is_plain || decimal.n_whole > MAX_MAGNITUDE)))
    return RP_JSON_FAULT_HUGE_NUMBER;
  return RP_JSON_FAULT_NONE;
}

static RpJsonFault
take_number(RpJsonTokens *tokens, RpJsonValue *value)
{
  const char *start = tokens->at;
  Decimal decimal = { .is_negative = rp_json_take_text(tokens, "-") };
  int64_t n_digits;
  RpJsonFault fault = RP_JSON_FAULT_LEADING_ZERO;

  decimal.digits = tokens->at;
  decimal.n_whole = n_digits = take_digits(tokens);
  if (n_digits == 0 || (rp_json_take_text(tokens, ".") && take_digits(tokens) == 0))
    return RP_JSON_FAULT_NO_DIGIT;
  decimal.digits_end = tokens->at;
  if (!take_exponent(tokens, &decimal))
    return RP_JSON_FAULT_NO_DIGIT;
  /* Not even a row of values may have two numbers that touch. */
  if (rp_json_peek(tokens) == '-')
    return RP_JSON_FAULT_NO_COMMA;
  if (*decimal.digits != '0' || n_digits == 1)
    fault =
        read_number(decimal, tokens->at - start, tokens->at == decimal.digits + n_digits, value);
  if (fault != RP_JSON_FAULT_NONE) {
    tokens->at = start;
    return fault;
  }
  value->text = memcpy(tokens->texts_end, start, tokens->at - start);
  tokens->texts_end += tokens->at - start;
  *tokens->texts_end++ = '\0';
  return RP_JSON_FAULT_NONE;
}

RpJsonFault
rp_json_take_scalar(RpJsonTokens *tokens, RpJsonValue *value)
{
  char c = rp_json_peek(tokens);

  if (c == '"') {
    value->type = RP_JSON_STRING;
    return rp_json_take_string(tokens, &value->text);
  }
  if (c == '-' || is_digit(c)) {
    value->type = RP_JSON_NUMBER;
    return take_number(tokens, value);
  }
  if (c == 't' || c == 'f') {
    value->type = RP_JSON_BOOLEAN;
    value->number = c == 't';
    value->text = c == 't' ? "true" : "false";
  }
  return rp_json_take_text(tokens, value->text != NULL ? value->text : "null")
             ? RP_JSON_FAULT_NONE
             : RP_JSON_FAULT_NO_VALUE;
}
