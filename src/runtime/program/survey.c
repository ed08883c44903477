#include "survey.h"

#include <stdlib.h>

#include "../base/arithmetic.h"

/* The move that @step calls, or RP_NONE. */
static int32_t
get_callee(const RpProgram *program, const RpStepRecord *step)
{
  const RpCallArgs *call = rp_step_get_args(program, step);

  return step->kind == RP_STEP_KIND(call) ? call->move : RP_NONE;
}

static bool
hits(const RpProgram *program, const RpStepRecord *step)
{
  int32_t callee = get_callee(program, step);

  return callee != RP_NONE ? program->moves[callee].survey.hits
                           : step->kind == RP_STEP_KIND(damage);
}

/* Returns whether any of @steps can do damage. */
static bool
mark_hits_ahead(RpProgram *program, RpSlice steps)
{
  RpStepRecord *records = program->tables[RP_TABLE_STEP];
  bool ahead = false;

  for (int32_t i = steps.first + steps.count - 1; i >= steps.first; i--) {
    records[i].hits_ahead = ahead;
    ahead |= hits(program, &records[i]);
  }
  return ahead;
}

static void
add_blows(RpMoveSurvey *survey, RpRole role, int64_t blows, int64_t shares)
{
  survey->blows[role] = (int32_t)rp_min(survey->blows[role] + blows, RP_MAX_SHARES);
  survey->shares[role] = (int32_t)rp_min(survey->shares[role] + shares, RP_MAX_SHARES);
}

static void
count_call(RpMoveSurvey *survey, const RpMoveSurvey *callee, RpRole who, int64_t times)
{
  /* Within the called move, "self" is whoever the call is for. */
  for (RpRole role = 0; role < RP_N_ROLES; role++)
    add_blows(survey, role == RP_ROLE_SELF ? who : role, callee->blows[role] * times,
              callee->shares[role] * times);
}

static void
count_step(const RpProgram *program, RpMoveSurvey *survey, const RpStepRecord *step)
{
  const RpCallArgs *call = rp_step_get_args(program, step);
  const RpDamageArgs *damage = rp_step_get_args(program, step);

  if (get_callee(program, step) != RP_NONE)
    count_call(survey, &program->moves[call->move].survey, step->who, call->times);
  else if (step->kind == RP_STEP_KIND(damage) && damage->amount == RP_NONE)
    add_blows(survey, step->who, 1, damage->share);
}

int32_t
rp_steps_count(const RpProgram *program, RpSlice steps)
{
  int64_t certain = steps.count;
  int64_t possible = 0;

  RP_FOR_EACH (i, steps) {
    const RpStepRecord *step = &program->steps[i];
    const RpCallArgs *call = rp_step_get_args(program, step);
    int64_t count = get_callee(program, step) != RP_NONE
                        ? call->times * (program->moves[call->move].survey.n_steps + INT64_C(1))
                        : 0;

    if (step->when == RP_NONE)
      certain = rp_min(certain + count, INT32_MAX);
    else
      possible = rp_max(possible, count);
  }
  return (int32_t)rp_min(certain + possible, INT32_MAX);
}

void
rp_move_survey(RpProgram *program, RpMoveRecord *move)
{
  RpMoveSurvey survey = { .hits = mark_hits_ahead(program, move->steps) };

  RP_FOR_EACH (i, move->steps)
    count_step(program, &survey, &program->steps[i]);
  survey.n_steps = rp_steps_count(program, move->steps);
  move->survey = survey;
}

/* A move that leads back to itself counts as empty at that call. */
static void
survey_with_callees(RpProgram *program, int32_t index, bool *visited, int32_t depth)
{
  RpMoveRecord *move = rp_program_get_record(program, RP_TABLE_MOVE, index);

  visited[index] = true;
  RP_FOR_EACH (i, move->steps) {
    int32_t callee = get_callee(program, &program->steps[i]);

    if (callee != RP_NONE && !visited[callee] && depth < RP_MAX_CHAIN)
      survey_with_callees(program, callee, visited, depth + 1);
  }
  rp_move_survey(program, move);
}

bool
rp_program_survey(RpProgram *program)
{
  RpStepRecord *steps = program->tables[RP_TABLE_STEP];
  bool *visited = calloc(program->counts[RP_TABLE_MOVE] + 1, sizeof(bool));

  if (visited == NULL)
    return false;
  for (int32_t i = 0; i < program->counts[RP_TABLE_STEP]; i++)
    steps[i].args = rp_step_get_args(program, &steps[i]);
  for (int32_t i = 0; i < program->counts[RP_TABLE_MOVE]; i++) {
    if (!visited[i])
      survey_with_callees(program, i, visited, 1);
    program->limits_moves |= program->moves[i].cost.count > 0 || program->moves[i].cooldown > 0;
  }
  for (int32_t i = 0; i < program->counts[RP_TABLE_STATE]; i++) {
    mark_hits_ahead(program, program->states[i].enter);
    mark_hits_ahead(program, program->states[i].exit);
  }
  free(visited);
  return true;
}
