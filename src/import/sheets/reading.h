/* From a file to a workbook: .xlsx, or text with commas, semicolons or tabs. */
#pragma once

#include "import/sheets/workbook.h"

G_BEGIN_DECLS

#define RP_WORKBOOK_SUFFIXES "xlsx xlsm csv tsv txt"

/* Whether the name of @file says that it is a spreadsheet, even one of a kind that is refused. */
gboolean rp_workbook_has_suffix(GFile *file);

/* Whether @bytes are the file of a spreadsheet program, and not text. */
gboolean rp_workbook_is_binary(GBytes *bytes);

/* Reads a workbook, which has at least one sheet. @encoding is that of text: a name that iconv
 * knows, or NULL for Unicode. */
RpWorkbook *rp_workbook_parse(GBytes *bytes, const char *encoding, GError **error);

/* Does the same for @file, blocking. @etag may be NULL. The error's message names the file. */
RpWorkbook *rp_workbook_load(GFile *file, const char *encoding, char **etag,
                             GCancellable *cancellable, GError **error);

G_END_DECLS
