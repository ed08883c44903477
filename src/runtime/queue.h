/* The commands of a run: taking them in, starting them in order, and ending them. */
#pragma once

#include "task.h"

typedef struct {
  int32_t name, text; /* strings */
  int64_t number;
} RpNamedValue;

/* A command's result for one actor, and how much of it has landed. */
typedef struct {
  RpActor *actor;
  RpHit total;
  RpSlice hits, changes, statuses;
  bool is_target;
  bool is_repeat;  /* an earlier result of the command is for the same actor */
  bool is_certain; /* it lands even on the dead */
  bool begun, done;
  bool revived;              /* its healing went into a revival */
  int32_t n_blows, n_shares; /* in the whole move */
  int32_t blows_done, shares_done, hits_done;
  int64_t landed; /* of the total's amount */
  /* Once its command is settled */
  int64_t hp_after;
  int32_t n_deaths;     /* its actor's, that the command brings */
  int32_t hits_reached; /* by the steps that show them */
} RpLanding;

/* A pushed command, with its names resolved. */
typedef struct {
  int32_t start, end; /* in beats; RP_FOREVER until known */
  RpActor *attacker;
  int32_t cmd, event, path; /* strings */
  int32_t move;
  RpSlice results, values;
  int32_t first_hit; /* where its hits begin in the queue */
  int32_t round;
  int32_t n_targets;
  int32_t log_entry;
  int32_t first_change, first_mark; /* where its own begin in the run's, once it has started */
  RpFault fault;                    /* why it is skipped */
  int32_t fault_name;
  bool is_certain;  /* a server vouches for its numbers, so they land whoever is dead */
  bool is_stand_in; /* no move is called @cmd, so it plays as an attack */
  bool is_settled;
  bool together, no_slide, has_cell;
  int32_t column, row;
} RpQueued;

/* An event sent by hand. */
typedef struct {
  int32_t tick;
  int32_t number; /* in the order sent */
  int32_t event;
  RpActor *actor;
} RpSending;

/* A command by index, or NULL if it is out of range or forgotten. */
static inline RpQueued *
rp_queue_get(const RpRun *run, int32_t index)
{
  return rp_array_has(&run->queue.commands, index) ? RP_AT(&run->queue.commands, RpQueued, index)
                                                   : NULL;
}

static inline RpLanding *
rp_queue_get_landing(const RpRun *run, int32_t index)
{
  return RP_AT(&run->queue.results, RpLanding, index);
}

void rp_queue_reset(RpQueue *queue);
void rp_queue_clear(RpQueue *queue);

/* Drops the commands that ended before @beat. Returns the earliest beat that those left refer
 * to. */
int32_t rp_queue_forget(RpRun *run, int32_t beat);

/* Queues a command, even in a closed run. */
RpStatus rp_queue_add(RpRun *run, const RpCommand *command);

/* The move that @attacker, which may be NULL, plays for the string @cmd; or RP_NONE. */
int32_t rp_queue_find_move(const RpRun *run, const RpActor *attacker, int32_t cmd);

/* Steps through a command's targets. @cursor starts at 0. NULL follows the last. */
RpActor *rp_queue_next_target(const RpRun *run, int32_t command, int32_t *cursor);

/* ---- sequence.c ---- */

/* Whether all commands and hand-sent events have started, and automatic turns bring no more. */
static inline bool
rp_queue_is_spent(const RpRun *run)
{
  const RpQueue *queue = &run->queue;

  return queue->n_started == queue->commands.end && queue->n_sent == queue->sendings.end &&
         run->turns.over;
}

/* Puts the events that were sent by hand in order, unless they are. */
void rp_queue_sort_sendings(RpQueue *queue);

/* Starts the next command or hand-sent event, if one is due now. Returns whether one was. */
bool rp_queue_start_next(RpRun *run);

/* Ends the command of @scope, whose steps have all ended. */
void rp_queue_end_command(RpRun *run, RpScope *scope);

/* The beat of the next hand-sent event, or RP_FOREVER. */
static inline int32_t
rp_queue_find_next_sending(const RpRun *run)
{
  const RpQueue *queue = &run->queue;

  if (queue->n_sent == queue->sendings.end || run->ending)
    return RP_FOREVER;
  return rp_clock_get_next_beat(&run->clock,
                                RP_AT(&queue->sendings, RpSending, queue->n_sent)->tick);
}

/* ---- turns.c ---- */

/* Queues the next command of automatic turns. Returns false once they are over. */
bool rp_turns_generate(RpRun *run);
