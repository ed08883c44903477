/* Tables as spreadsheets save and copy them, with commas, semicolons or tabs. */
#pragma once

#include "model/node.h"

G_BEGIN_DECLS

/* Reads the table in @text into a list with a map for each row. Its members are the cells
 * that are not blank: as JSON where they hold an array or an object, and otherwise as text. A last
 * row that is labelled as a total, and holds the sum of a column, is left out.
 *
 * The header is the first row that names @key; or, if that is NULL, the first with three cells or
 * more. Without one, this returns NULL and sets no error. The line of each row is appended to
 * @lines, an array of guint. */
RpNode *rp_spreadsheet_parse(const char *text, gsize size, const char *key, GArray *lines,
                             GError **error);

/* If @text is an id that a spreadsheet gave a fraction, such as 1001.0, a copy without it. */
char *rp_spreadsheet_get_whole_number(const char *text);

/* Appends @text as a cell of a table with tabs. With @is_text, neither a spreadsheet nor
 * rp_spreadsheet_parse() takes it for anything else, such as a formula. */
void rp_spreadsheet_append_cell(GString *table, const char *text, gboolean is_text);

G_END_DECLS
