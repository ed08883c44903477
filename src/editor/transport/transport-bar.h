/* The bar below the stage that plays, steps and scrubs, and shows the playhead's time. */
#pragma once

#include "editor/session/session.h"

G_BEGIN_DECLS

#define RP_TYPE_TRANSPORT_BAR (rp_transport_bar_get_type())
G_DECLARE_FINAL_TYPE(RpTransportBar, rp_transport_bar, RP, TRANSPORT_BAR, GtkBox)

GtkWidget *rp_transport_bar_new(RpSession *session);

G_END_DECLS
