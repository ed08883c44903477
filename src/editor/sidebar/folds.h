/* Which sections of the sidebar are folded. It is remembered for each project. */
#pragma once

#include "editor/session/session.h"

G_BEGIN_DECLS

/* The keys of those sections, such as "moves". The caller frees them. */
GStrv rp_folds_list(RpSession *session);

gboolean rp_folds_contain(RpSession *session, const char *section);
void rp_folds_set(RpSession *session, const char *section, gboolean is_folded);

G_END_DECLS
