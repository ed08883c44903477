/* Projects as files: reading, writing and starting one.
 *
 * A value of the wrong kind or outside its range fails the load, with its line and path. A missing
 * required key or a dangling reference does not: compiling lists those. Explicit defaults, the
 * order of keys, unknown keys and numeric names all survive a round trip. */
#pragma once

#include <gio/gio.h>

#include "model/io/input.h"
#include "model/tree/node.h"

G_BEGIN_DECLS

/* A new project: two figures without art that already fight. */
RpNode *rp_document_new(void);

/* Reads a project, and migrates one of an older format. Errors are in RP_INPUT_ERROR. */
RpNode *rp_document_parse(const char *bytes, gsize size, GError **error);

/* The file's contents for a project; or the same layout for any other node, such as a list of
 * commands. A NUL follows the bytes, so they can be used as a string. */
GBytes *rp_document_to_bytes(const RpNode *root);

/* Reads the project in @file, blocking. @etag, which may be NULL, receives the version that was
 * read. The error's message names the file. */
RpNode *rp_document_load(GFile *file, char **etag, GCancellable *cancellable, GError **error);

/* Writes @root to @file, blocking. The file is replaced whole and synced, or else left as it was,
 * and it keeps its permissions and symbolic links. If @etag is not NULL and the file has changed
 * since, this fails with G_IO_ERROR_WRONG_ETAG. @new_etag may be NULL. A file with comments
 * is first copied to NAME.commented. A root that is still the one that was read keeps its
 * format. */
gboolean rp_document_save(const RpNode *root, GFile *file, const char *etag, char **new_etag,
                          GCancellable *cancellable, GError **error);

G_END_DECLS
