/* How a project remembers the spreadsheets that it was imported from. */
#pragma once

#include "model/tree/field.h"

G_BEGIN_DECLS

#define RP_COLUMN_MAX_SCALE 1000000

/* A file, which has a mapping for each of its sheets, which has one for each of its columns. */
extern const RpType rp_spreadsheet_type;
extern const RpType rp_sheet_mapping_type;
extern const RpType rp_column_mapping_type;

G_END_DECLS
