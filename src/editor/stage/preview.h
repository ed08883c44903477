/* Decides when the stage leaves the battle for a showcase of the open thing, and when it
 * returns. */
#pragma once

#include "editor/session/session.h"

G_BEGIN_DECLS

/* Follows the selection of @session from now on, and adds two actions to its stage options:
 * "preview" shows the open thing, and "leave-preview" ends any scratch. */
void rp_preview_attach(RpSession *session);

G_END_DECLS
