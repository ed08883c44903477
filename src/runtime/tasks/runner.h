/* Running tasks: doing their steps, letting them wait, and ending their scopes. */
#pragma once

#include "task.h"

/* Runs @steps in @scope, as far as they go without waiting. */
void rp_scope_run(RpRun *run, RpScope *scope, RpSlice steps);

/* Lets those die whom @scope has left at 0 health, cancels what it has left unfinished, and frees
 * it for reuse. */
void rp_scope_close(RpRun *run, RpScope *scope);

/* Runs a child task as far as it goes without waiting. It may be gone afterward. */
void rp_task_start(RpRun *run, RpTask *task);

/* Goes on with a task whose wait is over. */
void rp_task_resume(RpRun *run, RpTask *task);
