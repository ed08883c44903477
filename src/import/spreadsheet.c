#include "import/spreadsheet.h"

#include <glib/gi18n.h>
#include <string.h>

#include "import/cells.h"
#include "model/children.h"
#include "model/json.h"
#include "model/value.h"

#define SEPARATORS "\t;,"
#define MIN_NAMED_COLUMNS 3
/* Text that starts with one of these is written after an apostrophe, as spreadsheets do. */
#define GUARDED_STARTS "=+-@'[{\t\r"
#define TOTAL_LABEL                                                                                          \
  "^((grand )?totals?|sum|summe|gesamt|totale|totaal|итого|合计|合計|总计|總計|汇总|합계) " \
  "?[:：]?$"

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
try_header(RpCellCursor *cursor, const char *line_end, const char *key)
{
  GPtrArray *header = NULL;
  RpCellCursor start = { cursor->at, line_end, .line = cursor->line };
  guint best = 0;

  for (const char *separator = SEPARATORS; *separator != '\0'; separator++) {
    RpCellCursor trial = start;
    g_autoptr(GPtrArray) cells = NULL;

    trial.separator = *separator;
    cells = rp_cells_take_row(&trial);
    if (rate_header(cells, key) > best) {
      best = rate_header(cells, key);
      cursor->separator = *separator;
    }
  }
  if (best > 0)
    header = rp_cells_take_row(cursor);
  return header;
}

static GPtrArray *
take_header(RpCellCursor *cursor, const char *key)
{
  while (cursor->at < cursor->end) {
    RpCellCursor rest = *cursor;
    GPtrArray *header = try_header(cursor, rp_cells_skip_line(&rest), key);

    if (header != NULL)
      return header;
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

static RpNode *
read_cell(const char *text)
{
  gboolean is_guarded = text[0] == '\'' && text[1] != '\0' && strchr(GUARDED_STARTS, text[1]);
  RpNode *json = text[0] == '[' || text[0] == '{' ? rp_json_read(text, strlen(text), NULL) : NULL;

  return json != NULL ? json : rp_node_new_text(text + is_guarded);
}

/* Unnamed columns before the first named one hold row numbers. Any other means that cells have
 * slipped, as they do when 1,370 lacks its quotes. */
static gboolean
read_row(const GPtrArray *header, const GPtrArray *cells, GArray *row, GError **error)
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
    rp_children_add(row, g_intern_string(name), read_cell(text));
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
read_rows(RpCellCursor *cursor, const GPtrArray *header, GArray *rows, GArray *lines,
          GError **error)
{
  gboolean were_full = TRUE;

  while (cursor->at < cursor->end) {
    g_autoptr(GPtrArray) cells = rp_cells_take_row(cursor);
    g_autoptr(GArray) row = rp_children_new(cells->len);
    gboolean is_unended = cursor->at == cursor->end && strchr("\r\n", cursor->end[-1]) == NULL;

    if (cursor->is_unclosed)
      return rp_input_fail(error, _("The closing quotation mark is missing"));
    if (!read_row(header, cells, row, error))
      return FALSE;
    if (row->len == 0 || repeats_header(header, cells))
      continue;
    if (is_unended && were_full && lines->len > 0 && cells->len < header->len)
      return rp_input_fail(error, _("The text ends too soon, so it may have been cut short"));
    were_full &= cells->len >= header->len;
    rp_children_add(rows, NULL, rp_children_to_map(row, FALSE));
    g_array_append_val(lines, cursor->row_line);
  }
  return TRUE;
}

static gboolean
read_number(const RpNode *cell, gint64 *number)
{
  return rp_node_as_text(cell) != NULL && rp_value_parse_int(rp_node_as_text(cell), number, NULL);
}

/* The sum of the numbers under @key in all of @rows but the last. It wraps around. */
static guint64
add_up(const GArray *rows, const char *key)
{
  guint64 sum = 0;
  gint64 number;

  for (guint i = 0; i + 1 < rows->len; i++) {
    if (read_number(rp_node_get(g_array_index(rows, RpEntry, i).value, key), &number))
      sum += (guint64)number;
  }
  return sum;
}

/* An actor may be called Total too, so the label is not enough: the rest of the row is numbers, and
 * one of them is the sum of its column. */
static gboolean
ends_with_total(const GArray *rows)
{
  const RpNode *last = rows->len > 1 ? g_array_index(rows, RpEntry, rows->len - 1).value : NULL;
  const char *label = rp_node_as_text(rp_node_get_nth(last, 0));
  gboolean has_sum = FALSE;
  gint64 number;

  if (label == NULL || !g_regex_match_simple(TOTAL_LABEL, label, G_REGEX_CASELESS, 0))
    return FALSE;
  for (guint i = 1; i < rp_node_get_length(last); i++) {
    if (!read_number(rp_node_get_nth(last, i), &number))
      return FALSE;
    has_sum = has_sum || (guint64)number == add_up(rows, rp_node_get_key(last, i));
  }
  return has_sum;
}

RpNode *
rp_spreadsheet_parse(const char *text, gsize size, const char *key, GArray *lines, GError **error)
{
  RpCellCursor cursor = { rp_input_skip_mark(text, size), text + size, .line = 1 };
  g_autoptr(GPtrArray) header = take_header(&cursor, key);
  g_autoptr(GArray) rows = rp_children_new(0);

  if (header == NULL)
    return NULL;
  if (!check_header(header, error) || !read_rows(&cursor, header, rows, lines, error)) {
    rp_input_prefix_line(error, cursor.row_line, NULL);
    return NULL;
  }
  if (ends_with_total(rows))
    g_array_set_size(rows, rows->len - 1);
  return rp_children_to_list(rows);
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
