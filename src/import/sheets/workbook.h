/* A workbook: sheets of cells, as an .xlsx file or a table of text holds them. Rows and columns
 * count from 0. */
#pragma once

#include "model/io/input.h"

G_BEGIN_DECLS

/* The most cells of all sheets together, with the blank ones before them. */
#define RP_WORKBOOK_MAX_CELLS 5000000
/* Spreadsheets go by 15 digits, which hides the noise in 0.1 + 0.2. */
#define RP_WORKBOOK_NUMBER_FORMAT "%.15g"
#define RP_WORKSHEET_MAX_ROWS 1048576
#define RP_WORKSHEET_MAX_COLUMNS 16384

typedef enum {
  RP_CONTENT_TEXT,    /* as a person would type it, so "1,5" depends on the country */
  RP_CONTENT_NUMBER,  /* stored as one: a point in it marks a fraction */
  RP_CONTENT_FORMULA, /* whose result is unknown; the text is its source */
  RP_CONTENT_ERROR,   /* such as #DIV/0! */
} RpContent;

typedef struct {
  const char *text; /* without spaces around it; "" if the cell is blank */
  RpContent content;
  guint is_percentage : 1; /* 0.15 shows as 15% */
  guint is_date : 1;
  guint joins_left : 1; /* it is merged with that neighbor, and has the same text */
  guint joins_above : 1;
} RpBookCell;

typedef struct {
  const char *name; /* "" for a table of text */
  gboolean is_hidden;
  char separator;  /* of a table of text; otherwise '\0' */
  GPtrArray *rows; /* each an array of RpBookCell, or NULL */
} RpWorksheet;

typedef struct {
  GPtrArray *sheets;
  GStringChunk *texts;
  gsize n_cells;
} RpWorkbook;

RpWorkbook *rp_workbook_new(void);
/* Once it is filled, any thread that holds a reference may read it. */
RpWorkbook *rp_workbook_ref(RpWorkbook *book);
void rp_workbook_unref(RpWorkbook *book);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpWorkbook, rp_workbook_unref)

/* These two borrow the sheet. */
RpWorksheet *rp_workbook_add_sheet(RpWorkbook *book, const char *name);
RpWorksheet *rp_workbook_find_sheet(const RpWorkbook *book, const char *name);

/* A copy of @text, without spaces around it, that lives as long as @book. */
const char *rp_workbook_keep_text(RpWorkbook *book, const char *text);
/* Likewise, spells @number to the 15 digits that a spreadsheet shows. */
const char *rp_workbook_keep_number(RpWorkbook *book, double number);
/* Counts @n_cells toward the limit, and fails past that. */
gboolean rp_workbook_spend(RpWorkbook *book, gsize n_cells, GError **error);
/* Puts @cell, whose text is kept or static, in @sheet. */
gboolean rp_workbook_put(RpWorkbook *book, RpWorksheet *sheet, guint row, guint column,
                         RpBookCell cell, GError **error);

/* How far @row reaches. */
guint rp_worksheet_count_columns(const RpWorksheet *sheet, guint row);
/* Borrows a cell, which is blank anywhere outside the sheet. */
const RpBookCell *rp_worksheet_get(const RpWorksheet *sheet, guint row, guint column);

/* "A" for 0, and "AA" for 26. */
char *rp_worksheet_name_column(guint column);
/* Reads an address such as B7 or $B$7 at @text, and returns where it ends, or NULL. */
const char *rp_worksheet_read_address(const char *text, guint *row, guint *column);
/* Where a cell is, in words. @title is that of its column, or "". */
char *rp_worksheet_describe_place(const RpWorksheet *sheet, guint row, guint column,
                                  const char *title);

G_END_DECLS
