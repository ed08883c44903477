/* Evaluating expressions. */
#pragma once

#include "asking.h"

/* What the names in an expression stand for. */
typedef struct {
  const RpRun *run;
  RpRun *log;   /* the run again, if faults are to be logged */
  RpDice *dice; /* NULL to roll the lowest */
  const RpActor *self;
  const RpActor *target;  /* NULL for the command's first target, or else the machine's */
  const RpActor *subject; /* whose result cmd.hurt and the like ask about; NULL for all targets' */
  RpOrigin origin;
  int32_t beat;
  bool aims;     /* the command is self's own, and supplies the target */
  bool explains; /* each name's value is logged too */
  int32_t bare;  /* a modified stat that is read without its modifiers, unless it is RP_STAT_HP */
  const RpValue *extra; /* a number that is read as one of the command's own keys, or NULL */
  const int64_t *shown; /* by RpShown, for an element of a skin; otherwise NULL */
} RpContext;

/* The context of something that @self does now, with the battle's dice. */
static inline RpContext
rp_context_new(RpRun *run, const RpActor *self, RpOrigin origin)
{
  return (
      RpContext){ run, run, &run->dice, self, NULL, NULL, origin, run->clock.now, false, false };
}

/* Whom "target" means, or NULL. */
const RpActor *rp_context_get_target(const RpContext *context);

/* The value of a term that is not a number. */
int64_t rp_evaluate_term(const RpContext *context, const RpTermRecord *term);

/* Most operands are numbers or an actor's own stats, which are worth no call. */
static inline int64_t
rp_evaluate_operand(const RpContext *context, const RpTermRecord *term)
{
  if (term->op == RP_OP_NUMBER)
    return rp_wide_unpack(term->number);
  if (term->op == RP_OP_STAT && term->owner == RP_OWNER_SELF && context->self != NULL &&
      !context->explains && context->bare == RP_STAT_HP)
    return rp_actor_get_held(context->self, RP_CHANNEL_STATS + term->index, context->beat);
  return rp_evaluate_term(context, term);
}

/* The value of @expression, or @fallback if that is RP_NONE. */
static inline int64_t
rp_evaluate(const RpContext *context, int32_t expression, int64_t fallback)
{
  return expression != RP_NONE
             ? rp_evaluate_operand(context, &context->run->program->terms[expression])
             : fallback;
}

/* One of the numbers of a blow. */
typedef struct {
  const char *key; /* what its formula is called in a project */
  int32_t move;    /* the name of the move of the next command; RP_NONE for a step's formula */
  const RpActor *subject; /* whom the blow is for */
  int32_t expression;
  int32_t factor; /* or RP_NONE. No fraction is cut off before it has multiplied. */
} RpReckoning;

/* Evaluates it. A run with reasons logs that, and the values behind it. */
int64_t rp_reckon(const RpContext *context, const RpReckoning *what);

/* The value of @expression as a time, which is held to what a step may last. */
static inline int32_t
rp_evaluate_ticks(const RpContext *context, int32_t expression, int32_t fallback)
{
  const RpTermRecord *term;

  if (expression == RP_NONE)
    return fallback;
  term = &context->run->program->terms[expression];
  if (term->op == RP_OP_TICKS)
    return rp_ticks_from_ms(rp_evaluate_operand(context, term - 1));
  return rp_clamp(rp_evaluate_operand(context, term), 0, RP_MAX_DURATION);
}

/* Whether @condition holds. RP_NONE does. */
static inline bool
rp_evaluate_condition(const RpContext *context, int32_t condition)
{
  const RpTermRecord *term;
  const RpStatTest *test;
  bool is_negated;

  if (condition == RP_NONE)
    return true;
  /* Most moves ask at each blow whether it is a miss. */
  term = &context->run->program->terms[condition];
  is_negated = term->op == RP_OP_NOT;
  if (term[-is_negated].op == RP_OP_ASK && context->aims && !context->explains)
    return is_negated !=
           (rp_landings_ask(context->run, rp_queue_get(context->run, context->origin.command),
                            context->subject, term[-is_negated].index) != 0);
  test = &context->run->program->stat_tests[condition];
  if (test->stat == RP_NONE || context->self == NULL || context->explains)
    return rp_evaluate(context, condition, true) != 0;
  return rp_stat_test_passes(
      test, rp_actor_get_held(context->self, RP_CHANNEL_STATS + test->stat, context->beat));
}
