#include "import/sheets/reading.h"

#include <glib/gi18n.h>
#include <string.h>

#include "import/cells.h"
#include "import/data-file.h"
#include "import/sheets/xlsx.h"

#define ZIP_MARK "PK\3\4"
/* An .xls file starts with this, and so does an .xlsx file with a password. */
#define COMPOUND_FILE_MARK "\xd0\xcf\x11\xe0"
#define SAMPLE_BYTES 65536
#define SAMPLE_ROWS 50

gboolean
rp_workbook_has_suffix(GFile *file)
{
  g_autofree char *name = rp_input_get_name(file);

  return g_regex_match_simple("\\.(xls[xm]?|ods|[ct]sv)$", name, G_REGEX_CASELESS, 0);
}

static gboolean
starts_with(GBytes *bytes, const char *mark)
{
  return g_bytes_get_size(bytes) >= strlen(mark) &&
         memcmp(g_bytes_get_data(bytes, NULL), mark, strlen(mark)) == 0;
}

gboolean
rp_workbook_is_binary(GBytes *bytes)
{
  return starts_with(bytes, ZIP_MARK) || starts_with(bytes, COMPOUND_FILE_MARK);
}

/* How many of the first rows fall into several cells, or twice that if they are as many as in the
 * row before. */
static guint
rate_separator(RpCellCursor cursor)
{
  guint rating = 0, width = 0;

  if (cursor.end - cursor.at > SAMPLE_BYTES)
    cursor.end = g_utf8_find_prev_char(cursor.at, cursor.at + SAMPLE_BYTES);
  for (guint i = 0; i < SAMPLE_ROWS && cursor.at < cursor.end; i++) {
    g_autoptr(GPtrArray) cells = rp_cells_take_row(&cursor);

    rating += cells->len > 1 ? 1 + (cells->len == width) : 0;
    width = cells->len;
  }
  return rating;
}

/* Commas also stand in numbers and lists, so the others win a tie. */
static char
choose_separator(RpCellCursor cursor)
{
  char chosen = '\t';
  guint best = 0;

  for (const char *separator = "\t;,"; *separator != '\0'; separator++) {
    guint rating;

    cursor.separator = *separator;
    rating = rate_separator(cursor);
    if (rating > best)
      chosen = *separator;
    best = MAX(best, rating);
  }
  return chosen;
}

static gboolean
put_row(RpWorkbook *book, RpWorksheet *sheet, guint row, const GPtrArray *cells, GError **error)
{
  for (guint i = 0; i < cells->len; i++) {
    const char *text = rp_spreadsheet_skip_guard(cells->pdata[i]);

    if (*text != '\0' && !rp_workbook_put(book, sheet, row, i,
                                          (RpBookCell){ rp_workbook_keep_text(book, text) }, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
read_rows(RpWorkbook *book, RpCellCursor *cursor, GError **error)
{
  RpWorksheet *sheet = rp_workbook_add_sheet(book, "");
  guint width = 0, n_alike = 0;

  sheet->separator = cursor->separator = choose_separator(*cursor);
  for (guint row = 0; cursor->at < cursor->end; row++) {
    g_autoptr(GPtrArray) cells = rp_cells_take_row(cursor);
    gboolean is_unended = cursor->at == cursor->end && strchr("\r\n", cursor->end[-1]) == NULL;

    if (cursor->is_unclosed)
      return rp_input_fail(error, _("The closing quotation mark is missing"));
    if (is_unended && n_alike > 0 && cells->len < width)
      return rp_input_fail(error, _("The text ends too soon, so it may have been cut short"));
    if (!rp_workbook_spend(book, 1, error) || !put_row(book, sheet, row, cells, error))
      return FALSE;
    n_alike = cells->len == width ? n_alike + 1 : 0;
    width = cells->len;
  }
  return TRUE;
}

/* A spreadsheet's “Unicode Text” is UTF-16 with a byte order mark. */
static gboolean
read_text(RpWorkbook *book, GBytes *bytes, const char *encoding, GError **error)
{
  gboolean is_wide = starts_with(bytes, "\xff\xfe") || starts_with(bytes, "\xfe\xff");
  g_autoptr(GBytes) decoded = rp_data_decode(bytes, is_wide ? "UTF-16" : encoding, error);
  gsize size = decoded != NULL ? g_bytes_get_size(decoded) : 0;
  const char *text = size > 0 ? g_bytes_get_data(decoded, NULL) : "";
  RpCellCursor cursor = { rp_input_skip_mark(text, size), text + size, .line = 1 };

  if (decoded == NULL)
    return FALSE;
  if (read_rows(book, &cursor, error))
    return TRUE;
  rp_input_prefix_line(error, cursor.row_line, NULL);
  return FALSE;
}

RpWorkbook *
rp_workbook_parse(GBytes *bytes, const char *encoding, GError **error)
{
  g_autoptr(RpWorkbook) book = rp_workbook_new();

  if (starts_with(bytes, COMPOUND_FILE_MARK)) {
    rp_input_fail(error, _("This is an .xls file, or it has a password. Save it as .xlsx, without "
                           "a password"));
    return NULL;
  }
  if (starts_with(bytes, ZIP_MARK) ? !rp_xlsx_read(book, bytes, error)
                                   : !read_text(book, bytes, encoding, error))
    return NULL;
  return g_steal_pointer(&book);
}

RpWorkbook *
rp_workbook_load(GFile *file, const char *encoding, char **etag, GCancellable *cancellable,
                 GError **error)
{
  g_autoptr(GBytes) bytes = rp_input_load(file, etag, cancellable, error);
  RpWorkbook *book = bytes != NULL ? rp_workbook_parse(bytes, encoding, error) : NULL;

  if (bytes != NULL && book == NULL)
    rp_input_prefix_error(error, file);
  return book;
}
