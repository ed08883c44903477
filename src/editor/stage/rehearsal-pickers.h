/* The pickers of a rehearsal: its performer, side, targets and outcome. */
#pragma once

#include "editor/session/session.h"

G_BEGIN_DECLS

#define RP_TYPE_REHEARSAL_PICKERS (rp_rehearsal_pickers_get_type())
G_DECLARE_FINAL_TYPE(RpRehearsalPickers, rp_rehearsal_pickers, RP, REHEARSAL_PICKERS, GtkBox)

GtkWidget *rp_rehearsal_pickers_new(RpSession *session);

G_END_DECLS
