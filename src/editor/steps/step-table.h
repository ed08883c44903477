/* The step editor that moves and states share. */
#pragma once

#include "editor/table/table.h"

G_BEGIN_DECLS

/* Makes a table of steps with their bars. It shows no list yet. */
RpTable *rp_step_table_new(RpSession *session);

G_END_DECLS
