/* The pane with the form for whatever is selected, under breadcrumbs that lead back out of it. */
#pragma once

#include "editor/session/session.h"

G_BEGIN_DECLS

#define RP_TYPE_INSPECTOR (rp_inspector_get_type())
G_DECLARE_FINAL_TYPE(RpInspector, rp_inspector, RP, INSPECTOR, GtkBox)

GtkWidget *rp_inspector_new(RpSession *session);

/* Puts the focus in the selection's name, ready to be typed over, if it has one. */
void rp_inspector_focus_name(RpInspector *self);

G_END_DECLS
