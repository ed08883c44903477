#include "import/spreadsheet.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "import/cells.h"
#include "model/document/value.h"
#include "model/fields/dictionary.h"
#include "model/fields/titles.h"
#include "model/json/json.h"
#include "model/tree/children.h"

#define SEPARATORS "\t;,"
#define DIGITS "0123456789"
#define MIN_NAMED_COLUMNS 3
#define GROUP_DIGITS 3
/* Text that starts with one of these is written after an apostrophe, as spreadsheets do. Chinese
 * and Japanese ones take the wide signs for a formula too. */
#define FORMULA_STARTS "=+-@'\t\r＝＋－＠"
#define GUARDED_STARTS FORMULA_STARTS "[{"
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
rate_header(const GPtrArray *cells, const RpType *type)
{
  gboolean names_key = FALSE;
  guint n_named = 0;

  for (guint i = 0; i < cells->len; i++) {
    n_named += get_cell(cells, i)[0] != '\0';
    names_key |=
        type != NULL && rp_type_find_titled_field(type, get_cell(cells, i)) == &type->fields[0];
  }
  return names_key || (type == NULL && n_named >= MIN_NAMED_COLUMNS) ? n_named : 0;
}

/* Tries each separator on the line at @cursor. On finding a header, it moves @cursor past it. */
static GPtrArray *
try_header(RpCellCursor *cursor, const char *line_end, const RpType *type)
{
  GPtrArray *header = NULL;
  RpCellCursor start = { cursor->at, line_end, .line = cursor->line };
  guint best = 0;

  for (const char *separator = SEPARATORS; *separator != '\0'; separator++) {
    RpCellCursor trial = start;
    g_autoptr(GPtrArray) cells = NULL;
    guint rating;

    trial.separator = *separator;
    cells = rp_cells_take_row(&trial);
    rating = rate_header(cells, type);
    if (rating > best) {
      best = rating;
      cursor->separator = *separator;
    }
  }
  if (best > 0)
    header = rp_cells_take_row(cursor);
  return header;
}

static GPtrArray *
take_header(RpCellCursor *cursor, const RpType *type)
{
  while (cursor->at < cursor->end) {
    RpCellCursor rest = *cursor;
    GPtrArray *header = try_header(cursor, rp_cells_skip_line(&rest), type);

    if (header != NULL)
      return header;
    *cursor = rest;
  }
  return NULL;
}

static gboolean
has_column(const GPtrArray *header, const char *key)
{
  for (guint i = 0; i < header->len; i++) {
    if (g_ascii_strcasecmp(get_cell(header, i), key) == 0)
      return TRUE;
  }
  return FALSE;
}

/* Beside a column "hurt", one called "Damage" is the user's own. */
static const char *
choose_key(const GPtrArray *header, const char *name, const RpType *type)
{
  const RpField *field = type != NULL ? rp_type_find_titled_field(type, name) : NULL;

  if (field != NULL &&
      (g_ascii_strcasecmp(name, field->key) == 0 || !has_column(header, field->key)))
    return field->key;
  return g_intern_string(name);
}

/* The key of each column: static or interned, and empty for one without a name. */
static GPtrArray *
list_keys(const GPtrArray *header, const RpType *type, GError **error)
{
  g_autoptr(GPtrArray) keys = g_ptr_array_new();
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < header->len; i++) {
    const char *key = choose_key(header, get_cell(header, i), type);

    if (key[0] != '\0' && !g_hash_table_add(seen, rp_word_fold(key))) {
      rp_input_fail(error, _("The column “%s” is repeated"), get_cell(header, i));
      return NULL;
    }
    g_ptr_array_add(keys, (gpointer)key);
  }
  return g_steal_pointer(&keys);
}

static gboolean
starts_with_any(const char *text, const char *characters)
{
  return text[0] != '\0' && g_utf8_strchr(characters, -1, g_utf8_get_char(text)) != NULL;
}

const char *
rp_spreadsheet_skip_guard(const char *text)
{
  return text + (text[0] == '\'' && starts_with_any(text + 1, GUARDED_STARTS));
}

static RpNode *
read_cell(const char *text)
{
  RpNode *json = text[0] == '[' || text[0] == '{' ? rp_json_read(text, strlen(text), NULL) : NULL;

  return json != NULL ? json : rp_node_new_text(rp_spreadsheet_skip_guard(text));
}

/* Unnamed columns before the first named one hold row numbers. Any other means that cells have
 * slipped, as they do when 1,370 lacks its quotes. */
