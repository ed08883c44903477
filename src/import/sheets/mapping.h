/* Mappings, which say what the rows of a sheet are and where its columns go: guessing them, and
 * keeping them in the project. Their fields are in model/fields/spreadsheet-fields.c. */
#pragma once

#include "import/sheets/workbook.h"
#include "model/fields/spreadsheet-fields.h"
#include "model/tree/node.h"

G_BEGIN_DECLS

#define RP_MAPPING_MAX_COLUMNS 1000

/* Beside fields and stats, a column may go to one of these. */
#define RP_TO_NAME "name"
#define RP_TO_RULES "rules" /* of a character: the moves that it has turn rules for */
#define RP_TO_PICK "pick"   /* of a move: whom the turn rules that use it aim at */

/* The type of the rows of the sheet with @mapping, or NULL if it is left out. */
const RpType *rp_mapping_get_row_type(const RpNode *mapping);
/* Where the column goes that every table of @type must have. */
const char *rp_mapping_get_key_target(const RpType *type);
/* The position among the columns of @mapping of that with @title, or -1. */
int rp_mapping_find_column(const RpNode *mapping, const char *title);

/* Borrows the mapping of the sheet called @name from a list of them, or returns NULL. */
RpNode *rp_mapping_find_sheet(const RpNode *mappings, const char *name);
/* Copies that list, which may be NULL, with @mapping in place of any for the same sheet. */
RpNode *rp_mapping_put_sheet(RpNode *mappings, RpNode *mapping);

/* What to guess from. */
typedef struct {
  const RpWorkbook *book;
  RpNode *root;
  const char *file_name;    /* a hint of what a table of text holds; may be NULL */
  gboolean suggests_scales; /* for a designer who will see them */
  const char *battle;       /* that commands go to; may be NULL */
} RpMappingClues;

/* Returns the mapping of @sheet: what @given says, which may be NULL, and a guess for the rest. It
 * has a column for each title of the header, which is followed if it has moved. */
RpNode *rp_mapping_complete(const RpMappingClues *clues, const RpWorksheet *sheet,
                            const RpNode *given);
/* Returns a list of that for each sheet. @given is a list too, or NULL. */
RpNode *rp_mapping_complete_all(const RpMappingClues *clues, const RpNode *given);

/* The record that @root, a project in @folder, keeps of @file; or a new one. */
RpNode *rp_mapping_recall(RpNode *root, GFile *folder, GFile *file);
/* Returns a new root that keeps @spreadsheet, in place of any earlier record of its file. */
RpNode *rp_mapping_remember(RpNode *root, RpNode *spreadsheet);

G_END_DECLS
