/* The tab that lists every text of the project beside its translation into the open language. */
#pragma once

#include "editor/session/session.h"

G_BEGIN_DECLS

#define RP_TYPE_TEXTS_PANE (rp_texts_pane_get_type())
G_DECLARE_FINAL_TYPE(RpTextsPane, rp_texts_pane, RP, TEXTS_PANE, GtkBox)

GtkWidget *rp_texts_pane_new(RpSession *session);

G_END_DECLS
