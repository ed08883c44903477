/* A sheet with its mapping applied: which rows hold data, and each cell as the value of a field.
 * Every error names its cell. */
#pragma once

#include "import/sheets/mapping.h"

G_BEGIN_DECLS

/* The strings are borrowed from the sheet and the mapping. */
typedef struct {
  guint index;
  const char *title;
  const char *target;
  gint64 scale; /* 0 unless the designer has said */
} RpMappedColumn;

typedef struct {
  const RpWorksheet *sheet;
  const RpType *type;
  guint header;
  GArray *columns; /* of RpMappedColumn, from left to right; not those that are left out */
  RpMappedColumn key;
  GArray *rows; /* of guint: not headings, repeated headers or blank rows */
} RpMappedSheet;

/* @mapping is a complete one that does not leave @sheet out. Both must outlive the result. */
RpMappedSheet *rp_mapped_sheet_new(const RpWorksheet *sheet, const RpNode *mapping, GError **error);
void rp_mapped_sheet_free(RpMappedSheet *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpMappedSheet, rp_mapped_sheet_free)

/* Borrows the column at @position, or returns NULL past the last that @row reaches. */
const RpMappedColumn *rp_mapped_sheet_get_column(const RpMappedSheet *self, guint row,
                                                 guint position);

/* Reads a cell that is not blank as one value of @field, or as its one or several names. */
RpNode *rp_mapped_sheet_read(const RpMappedSheet *self, guint row, const RpMappedColumn *column,
                             const RpField *field, GError **error);

/* Puts the place of a cell before the message of @error, and returns FALSE. */
gboolean rp_mapped_sheet_blame(const RpMappedSheet *self, guint row, const RpMappedColumn *column,
                               GError **error);

G_END_DECLS
