/* The list of the project's named things, by section and folder, under a search of the whole
 * project. */
#pragma once

#include "editor/session/session.h"

G_BEGIN_DECLS

#define RP_TYPE_SIDEBAR (rp_sidebar_get_type())
G_DECLARE_FINAL_TYPE(RpSidebar, rp_sidebar, RP, SIDEBAR, GtkBox)

GtkWidget *rp_sidebar_new(RpSession *session);
void rp_sidebar_focus_search(RpSidebar *self);

G_END_DECLS
