/* A workbook as an .xlsx file. */
#pragma once

#include "import/sheets/workbook.h"

G_BEGIN_DECLS

/* Each cell is a number or else text, which no spreadsheet takes for a formula. The first row of
 * each sheet is its header. */
GBytes *rp_xlsx_write(const RpWorkbook *book);

G_END_DECLS
