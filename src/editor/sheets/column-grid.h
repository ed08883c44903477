/* The columns of one sheet, each with a sample of its cells, where it goes and its scale. */
#pragma once

#include <adwaita.h>

#include "import/sheets/mapping.h"

G_BEGIN_DECLS

#define RP_TYPE_COLUMN_GRID (rp_column_grid_get_type())
G_DECLARE_FINAL_TYPE(RpColumnGrid, rp_column_grid, RP, COLUMN_GRID, AdwBin)

/* The signal "changed" says that the user has changed the mapping. */

/* Shows the complete @mapping of @sheet. The stats on offer are those of @root. */
void rp_column_grid_show(RpColumnGrid *self, const RpWorksheet *sheet, RpNode *mapping,
                         RpNode *root);
/* Borrows the mapping as it now is. */
RpNode *rp_column_grid_get_mapping(RpColumnGrid *self);

G_END_DECLS
