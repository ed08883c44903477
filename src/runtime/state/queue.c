#include "queue.h"

#include <stdlib.h>

void
rp_queue_reset(RpQueue *queue)
{
  rp_array_reset(&queue->commands);
  rp_array_reset(&queue->results);
  rp_array_reset(&queue->hits);
  rp_array_reset(&queue->values);
  rp_array_reset(&queue->counts);
  rp_array_reset(&queue->sendings);
  queue->n_started = queue->n_running = queue->n_sent = queue->busy_at = 0;
  queue->is_unsorted = queue->disagreed = false;
}

void
rp_queue_clear(RpQueue *queue)
{
  free(queue->commands.items);
  free(queue->results.items);
  free(queue->hits.items);
  free(queue->values.items);
  free(queue->counts.items);
  free(queue->sendings.items);
}

const RpQueued *
rp_queue_forget(RpQueue *queue, int32_t beat, int32_t needed)
{
  int32_t index = queue->commands.first;
  const RpQueued *kept;

  if (index == queue->commands.end)
    return NULL;
  while (index + 1 < queue->commands.end && index < needed &&
         RP_AT(&queue->commands, RpQueued, index)->end < beat)
    index++;
  rp_array_forget(&queue->commands, sizeof(RpQueued), index);
  kept = RP_AT(&queue->commands, RpQueued, index);
  rp_array_forget(&queue->results, sizeof(RpLanding), kept->results.first);
  rp_array_forget(&queue->hits, sizeof(RpHit), kept->first_hit);
  rp_array_forget(&queue->values, sizeof(RpNamedValue), kept->values.first);
  rp_array_forget(&queue->counts, sizeof(RpStatusCounts), kept->first_counts);
  return kept;
}

int32_t
rp_queue_find_move(const RpRun *run, const RpActor *attacker, int32_t cmd)
{
  int32_t own =
      attacker != NULL ? rp_character_find_move(run->program, attacker->character, cmd) : RP_NONE;

  return own != RP_NONE ? own : rp_program_get_meaning(run->program, cmd)->things[RP_THING_MOVE];
}

bool
rp_queue_has_pending(const RpRun *run, int32_t command, const RpActor *actor)
{
  RpSlice results = rp_queued_find_results(rp_queue_get(run, command), actor);

  RP_FOR_EACH (i, results) {
    const RpLanding *landing = rp_queue_get_landing(run, i);

    if (landing->actor == actor && !landing->done && !landing->revived &&
        rp_landing_has_numbers(landing))
      return true;
  }
  return false;
}

void
rp_queued_refuse(RpQueued *queued, RpFault fault, int32_t name)
{
  if (queued->fault == RP_FAULT_NONE) {
    queued->fault = fault;
    queued->fault_name = name;
  }
}

static RpActor *
find_actor(RpRun *run, RpQueued *queued, const char *name)
{
  RpActor *actor = rp_run_find_latest_actor(run, name);

  if (actor != NULL && !actor->is_leaving)
    return actor;
  rp_queued_refuse(queued, RP_FAULT_UNKNOWN_ACTOR, rp_run_intern(run, name != NULL ? name : ""));
  return NULL;
}

/* A negative amount of harm is healing, and the other way round. */
static void
normalize(RpHit *hit)
{
  if (hit->amount < 0 && (hit->kind == RP_HIT_HURT || hit->kind == RP_HIT_HEAL))
    hit->kind = hit->kind == RP_HIT_HURT ? RP_HIT_HEAL : RP_HIT_HURT;
  hit->amount = hit->amount < 0 ? rp_subtract(0, hit->amount, NULL) : hit->amount;
  hit->hp = rp_max(0, hit->hp);
}

static RpSlice
add_hits(RpRun *run, const RpHit *hits, int32_t count)
{
  RpArray *array = &run->queue.hits;
  int32_t first = array->end;

  for (int32_t i = 0; i < count && rp_array_make_room(array, sizeof(RpHit), &run->budget); i++) {
    *RP_AT(array, RpHit, array->end) = hits[i];
    normalize(RP_AT(array, RpHit, array->end++));
  }
  return (RpSlice){ first, array->end - first };
}

static RpSlice
add_values(RpRun *run, const RpValue *values, int32_t count)
{
  RpArray *array = &run->queue.values;
  int32_t first = array->end;

  for (int32_t i = 0; i < count && rp_array_make_room(array, sizeof(RpNamedValue), &run->budget);
       i++) {
    *RP_AT(array, RpNamedValue, array->end++) =
        (RpNamedValue){ rp_run_intern(run, values[i].name), rp_run_intern(run, values[i].text),
                        values[i].text == NULL ? values[i].number : 0 };
  }
  return (RpSlice){ first, array->end - first };
}

static RpSlice
add_counts(RpRun *run, const RpStatusCounts *counts, int32_t count)
{
  RpArray *array = &run->queue.counts;
  int32_t first = array->end;

  for (int32_t i = 0; i < count && rp_array_make_room(array, sizeof *counts, &run->budget); i++) {
    RpStatusCounts *copy = RP_AT(array, RpStatusCounts, array->end++);

    *copy = counts[i];
    copy->name = rp_run_get_string(run, rp_run_intern(run, counts[i].name));
  }
  return (RpSlice){ first, array->end - first };
}

