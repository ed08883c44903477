/* The editor's own translations of short messages: for knowing a field by its title in any
 * language, and for the built-in texts of a battle.
 *
 * The translations are compiled in, so a file reads the same whatever the locale. */
#pragma once

#include "model/tree/node.h"

G_BEGIN_DECLS

/* The row of @type, or of one of its variants, whose key or else whose title is @title in any
 * letter case; or NULL. */
const RpField *rp_type_find_titled_field(const RpType *type, const char *title);

/* Borrows the translation of the text @source of @root into @language, or returns NULL. A text that
 * @is_built_in has the editor's, unless the project has its own. */
const char *rp_translation_find(RpNode *root, const char *language, const char *source,
                                gboolean is_built_in);

G_END_DECLS
