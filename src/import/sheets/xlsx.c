#include "import/sheets/xlsx.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "import/sheets/calculation.h"
#include "import/sheets/package.h"

#define MAX_SHEETS 1000
#define MAX_PADDING 20
#define ESCAPE_LENGTH 7 /* of _x000D_ */

/* What a number format makes of a number. */
typedef struct {
  guint8 is_percentage;
  guint8 is_date;
  guint8 n_digits; /* that it pads with zeros to, as in 007 */
} Format;

typedef struct {
  RpWorksheet *sheet;
  guint top, left, bottom, right;
} Merge;

typedef struct {
  RpWorkbook *book;
  GHashTable *parts;
  char *main_part;     /* the one whose relationships are read */
  GHashTable *targets; /* the names of parts, by a relationship's id and by the end of its type */
  GPtrArray *sheet_parts;
  gboolean is_uncalculated; /* its writer leaves the formulas to whoever opens it */
  GHashTable *codes;        /* of the workbook's own number formats, by id */
  GArray *formats;          /* for each style */
  GPtrArray *strings;
  GArray *merges;
  /* The cell that is being read. The counters stand one past it. */
  RpWorksheet *sheet;
  guint row, column;
  char type;
  Format format;
  GString *value;
  char *formula;
} Reader;

static void
clear_reader(Reader *reader)
{
  g_clear_pointer(&reader->parts, g_hash_table_unref);
  g_free(reader->main_part);
  g_hash_table_unref(reader->targets);
  g_ptr_array_unref(reader->sheet_parts);
  g_hash_table_unref(reader->codes);
  g_array_unref(reader->formats);
  g_ptr_array_unref(reader->strings);
  g_array_unref(reader->merges);
  g_string_free(reader->value, TRUE);
  g_free(reader->formula);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reader, clear_reader)

static gboolean
is(const RpPartElement *element, const char *parent, const char *name)
{
  return g_str_equal(element->name, name) && g_str_equal(element->parent, parent);
}

static gboolean
read_index(const char *text, guint limit, guint *index)
{
  guint64 number = 0;
  gboolean fits = limit > 0 && g_ascii_string_to_unsigned(text, 10, 0, limit - 1, &number, NULL);

  *index = (guint)number;
  return fits;
}

/* The parts */

static gboolean
refuse(GError **error)
{
  return rp_input_fail(error, _("This is not an .xlsx workbook. Save it as one, or as CSV"));
}

static void
open_relationship(const RpPartElement *element, gpointer user_data, GError **error)
{
  Reader *reader = user_data;
  const char *type = strrchr(rp_part_element_get(element, "Type", ""), '/');
  g_autofree char *folder = g_path_get_dirname(reader->main_part);
  char *part;

  if (type == NULL)
    return;
  part = g_canonicalize_filename(rp_part_element_get(element, "Target", ""), folder);
  g_hash_table_insert(reader->targets, g_strdup(type), g_strdup(part));
  g_hash_table_insert(reader->targets, g_strdup(rp_part_element_get(element, "Id", "")), part);
}

static gboolean
read_relationships(Reader *reader, GError **error)
{
  const char *name = strrchr(reader->main_part, '/') + 1;
  g_autofree char *part = g_strdup_printf("%.*s_rels/%s.rels", (int)(name - reader->main_part),
                                          reader->main_part, name);

  g_hash_table_remove_all(reader->targets);
  return rp_package_walk(reader->parts, part, open_relationship, NULL, reader, error);
}

static void
open_in_workbook(const RpPartElement *element, gpointer user_data, GError **error)
{
  Reader *reader = user_data;
  const char *part = g_hash_table_lookup(reader->targets, rp_part_element_get(element, "id", ""));

  if (is(element, "workbook", "calcPr"))
    reader->is_uncalculated =
        strpbrk(rp_part_element_get(element, "fullCalcOnLoad", ""), "1t") != NULL;
  if (!is(element, "sheets", "sheet"))
    return;
  if (reader->sheet_parts->len == MAX_SHEETS) {
    g_set_error(error, RP_INPUT_ERROR, RP_INPUT_ERROR_LIMIT,
                _("The workbook has more sheets than the limit of %d"), MAX_SHEETS);
  } else if (part == NULL) {
    rp_package_fail(error);
  } else {
    rp_workbook_add_sheet(reader->book, rp_part_element_get(element, "name", ""))->is_hidden =
        !g_str_equal(rp_part_element_get(element, "state", "visible"), "visible");
    g_ptr_array_add(reader->sheet_parts, g_ascii_strdown(part, -1));
  }
}

