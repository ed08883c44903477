#include "evaluate.h"

#include "queue.h"

static void
report(const RpContext *context, RpFault fault)
{
  if (context->log != NULL)
    rp_log_fault(context->log, fault, context->self, RP_NONE, context->origin);
}

static int64_t
divide(const RpContext *context, RpOp op, int64_t a, int64_t b, bool *overflowed)
{
  if (b == 0) {
    report(context, RP_FAULT_DIVISION);
    return 0;
  }
  if (b == -1)
    return op == RP_OP_DIVIDE ? rp_subtract(0, a, overflowed) : 0;
  return op == RP_OP_DIVIDE ? a / b : a % b;
}

/* An operator with one operand has it as @b. */
static int64_t
calculate(const RpContext *context, RpOp op, int64_t a, int64_t b, bool *overflowed)
{
  switch (op) {
  case RP_OP_NOT:
    return b == 0;
  case RP_OP_ABS:
    return b < 0 ? rp_subtract(0, b, overflowed) : b;
  case RP_OP_TICKS:
    return rp_ticks_from_ms(b);
  case RP_OP_ADD:
    return rp_add(a, b, overflowed);
  case RP_OP_NEGATE:
  case RP_OP_SUBTRACT:
    return rp_subtract(a, b, overflowed);
  case RP_OP_MULTIPLY:
    return rp_multiply(a, b, overflowed);
  case RP_OP_DIVIDE:
  case RP_OP_REMAINDER:
    return divide(context, op, a, b, overflowed);
  case RP_OP_EQUAL:
    return a == b;
  case RP_OP_UNEQUAL:
    return a != b;
  case RP_OP_LESS:
    return a < b;
  case RP_OP_AT_MOST:
    return a <= b;
  case RP_OP_GREATER:
    return a > b;
  case RP_OP_AT_LEAST:
    return a >= b;
  case RP_OP_MIN:
    return rp_min(a, b);
  case RP_OP_MAX:
    return rp_max(a, b);
  case RP_OP_RANDOM:
    return context->dice != NULL ? rp_dice_roll(context->dice, a, b) : rp_min(a, b);
  default: /* && and ||, when the first operand has not decided */
    return b != 0;
  }
}

static int64_t
evaluate_operator(const RpContext *context, const RpTermRecord *term)
{
  int64_t value =
      term->op >= RP_OP_ADD ? rp_evaluate_operand(context, term - 1 - term[-1].size) : 0;
  bool overflowed = false;

  if (term->op == (value != 0 ? RP_OP_OR : RP_OP_AND))
    return value != 0;
  value = calculate(context, term->op, value, rp_evaluate_operand(context, term - 1), &overflowed);
  if (overflowed)
    report(context, RP_FAULT_OVERFLOW);
  return value;
}

int64_t
rp_evaluate_term(const RpContext *context, const RpTermRecord *term)
{
  if (term->op >= RP_OP_NEGATE)
    return evaluate_operator(context, term);
  return term->op == RP_OP_TEXT ? term->name : rp_evaluate_name(context, term);
}

int64_t
rp_run_evaluate(const RpRun *run, int32_t expression, int32_t actor, int32_t tick)
{
  RpContext context = { run, .self = rp_run_get_actor(run, actor),
                        .origin.command = rp_run_find_command(run, tick),
                        .beat = rp_clock_get_beat(&run->clock, tick) };
  const RpQueued *command = rp_queue_get(run, context.origin.command);

  if (expression < 0 || expression >= run->program->counts[RP_TABLE_TERM])
    return 0;
  if (command != NULL && command->end < context.beat)
    context.origin.command = RP_NONE;
  else
    context.aims = command != NULL && command->attacker == context.self;
  return rp_evaluate(&context, expression, 0);
}
