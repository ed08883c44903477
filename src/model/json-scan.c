#include "model/json-scan.h"

#include <glib/gi18n.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "model/json.h"

/* Fewer digits than this always fit in 64 bits. */
#define SAFE_DIGITS 19
#define MAX_NUMBER_LENGTH 100

typedef struct {
  const char *at;
  const char *end;
  const char *fault; /* translated; it lies at @at */
  RpInputError code;
  int depth;
  GString *clean;
  GString *spelling; /* of the latest string, with its escapes decoded */
  GString *names;    /* the spellings of the keys of all open objects, each ending in a NUL */
  GArray *keys;      /* those Keys */
  const char *const *sought; /* the keys that are still to be found below the current value */
  const char *found;
  gboolean has_comments;
} Scan;

typedef struct {
  gsize name; /* an offset into Scan.names */
  const char *at;
} Key;

static gboolean scan_value(Scan *scan);

static char
peek(const Scan *scan)
{
  return scan->at < scan->end ? *scan->at : '\0';
}

static gboolean
looks_at(const Scan *scan, const char *text)
{
  return (gsize)(scan->end - scan->at) >= strlen(text) && memcmp(scan->at, text, strlen(text)) == 0;
}

static gboolean
take(Scan *scan, const char *text)
{
  if (!looks_at(scan, text))
    return FALSE;
  scan->at += strlen(text);
  return TRUE;
}

static gboolean
fail(Scan *scan, const char *fault)
{
  if (scan->at == scan->end)
    fault = _("The text ends too soon, so it may have been cut short");
  else if (looks_at(scan, "<<<<<<<") || looks_at(scan, "=======") || looks_at(scan, ">>>>>>>"))
    fault = _("This is a merge conflict mark. Resolve the conflict first");
  scan->fault = fault;
  return FALSE;
}

static gboolean
skip_comment(Scan *scan)
{
  const char *close;

  scan->has_comments = TRUE;
  if (take(scan, "//")) {
    while (scan->at < scan->end && *scan->at != '\n' && *scan->at != '\r')
      scan->at++;
    return TRUE;
  }
  close = looks_at(scan, "/*") ? g_strstr_len(scan->at + 2, scan->end - scan->at - 2, "*/") : NULL;
  if (close != NULL)
    scan->at = close + 2;
  return close != NULL;
}

static void
skip_blanks(Scan *scan)
{
  do {
    while (g_ascii_isspace(peek(scan)))
      scan->at++;
  } while (peek(scan) == '/' && skip_comment(scan));
}

/* Takes \uXXXX. Returns 0 if that is not what comes next. */
static gunichar
take_code_unit(Scan *scan)
{
  gunichar unit = 0;

  if (!take(scan, "\\u"))
    return 0;
  for (int i = 0; i < 4; i++) {
    if (!g_ascii_isxdigit(peek(scan)))
      return 0;
    unit = unit << 4 | g_ascii_xdigit_value(*scan->at++);
  }
  return unit;
}

/* Takes an escape. Returns 0 unless it stands for a character that text can hold. */
static gunichar
take_escape(Scan *scan)
{
  static const char letters[] = "\"\\/bfnrt";
  static const char meanings[] = "\"\\/\b\f\n\r\t";
  const char *letter = scan->at + 1 < scan->end ? strchr(letters, scan->at[1]) : NULL;
  gunichar unit;
  gunichar low;

  if (letter != NULL) {
    scan->at += 2;
    return meanings[letter - letters];
  }
  unit = take_code_unit(scan);
  if (unit < 0xd800 || unit > 0xdbff)
    return g_unichar_validate(unit) ? unit : 0;
  low = take_code_unit(scan);
  return low >= 0xdc00 && low <= 0xdfff ? 0x10000 + ((unit & 0x3ff) << 10 | (low & 0x3ff)) : 0;
}

static void
take_plain_text(Scan *scan)
{
  const char *at = scan->at;

  while (at < scan->end && *at != '"' && *at != '\\' && ((guchar)*at >= ' ' || *at == '\t'))
    at++;
  g_string_append_len(scan->spelling, scan->at, at - scan->at);
  scan->at = at;
}

/* People type tabs into strings, where strict JSON wants an escape. */
static void
append_string(GString *clean, const char *start, const char *end)
{
  for (const char *tab; (tab = memchr(start, '\t', end - start)) != NULL; start = tab + 1)
    g_string_append(g_string_append_len(clean, start, tab - start), "\\t");
  g_string_append_len(clean, start, end - start);
}