/* Number formats */

static Format
read_format_code(const char *code)
{
  Format format = { 0 };

  if (code[strspn(code, "0")] == '\0')
    format.n_digits = (guint8)MIN(strlen(code), MAX_PADDING);
  for (const char *at = code; at != NULL && *at != '\0'; at = at != NULL ? at + 1 : NULL) {
    format.is_percentage |= *at == '%';
    format.is_date |= strchr("ymdhs", g_ascii_tolower(*at)) != NULL;
    if (*at == '"' || *at == '[')
      at = strchr(at + 1, *at == '[' ? ']' : '"');
    else if (strchr("\\_*", *at) != NULL && at[1] != '\0')
      at++;
  }
  return format;
}

/* The standard fixes what the first ids mean, in ECMA-376 part 1, 18.8.30. */
static Format
find_format(const Reader *reader, const char *id)
{
  const Format *own = g_hash_table_lookup(reader->codes, id);
  guint64 n = g_ascii_strtoull(id, NULL, 10);

  if (own != NULL)
    return *own;
  return (Format){ n == 9 || n == 10, (n >= 14 && n <= 22) || (n >= 27 && n <= 36) ||
                                          (n >= 45 && n <= 47) || (n >= 50 && n <= 58) };
}

static void
open_in_styles(const RpPartElement *element, gpointer user_data, GError **error)
{
  Reader *reader = user_data;
  const char *id = rp_part_element_get(element, "numFmtId", "0");
  Format format;

  if (is(element, "numFmts", "numFmt")) {
    format = read_format_code(rp_part_element_get(element, "formatCode", ""));
    g_hash_table_insert(reader->codes, g_strdup(id), g_memdup2(&format, sizeof format));
  } else if (is(element, "cellXfs", "xf")) {
    format = find_format(reader, id);
    g_array_append_val(reader->formats, format);
  }
}

/* Strings */

/* The character that an escape such as _x000D_ at @text stands for, or 0. */
static gunichar
read_escape(const char *text)
{
  gunichar letter;

  if (!g_str_has_prefix(text, "_x") || strnlen(text, ESCAPE_LENGTH) < ESCAPE_LENGTH ||
      text[ESCAPE_LENGTH - 1] != '_' || strspn(text + 2, "0123456789abcdefABCDEF") != 4)
    return 0;
  letter = (gunichar)g_ascii_strtoull(text + 2, NULL, 16);
  return g_unichar_validate(letter) ? letter : 0;
}

static void
append_unescaped(GString *value, const char *text)
{
  while (*text != '\0') {
    gunichar letter = *text == '_' ? read_escape(text) : 0;

    if (letter != 0)
      g_string_append_unichar(value, letter);
    else
      g_string_append_c(value, *text);
    text += letter != 0 ? ESCAPE_LENGTH : 1;
  }
}

/* A string may come in runs, and be followed by how it is pronounced. */
static gboolean
holds_text(const RpPartElement *element)
{
  return g_str_equal(element->name, "t") && !g_str_equal(element->parent, "rPh");
}

static void
open_in_strings(const RpPartElement *element, gpointer user_data, GError **error)
{
  if (is(element, "sst", "si"))
    g_string_truncate(((Reader *)user_data)->value, 0);
}

static void
close_in_strings(const RpPartElement *element, gpointer user_data, GError **error)
{
  Reader *reader = user_data;

  if (holds_text(element))
    append_unescaped(reader->value, element->text);
  else if (is(element, "sst", "si"))
    g_ptr_array_add(reader->strings,
                    (gpointer)rp_workbook_keep_text(reader->book, reader->value->str));
}

