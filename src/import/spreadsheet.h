/* Tables as spreadsheets save and copy them, with commas, semicolons or tabs. */
#pragma once

#include "model/tree/node.h"

G_BEGIN_DECLS

typedef struct {
  /* A list with a map for each row. Its members are the cells that are not blank: as JSON where
   * they hold an array or an object, and otherwise as text. */
  RpNode *rows;
  GArray *lines;             /* of guint: where each row starts */
  GHashTable *comma_columns; /* the keys of the columns in which a comma may mark a fraction */
} RpSpreadsheet;

/* Reads the table in @text. A last row that is labelled as a total, and holds the sum of a column,
 * is left out.
 *
 * The header is the first row that names the first field of @type, and a column that goes by the
 * title of a field gets that field's key. If @type is NULL, the header is the first row with three
 * cells or more. Without a header, this returns NULL and sets no error. */
RpSpreadsheet *rp_spreadsheet_parse(const char *text, gsize size, const RpType *type,
                                    GError **error);
void rp_spreadsheet_free(RpSpreadsheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpSpreadsheet, rp_spreadsheet_free)

/* Fails if the @text of a cell in the column @key is a number whose one mark could stand for
 * thousands or for a fraction: 1.370 anywhere, and 1,370 where commas mark fractions, as they do
 * in a table with semicolons. */
gboolean rp_spreadsheet_check_number(const RpSpreadsheet *sheet, const char *key, const char *text,
                                     GError **error);

/* If the @text of a cell in the column @key is a number with a fraction, a node of it. */
RpNode *rp_spreadsheet_read_fraction(const RpSpreadsheet *sheet, const char *key, const char *text);

/* Reads the number in @text, from a table whose own @fraction_mark is a point or a comma. With
 * @expects_fraction that mark is never one of thousands. For text that is no number, this fails
 * without an error. */
gboolean rp_spreadsheet_read_number(const char *text, char fraction_mark, gboolean expects_fraction,
                                    double *value, GError **error);

/* Whether @text says that its row adds up those above. */
gboolean rp_spreadsheet_is_total_label(const char *text);

/* If @text is an id that a spreadsheet gave a fraction, such as 1001.0, a copy without it. */
char *rp_spreadsheet_get_whole_number(const char *text);

/* Appends @text as a cell of a table with tabs. With @is_text, neither a spreadsheet nor
 * rp_spreadsheet_parse() takes it for anything else, such as a formula. */
void rp_spreadsheet_append_cell(GString *table, const char *text, gboolean is_text);
/* The same for a text in a file, always in quotes and without the spaces at its ends. */
void rp_spreadsheet_append_csv_cell(GString *table, const char *text);
/* Where the @text of a cell starts, without the apostrophe that those two may put before it. */
const char *rp_spreadsheet_skip_guard(const char *text);

G_END_DECLS
