/* Evaluating expressions. */
#pragma once

#include "actor.h"

/* What the names in an expression stand for. */
typedef struct {
  const RpRun *run;
  int32_t beat;
  const RpActor *self;
  const RpActor *target;  /* NULL for the command's first target, or else the machine's */
  const RpActor *subject; /* whose result cmd.hurt and the like ask about; NULL for all targets' */
  int32_t command;        /* or RP_NONE */
  bool aims;              /* the command is self's own, and supplies the target */
  RpDice *dice;           /* NULL to roll the lowest */
  RpRun *log;             /* the run again, if faults are to be logged */
  bool explains;          /* each name's value is logged too */
  RpOrigin origin;
  int32_t row; /* the transition that it belongs to, or RP_NONE */
} RpContext;

/* The context of something that @self does now, with the battle's dice. */
static inline RpContext
rp_context_new(RpRun *run, const RpActor *self, RpOrigin origin)
{
  return (RpContext){
    run,        run->clock.now,   self,          .command = origin.command, .dice = &run->dice,
    .log = run, .origin = origin, .row = RP_NONE
  };
}

/* The value of @expression, or @fallback if that is RP_NONE. */
int64_t rp_evaluate(const RpContext *context, int32_t expression, int64_t fallback);
