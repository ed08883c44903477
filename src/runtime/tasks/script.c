#include "script.h"

#include "../rules/change.h"

/* Marks nest: a step's holds one for each call that it made, and that one those of its steps. */
typedef struct {
  RpActor *actor;
  int32_t end; /* the first mark after it that is not within it */
  RpSlice changes;
} Mark;

int32_t
rp_script_open_mark(RpRun *run, RpActor *actor)
{
  int32_t mark = run->marks.end;

  return RP_APPEND(&run->marks, &run->budget, Mark, actor) ? mark : RP_NONE;
}

void
rp_script_close_mark(RpRun *run, int32_t mark, int32_t first_change)
{
  if (mark == RP_NONE)
    return;
  RP_AT(&run->marks, Mark, mark)->end = run->marks.end;
  RP_AT(&run->marks, Mark, mark)->changes =
      (RpSlice){ first_change, run->changes.end - first_change };
}

bool
rp_script_play_step(RpCue *cue)
{
  RpRun *run = cue->run;
  RpTask *task = cue->task;
  const RpScope *scope = task->scope;
  Mark step = *RP_AT(&run->marks, Mark, task->progress.mark);
  bool calls = task->progress.mark + 1 < step.end;

  for (int32_t i = task->progress.mark + 1; i < step.end; i = RP_AT(&run->marks, Mark, i)->end) {
    RpActor *actor = RP_AT(&run->marks, Mark, i)->actor;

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
  task->progress.mark = RP_AT(&run->marks, Mark, task->progress.mark)->end;
}

void
rp_script_forget(RpRun *run, int32_t end)
{
  rp_array_forget(&run->marks, sizeof(Mark), end);
}
