/* The stage pane: the canvas between its bars and its tools. */
#pragma once

#include "editor/session/session.h"

G_BEGIN_DECLS

#define RP_TYPE_STAGE_PANE (rp_stage_pane_get_type())
G_DECLARE_FINAL_TYPE(RpStagePane, rp_stage_pane, RP, STAGE_PANE, GtkBox)

GtkWidget *rp_stage_pane_new(RpSession *session);

G_END_DECLS
