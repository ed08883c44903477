/* Writing a file whole, or not at all. */
#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Makes @bytes the contents of @file, blocking. The file is replaced in one step and synced, or
 * else left as it was, and it keeps its permissions and symbolic links. The error names the
 * file. */
gboolean rp_output_save(GFile *file, GBytes *bytes, GCancellable *cancellable, GError **error);

/* Does the same, but fails with G_IO_ERROR_WRONG_ETAG if @etag is not NULL and the file has changed
 * since. @new_etag may be NULL. */
gboolean rp_output_save_version(GFile *file, GBytes *bytes, const char *etag, char **new_etag,
                                GCancellable *cancellable, GError **error);

G_END_DECLS
