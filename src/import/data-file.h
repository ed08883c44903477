/* Someone else's data as one tree of plain nodes, whether it came as JSON, JSON Lines or a table,
 * with the way back from a place in the tree to its line. */
#pragma once

#include "import/spreadsheet.h"
#include "model/io/input.h"
#include "model/tree/node.h"

G_BEGIN_DECLS

typedef struct RpDataFile RpDataFile;

/* @bytes as UTF-8 that has been checked, without a code fence. @encoding is as below. */
GBytes *rp_data_decode(GBytes *bytes, const char *encoding, GError **error);

/* Reads @bytes in @encoding, a name that iconv knows, or NULL for UTF-8. @type, which may be
 * NULL, finds a table's header, as in rp_spreadsheet_parse(). */
RpDataFile *rp_data_file_new(GBytes *bytes, const char *encoding, const RpType *type,
                             GError **error);
void rp_data_file_free(RpDataFile *data);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpDataFile, rp_data_file_free)

/* Borrows the one JSON value; or else a list of the lines or rows. */
RpNode *rp_data_file_get_root(const RpDataFile *data);
/* Borrows the table; NULL for JSON. */
const RpSpreadsheet *rp_data_file_get_table(const RpDataFile *data);

/* Puts the line of the place at the JSON Pointer @path, and that place, before @error's message. */
void rp_data_file_prefix_error(const RpDataFile *data, const char *path, GError **error);

G_END_DECLS