/* Cells */

static gboolean
open_cell(Reader *reader, const RpPartElement *element)
{
  const char *address = rp_part_element_get(element, "r", NULL);
  const char *type = rp_part_element_get(element, "t", "n");
  guint style, row = reader->row - 1;

  if (address != NULL && rp_worksheet_read_address(address, &row, &reader->column) == NULL)
    return FALSE;
  reader->row = row + 1;
  reader->column++;
  reader->type = g_str_equal(type, "str") ? 'i' : type[0];
  reader->format = read_index(rp_part_element_get(element, "s", "0"), reader->formats->len, &style)
                       ? g_array_index(reader->formats, Format, style)
                       : (Format){ 0 };
  g_string_truncate(reader->value, 0);
  g_clear_pointer(&reader->formula, g_free);
  return row < RP_WORKSHEET_MAX_ROWS;
}

static gboolean
open_row(Reader *reader, const RpPartElement *element)
{
  const char *number = rp_part_element_get(element, "r", NULL);

  reader->row++;
  reader->column = 0;
  return number == NULL || read_index(number, RP_WORKSHEET_MAX_ROWS + 1, &reader->row);
}

static void
note_merge(Reader *reader, const char *range)
{
  Merge merge = { reader->sheet };
  const char *colon = rp_worksheet_read_address(range, &merge.top, &merge.left);

  if (colon != NULL && *colon == ':' &&
      rp_worksheet_read_address(colon + 1, &merge.bottom, &merge.right) != NULL)
    g_array_append_val(reader->merges, merge);
}

static void
open_in_sheet(const RpPartElement *element, gpointer user_data, GError **error)
{
  Reader *reader = user_data;

  if ((is(element, "row", "c") && !open_cell(reader, element)) ||
      (is(element, "sheetData", "row") && !open_row(reader, element)))
    rp_package_fail(error);
  else if (is(element, "mergeCells", "mergeCell"))
    note_merge(reader, rp_part_element_get(element, "ref", ""));
}

/* Digits alone are kept, since a double may not hold them all. */
static const char *
spell_number(Reader *reader)
{
  GString *value = reader->value;
  char *end;
  double number = g_ascii_strtod(value->str, &end);

  if (*end != '\0' || !isfinite(number))
    return NULL;
  if (value->str[strspn(value->str, "0123456789")] != '\0')
    return rp_workbook_keep_number(reader->book, number);
  while (value->len < reader->format.n_digits)
    g_string_prepend_c(value, '0');
  return rp_workbook_keep_text(reader->book, value->str);
}

/* A library that writes formulas stores no result for them, or a 0 in its place. */
static gboolean
lacks_result(const Reader *reader)
{
  return reader->formula != NULL && reader->type == 'n' &&
         (reader->value->len == 0 ||
          (reader->is_uncalculated && g_str_equal(reader->value->str, "0")));
}

/* The text is NULL if the cell makes no sense. */
static RpBookCell
make_cell(Reader *reader)
{
  const char *value = reader->value->str;
  Format format = reader->format;
  guint index;

  if (lacks_result(reader))
    return (RpBookCell){ rp_workbook_keep_text(reader->book, reader->formula), RP_CONTENT_FORMULA,
                         format.is_percentage, format.is_date };
  switch (*value != '\0' ? reader->type : 'i') {
  case 'n':
    return (RpBookCell){ spell_number(reader), RP_CONTENT_NUMBER, format.is_percentage,
                         format.is_date };
  case 's':
    return (RpBookCell){ read_index(value, reader->strings->len, &index)
                             ? reader->strings->pdata[index]
                             : NULL };
  case 'b':
    return (RpBookCell){ strpbrk(value, "1t") != NULL ? "true" : "false" };
  default:
    return (RpBookCell){ *value != '\0' ? rp_workbook_keep_text(reader->book, value) : "",
                         reader->type == 'e' ? RP_CONTENT_ERROR : RP_CONTENT_TEXT,
                         .is_date = reader->type == 'd' };
  }
}

