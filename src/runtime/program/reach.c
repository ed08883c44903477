#include "reach.h"

#include <stdlib.h>

#include "program.h"

static bool
watches(const RpProgram *program, int32_t expression)
{
  const unsigned fleeting = 1U << RP_FACT_X | 1U << RP_FACT_Y | 1U << RP_FACT_DISTANCE |
                            1U << RP_FACT_STATE | 1U << RP_FACT_TRIGGER;
  bool found = false;

  for (int32_t i = 0; expression != RP_NONE && i < program->terms[expression].size; i++) {
    const RpTermRecord *term = &program->terms[expression - i];

    found |= term->op == RP_OP_FACT && (fleeting >> term->index & 1) != 0;
  }
  return found;
}

/* Within a called move, "self" is whoever the call is for. */
static RpReach
reach_through(RpReach callee, RpRole who)
{
  if (callee.restored & 1U << RP_ROLE_SELF)
    callee.restored = (callee.restored & ~(1U << RP_ROLE_SELF)) | 1U << who;
  return callee;
}

static bool
has_watching_argument(const RpProgram *program, const RpStepRecord *step)
{
  const int32_t *words = rp_step_get_args(program, step);
  bool found = false;

  for (const RpMember *member = rp_step_kinds[step->kind].arguments; member->key != NULL;
       words += member++->n_words)
    found |= member->kind == RP_MEMBER_EXPRESSION && watches(program, *words);
  return found;
}

static bool
rolls_dice(const RpProgram *program, int32_t expression)
{
  bool found = false;

  for (int32_t i = 0; expression != RP_NONE && i < program->terms[expression].size; i++)
    found |= program->terms[expression - i].op == RP_OP_RANDOM;
  return found;
}

static bool
adorns(const RpProgram *program, const RpStepRecord *step)
{
  const RpEffectArgs *effect = rp_step_get_args(program, step);

  return (rp_step_has_trait(step, RP_STEP_ADORNS) ||
          (step->kind == RP_STEP_KIND(effect) && effect->linger)) &&
         step->delay == 0 && !rolls_dice(program, step->when) && !rolls_dice(program, step->ticks);
}

static RpReach
find_reach(const RpProgram *program, const RpStepRecord *step)
{
  const RpCallArgs *call = rp_step_get_args(program, step);
  RpReach reach = {
    .restored = rp_step_has_trait(step, RP_STEP_REVIVES | RP_STEP_SUMMONS) ? 1U << step->who : 0,
    .decides = rp_step_has_trait(step, RP_STEP_FIGHTS),
  };

  if (step->kind == RP_STEP_KIND(call) && call->move != RP_NONE)
    reach = reach_through(program->move_reaches[call->move], step->who);
  reach.adorns = adorns(program, step);
  reach.kinds |= (uint64_t)1 << step->kind;
  reach.watches |=
      reach.decides && (watches(program, step->when) || has_watching_argument(program, step));
  return reach;
}

RpReach
rp_steps_get_reach(const RpProgram *program, RpSlice steps)
{
  RpReach all = { 0 };

  RP_FOR_EACH (i, steps) {
    const RpReach *one = &program->step_reaches[i];

    all = (RpReach){ all.kinds | one->kinds, all.restored | one->restored,
                     all.decides || one->decides, all.watches || one->watches };
  }
  return all;
}

/* Looks one call deeper. Returns whether that showed anything new. */
static bool
look_deeper(RpProgram *program)
{
  bool grew = false;

  for (int32_t i = 0; i < program->counts[RP_TABLE_STEP]; i++)
    program->step_reaches[i] = find_reach(program, &program->steps[i]);
  for (int32_t i = 0; i < program->counts[RP_TABLE_MOVE]; i++) {
    RpReach old = program->move_reaches[i];
    RpReach now = program->move_reaches[i] = rp_steps_get_reach(program, program->moves[i].steps);

    grew |= now.kinds != old.kinds || now.restored != old.restored || now.watches != old.watches;
  }
  return grew;
}

bool
rp_program_find_reaches(RpProgram *program)
{
  program->step_reaches = calloc(program->counts[RP_TABLE_STEP] + 1, sizeof(RpReach));
  program->move_reaches = calloc(program->counts[RP_TABLE_MOVE] + 1, sizeof(RpReach));
  if (program->step_reaches == NULL || program->move_reaches == NULL)
    return false;
  for (int depth = 0; look_deeper(program) && depth <= RP_MAX_CALL_DEPTH; depth++)
    continue;
  return true;
}
