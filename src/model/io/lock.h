/* A lock on a file, which the system frees however the process ends.
 *
 * GLib has none, so this is written once for Unix and once for Windows. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct RpLock RpLock;

/* Makes the file at @path, and its folders, and locks it. Returns NULL if that is impossible or
 * someone else holds it, in this process or another. */
RpLock *rp_lock_try(const char *path);

/* Frees the lock, and deletes its file if @deletes_file. */
void rp_lock_free(RpLock *lock, gboolean deletes_file);

G_END_DECLS