static void
close_in_sheet(const RpPartElement *element, gpointer user_data, GError **error)
{
  Reader *reader = user_data;
  RpBookCell cell;

  if (holds_text(element) || is(element, "c", "v")) {
    append_unescaped(reader->value, element->text);
  } else if (is(element, "c", "f")) {
    g_free(reader->formula);
    reader->formula = g_strconcat("=", element->text, NULL);
  } else if (is(element, "row", "c")) {
    cell = make_cell(reader);
    if (cell.text == NULL || reader->row == 0 || reader->column == 0)
      rp_package_fail(error);
    else if (*cell.text != '\0')
      rp_workbook_put(reader->book, reader->sheet, reader->row - 1, reader->column - 1, cell,
                      error);
  }
}

/* A note may be merged down all the rows that a sheet can have, so this stops at the last in use.
 */
static gboolean
spread(RpWorkbook *book, const Merge *merge, GError **error)
{
  RpBookCell cell = *rp_worksheet_get(merge->sheet, merge->top, merge->left);

  for (guint row = merge->top;
       *cell.text != '\0' && row <= merge->bottom && row < merge->sheet->rows->len; row++) {
    if (!rp_workbook_spend(book, 1, error))
      return FALSE;
    for (guint column = merge->left; column <= merge->right; column++) {
      cell.joins_left = column > merge->left;
      cell.joins_above = row > merge->top;
      if (!rp_workbook_spend(book, 1, error) ||
          !rp_workbook_put(book, merge->sheet, row, column, cell, error))
        return FALSE;
    }
  }
  return TRUE;
}

/* A part is dropped once it is read, so no two sheets can share one. */
static gboolean
read_sheets(Reader *reader, GError **error)
{
  for (guint i = 0; i < reader->sheet_parts->len; i++) {
    const char *part = reader->sheet_parts->pdata[i];

    reader->sheet = reader->book->sheets->pdata[i];
    reader->row = reader->column = 0;
    if (!rp_package_walk(reader->parts, part, open_in_sheet, close_in_sheet, reader, error))
      return FALSE;
    g_hash_table_remove(reader->parts, part);
  }
  rp_workbook_calculate(reader->book);
  for (guint i = 0; i < reader->merges->len; i++) {
    if (!spread(reader->book, &g_array_index(reader->merges, Merge, i), error))
      return FALSE;
  }
  return reader->sheet_parts->len > 0 || refuse(error);
}

static gboolean
read_optional(Reader *reader, const char *type, RpPartFunc on_open, RpPartFunc on_close,
              GError **error)
{
  const char *part = g_hash_table_lookup(reader->targets, type);

  return part == NULL || rp_package_walk(reader->parts, part, on_open, on_close, reader, error);
}

static gboolean
find_main_part(Reader *reader, GError **error)
{
  const char *part = read_relationships(reader, NULL)
                         ? g_hash_table_lookup(reader->targets, "/officeDocument")
                         : NULL;

  if (part == NULL)
    return refuse(error);
  g_free(reader->main_part);
  reader->main_part = g_strdup(part);
  return TRUE;
}

gboolean
rp_xlsx_read(RpWorkbook *book, GBytes *bytes, GError **error)
{
  g_auto(Reader) reader = {
    book,
    rp_package_unpack(bytes, error),
    g_strdup("/"),
    g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
    g_ptr_array_new_with_free_func(g_free),
    .codes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
    .formats = g_array_new(FALSE, FALSE, sizeof(Format)),
    .strings = g_ptr_array_new(),
    .merges = g_array_new(FALSE, FALSE, sizeof(Merge)),
    .value = g_string_new(NULL),
  };

  return reader.parts != NULL && find_main_part(&reader, error) &&
         read_relationships(&reader, error) &&
         rp_package_walk(reader.parts, reader.main_part, open_in_workbook, NULL, &reader, error) &&
         read_optional(&reader, "/styles", open_in_styles, NULL, error) &&
         read_optional(&reader, "/sharedStrings", open_in_strings, close_in_strings, error) &&
         read_sheets(&reader, error);
}
