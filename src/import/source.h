/* Someone else's data as one JSON tree, whether it came as JSON, JSON Lines or a table, with the
 * way back from a place in the tree to its line. */
#pragma once

#include "model/json.h"

G_BEGIN_DECLS

typedef struct RpSource RpSource;

/* Reads @bytes in @encoding, a name that iconv knows, or NULL for UTF-8. @header_key finds a
 * table's header, as in rp_table_parse(). */
RpSource *rp_source_new(GBytes *bytes, const char *encoding, const char *header_key,
                        GError **error);
void rp_source_free(RpSource *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpSource, rp_source_free)

/* Borrows the one JSON value; or else an array of the lines or rows. */
JsonNode *rp_source_get_root(const RpSource *source);
gboolean rp_source_is_table(const RpSource *source);

/* Puts the line of the place at the JSON Pointer @path, and that place, before @error's message. */
void rp_source_prefix_error(const RpSource *source, const char *path, GError **error);

G_END_DECLS
