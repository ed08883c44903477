#include "import/spreadsheet.h"

#include <glib/gi18n.h>
#include <string.h>

#define SEPARATORS "\t;,"
#define MIN_NAMED_COLUMNS 3
/* Text that starts with one of these is written after an apostrophe, as spreadsheets do. */
#define GUARDED_STARTS "=+-@'[{\t\r"

typedef struct {
  const char *at;
  const char *end;
  char separator;
  guint line;           /* that @at is on */
  guint row_line;       /* that the latest row starts on */
  gboolean is_unclosed; /* the latest row ran out within quotes */
} Cursor;

static gboolean
is_at_line_end(const Cursor *cursor)
{
  return cursor->at == cursor->end || *cursor->at == '\n' || *cursor->at == '\r';
}

static void
take_line_end(Cursor *cursor)
{
  if (cursor->at < cursor->end && *cursor->at == '\r')
    cursor->at++;
  if (cursor->at < cursor->end && *cursor->at == '\n')
    cursor->at++;
  cursor->line++;
}

static void
take_quoted(Cursor *cursor, GString *cell)
{
  cursor->at++;
  while (cursor->at < cursor->end) {
    if (is_at_line_end(cursor)) {
      take_line_end(cursor);
      g_string_append_c(cell, '\n');
      continue;
    }
    if (*cursor->at == '"' && (++cursor->at == cursor->end || *cursor->at != '"'))
      return;
    g_string_append_c(cell, *cursor->at++);
  }
  cursor->is_unclosed = TRUE;
}

/* Spreadsheets and web pages leave spaces that do not break, and ideographic ones. */
static char *
copy_trimmed(const GString *cell)
{
  const char *start = cell->str;
  const char *end = cell->str + cell->len;

  while (start < end && g_unichar_isspace(g_utf8_get_char(start)))
    start = g_utf8_next_char(start);
  while (start < end && g_unichar_isspace(g_utf8_get_char(g_utf8_prev_char(end))))
    end = g_utf8_prev_char(end);
  return g_strndup(start, end - start);
}

static char *
take_cell(Cursor *cursor)
{
  g_autoptr(GString) cell = g_string_new(NULL);

  while (cursor->at < cursor->end && *cursor->at == ' ')
    cursor->at++;
  if (cursor->at < cursor->end && *cursor->at == '"')
    take_quoted(cursor, cell);
  while (!is_at_line_end(cursor) && *cursor->at != cursor->separator)
    g_string_append_c(cell, *cursor->at++);
  return copy_trimmed(cell);
}

static GPtrArray *
take_row(Cursor *cursor)
{
  GPtrArray *cells = g_ptr_array_new_with_free_func(g_free);

  cursor->row_line = cursor->line;
  g_ptr_array_add(cells, take_cell(cursor));
  while (!is_at_line_end(cursor)) {
    cursor->at++;
    g_ptr_array_add(cells, take_cell(cursor));
  }
  take_line_end(cursor);
  return cells;
}

static const char *
get_cell(const GPtrArray *cells, guint column)
{
  return column < cells->len ? cells->pdata[column] : "";
}

/* How many columns @cells name, or 0 if they are no header. */
static guint
rate_header(const GPtrArray *cells, const char *key)
{
  gboolean names_key = FALSE;
  guint n_named = 0;

  for (guint i = 0; i < cells->len; i++) {
    n_named += get_cell(cells, i)[0] != '\0';
    names_key |= key != NULL && g_ascii_strcasecmp(get_cell(cells, i), key) == 0;
  }
  return names_key || (key == NULL && n_named >= MIN_NAMED_COLUMNS) ? n_named : 0;
}

/* Tries each separator on the line at @cursor. On finding a header, it moves @cursor past it. */
static GPtrArray *
try_header(Cursor *cursor, const char *line_end, const char *key)
{
  GPtrArray *header = NULL;
  Cursor start = { cursor->at, line_end, .line = cursor->line };
  guint best = 0;

  for (const char *separator = SEPARATORS; *separator != '\0'; separator++) {
    Cursor trial = start;
    g_autoptr(GPtrArray) cells = NULL;

    trial.separator = *separator;
    cells = take_row(&trial);
    if (rate_header(cells, key) > best) {
      best = rate_header(cells, key);
      cursor->separator = *separator;
    }
  }
  if (best > 0)
    header = take_row(cursor);
  return header;
}

static GPtrArray *
take_header(Cursor *cursor, const char *key)
{
  while (cursor->at < cursor->end) {
    Cursor rest = *cursor;
    GPtrArray *header;

    while (!is_at_line_end(&rest))
      rest.at++;
    header = try_header(cursor, rest.at, key);
    if (header != NULL)
      return header;
    take_line_end(&rest);
    *cursor = rest;
  }
  return NULL;
}

