#include "model/json-scan.h"

#include <glib/gi18n.h>
#include <string.h>

#include "model/json-tokens.h"

#define MAX_PAIRED_KEYS 16

typedef struct {
  const char *name; /* with its escapes decoded, and no NUL after it */
  gsize length;
  const char *at;
} Key;

typedef struct {
  RpJsonCursor cursor;
  char *strict;
  RpInputError code;
  int depth;
  GArray *keys;              /* the Keys of all open objects */
  GStringChunk *spellings;   /* of the keys that have escapes */
  const char *const *sought; /* the keys that are still to be found below the current value */
  const char *found;
} Scan;

static gboolean scan_value(Scan *scan);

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
  return scan_child(scan, scan->cursor.at,
                    scan->sought != NULL && g_ascii_strtoull(*scan->sought, NULL, 10) == index);
}

static int
compare_keys(gconstpointer a, gconstpointer b, gpointer user_data)
{
  const Key *first = a;
  const Key *second = b;

  if (first->length != second->length)
    return first->length < second->length ? -1 : 1;
  return memcmp(first->name, second->name, first->length);
}

static gboolean
scan_member(Scan *scan, guint index)
{
  RpJsonCursor *cursor = &scan->cursor;
  const char *start = cursor->at;
  Key key;

  if (rp_json_peek(cursor) != '"')
    return rp_json_fail(cursor, _("A key in straight double quotes is expected here"));
  if (!rp_json_take_string(cursor))
    return FALSE;
  key = (Key){ start + 1, cursor->at - start - 2, start };
  if (cursor->spelling->len > 0)
    key = (Key){ g_string_chunk_insert_const(scan->spellings, cursor->spelling->str),
                 cursor->spelling->len, start };
  g_array_append_val(scan->keys, key);
  rp_json_skip_blanks(cursor);
  if (!rp_json_take(cursor, ':'))
    return rp_json_fail(cursor, _("A colon is expected here"));
  rp_json_skip_blanks(cursor);
  return scan_child(scan, start,
                    scan->sought != NULL &&
                        compare_keys(&key, &(Key){ *scan->sought, strlen(*scan->sought) }, NULL) ==
                            0);
}

/* Takes a comma, if there is one, and the blanks around it. Strict JSON has none before @close. */
static gboolean
take_comma(RpJsonCursor *cursor, char close)
{
  rp_json_skip_blanks(cursor);
  if (!rp_json_take(cursor, ','))
    return FALSE;
  rp_json_skip_blanks(cursor);
  if (rp_json_peek(cursor) == close) {
    rp_json_mend(cursor, cursor->at, "");
    cursor->out--;
  }
  return TRUE;
}

static gboolean
scan_container(Scan *scan, char close, gboolean (*scan_part)(Scan *scan, guint index))
{
  RpJsonCursor *cursor = &scan->cursor;

  if (++scan->depth > RP_JSON_MAX_DEPTH) {
    scan->code = RP_INPUT_ERROR_LIMIT;
    return rp_json_fail(cursor, _("Brackets are nested past the limit of 64 levels"));
  }
  cursor->at++;
  rp_json_skip_blanks(cursor);
  for (guint i = 0; !rp_json_take(cursor, close); i++) {
    if (!scan_part(scan, i))
      return FALSE;
    if (!take_comma(cursor, close) && rp_json_peek(cursor) != close)
      return rp_json_fail(cursor, _("A comma or a closing bracket is expected here"));
  }
  scan->depth--;
  return TRUE;
}

/* Most objects have few keys, which are quicker to compare in pairs than to sort. */
static gboolean
are_few_and_distinct(const Key *keys, guint n_keys)
{
  for (guint i = 1; i < n_keys; i++) {
    for (guint j = 0; j < i; j++) {
      if (i >= MAX_PAIRED_KEYS || compare_keys(&keys[i], &keys[j], NULL) == 0)
        return FALSE;
    }
  }
  return TRUE;
}

