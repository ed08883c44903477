/* Which headings of the sidebar are folded. It is remembered for each project. */
#pragma once

#include "editor/session/session.h"

G_BEGIN_DECLS

/* Their rows of the outline, such as "/moves". The caller frees them. */
GStrv rp_folds_list(RpSession *session);

gboolean rp_folds_contain(RpSession *session, const char *heading);
void rp_folds_set(RpSession *session, const char *heading, gboolean is_folded);

G_END_DECLS
