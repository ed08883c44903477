/* Replaces a set of files in a folder all together, or not at all.
 *
 * A manifest in the folder lists what was written there. Only a file on that list is ever replaced,
 * and only one that also still has its listed checksum is ever deleted. Symbolic links within the
 * folder are never followed. A writer that is killed leaves nothing in the way of the next. */
#pragma once

#include "model/io/input-set.h"
#include "model/tree/node.h"

G_BEGIN_DECLS

typedef struct RpFolderWriter RpFolderWriter;

/* Starts to write into @folder, which is made if need be. @manifest is the list's file name.
 * What is in @inputs, which may be NULL and must outlive the writer, stays even if it is listed. */
RpFolderWriter *rp_folder_writer_new(GFile *folder, const char *manifest, RpInputSet *inputs,
                                     GError **error);

/* Sets @contents aside for @path, which is names with slashes between them. None starts with a dot.
 * A file that already has those contents is left untouched. */
gboolean rp_folder_writer_add(RpFolderWriter *writer, const char *path, GBytes *contents,
                              GError **error);

/* The same for a caller that has the @checksum. NULL @contents say that it has found the file to
 * have them already. */
gboolean rp_folder_writer_put(RpFolderWriter *writer, const char *path, GBytes *contents,
                              const char *checksum, GError **error);
/* What the manifest lists for @contents. The caller frees it. */
char *rp_folder_writer_make_checksum(GBytes *contents);

/* Takes a map, whose entries the manifest has after its list of files. */
void rp_folder_writer_set_notes(RpFolderWriter *writer, RpNode *notes);

/* Puts the files in place, and deletes those of the last time that were not added again. */
gboolean rp_folder_writer_commit(RpFolderWriter *writer, GError **error);

/* Without a commit that succeeded, this leaves the folder as it was found. */
void rp_folder_writer_free(RpFolderWriter *writer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpFolderWriter, rp_folder_writer_free)

G_END_DECLS