/* The sort is stable, so the fault lies at the later of two equal keys. */
static gboolean
check_keys(Scan *scan, guint first)
{
  guint n_keys = scan->keys->len - first;
  Key *keys;

  if (n_keys < 2)
    return TRUE;
  keys = &g_array_index(scan->keys, Key, first);
  if (are_few_and_distinct(keys, n_keys))
    return TRUE;
  g_qsort_with_data(keys, (int)n_keys, sizeof(Key), compare_keys, NULL);
  for (guint i = 1; i < n_keys; i++) {
    if (compare_keys(&keys[i - 1], &keys[i], NULL) == 0) {
      scan->cursor.at = keys[i].at;
      return rp_json_fail(&scan->cursor, _("This key is repeated"));
    }
  }
  return TRUE;
}

static gboolean
scan_object(Scan *scan)
{
  guint first_key = scan->keys->len;

  if (!scan_container(scan, '}', scan_member) || !check_keys(scan, first_key))
    return FALSE;
  g_array_set_size(scan->keys, first_key);
  return TRUE;
}

static gboolean
scan_value(Scan *scan)
{
  switch (rp_json_peek(&scan->cursor)) {
  case '{':
    return scan_object(scan);
  case '[':
    return scan_container(scan, ']', scan_item);
  case '"':
    return rp_json_take_string(&scan->cursor);
  default:
    return rp_json_take_bare_value(&scan->cursor);
  }
}

static gboolean
scan_values(Scan *scan, gboolean many)
{
  RpJsonCursor *cursor = &scan->cursor;

  rp_json_skip_blanks(cursor);
  if (cursor->at == cursor->end) {
    cursor->fault = _("The file is empty");
    return FALSE;
  }
  for (guint i = 0; cursor->at < cursor->end; i++) {
    if (i > 0 && !many)
      return rp_json_fail(cursor, _("There is more text after the end of the value"));
    if (!scan_item(scan, i))
      return FALSE;
    rp_json_skip_blanks(cursor);
    if (many && !take_comma(cursor, '\0') && cursor->at < cursor->end)
      rp_json_mend(cursor, cursor->at, ",");
  }
  return TRUE;
}

static Scan
begin_scan(const char *text, gsize size)
{
  const char *start = rp_input_skip_mark(text, size);
  char *strict = g_malloc(2 * size + sizeof "[]");

  return (Scan){
    .cursor = { start, text + size, .copied = start, .out = strict,
                .spelling = g_string_new(NULL) },
    .strict = strict,
    .keys = g_array_new(FALSE, FALSE, sizeof(Key)),
    .spellings = g_string_chunk_new(256),
    .found = text,
  };
}

static void
clear_scan(Scan *scan)
{
  g_free(scan->strict);
  g_string_free(scan->cursor.spelling, TRUE);
  g_string_chunk_free(scan->spellings);
  g_array_unref(scan->keys);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Scan, clear_scan)

static void
report_fault(const Scan *scan, const char *text, GError **error)
{
  const char *at = scan->cursor.at;
  const char *line = at;

  while (line > text && line[-1] != '\n' && line[-1] != '\r')
    line--;
  g_set_error(error, RP_INPUT_ERROR, scan->code, _("line %u, column %ld: %s"),
              rp_input_count_lines(text, at), g_utf8_strlen(line, at - line) + 1,
              scan->cursor.fault);
}

GBytes *
rp_json_scan(const char *text, gsize size, gboolean many, GError **error)
{
  g_auto(Scan) scan = begin_scan(text, size);
  RpJsonCursor *cursor = &scan.cursor;

  rp_json_mend(cursor, cursor->at, many ? "[" : "");
  if (!scan_values(&scan, many)) {
    report_fault(&scan, rp_input_skip_mark(text, size), error);
    return NULL;
  }
  rp_json_mend(cursor, cursor->end, many ? "]" : "");
  size = cursor->out - scan.strict;
  return g_bytes_new_take(g_steal_pointer(&scan.strict), size);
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

  return scan_values(&scan, TRUE) && scan.cursor.has_comments;
}
