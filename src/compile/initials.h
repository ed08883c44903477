/* Initials: the letter or two by which a badge stands for a name. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Sorts @names, which are distinct and not empty and end with NULL, and returns initials for each
 * that no other has, in capitals: its first letter; or that and the letter that sets it apart; or
 * else that and a number. */
GStrv rp_initials_choose(const char **names);

G_END_DECLS
