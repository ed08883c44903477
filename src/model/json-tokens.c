#include "model/json-tokens.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

/* Fewer digits than this always fit in 64 bits. */
#define SAFE_DIGITS 19
#define MAX_NUMBER_LENGTH 100

static gboolean
looks_at(const RpJsonCursor *cursor, const char *text)
{
  return (gsize)(cursor->end - cursor->at) >= strlen(text) &&
         memcmp(cursor->at, text, strlen(text)) == 0;
}

static gboolean
take_text(RpJsonCursor *cursor, const char *text)
{
  if (!looks_at(cursor, text))
    return FALSE;
  cursor->at += strlen(text);
  return TRUE;
}

gboolean
rp_json_fail(RpJsonCursor *cursor, const char *fault)
{
  if (cursor->at == cursor->end)
    fault = _("The text ends too soon, so it may have been cut short");
  else if (looks_at(cursor, "<<<<<<<") || looks_at(cursor, "=======") ||
           looks_at(cursor, ">>>>>>>"))
    fault = _("This is a merge conflict mark. Resolve the conflict first");
  cursor->fault = fault;
  return FALSE;
}

void
rp_json_mend(RpJsonCursor *cursor, const char *start, const char *replacement)
{
  memcpy(cursor->out, cursor->copied, start - cursor->copied);
  cursor->out += start - cursor->copied;
  while (*replacement != '\0')
    *cursor->out++ = *replacement++;
  cursor->copied = cursor->at;
}

static gboolean
skip_comment(RpJsonCursor *cursor)
{
  const char *start = cursor->at;

  if (take_text(cursor, "//")) {
    while (cursor->at < cursor->end && *cursor->at != '\n' && *cursor->at != '\r')
      cursor->at++;
  } else if (looks_at(cursor, "/*")) {
    const char *close = g_strstr_len(start + 2, cursor->end - start - 2, "*/");

    cursor->at = close != NULL ? close + 2 : start;
  }
  cursor->has_comments |= cursor->at > start;
  return cursor->at > start;
}

void
rp_json_skip_blanks(RpJsonCursor *cursor)
{
  const char *start = cursor->at;

  do {
    const char *at = cursor->at;

    while (at < cursor->end && (*at == ' ' || *at == '\n' || *at == '\r' || *at == '\t'))
      at++;
    cursor->at = at;
  } while (rp_json_peek(cursor) == '/' && skip_comment(cursor));
  if (cursor->at > start)
    rp_json_mend(cursor, start, "");
}

/* Takes \uXXXX. Returns 0 if that is not what comes next. */
static gunichar
take_code_unit(RpJsonCursor *cursor)
{
  gunichar unit = 0;

  if (!take_text(cursor, "\\u"))
    return 0;
  for (int i = 0; i < 4; i++) {
    if (!g_ascii_isxdigit(rp_json_peek(cursor)))
      return 0;
    unit = unit << 4 | g_ascii_xdigit_value(*cursor->at++);
  }
  return unit;
}

/* Takes an escape, or a tab, which people type where strict JSON wants one. Returns 0 unless it
 * stands for a character that text can hold. */
static gunichar
take_escape(RpJsonCursor *cursor)
{
  static const char letters[] = "\"\\/bfnrt";
  static const char meanings[] = "\"\\/\b\f\n\r\t";
  const char *letter = cursor->at + 1 < cursor->end ? strchr(letters, cursor->at[1]) : NULL;
  gunichar unit;
  gunichar low;

  if (rp_json_take(cursor, '\t')) {
    rp_json_mend(cursor, cursor->at - 1, "\\t");
    return '\t';
  }
  if (letter != NULL) {
    cursor->at += 2;
    return meanings[letter - letters];
  }
  unit = take_code_unit(cursor);
  if (unit < 0xd800 || unit > 0xdbff)
    return g_unichar_validate(unit) ? unit : 0;
  low = take_code_unit(cursor);
  return low >= 0xdc00 && low <= 0xdfff ? 0x10000 + ((unit & 0x3ff) << 10 | (low & 0x3ff)) : 0;
}

