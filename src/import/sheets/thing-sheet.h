/* A sheet whose rows are characters, moves or statuses. Only update.c includes this. */
#pragma once

#include "import/sheets/mapped-sheet.h"
#include "import/sheets/update.h"

G_BEGIN_DECLS

/* Adds the rows of @table to the project's @section in @update. */
gboolean rp_thing_sheet_import(const RpMappedSheet *table, const char *section,
                               RpSheetUpdate *update, GError **error);

/* Gives the picks of @update to the characters that were in no sheet. */
void rp_thing_sheet_aim_rules(RpSheetUpdate *update);

G_END_DECLS
