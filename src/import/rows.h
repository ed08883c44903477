/* Rows of any record type, such as commands, steps or transitions, to and from text. */
#pragma once

#include "model/io/input.h"
#include "model/tree/node.h"

G_BEGIN_DECLS

/* Reads a list of @type from a JSON array, JSON Lines, or a table whose header is the first row
 * that names the type's first field, by its key or its title. An object may wrap the array under
 * @list_key, unless that is NULL.
 * @encoding is a name that iconv knows, or NULL for UTF-8. Errors name the line. */
RpNode *rp_rows_read(const RpType *type, const char *list_key, GBytes *bytes, const char *encoding,
                     GError **error);

/* Does the same for pasted @text. */
RpNode *rp_rows_parse(const RpType *type, const char *text, GError **error);

/* Returns the records of @list as a table with tabs and a header, which a spreadsheet pastes as
 * text and never as formulas, and which rp_rows_parse() reads back. */
char *rp_rows_to_table(const RpNode *list);

G_END_DECLS
