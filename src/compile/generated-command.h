/* The way back from a command that automatic turns generated to a node of the document. */
#pragma once

#include "model/tree/node.h"
#include "runtime/riposte.h"

G_BEGIN_DECLS

/* Makes the command node that plays as @command does, in the form that a designer would write. */
RpNode *rp_generated_command_to_node(const RpCommand *command);

G_END_DECLS