static gboolean
check_header(const GPtrArray *header, GError **error)
{
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < header->len; i++) {
    const char *name = get_cell(header, i);

    if (name[0] != '\0' && !g_hash_table_add(seen, g_ascii_strdown(name, -1)))
      return rp_input_fail(error, _("The column “%s” is repeated"), name);
  }
  return TRUE;
}

static JsonNode *
read_cell(const char *text)
{
  gboolean is_guarded = text[0] == '\'' && text[1] != '\0' && strchr(GUARDED_STARTS, text[1]);
  JsonNode *json =
      text[0] == '[' || text[0] == '{' ? rp_json_parse(text, strlen(text), NULL) : NULL;

  return json != NULL ? json : json_node_init_string(json_node_alloc(), text + is_guarded);
}

/* Unnamed columns before the first named one hold row numbers. Any other means that cells have
 * slipped, as they do when 1,370 lacks its quotes. */
static gboolean
read_row(const GPtrArray *header, const GPtrArray *cells, JsonObject *row, GError **error)
{
  gboolean has_begun = FALSE;

  for (guint i = 0; i < cells->len; i++) {
    const char *name = get_cell(header, i);
    const char *text = get_cell(cells, i);

    has_begun |= name[0] != '\0';
    if (text[0] == '\0' || !has_begun)
      continue;
    if (name[0] == '\0')
      return rp_input_fail(error,
                           _("“%s” is in a column without a name. A cell that holds the separator "
                             "needs quotes"),
                           text);
    json_object_set_member(row, name, read_cell(text));
  }
  return TRUE;
}

static gboolean
repeats_header(const GPtrArray *header, const GPtrArray *cells)
{
  for (guint i = 0; i < header->len; i++) {
    if (!g_str_equal(get_cell(header, i), get_cell(cells, i)))
      return FALSE;
  }
  return TRUE;
}

static gboolean
read_rows(Cursor *cursor, const GPtrArray *header, JsonArray *rows, GArray *lines, GError **error)
{
  gboolean were_full = TRUE;

  while (cursor->at < cursor->end) {
    g_autoptr(GPtrArray) cells = take_row(cursor);
    g_autoptr(JsonObject) row = json_object_new();
    gboolean is_unended = cursor->at == cursor->end && strchr("\r\n", cursor->end[-1]) == NULL;

    if (cursor->is_unclosed)
      return rp_input_fail(error, _("The closing quotation mark is missing"));
    if (!read_row(header, cells, row, error))
      return FALSE;
    if (json_object_get_size(row) == 0 || repeats_header(header, cells))
      continue;
    if (is_unended && were_full && lines->len > 0 && cells->len < header->len)
      return rp_input_fail(error, _("The text ends too soon, so it may have been cut short"));
    were_full &= cells->len >= header->len;
    json_array_add_object_element(rows, g_steal_pointer(&row));
    g_array_append_val(lines, cursor->row_line);
  }
  return TRUE;
}

JsonNode *
rp_spreadsheet_parse(const char *text, gsize size, const char *key, GArray *lines, GError **error)
{
  Cursor cursor = { rp_input_skip_mark(text, size), text + size, .line = 1 };
  g_autoptr(GPtrArray) header = take_header(&cursor, key);
  g_autoptr(JsonArray) rows = json_array_new();

  if (header == NULL)
    return NULL;
  if (!check_header(header, error) || !read_rows(&cursor, header, rows, lines, error)) {
    rp_input_prefix_line(error, cursor.row_line, NULL);
    return NULL;
  }
  return json_node_init_array(json_node_alloc(), rows);
}

char *
rp_spreadsheet_get_whole_number(const char *text)
{
  gsize n_digits = strspn(text, "0123456789");

  return n_digits > 0 && g_str_equal(text + n_digits, ".0") ? g_strndup(text, n_digits) : NULL;
}

void
rp_spreadsheet_append_cell(GString *table, const char *text, gboolean is_text)
{
  g_autoptr(GString) cell = g_string_new(text);

  if (is_text && text[0] != '\0' && strchr(GUARDED_STARTS, text[0]) != NULL)
    g_string_prepend_c(cell, '\'');
  if (strpbrk(text, "\t\r\n\"") != NULL) {
    g_string_replace(cell, "\"", "\"\"", 0);
    g_string_append_c(g_string_prepend_c(cell, '"'), '"');
  }
  g_string_append(table, cell->str);
}
