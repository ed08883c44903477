/* The folders that named things are listed in.
 *
 * Each thing names its own, as in "Heroes/Fire", so filing things merges like any other edit. The
 * project lists only those that were made empty, until they get something. "" stands for no
 * folder. */
#pragma once

#include "model/tree/node.h"

G_BEGIN_DECLS

/* The folder that typed @text means: without stray spaces and slashes, and at most 8 deep. The
 * caller frees it. */
char *rp_folder_from_text(const char *text);
/* The folder of @thing, likewise. */
char *rp_folder_of(const RpNode *thing);

/* The paths of the things of the project's @section that are in @folder or below it. */
GStrv rp_folders_list_things(RpNode *root, const char *section, const char *folder);
/* The folders of @section that were made empty, and still are. */
GStrv rp_folders_list_empty(const RpNode *root, const char *section);

/* Returns a new root in which @section has @folder. */
RpNode *rp_folders_add(RpNode *root, const char *section, const char *folder);
/* Returns a new root in which the things at @paths are in @folder. */
RpNode *rp_folders_put(RpNode *root, GStrv paths, const char *folder);
/* Returns a new root in which what was in @folder of @section, or below it, is in @new_folder. */
RpNode *rp_folders_rename(RpNode *root, const char *section, const char *folder,
                          const char *new_folder);

G_END_DECLS