static gboolean
scan_string(Scan *scan)
{
  const char *start = scan->at++;

  g_string_truncate(scan->spelling, 0);
  for (take_plain_text(scan); peek(scan) != '"'; take_plain_text(scan)) {
    gunichar escaped;

    if (peek(scan) != '\\')
      return fail(scan, _("The closing quotation mark is missing"));
    escaped = take_escape(scan);
    if (escaped == 0)
      return fail(scan, _("This escape stands for no character. Write a backslash as \\\\"));
    g_string_append_unichar(scan->spelling, escaped);
  }
  scan->at++;
  append_string(scan->clean, start, scan->at);
  return TRUE;
}

static gboolean
take_digits(Scan *scan)
{
  const char *start = scan->at;

  while (g_ascii_isdigit(peek(scan)))
    scan->at++;
  return scan->at > start;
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
take_fraction_and_exponent(Scan *scan)
{
  if (take(scan, ".") && !take_digits(scan))
    return FALSE;
  if (!take(scan, "e") && !take(scan, "E"))
    return TRUE;
  scan->at += peek(scan) == '+' || peek(scan) == '-';
  return take_digits(scan);
}

static gboolean
scan_number(Scan *scan)
{
  const char *start = scan->at;
  const char *digits = start + take(scan, "-");
  gboolean has_digits = take_digits(scan);
  const char *whole_end = scan->at;

  if (!has_digits || !take_fraction_and_exponent(scan))
    return fail(scan, _("A digit is missing from this number"));
  if (*digits == '0' && whole_end - digits > 1) {
    scan->at = start;
    return fail(scan, _("A number cannot start with 0. If it is a name, put it in quotes"));
  }
  if (!number_fits(start, scan->at - start, scan->at == whole_end)) {
    scan->at = start;
    return fail(scan, _("This number does not fit in 64 bits"));
  }
  g_string_append_len(scan->clean, start, scan->at - start);
  return TRUE;
}

static gboolean
scan_word(Scan *scan)
{
  static const char *const words[] = { "true", "false", "null" };

  for (guint i = 0; i < G_N_ELEMENTS(words); i++) {
    if (take(scan, words[i])) {
      g_string_append(scan->clean, words[i]);
      return TRUE;
    }
  }
  return fail(scan, _("A value is expected here. Text needs straight double quotes"));
}

/* Scans a value that starts at @start with its key, and notes it if it @is_sought. */
static gboolean
scan_child(Scan *scan, const char *start, gboolean is_sought)
{
  const char *const *sought = scan->sought;
  gboolean ok;

  scan->sought = is_sought && sought[1] != NULL ? sought + 1 : NULL;
  if (is_sought)
    scan->found = start;
  ok = scan_value(scan);
  scan->sought = sought;
  return ok;
}

static gboolean
scan_item(Scan *scan, guint index)
{
  return scan_child(scan, scan->at,
                    scan->sought != NULL && g_ascii_strtoull(*scan->sought, NULL, 10) == index);
}

static gboolean
scan_member(Scan *scan, guint index)
{
  Key key = { scan->names->len, scan->at };

  if (peek(scan) != '"')
    return fail(scan, _("A key in straight double quotes is expected here"));
  if (!scan_string(scan))
    return FALSE;
  g_string_append_len(scan->names, scan->spelling->str, scan->spelling->len + 1);
  g_array_append_val(scan->keys, key);
  skip_blanks(scan);
  if (!take(scan, ":"))
    return fail(scan, _("A colon is expected here"));
  g_string_append_c(scan->clean, ':');
  return scan_child(scan, key.at,
                    scan->sought != NULL && g_str_equal(*scan->sought, scan->spelling->str));
}

static gboolean
scan_container(Scan *scan, char close, gboolean (*scan_part)(Scan *scan, guint index))
{
  if (++scan->depth > RP_JSON_MAX_DEPTH) {
    scan->code = RP_INPUT_ERROR_LIMIT;
    return fail(scan, _("Brackets are nested past the limit of 64 levels"));
  }
  g_string_append_c(scan->clean, *scan->at++);
  skip_blanks(scan);
  for (guint i = 0; peek(scan) != close; i++) {
    if (i > 0)
      g_string_append_c(scan->clean, ',');
    if (!scan_part(scan, i))
      return FALSE;
    skip_blanks(scan);
    if (peek(scan) != close && !take(scan, ","))
      return fail(scan, _("A comma or a closing bracket is expected here"));
    skip_blanks(scan);
  }
  g_string_append_c(scan->clean, *scan->at++);
  scan->depth--;
  return TRUE;
}

static int
compare_keys(gconstpointer a, gconstpointer b, gpointer names)
{
  return strcmp((char *)names + ((const Key *)a)->name, (char *)names + ((const Key *)b)->name);
}

static gboolean
check_keys(Scan *scan, guint first)
{
  guint n_keys = scan->keys->len - first;
  Key *keys;

  if (n_keys < 2)
    return TRUE;
  keys = &g_array_index(scan->keys, Key, first);
  g_qsort_with_data(keys, (int)n_keys, sizeof(Key), compare_keys, scan->names->str);
  for (guint i = 1; i < n_keys; i++) {
    if (compare_keys(&keys[i - 1], &keys[i], scan->names->str) == 0) {
      scan->at = keys[i].at;
      return fail(scan, _("This key is repeated"));
    }
  }
  return TRUE;
}

static gboolean
scan_object(Scan *scan)
{
  guint first_key = scan->keys->len;
  gsize first_name = scan->names->len;

  if (!scan_container(scan, '}', scan_member) || !check_keys(scan, first_key))
    return FALSE;
  g_array_set_size(scan->keys, first_key);
  g_string_truncate(scan->names, first_name);
  return TRUE;
}

static gboolean
scan_value(Scan *scan)
{
  skip_blanks(scan);
  switch (peek(scan)) {
  case '{':
    return scan_object(scan);
  case '[':
    return scan_container(scan, ']', scan_item);
  case '"':
    return scan_string(scan);
  default:
    return peek(scan) == '-' || g_ascii_isdigit(peek(scan)) ? scan_number(scan) : scan_word(scan);
  }
}

static gboolean
scan_values(Scan *scan, gboolean many)
{
  skip_blanks(scan);
  if (scan->at == scan->end) {
    scan->fault = _("The file is empty");
    return FALSE;
  }
  for (guint i = 0; scan->at < scan->end; i++) {
    if (i > 0 && !many)
      return fail(scan, _("There is more text after the end of the value"));
    if (i > 0)
      g_string_append_c(scan->clean, ',');
    if (!scan_item(scan, i))
      return FALSE;
    skip_blanks(scan);
    scan->at += many && peek(scan) == ',';
    skip_blanks(scan);
  }
  return TRUE;
}

static Scan
begin_scan(const char *text, gsize size)
{
  return (Scan){
    .at = rp_input_skip_mark(text, size),
    .end = text + size,
    .clean = g_string_sized_new(size + 2),
    .spelling = g_string_new(NULL),
    .names = g_string_new(NULL),
    .keys = g_array_new(FALSE, FALSE, sizeof(Key)),
    .found = text,
  };
}

static void
clear_scan(Scan *scan)
{
  if (scan->clean != NULL)
    g_string_free(scan->clean, TRUE);
  g_string_free(scan->spelling, TRUE);
  g_string_free(scan->names, TRUE);
  g_array_unref(scan->keys);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Scan, clear_scan)

static void
report_fault(const Scan *scan, const char *text, GError **error)
{
  const char *line = scan->at;

  while (line > text && line[-1] != '\n' && line[-1] != '\r')
    line--;
  g_set_error(error, RP_INPUT_ERROR, scan->code, _("line %u, column %ld: %s"),
              rp_input_count_lines(text, scan->at), g_utf8_strlen(line, scan->at - line) + 1,
              scan->fault);
}

GString *
rp_json_scan(const char *text, gsize size, gboolean many, GError **error)
{
  g_auto(Scan) scan = begin_scan(text, size);

  g_string_append(scan.clean, many ? "[" : "");
  if (!scan_values(&scan, many)) {
    report_fault(&scan, rp_input_skip_mark(text, size), error);
    return NULL;
  }
  return g_string_append(g_steal_pointer(&scan.clean), many ? "]" : "");
}

const char *
rp_json_scan_for(const char *text, gsize size, const char *const *keys)
{
  g_auto(Scan) scan = begin_scan(text, size);

  scan.sought = keys;
  scan_values(&scan, TRUE);
  return scan.found;
}

gboolean
rp_json_scan_for_comments(const char *text, gsize size)
{
  g_auto(Scan) scan = begin_scan(text, size);

  return scan_values(&scan, TRUE) && scan.has_comments;
}
