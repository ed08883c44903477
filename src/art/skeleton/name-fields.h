/* The fields of a project that name something within a skeleton, such as a character's skin.
 *
 * Only the art knows those names, so the model cannot offer them. */
#pragma once

#include "art/library.h"
#include "model/tree/field.h"

G_BEGIN_DECLS

gboolean rp_field_names_skeleton_part(const RpField *field);

/* The names that the field at @path may take. It is empty for any other field, and while there is
 * no usable skeleton. */
GStrv rp_skeleton_offer_names(RpArtLibrary *art, RpNode *root, const char *path);

G_END_DECLS
