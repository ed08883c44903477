/* The panes of one session, laid out: sidebar, stage, transport, tabs and inspector.
 *
 * It has the actions "workspace.NAME" that the window offers as "win.NAME". */
#pragma once

#include <adwaita.h>

#include "editor/session/session.h"

G_BEGIN_DECLS

#define RP_TYPE_WORKSPACE (rp_workspace_get_type())
G_DECLARE_FINAL_TYPE(RpWorkspace, rp_workspace, RP, WORKSPACE, AdwBin)

RpWorkspace *rp_workspace_new(RpSession *session);

/* Borrows the widget of the pane called @name, after bringing its tab forward; or returns NULL. */
GtkWidget *rp_workspace_show_pane(RpWorkspace *self, const char *name);

G_END_DECLS
