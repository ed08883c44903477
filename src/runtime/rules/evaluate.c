#include "evaluate.h"
#include "../base/fraction.h"
#include "../state/roster.h"
#include "../state/turn-marks.h"
#include "asking.h"

/* ---- Names: stats, facts about actors, and the command ---- */

const RpActor *
rp_context_get_target(const RpContext *context)
{
  int32_t cursor = 0;

  if (context->target != NULL)
    return context->target;
  if (context->aims)
    return rp_queue_next_target(context->run, context->origin.command, &cursor);
  return context->self != NULL ? rp_actor_get_target(context->run, context->self, context->beat)
                               : NULL;
}

static int64_t
count_fighting(const RpContext *context, const RpActor *actor, RpRole role)
{
  const RpRun *run = context->run;
  int64_t count = 0;

  if (context->beat == run->clock.now)
    return role == RP_ROLE_ALLIES
               ? rp_roster_count(run, actor->side) - rp_actor_is_fighting(actor, context->beat)
               : rp_roster_count(run, rp_side_get_other(actor->side));
  for (int32_t i = 0; i < run->actors.end; i++) {
    const RpActor *other = rp_run_get_actors(run)[i];

    count += other != actor && rp_role_covers_side(role, actor, other) &&
             rp_actor_is_fighting(other, context->beat);
  }
  return count;
}

static int64_t
read_fact(const RpContext *context, const RpActor *actor, RpFact fact)
{
  const RpActor *target = fact == RP_FACT_DISTANCE ? rp_context_get_target(context) : NULL;
  int64_t state = rp_actor_get_held(actor, RP_CHANNEL_STATE, context->beat);

  switch (fact) {
  case RP_FACT_ALIVE:
    return rp_actor_is_fighting(actor, context->beat);
  case RP_FACT_X:
    return rp_actor_get(actor, RP_CHANNEL_X, context->beat);
  case RP_FACT_Y:
    return rp_actor_get(actor, RP_CHANNEL_Y, context->beat);
  case RP_FACT_DISTANCE:
    return context->self != NULL && target != NULL
               ? rp_actor_get_distance(context->run, context->self, target, context->beat)
               : 0;
  case RP_FACT_ALLIES:
    return count_fighting(context, actor, RP_ROLE_ALLIES);
  case RP_FACT_ENEMIES:
    return count_fighting(context, actor, RP_ROLE_ENEMIES);
  case RP_FACT_STATE:
    return state != RP_NONE ? context->run->program->states[state].name : RP_NONE;
  case RP_FACT_NAME:
    return actor->name;
  case RP_FACT_CHARACTER:
    return actor->character_name;
  default:
    return rp_actor_get_held(actor, RP_CHANNEL_TRIGGER, context->beat);
  }
}