/* Returns where it started. */
static const char *
take_plain_text(RpJsonCursor *cursor)
{
  const char *start = cursor->at;
  const char *at = start;

  while (at < cursor->end && *at != '"' && *at != '\\' && (guchar)*at >= ' ')
    at++;
  cursor->at = at;
  return start;
}

gboolean
rp_json_take_string(RpJsonCursor *cursor)
{
  const char *plain;

  if (cursor->spelling->len > 0)
    g_string_truncate(cursor->spelling, 0);
  cursor->at++;
  for (plain = take_plain_text(cursor); rp_json_peek(cursor) != '"';
       plain = take_plain_text(cursor)) {
    gunichar escaped;

    if (rp_json_peek(cursor) != '\\' && rp_json_peek(cursor) != '\t')
      return rp_json_fail(cursor, _("The closing quotation mark is missing"));
    g_string_append_len(cursor->spelling, plain, cursor->at - plain);
    escaped = take_escape(cursor);
    if (escaped == 0)
      return rp_json_fail(cursor,
                          _("This escape stands for no character. Write a backslash as \\\\"));
    g_string_append_unichar(cursor->spelling, escaped);
  }
  if (cursor->spelling->len > 0)
    g_string_append_len(cursor->spelling, plain, cursor->at - plain);
  cursor->at++;
  return TRUE;
}

static gboolean
take_digits(RpJsonCursor *cursor)
{
  const char *start = cursor->at;

  while (g_ascii_isdigit(rp_json_peek(cursor)))
    cursor->at++;
  return cursor->at > start;
}

static gboolean
number_fits(const char *start, gsize length, gboolean is_whole)
{
  g_autofree char *text = NULL;

  if (is_whole && length < SAFE_DIGITS)
    return TRUE;
  text = g_strndup(start, length);
  if (is_whole)
    return g_ascii_string_to_signed(text, 10, G_MININT64, G_MAXINT64, NULL, NULL);
  return length <= MAX_NUMBER_LENGTH && isfinite(g_ascii_strtod(text, NULL));
}

static gboolean
take_fraction_and_exponent(RpJsonCursor *cursor)
{
  if (rp_json_take(cursor, '.') && !take_digits(cursor))
    return FALSE;
  if (!rp_json_take(cursor, 'e') && !rp_json_take(cursor, 'E'))
    return TRUE;
  cursor->at += rp_json_peek(cursor) == '+' || rp_json_peek(cursor) == '-';
  return take_digits(cursor);
}

static gboolean
take_number(RpJsonCursor *cursor)
{
  const char *start = cursor->at;
  const char *digits = start + rp_json_take(cursor, '-');
  gboolean has_digits = take_digits(cursor);
  const char *whole_end = cursor->at;

  if (!has_digits || !take_fraction_and_exponent(cursor))
    return rp_json_fail(cursor, _("A digit is missing from this number"));
  if (*digits == '0' && whole_end - digits > 1) {
    cursor->at = start;
    return rp_json_fail(cursor,
                        _("A number cannot start with 0. If it is a name, put it in quotes"));
  }
  if (!number_fits(start, cursor->at - start, cursor->at == whole_end)) {
    cursor->at = start;
    return rp_json_fail(cursor, _("This number does not fit in 64 bits"));
  }
  return TRUE;
}

gboolean
rp_json_take_bare_value(RpJsonCursor *cursor)
{
  if (rp_json_peek(cursor) == '-' || g_ascii_isdigit(rp_json_peek(cursor)))
    return take_number(cursor);
  return take_text(cursor, "true") || take_text(cursor, "false") || take_text(cursor, "null") ||
         rp_json_fail(cursor, _("A value is expected here. Text needs straight double quotes"));
}
