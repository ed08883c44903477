/* The names that a field may refer to, which follow from its "refers" and "keys". */
#pragma once

#include "model/fields/dictionary.h"
#include "model/tree/node.h"

G_BEGIN_DECLS

/* The names to offer for the value at @path, which need not be set: things of the project, built-in
 * moves, the engine's events, clips and aliases, or whatever else is in use. */
GStrv rp_offers_list_values(RpNode *root, const char *path);
/* The names in the set @names as seen from @path, which picks the battle, machine or sprite. For
 * the keys of a map, give its field's "keys". */
GStrv rp_offers_list_names(RpNode *root, RpNames names, const char *path);
/* Borrows the name in @names that @name, at @path, is most like: itself if it is one. Returns NULL
 * if none has that @likeness. */
const char *rp_offers_find_alike(RpNode *root, RpNames names, const char *path, const char *name,
                                 RpLikeness likeness);
/* Whether the engine or a built-in move knows @name in any project, as they do "hp" and
 * "attack". */
gboolean rp_offers_is_standard(RpNames names, const char *name);

G_END_DECLS
