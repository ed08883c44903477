/* One row of the sidebar, for a row of its outline. */
#pragma once

#include "editor/session/session.h"

G_BEGIN_DECLS

#define RP_TYPE_SIDEBAR_ROW (rp_sidebar_row_get_type())
G_DECLARE_FINAL_TYPE(RpSidebarRow, rp_sidebar_row, RP, SIDEBAR_ROW, GtkBox)

GtkWidget *rp_sidebar_row_new(RpSession *session);
void rp_sidebar_row_bind(RpSidebarRow *self, const char *path);
/* Shows what can change while the path stays: whether a heading is folded, where a thing is
 * filed and how it looks, and what a match says. */
void rp_sidebar_row_refresh(RpSidebarRow *self);
/* Borrows the path, or returns NULL before the row is bound. */
const char *rp_sidebar_row_get_path(RpSidebarRow *self);

G_END_DECLS
