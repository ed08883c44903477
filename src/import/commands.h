/* Command files.
 *
 * The text is a JSON array, an object with "commands", JSON Lines, or a table with commas,
 * semicolons or tabs whose header is the first row that names "attacker". A column goes by
 * its key or by its title in the editor. In an .xlsx workbook, the first sheet with such a header
 * is read. */
#pragma once

#include "model/io/input.h"
#include "model/tree/node.h"

G_BEGIN_DECLS

/* Returns a list of command nodes. @encoding is a name that iconv knows, or NULL for UTF-8. Errors
 * are in RP_INPUT_ERROR, and name the line. */
RpNode *rp_commands_parse(const char *bytes, gsize size, const char *encoding, GError **error);

/* Does the same for @file, blocking. The error's message names the file. */
RpNode *rp_commands_load(GFile *file, const char *encoding, GCancellable *cancellable,
                         GError **error);

G_END_DECLS
