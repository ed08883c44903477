#include "model/fields/spreadsheet-fields.h"

#include "model/fields/field-rows.h"

const RpType rp_column_mapping_type = {
  "column-mapping",
  N_("Column"),
  N_("Where the cells of one column go."),
  .one_line = TRUE,
  FIELDS({ "title", RP_KIND_TEXT, N_("Column title"), N_("What its header says."), .required = TRUE,
           .since = 2 },
         { "to", RP_KIND_TEXT, N_("Goes to"),
           N_("A field, a stat, or a key such as cost.mp. The column is left out unless set."),
           .optional = TRUE, .since = 2 },
         { "scale", RP_KIND_INT, N_("Multiply by"),
           N_("What its numbers are multiplied by. With 100, both 0.15 and 15% become 15."),
           .optional = TRUE, RANGE(1, RP_COLUMN_MAX_SCALE), .since = 2 }),
};

const RpType rp_sheet_mapping_type = {
  "sheet-mapping",
  N_("Worksheet"),
  N_("How one sheet of a workbook is read."),
  FIELDS({ "sheet", RP_KIND_TEXT, N_("Worksheet"), N_("Its name. A table of text has none."),
           .fallback_text = "", .since = 2 },
         { "as", RP_KIND_CHOICE, N_("Import as"), N_("What each row is; guessed unless set."),
           .optional = TRUE,
           CHOICES({ "characters", N_("Characters") }, { "moves", N_("Moves") },
                   { "statuses", N_("Statuses") }, { "commands", N_("Commands") },
                   { "none", N_("Leave out") }),
           .since = 2 },
         { "battle", RP_KIND_REFERENCE, N_("Battle"),
           N_("The battle whose commands the rows replace; the first unless set."),
           .optional = TRUE, .advanced = TRUE, .refers = RP_NAMES_BATTLE, .since = 2 },
         { "header", RP_KIND_INT, N_("Header row"),
           N_("The row with the titles of the columns; guessed unless set."), .optional = TRUE,
           RANGE(1, 1048576), .since = 2 },
         { "columns", RP_KIND_RECORD, N_("Columns"),
           N_("Where the columns go. Any other goes where its title says."),
           LIST_OF(rp_column_mapping_type), .since = 2 }),
};

const RpType rp_spreadsheet_type = {
  "spreadsheet",
  N_("Spreadsheet"),
  N_("A workbook or a table that was imported, and how it is read."),
  FIELDS({ "file", RP_KIND_FILE, N_("File"), N_("The .xlsx, CSV or TSV file."), .required = TRUE,
           .since = 2 },
         { "linked", RP_KIND_BOOL, N_("Linked"),
           N_("The editor imports the file again whenever it is saved."), .since = 2 },
         { "encoding", RP_KIND_TEXT, N_("Encoding"),
           N_("That of a table of text, such as GB18030; Unicode unless set."), .optional = TRUE,
           .advanced = TRUE, .since = 2 },
         { "sheets", RP_KIND_RECORD, N_("Worksheets"), N_("How each sheet is read."),
           LIST_OF(rp_sheet_mapping_type), .advanced = TRUE, .since = 2 }),
};
