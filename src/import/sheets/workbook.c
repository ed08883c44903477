#include "import/sheets/workbook.h"

#include <glib/gi18n.h>
#include <string.h>

#include "import/cells.h"

#define N_LETTERS 26
#define CHUNK_BYTES 4096

static const RpBookCell blank = { "" };

static void
free_row(gpointer row)
{
  if (row != NULL)
    g_array_unref(row);
}

static void
free_sheet(gpointer sheet)
{
  g_ptr_array_unref(((RpWorksheet *)sheet)->rows);
  g_free(sheet);
}

RpWorkbook *
rp_workbook_new(void)
{
  RpWorkbook book = { g_ptr_array_new_with_free_func(free_sheet), g_string_chunk_new(CHUNK_BYTES) };

  return g_atomic_rc_box_dup(sizeof book, &book);
}

RpWorkbook *
rp_workbook_ref(RpWorkbook *book)
{
  return g_atomic_rc_box_acquire(book);
}

static void
clear_book(gpointer data)
{
  RpWorkbook *book = data;

  g_ptr_array_unref(book->sheets);
  g_string_chunk_free(book->texts);
}

void
rp_workbook_unref(RpWorkbook *book)
{
  g_atomic_rc_box_release_full(book, clear_book);
}

RpWorksheet *
rp_workbook_add_sheet(RpWorkbook *book, const char *name)
{
  RpWorksheet *sheet = g_new0(RpWorksheet, 1);

  sheet->name = g_string_chunk_insert(book->texts, name);
  sheet->rows = g_ptr_array_new_with_free_func(free_row);
  g_ptr_array_add(book->sheets, sheet);
  return sheet;
}

RpWorksheet *
rp_workbook_find_sheet(const RpWorkbook *book, const char *name)
{
  for (guint i = 0; i < book->sheets->len; i++) {
    RpWorksheet *sheet = book->sheets->pdata[i];

    if (g_ascii_strcasecmp(sheet->name, name) == 0)
      return sheet;
  }
  return NULL;
}

const char *
rp_workbook_keep_text(RpWorkbook *book, const char *text)
{
  g_autofree char *trimmed = rp_cells_copy_trimmed(text, text + strlen(text));

  return g_string_chunk_insert(book->texts, trimmed);
}

const char *
rp_workbook_keep_number(RpWorkbook *book, double number)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  g_ascii_formatd(text, sizeof text, RP_WORKBOOK_NUMBER_FORMAT, number != 0 ? number : 0);
  return g_string_chunk_insert(book->texts, text);
}

gboolean
rp_workbook_spend(RpWorkbook *book, gsize n_cells, GError **error)
{
  book->n_cells += n_cells;
  if (book->n_cells <= RP_WORKBOOK_MAX_CELLS)
    return TRUE;
  g_set_error(error, RP_INPUT_ERROR, RP_INPUT_ERROR_LIMIT,
              _("The sheets have more cells than the limit of %d"), RP_WORKBOOK_MAX_CELLS);
  return FALSE;
}

guint
rp_worksheet_count_columns(const RpWorksheet *sheet, guint row)
{
  const GArray *cells = row < sheet->rows->len ? sheet->rows->pdata[row] : NULL;

  return cells != NULL ? cells->len : 0;
}

gboolean
rp_workbook_put(RpWorkbook *book, RpWorksheet *sheet, guint row, guint column, RpBookCell cell,
                GError **error)
{
  gsize height = sheet->rows->len, width = rp_worksheet_count_columns(sheet, row);
  GArray *cells;

  if (!rp_workbook_spend(book, MAX(height, row + 1) - height + MAX(width, column + 1) - width,
                         error))
    return FALSE;
  if (row >= height)
    g_ptr_array_set_size(sheet->rows, (int)row + 1);
  if (width == 0)
    sheet->rows->pdata[row] = g_array_new(FALSE, FALSE, sizeof cell);
  cells = sheet->rows->pdata[row];
  while (cells->len <= column)
    g_array_append_val(cells, blank);
  g_array_index(cells, RpBookCell, column) = cell;
  return TRUE;
}

const RpBookCell *
rp_worksheet_get(const RpWorksheet *sheet, guint row, guint column)
{
  return column < rp_worksheet_count_columns(sheet, row)
             ? &g_array_index((GArray *)sheet->rows->pdata[row], RpBookCell, column)
             : &blank;
}

char *
rp_worksheet_name_column(guint column)
{
  GString *name = g_string_new(NULL);

  for (guint rest = column + 1; rest > 0; rest = (rest - 1) / N_LETTERS)
    g_string_prepend_c(name, (char)('A' + (rest - 1) % N_LETTERS));
  return g_string_free(name, FALSE);
}

const char *
rp_worksheet_read_address(const char *text, guint *row, guint *column)
{
  guint across = 0, down = 0;

  for (text += *text == '$'; g_ascii_isalpha(*text) && across <= RP_WORKSHEET_MAX_COLUMNS; text++)
    across = across * N_LETTERS + (guint)(g_ascii_toupper(*text) - 'A' + 1);
  for (text += *text == '$'; g_ascii_isdigit(*text) && down <= RP_WORKSHEET_MAX_ROWS; text++)
    down = down * 10 + (guint)(*text - '0');
  if (across == 0 || across > RP_WORKSHEET_MAX_COLUMNS || down == 0 || down > RP_WORKSHEET_MAX_ROWS)
    return NULL;
  *row = down - 1;
  *column = across - 1;
  return text;
}

char *
rp_worksheet_describe_place(const RpWorksheet *sheet, guint row, guint column, const char *title)
{
  g_autofree char *letters = rp_worksheet_name_column(column);
  g_autofree char *name =
      *title != '\0' ? g_strdup_printf("%s (%s)", letters, title) : g_strdup(letters);

  return *sheet->name != '\0'
             ? g_strdup_printf(_("Sheet “%s”, row %u, column %s"), sheet->name, row + 1, name)
             : g_strdup_printf(_("Row %u, column %s"), row + 1, name);
}
