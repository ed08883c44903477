#include "steps.h"

#include "../tasks/cue.h"

#define STEP(id, ...)                             \
  static int32_t perform_##id(const RpCue *cue)   \
  {                                               \
    return rp_perform_##id(cue, cue->step->args); \
  }
#include "../program/step-list.h"

RpPerform *const rp_performers[RP_N_STEP_KINDS] = {
#define STEP(id, ...) perform_##id,
#include "../program/step-list.h"
};

static bool
reads_places(const RpProgram *program)
{
  bool reads = false;

  for (int32_t i = 0; i < program->counts[RP_TABLE_STEP]; i++) {
    const RpStepRecord *step = &program->steps[i];
    const RpTargetArgs *target = rp_step_get_args(program, step);
    const RpQueueArgs *queue = rp_step_get_args(program, step);

    reads |= rp_step_has_trait(step, RP_STEP_PURSUES) ||
             (step->kind == RP_STEP_KIND(target) && target->pick == RP_PICK_NEAREST) ||
             (step->kind == RP_STEP_KIND(queue) && queue->pick == RP_PICK_NEAREST);
  }
  for (int32_t i = 0; i < program->counts[RP_TABLE_RULE]; i++)
    reads |= program->rules[i].pick == RP_PICK_NEAREST;
  for (int32_t i = 0; i < program->counts[RP_TABLE_TRIGGER]; i++)
    reads |= program->triggers[i].pick == RP_PICK_NEAREST;
  for (int32_t i = 0; i < program->counts[RP_TABLE_TERM]; i++) {
    const RpTermRecord *term = &program->terms[i];

    reads |= term->op == RP_OP_FACT && term->index >= RP_FACT_X && term->index <= RP_FACT_DISTANCE;
  }
  return reads;
}

unsigned
rp_steps_find_unseen(const RpRun *run)
{
  if (run->options.detail != RP_DETAIL_OUTCOME)
    return 0;
  return reads_places(run->program) ? RP_STEP_LOOKS : RP_STEP_LOOKS | RP_STEP_TRAVELS;
}
