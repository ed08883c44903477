/* A sheet whose rows are commands. */
#pragma once

#include "import/sheets/mapped-sheet.h"

G_BEGIN_DECLS

/* Returns a list of the commands. A column that goes to no field is a key of the user's own. */
RpNode *rp_command_sheet_read(const RpMappedSheet *table, GError **error);

/* Does the same for the first sheet of @book that has a column of attackers. */
RpNode *rp_command_sheet_find(const RpWorkbook *book, GError **error);

G_END_DECLS
