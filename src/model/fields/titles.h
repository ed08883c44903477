/* Knowing a field by its title in the editor, in any of the editor's languages.
 *
 * The translations are compiled in, so a file reads the same whatever the locale. */
#pragma once

#include "model/tree/field.h"

G_BEGIN_DECLS

/* The row of @type, or of one of its variants, whose key or else whose title is @title in any
 * letter case; or NULL. */
const RpField *rp_type_find_titled_field(const RpType *type, const char *title);

G_END_DECLS