static int
to_lower(char c)
{
  return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

/* A command's keys ignore case. */
static bool
is_same_key(const char *a, const char *b)
{
  while (*a != '\0' && to_lower(*a) == to_lower(*b)) {
    a++;
    b++;
  }
  return *a == *b;
}

static int64_t
read_command(const RpContext *context, const RpQueued *command, const RpTermRecord *term)
{
  if (term->op == RP_OP_ASK)
    return rp_landings_ask(context->run, command, context->subject, term->index);
  RP_FOR_EACH (i, command->values) {
    const RpNamedValue *value = RP_AT(&context->run->queue.values, RpNamedValue, i);

    if (value->name != RP_NONE && is_same_key(rp_run_get_string(context->run, value->name),
                                              rp_run_get_string(context->run, term->name)))
      return rp_term_is_text(term) ? value->text : value->number;
  }
  return rp_term_is_text(term) ? RP_NONE : 0;
}

static int32_t
choose_stat(const RpContext *context, int32_t stat)
{
  return stat == context->bare && stat != RP_STAT_HP
             ? rp_program_get_stat_meaning(context->run->program, stat)->base
             : stat;
}

static int64_t
read_progress(const RpContext *context, RpProgressFact fact)
{
  const RpRun *run = context->run;
  const RpTurnMark *mark = rp_turn_marks_find(run, context->beat);

  switch (fact) {
  case RP_PROGRESS_ROUND:
    return run->turns.is_deciding ? run->turns.round : mark->round;
  case RP_PROGRESS_WAVE:
    return mark->wave;
  case RP_PROGRESS_WAVES:
    return run->n_waves;
  default:
    if (run->turns.is_deciding)
      return context->self != NULL && context->self == run->turns.actor;
    return mark->n_order > 0 && mark->order[0] == rp_actor_get_index(context->self);
  }
}

static int64_t
read_name(const RpContext *context, const RpTermRecord *term)
{
  int64_t absent = rp_term_is_text(term) ? RP_NONE : 0;
  const RpActor *actor;

  if (term->op == RP_OP_SHOWN)
    return context->shown != NULL ? context->shown[term->index] : absent;
  if (term->op == RP_OP_BATTLE)
    return read_progress(context, term->index);
  if (term->op != RP_OP_STAT && term->op != RP_OP_FACT) {
    const RpQueued *command = rp_queue_get(context->run, context->origin.command);

    if (term->op == RP_OP_KEY && context->extra != NULL &&
        is_same_key(context->extra->name, rp_run_get_string(context->run, term->name)))
      return context->extra->number;
    return command != NULL ? read_command(context, command, term) : absent;
  }
  actor = term->owner == RP_OWNER_SELF ? context->self : rp_context_get_target(context);
  if (actor == NULL)
    return absent;
  if (term->op == RP_OP_FACT)
    return read_fact(context, actor, term->index);
  return rp_actor_get_held(actor, RP_CHANNEL_STATS + choose_stat(context, term->index),
                           context->beat);
}

static void
explain(const RpContext *context, const RpTermRecord *term, int64_t value)
{
  RpEvent *event =
      rp_log_add_named(context->log, RP_EVENT_SAW, context->self, term->name, context->origin);

  if (event == NULL)
    return;

  event->from = rp_owner_names[term->owner];
  if (rp_term_is_text(term))
    event->to = value != RP_NONE ? rp_run_get_string(context->run, (int32_t)value) : "";
  else
    event->amount = value;
}

static int64_t
evaluate_name(const RpContext *context, const RpTermRecord *term)
{
  int64_t value = read_name(context, term);

  if (context->explains)
    explain(context, term, value);
  return value;
}

/* ---- Operators ---- */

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

static int64_t
roll(const RpContext *context, int64_t a, int64_t b)
{
  int64_t value = context->dice != NULL ? rp_dice_roll(context->dice, a, b) : rp_min(a, b);
  RpEvent *event = context->explains
                       ? rp_log_add(context->log, RP_EVENT_SAW, context->self, context->origin)
                       : NULL;

  if (event != NULL)
    event->amount = value;
  return value;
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
  case RP_OP_FLOOR:
  case RP_OP_CEIL:
  case RP_OP_ROUND:
    return b;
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
    return roll(context, a, b);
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

static const RpTermRecord *
choose_branch(const RpTermRecord *term, bool holds)
{
  return rp_term_get_operand(term, holds ? 1 : 2);
}

/* ---- Operators with fractions among their operands ---- */

/* Whether a value goes away from zero when the @rest is cut off it. */
static bool
rounds_outward(RpOp op, const RpFraction *rest, bool *overflowed)
{
  RpFraction twice = rp_fraction_add(rest, rest, overflowed);

  if (op == RP_OP_ROUND)
    return rp_fraction_cut(&twice, overflowed) != 0;
  return rest->sign == (op == RP_OP_CEIL ? 1 : -1);
}

static int64_t
round_exactly(RpOp op, const RpFraction *value, bool *overflowed)
{
  int64_t cut = rp_fraction_cut(value, overflowed);
  RpFraction whole = rp_fraction_from_whole(cut);
  RpFraction rest = rp_fraction_subtract(value, &whole, overflowed);

  return rounds_outward(op, &rest, overflowed) ? rp_add(cut, rest.sign, overflowed) : cut;
}

static RpFraction
divide_exactly(const RpContext *context, RpOp op, const RpFraction *a, const RpFraction *b,
               bool *overflowed)
{
  RpFraction result;

  if (b->sign == 0) {
    report(context, RP_FAULT_DIVISION);
    return *b;
  }
  result = rp_fraction_divide(a, b, overflowed);
  if (op == RP_OP_FRACTION)
    return result;
  result = rp_fraction_from_whole(rp_fraction_cut(&result, overflowed));
  if (op == RP_OP_DIVIDE)
    return result;
  result = rp_fraction_multiply(&result, b, overflowed);
  return rp_fraction_subtract(a, &result, overflowed);
}

/* The operators that give a whole number whatever they are given. */
static int64_t
calculate_whole(const RpContext *context, RpOp op, const RpFraction *a, const RpFraction *b,
                bool *overflowed)
{
  if (op >= RP_OP_FLOOR && op <= RP_OP_ROUND)
    return round_exactly(op, b, overflowed);
  if (op >= RP_OP_EQUAL && op <= RP_OP_AT_LEAST)
    return calculate(context, op, rp_fraction_compare(a, b), 0, overflowed);
  if (op == RP_OP_TICKS || op == RP_OP_RANDOM)
    return calculate(context, op, rp_fraction_cut(a, overflowed), rp_fraction_cut(b, overflowed),
                     overflowed);
  return calculate(context, op, a->sign, b->sign, overflowed);
}

static RpFraction
calculate_exactly(const RpContext *context, RpOp op, const RpFraction *a, const RpFraction *b,
                  bool *overflowed)
{
  switch (op) {
  case RP_OP_ABS:
    return b->sign < 0 ? rp_fraction_subtract(a, b, overflowed) : *b;
  case RP_OP_ADD:
    return rp_fraction_add(a, b, overflowed);
  case RP_OP_NEGATE:
  case RP_OP_SUBTRACT:
    return rp_fraction_subtract(a, b, overflowed);
  case RP_OP_MULTIPLY:
    return rp_fraction_multiply(a, b, overflowed);
  case RP_OP_DIVIDE:
  case RP_OP_FRACTION:
  case RP_OP_REMAINDER:
    return divide_exactly(context, op, a, b, overflowed);
  case RP_OP_MIN:
  case RP_OP_MAX:
    return (rp_fraction_compare(a, b) < 0) == (op == RP_OP_MIN) ? *a : *b;
  default:
    return rp_fraction_from_whole(calculate_whole(context, op, a, b, overflowed));
  }
}

static RpFraction
evaluate_exactly(const RpContext *context, const RpTermRecord *term, bool *overflowed)
{
  RpFraction a, b;

  if (!term->has_fraction)
    return rp_fraction_from_whole(rp_evaluate_operand(context, term));
  a = term->op >= RP_OP_ADD ? evaluate_exactly(context, rp_term_get_operand(term, 0), overflowed)
                            : rp_fraction_from_whole(0);
  if (term->op == RP_OP_IF)
    return evaluate_exactly(context, choose_branch(term, a.sign != 0), overflowed);
  if (term->op == (a.sign != 0 ? RP_OP_OR : RP_OP_AND))
    return rp_fraction_from_whole(a.sign != 0);
  b = evaluate_exactly(context, term - 1, overflowed);
  return calculate_exactly(context, term->op, &a, &b, overflowed);
}

/* @factor may be NULL. */
static int64_t
evaluate_and_cut(const RpContext *context, const RpTermRecord *term, const RpTermRecord *factor)
{
  bool overflowed = false;
  RpFraction value = evaluate_exactly(context, term, &overflowed);
  int64_t cut;

  if (factor != NULL) {
    RpFraction times = evaluate_exactly(context, factor, &overflowed);

    value = rp_fraction_multiply(&value, &times, &overflowed);
  }
  cut = rp_fraction_cut(&value, &overflowed);
  if (overflowed)
    report(context, RP_FAULT_OVERFLOW);
  return cut;
}

/* ---- Whole expressions ---- */

static int64_t
evaluate_product(const RpContext *context, int32_t expression, int32_t factor)
{
  const RpTermRecord *terms = context->run->program->terms;

  return factor != RP_NONE ? evaluate_and_cut(context, &terms[expression], &terms[factor])
                           : rp_evaluate_operand(context, &terms[expression]);
}

int64_t
rp_reckon(const RpContext *context, const RpReckoning *what)
{
  RpRun *run = context->log;
  RpEvent *event =
      rp_log_add_named(run, RP_EVENT_RECKONED, context->self, what->move, context->origin);
  RpContext aloud;
  int64_t value;

  if (event == NULL)
    return evaluate_product(context, what->expression, what->factor);
  event->source = what->subject->index;
  event->from = what->key;
  event->crit = what->factor != RP_NONE;
  if (what->move != RP_NONE) {
    event->command = run->queue.commands.end;
    event->step = event->row = RP_NONE;
  }
  aloud = *context;
  aloud.explains = true;
  aloud.origin.cause = run->events.end - 1;
  value = evaluate_product(&aloud, what->expression, what->factor);
  RP_AT(&run->events, RpEvent, aloud.origin.cause)->amount = value;
  return value;
}

int64_t
rp_evaluate_term(const RpContext *context, const RpTermRecord *term)
{
  if (term->has_fraction)
    return evaluate_and_cut(context, term, NULL);
  if (term->op == RP_OP_IF)
    return rp_evaluate_operand(
        context, choose_branch(term, rp_evaluate_operand(context, rp_term_get_operand(term, 0))));
  if (term->op >= RP_OP_NEGATE)
    return evaluate_operator(context, term);
  return term->op == RP_OP_TEXT ? term->name : evaluate_name(context, term);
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