static void
add_details(RpRun *run, RpQueued *queued, RpLanding *landing, const RpResult *result)
{
  landing->hits = add_hits(run, result->hits, result->n_hits);
  landing->changes = add_values(run, result->changes, result->n_changes);
  landing->statuses = add_values(run, result->statuses, result->n_statuses);
  landing->counts = add_counts(run, result->counts, result->n_counts);
  for (int32_t i = 0; i < result->n_hits; i++)
    queued->is_certain |= result->hits[i].has_hp;
}

static void
add_result(RpRun *run, RpQueued *queued, const RpResult *result)
{
  RpArray *results = &run->queue.results;
  RpActor *actor = find_actor(run, queued, result->target);
  RpLanding *landing;

  if (actor == NULL || !RP_APPEND(results, &run->budget, RpLanding, actor))
    return;
  landing = rp_queue_get_landing(run, results->end - 1);
  landing->total = result->total;
  normalize(&landing->total);
  landing->is_target = actor != queued->attacker || result->aimed;
  if ((result->n_hits | result->n_changes | result->n_statuses | result->n_counts) != 0)
    add_details(run, queued, landing, result);
  queued->is_certain |= result->total.has_hp;
  queued->results.count++;
}

RpError
rp_queue_add(RpRun *run, const RpCommand *command)
{
  RpQueued queued = {
    .start = RP_FOREVER,
    .end = RP_FOREVER,
    .cmd = command->cmd != NULL ? rp_run_intern(run, command->cmd) : RP_WORD_ATTACK,
    .event = rp_run_intern(run, command->event),
    .path = rp_run_intern(run, command->path),
    .reacts_to = command->reacts_to != NULL ? rp_run_intern(run, command->reacts_to) : RP_NONE,
    .results = { run->queue.results.end },
    .values = add_values(run, command->values, command->n_values),
    .first_hit = run->queue.hits.end,
    .first_counts = run->queue.counts.end,
    .round = command->round,
    .log_entry = RP_NONE,
    .cause = RP_NONE,
    .is_certain = run->battle->reported || command->reported,
    .together = command->together,
    .no_slide = command->no_slide,
    .has_cell = command->has_cell,
    .column = command->column,
    .row = command->row,
  };

  if (command->n_pays + command->n_turn_order > 0) {
    queued.pays = add_values(run, command->pays, command->n_pays);
    queued.turn_order = add_values(run, command->turn_order, command->n_turn_order);
  }
  if (command->attacker != NULL)
    queued.attacker = find_actor(run, &queued, command->attacker);
  for (int32_t i = 0; i < command->n_results; i++)
    add_result(run, &queued, &command->results[i]);
  queued.move = rp_queue_find_move(run, queued.attacker, queued.cmd);
  if (queued.move == RP_NONE) {
    queued.move = rp_queue_find_move(run, queued.attacker, RP_WORD_ATTACK);
    queued.is_stand_in = queued.is_certain = true;
  }
  if (queued.move == RP_NONE)
    rp_queued_refuse(&queued, RP_FAULT_UNKNOWN_MOVE, queued.cmd);
  if (run->budget.exhausted ||
      !rp_array_make_room(&run->queue.commands, sizeof(RpQueued), &run->budget))
    return RP_ERROR_NO_MEMORY;
  *RP_AT(&run->queue.commands, RpQueued, run->queue.commands.end++) = queued;
  return queued.fault == RP_FAULT_NONE ? RP_OK : RP_ERROR_UNKNOWN;
}

int32_t
rp_run_count_commands(const RpRun *run)
{
  return run->queue.commands.end;
}

int32_t
rp_run_count_pending(const RpRun *run)
{
  const RpQueue *queue = &run->queue;

  if (rp_run_is_over(run))
    return 0;
  return queue->n_running + (run->is_declared ? 0 : queue->commands.end - queue->n_started);
}

bool
rp_run_view_command(const RpRun *run, int32_t command, RpCommandView *view)
{
  const RpQueued *queued = rp_queue_get(run, command);

  if (queued == NULL)
    return false;
  *view = (RpCommandView){
    .start = rp_clock_get_tick(&run->clock, queued->start),
    .end = rp_clock_get_tick(&run->clock, queued->end),
    .attacker = rp_actor_get_index(queued->attacker),
    .giver = rp_actor_get_index(queued->giver),
    .event = queued->log_entry,
    .round = queued->round,
    .move = rp_run_get_string(run, rp_queued_get_move_name(run, queued)),
    .skipped = queued->fault != RP_FAULT_NONE,
    .n_results = queued->results.count,
    .by_hand = queued->by_hand,
  };
  return true;
}

int32_t
rp_run_view_result(const RpRun *run, int32_t command, int32_t result, int64_t *hp)
{
  const RpQueued *queued = rp_queue_get(run, command);
  const RpLanding *landing;

  if (queued == NULL || result < 0 || result >= queued->results.count)
    return RP_NONE;
  landing = rp_queue_get_landing(run, queued->results.first + result);
  *hp = queued->is_settled ? landing->hp_after : rp_actor_get_latest(landing->actor, RP_CHANNEL_HP);
  return landing->actor->index;
}

int32_t
rp_run_find_command(const RpRun *run, int32_t tick)
{
  int32_t beat = (int32_t)rp_min(rp_clock_get_beat(&run->clock, tick), RP_FOREVER - 1);
  int32_t index = rp_array_find_after(&run->queue.commands, sizeof(RpQueued), beat) - 1;

  return tick >= 0 && rp_array_has(&run->queue.commands, index) ? index : RP_NONE;
}
