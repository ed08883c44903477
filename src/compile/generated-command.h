/* The way back from what automatic turns or a report mapping generated to nodes of the document. */
#pragma once

#include "model/tree/node.h"
#include "runtime/riposte.h"

G_BEGIN_DECLS

/* Makes the command node that plays as @command does, in the form that a designer would write. */
RpNode *rp_generated_command_to_node(const RpCommand *command);
/* The same for what a mapping can say of a unit. */
RpNode *rp_generated_entry_to_node(const RpCastEntry *entry);

G_END_DECLS
