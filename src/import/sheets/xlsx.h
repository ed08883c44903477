/* The sheets of an Office Open XML workbook. Only reading.c includes this. */
#pragma once

#include "import/sheets/workbook.h"

G_BEGIN_DECLS

/* Adds the sheets in @bytes to @book. A formula gives its result, and each of several merged cells
 * the text of the first. */
gboolean rp_xlsx_read(RpWorkbook *book, GBytes *bytes, GError **error);

G_END_DECLS
