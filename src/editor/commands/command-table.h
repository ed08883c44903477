/* The columns of the command table. A command takes a line for each of its targets or results. */
#pragma once

#include "editor/table/table.h"

G_BEGIN_DECLS

extern const RpTableKind rp_command_table_kind;

/* Borrows the playback of the battle that @table shows, or returns NULL while the stage plays
 * something else. A table without a list shows whatever is played. */
RpPlayback *rp_command_table_get_playback(RpTable *table);

G_END_DECLS
