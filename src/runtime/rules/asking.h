/* What expressions can ask about a command's results, before and after they have landed. */
#pragma once

#include "../state/queue.h"

/* Answers an expression's question about the result for @subject, or about all targets if NULL. */
int64_t rp_landings_ask(const RpRun *run, const RpQueued *command, const RpActor *subject,
                        RpAsk ask);
