/* The commands of a run: taking them in, and looking them up. */
#pragma once

#include "actor.h"

typedef struct {
  int32_t name, text; /* strings */
  int64_t number;
} RpNamedValue;

/* A command's result for one actor, and how much of it has landed. */
typedef struct {
  RpActor *actor;
  RpHit total;
  RpSlice hits, changes, statuses, counts;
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
  const RpActor *giver;                /* of the status whose trigger made it, or NULL */
  int32_t cmd, event, path, reacts_to; /* strings */
  int32_t move;
  RpSlice results, values;
  RpSlice pays, turn_order;        /* among the values too, after its own */
  int32_t first_hit, first_counts; /* where its own begin in the queue */
  int32_t round;
  int32_t n_targets;
  int32_t log_entry;
  int32_t cause;                    /* the event that a generated one comes from, or RP_NONE */
  int32_t first_change, first_mark; /* where its own begin in the run's, once it has started */
  RpFault fault;                    /* why it is skipped */
  int32_t fault_name;
  bool is_certain;  /* a server vouches for its numbers, so they land whoever is dead */
  bool is_stand_in; /* no move is called @cmd, so it plays as an attack */
  bool is_settled;
  bool by_hand;
  bool joins, leaves; /* its attacker does, as it starts and as it ends */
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

/* Drops the commands that ended before @beat, and come before the one @needed. Returns the oldest
 * that is left, or NULL. */
const RpQueued *rp_queue_forget(RpQueue *queue, int32_t beat, int32_t needed);

/* Queues a command, even in a closed run. */
RpError rp_queue_add(RpRun *run, const RpCommand *command);

/* Has @queued be skipped for @fault, which is about the string @name, unless it has an earlier one.
 */
void rp_queued_refuse(RpQueued *queued, RpFault fault, int32_t name);

/* The move that @attacker, which may be NULL, plays for the string @cmd; or RP_NONE. */
int32_t rp_queue_find_move(const RpRun *run, const RpActor *attacker, int32_t cmd);

/* The string that names the move of @command, or its cmd if it has none. */
static inline int32_t
rp_queued_get_move_name(const RpRun *run, const RpQueued *command)
{
  return command->move != RP_NONE ? run->program->moves[command->move].name : command->cmd;
}

/* Steps through a command's targets. @cursor starts at 0. NULL follows the last. */
static inline RpActor *
rp_queue_next_target(const RpRun *run, int32_t command, int32_t *cursor)
{
  RpSlice results = rp_queue_get(run, command)->results;

  while (*cursor < results.count) {
    const RpLanding *landing = rp_queue_get_landing(run, results.first + (*cursor)++);

    if (landing->is_target && !landing->is_repeat)
      return landing->actor;
  }
  return NULL;
}

/* One of the hits of a result. */
static inline RpHit *
rp_landing_get_hit(const RpRun *run, const RpLanding *landing, int32_t index)
{
  return RP_AT(&run->queue.hits, RpHit, landing->hits.first + index);
}

/* Gives a hit that states only the health after it the amount that leads there from @hp. */
static inline RpHit
rp_hit_resolve(RpHit hit, int64_t hp)
{
  if (hit.kind == RP_HIT_NONE && hit.has_hp) {
    hit.kind = hit.hp > hp ? RP_HIT_HEAL : RP_HIT_HURT;
    hit.amount = hit.hp > hp ? hit.hp - hp : hp - hit.hp;
  }
  return hit;
}

static inline bool
rp_landing_has_numbers(const RpLanding *landing)
{
  return landing->total.kind != RP_HIT_NONE || landing->total.has_hp || landing->hits.count > 0;
}

/* Notes for its actor that @command, which is starting, has @landing at @index. */
static inline void
rp_queued_note_result(const RpQueued *command, RpLanding *landing, int32_t index)
{
  RpSlice *own = &landing->actor->landings;

  landing->is_repeat = rp_slice_has(command->results, own->first);
  if (!landing->is_repeat)
    own->first = index;
  own->count = index + 1 - own->first;
}

/* The results among which are all of those for @actor, or for anyone if that is NULL. Narrowing
 * them down keeps a blow on 500 targets from looking at 500 results for each. */
static inline RpSlice
rp_queued_find_results(const RpQueued *command, const RpActor *actor)
{
  if (command == NULL)
    return (RpSlice){ 0 };
  return actor != NULL && rp_slice_has(command->results, actor->landings.first) ? actor->landings
                                                                                : command->results;
}

/* Whether some of the results of @command, which may be RP_NONE, have yet to land on @actor. */
bool rp_queue_has_pending(const RpRun *run, int32_t command, const RpActor *actor);

/* Whether statuses have a say in what @command, which may be RP_NONE, does to health. They have
 * none where a server vouches for the numbers. */
static inline bool
rp_queue_is_up_to_rules(const RpRun *run, int32_t command)
{
  return command == RP_NONE || !rp_queue_get(run, command)->is_certain;
}
