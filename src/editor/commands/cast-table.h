/* The Cast tab: a table of the open battle's actors. */
#pragma once

#include "editor/session/session.h"

G_BEGIN_DECLS

GtkWidget *rp_cast_table_new(RpSession *session);

G_END_DECLS
