/* The files that some work reads, which its output must neither replace nor delete.
 *
 * A file is known by what the file system calls it, so links, letter case and other spellings of
 * its path make no difference. All of this blocks. */
#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

typedef GHashTable RpInputSet;

RpInputSet *rp_input_set_new(void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpInputSet, g_hash_table_unref)

/* Adds the file or folder at @path, unless that is NULL or does not exist. */
void rp_input_set_add(RpInputSet *set, const char *path);

/* Fails with RP_INPUT_ERROR_PROTECTED if @output is in @set. Either may be NULL. */
gboolean rp_input_set_check(RpInputSet *set, const char *output, GError **error);

G_END_DECLS
