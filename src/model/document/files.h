/* The files that a project refers to, by paths relative to its folder. */
#pragma once

#include <gio/gio.h>

#include "model/tree/node.h"

G_BEGIN_DECLS

/* Given the @file that the place at @path holds, returns a newly allocated one to put there, or
 * NULL to leave it. @field's "refers" tells an image from a sound. */
typedef char *(*RpFileFunc)(const char *file, const RpField *field, const char *path,
                            gpointer user_data);

/* Calls @func for every file of the project, and returns a new root. */
RpNode *rp_files_rewrite(RpNode *root, RpFileFunc func, gpointer user_data);

/* Returns a new root that, in @new_folder, means the same files as @root does in @old_folder. */
RpNode *rp_files_rebase(RpNode *root, GFile *old_folder, GFile *new_folder);

/* The folder that the paths of @root, the project in @file, start from. That is where the file
 * really lies, unless more of them are found from the links by which @file is named. It blocks. */
GFile *rp_files_find_folder(RpNode *root, GFile *file);

/* The path by which a project in @folder refers to a @file that the user has chosen. Links are
 * resolved as far as they only lead toward @folder, and kept from there on. It blocks. */
char *rp_files_refer(GFile *folder, GFile *file);

/* The way from @folder to @file, with forward slashes and as many ".." as it takes. */
char *rp_files_get_relative_path(GFile *folder, GFile *file);

G_END_DECLS