static gboolean
read_row(const GPtrArray *keys, const GPtrArray *cells, GArray *row, GError **error)
{
  gboolean has_begun = FALSE;

  for (guint i = 0; i < cells->len; i++) {
    const char *name = get_cell(keys, i);
    const char *text = get_cell(cells, i);

    has_begun |= name[0] != '\0';
    if (text[0] == '\0' || !has_begun)
      continue;
    if (name[0] == '\0')
      return rp_input_fail(error,
                           _("“%s” is in a column without a name. A cell that holds the separator "
                             "needs quotes"),
                           text);
    rp_children_add(row, name, read_cell(text));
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
read_rows(RpCellCursor *cursor, const GPtrArray *header, const GPtrArray *keys, GArray *rows,
          GArray *lines, GError **error)
{
  gboolean were_full = TRUE;

  while (cursor->at < cursor->end) {
    g_autoptr(GPtrArray) cells = rp_cells_take_row(cursor);
    g_autoptr(GArray) row = rp_children_new(cells->len);
    gboolean is_unended = cursor->at == cursor->end && strchr("\r\n", cursor->end[-1]) == NULL;

    if (cursor->is_unclosed)
      return rp_input_fail(error, _("The closing quotation mark is missing"));
    if (!read_row(keys, cells, row, error))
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

gboolean
rp_spreadsheet_is_total_label(const char *text)
{
  return g_regex_match_simple(TOTAL_LABEL, text, G_REGEX_CASELESS, 0);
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

  if (label == NULL || !rp_spreadsheet_is_total_label(label))
    return FALSE;
  for (guint i = 1; i < rp_node_get_length(last); i++) {
    if (!read_number(rp_node_get_nth(last, i), &number))
      return FALSE;
    has_sum = has_sum || (guint64)number == add_up(rows, rp_node_get_key(last, i));
  }
  return has_sum;
}

/* A number with one point or comma in it. */
typedef struct {
  char mark;             /* '\0' for any other text */
  gboolean may_be_group; /* the digits on both sides are as a thousands mark has them */
  double value;          /* if the mark is that of a fraction */
} Marked;

static Marked
read_marked(const char *text)
{
  g_autofree char *plain = NULL;
  const char *whole;
  gsize n_before, n_after;
  char mark;

  if (text == NULL || g_unichar_isalpha(g_utf8_get_char(text)))
    return (Marked){ 0 };
  plain = rp_word_fold(text);
  whole = *plain == '-' || *plain == '+' || g_str_has_prefix(plain, "−") ? g_utf8_next_char(plain)
                                                                         : plain;
  n_before = strspn(whole, DIGITS);
  mark = whole[n_before];
  n_after = mark == '.' || mark == ',' ? strspn(whole + n_before + 1, DIGITS) : 0;
  if (n_before == 0 || n_after == 0 || whole[n_before + 1 + n_after] != '\0')
    return (Marked){ 0 };
  g_strdelimit(plain, ",", '.');
  return (Marked){ mark, n_before <= GROUP_DIGITS && n_after == GROUP_DIGITS && *whole != '0',
                   g_ascii_strtod(whole, NULL) * (whole != plain && *plain != '+' ? -1 : 1) };
}

/* Spreadsheets save with semicolons in the countries where a comma marks a fraction. In other
 * tables it takes a cell such as 310,0 to tell. */
static void
find_comma_columns(RpSpreadsheet *sheet, const GPtrArray *keys, char separator)
{
  for (guint i = 0; i < keys->len && separator == ';'; i++)
    g_hash_table_add(sheet->comma_columns, keys->pdata[i]);
  for (guint i = 0; i < rp_node_get_length(sheet->rows) && separator != ';'; i++) {
    const RpNode *row = rp_node_get_nth(sheet->rows, i);

    for (guint j = 0; j < rp_node_get_length(row); j++) {
      const char *text = rp_node_as_text(rp_node_get_nth(row, j));
      Marked number = read_marked(text != NULL && strchr(text, ',') != NULL ? text : NULL);

      if (number.mark == ',' && !number.may_be_group)
        g_hash_table_add(sheet->comma_columns, (gpointer)rp_node_get_key(row, j));
    }
  }
}

RpSpreadsheet *
rp_spreadsheet_parse(const char *text, gsize size, const RpType *type, GError **error)
{
  RpCellCursor cursor = { rp_input_skip_mark(text, size), text + size, .line = 1 };
  g_autoptr(GPtrArray) header = take_header(&cursor, type);
  g_autoptr(GPtrArray) keys = header != NULL ? list_keys(header, type, error) : NULL;
  g_autoptr(GArray) rows = rp_children_new(0);
  g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(guint));
  RpSpreadsheet *sheet;

  if (header == NULL)
    return NULL;
  if (keys == NULL || !read_rows(&cursor, header, keys, rows, lines, error)) {
    rp_input_prefix_line(error, cursor.row_line, NULL);
    return NULL;
  }
  if (ends_with_total(rows))
    g_array_set_size(rows, rows->len - 1);
  sheet = g_new(RpSpreadsheet, 1);
  *sheet = (RpSpreadsheet){ rp_children_to_list(rows), g_steal_pointer(&lines),
                            g_hash_table_new(g_str_hash, g_str_equal) };
  find_comma_columns(sheet, keys, cursor.separator);
  return sheet;
}

void
rp_spreadsheet_free(RpSpreadsheet *sheet)
{
  rp_node_unref(sheet->rows);
  g_array_unref(sheet->lines);
  g_hash_table_unref(sheet->comma_columns);
  g_free(sheet);
}

static gboolean
may_mark_fraction(const RpSpreadsheet *sheet, const char *key, char mark)
{
  return mark == '.' ||
         (mark == ',' && key != NULL && g_hash_table_contains(sheet->comma_columns, key));
}

static gboolean
fail_as_ambiguous(const char *text, char mark, GError **error)
{
  return rp_input_fail(error,
                       mark == '.'
                           ? _("The point in “%s” could mark thousands or a fraction. Write a "
                               "whole number without it")
                           : _("In this table the comma in “%s” could mark thousands or a "
                               "fraction. Write a whole number without it"),
                       text);
}

gboolean
rp_spreadsheet_check_number(const RpSpreadsheet *sheet, const char *key, const char *text,
                            GError **error)
{
  Marked number = read_marked(text);

  return !number.may_be_group || !may_mark_fraction(sheet, key, number.mark) ||
         fail_as_ambiguous(text, number.mark, error);
}

gboolean
rp_spreadsheet_read_number(const char *text, char fraction_mark, gboolean expects_fraction,
                           double *value, GError **error)
{
  Marked number = read_marked(text);
  gboolean is_usual = number.mark == fraction_mark;
  gint64 whole;

  *value = number.value;
  if (number.mark != '\0' && (!number.may_be_group || (is_usual && expects_fraction)))
    return isfinite(number.value);
  if (is_usual || number.mark == '.')
    return fail_as_ambiguous(text, number.mark, error);
  if (!rp_value_parse_int(text, &whole, NULL))
    return FALSE;
  *value = (double)whole;
  return TRUE;
}

RpNode *
rp_spreadsheet_read_fraction(const RpSpreadsheet *sheet, const char *key, const char *text)
{
  Marked number = read_marked(text);

  return may_mark_fraction(sheet, key, number.mark) && isfinite(number.value)
             ? rp_node_new_number(number.value)
             : NULL;
}

char *
rp_spreadsheet_get_whole_number(const char *text)
{
  gsize n_digits = strspn(text, DIGITS);

  return n_digits > 0 && g_str_equal(text + n_digits, ".0") ? g_strndup(text, n_digits) : NULL;
}

void
rp_spreadsheet_append_cell(GString *table, const char *text, gboolean is_text)
{
  g_autoptr(GString) cell = g_string_new(text);

  if (is_text && starts_with_any(text, GUARDED_STARTS))
    g_string_prepend_c(cell, '\'');
  if (strpbrk(text, "\t\r\n\"") != NULL) {
    g_string_replace(cell, "\"", "\"\"", 0);
    g_string_append_c(g_string_prepend_c(cell, '"'), '"');
  }
  g_string_append(table, cell->str);
}

/* People read these cells, so a text such as “{self.name} wins” gets no apostrophe that it does not
 * need. */
void
rp_spreadsheet_append_csv_cell(GString *table, const char *text)
{
  g_autofree char *trimmed = g_strstrip(g_strdup(text));
  g_autoptr(RpNode) read = read_cell(trimmed);
  g_autoptr(GString) cell = g_string_new(trimmed);
  gboolean is_guarded = rp_node_as_text(read) == NULL || starts_with_any(trimmed, FORMULA_STARTS);

  g_string_replace(cell, "\"", "\"\"", 0);
  g_string_append_printf(table, "\"%s%s\"", is_guarded ? "'" : "", cell->str);
}
