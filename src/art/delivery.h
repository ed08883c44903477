/* Copying the files that some things use into the folder of another project.
 *
 * A file keeps its relative path, unless a different one is there. It then goes below "pasted",
 * "pasted-2" and so on, so nothing is ever replaced. An atlas and its pages stay together. */
#pragma once

#include <gio/gio.h>

#include "model/tree/node.h"

G_BEGIN_DECLS

/* Returns @donor, a project in the folder @from, as it reads in @to, the folder of the project
 * @root. Files are left where they are if they lie within @to, if @root uses them there, or if they
 * are missing or unusable. @n_copied receives how many were written. It blocks. */
RpNode *rp_delivery_copy(RpNode *donor, GFile *from, RpNode *root, GFile *to, guint *n_copied,
                         GError **error);

G_END_DECLS
