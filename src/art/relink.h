/* Finding a project's files again after they have moved. Paths are relative to @folder. */
#pragma once

#include <gio/gio.h>

#include "model/tree/node.h"

G_BEGIN_DECLS

/* The path of an image or sound that is missing, as close to the place @near as any; or NULL. */
char *rp_relink_find_missing(RpNode *root, GFile *folder, const char *near);

/* The file whose path differs from that of the missing @file only in letter case or in how its
 * accents are composed, which other systems take for the same; or NULL. */
GFile *rp_relink_find_near_match(GFile *file);

/* Returns a new root in which the file at @missing is @found. Other missing files follow if they
 * have moved along with it, or have a near match. @count receives how many files changed. */
RpNode *rp_relink(RpNode *root, GFile *folder, const char *missing, GFile *found, int *count);

G_END_DECLS
