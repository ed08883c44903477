/* Git's conflict marks: putting them into a text, and reading a text that has them. */
#pragma once

#include "model/merging/trees.h"

G_BEGIN_DECLS

/* Returns one text that holds both, with marks wherever their lines differ. They need be neither
 * JSON nor UTF-8. */
GBytes *rp_marks_enclose(GBytes *ours, GBytes *theirs);

/* Returns @text with each conflict settled for one side. Returns NULL if it has no marks, or if
 * they are nested or out of order. */
GBytes *rp_marks_settle(GBytes *text, RpPreference preference);

G_END_DECLS
