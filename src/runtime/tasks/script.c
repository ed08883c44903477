#include "script.h"

#include "../rules/change.h"

int32_t
rp_script_open_mark(RpRun *run, RpActor *actor)
{
  int32_t mark = run->marks.end;

  return RP_APPEND(&run->marks, &run->budget, RpScriptMark, actor) ? mark : RP_NONE;
}

void
rp_script_close_mark(RpRun *run, int32_t mark, int32_t first_change)
{
  if (mark == RP_NONE)
    return;
  RP_AT(&run->marks, RpScriptMark, mark)->end = run->marks.end;
  RP_AT(&run->marks, RpScriptMark, mark)->changes =
      (RpSlice){ first_change, run->changes.end - first_change };
}

/* The mark of the next step of @task. A damaged saved run may lack it, and then has an empty one.
 */
static RpScriptMark
get_next_mark(const RpRun *run, const RpTask *task)
{
  return rp_array_has(&run->marks, task->progress.mark)
             ? *RP_AT(&run->marks, RpScriptMark, task->progress.mark)
             : (RpScriptMark){ .end = task->progress.mark };
}

bool
rp_script_play_step(RpCue *cue)
{
  RpRun *run = cue->run;
  RpTask *task = cue->task;
  const RpScope *scope = task->scope;
  RpScriptMark step = get_next_mark(run, task);
  bool calls = cue->step->kind == RP_STEP_KIND(call) && task->progress.mark + 1 < step.end;

  for (int32_t i = task->progress.mark + 1; calls && i < step.end;
       i = RP_AT(&run->marks, RpScriptMark, i)->end) {
    RpActor *actor = RP_AT(&run->marks, RpScriptMark, i)->actor;

    cue->actor = actor == scope->actor ? scope->performer : actor;
    task->progress.mark = i + 1;
    run->performers[cue->step->kind](cue);
  }
  cue->actor = task->self;
  task->progress.mark = step.end;
  rp_changes_show(run, step.changes);
  return calls || step.changes.count > 0;
}

void
rp_script_skip_step(const RpRun *run, RpTask *task)
{
  task->progress.mark = get_next_mark(run, task).end;
}

void
rp_script_forget(RpRun *run, int32_t end)
{
  rp_array_forget(&run->marks, sizeof(RpScriptMark), end);
}
