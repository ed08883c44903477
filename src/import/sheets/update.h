/* Importing a workbook: the project that results, and what is different in it. */
#pragma once

#include "import/sheets/mapping.h"

G_BEGIN_DECLS

typedef struct {
  RpNode *root; /* the very one that was given, if nothing changes */
  guint n_added, n_changed, n_same;
  GPtrArray *changes; /* a line of text for each thing that is added or changed */
  GPtrArray *notes;   /* lines of what was left out, or names nothing */
  GHashTable *picks;  /* whom each move is aimed at, as far as a sheet says */
} RpSheetUpdate;

/* Imports the sheets of @book that the list @mappings names, each of which may be incomplete. A
 * row adds a thing, or updates that of its name; what it leaves blank stays. Commands replace those
 * of their battle. */
RpSheetUpdate *rp_sheet_update_new(RpNode *root, const RpWorkbook *book, const RpNode *mappings,
                                   GError **error);
void rp_sheet_update_free(RpSheetUpdate *update);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpSheetUpdate, rp_sheet_update_free)

/* Its counts, in words. */
char *rp_sheet_update_summarize(const RpSheetUpdate *update);

G_END_DECLS
