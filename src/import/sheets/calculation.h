/* The results of formulas, for a workbook whose writer stored none, as libraries do. */
#pragma once

#include "import/sheets/workbook.h"

G_BEGIN_DECLS

/* Turns each formula of @book into its number, if it is made of arithmetic, comparisons, other
 * cells' numbers and the common functions. Any other stays a formula. */
void rp_workbook_calculate(RpWorkbook *book);

G_END_DECLS
