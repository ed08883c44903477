/* Feeding a run the cast and commands that the program holds, through the calls that a game
 * uses. */
#include <stdlib.h>

#include "actor.h"

/* Room for the arrays that one cast entry or command points to. */
typedef struct {
  RpRun *run;
  RpArray values, hits, results;
} Unpacker;

static const char *
get_string(const Unpacker *unpacker, int32_t string)
{
  return rp_program_get_string(unpacker->run->program, string);
}

/* Empties @array, and makes room for @count items so that pointers into it stay valid. */
static bool
reserve(RpArray *array, size_t item_size, int64_t count)
{
  RpBudget budget = { RP_MAX_RUN_BYTES };

  rp_array_reset(array);
  while (array->capacity < count) {
    if (!rp_array_grow(array, item_size, &budget))
      return false;
  }
  return true;
}

static RpStatus
finish(Unpacker *unpacker, RpStatus status)
{
  free(unpacker->values.items);
  free(unpacker->hits.items);
  free(unpacker->results.items);
  return status;
}

/* Only running out of memory or being closed stops the unpacking. */
static bool
is_fatal(RpStatus status)
{
  return status == RP_ERROR_NO_MEMORY || status == RP_ERROR_CLOSED;
}

static const RpValue *
unpack_values(Unpacker *unpacker, RpSlice slice)
{
  RpArray *values = &unpacker->values;

  RP_FOR_EACH (i, slice) {
    const RpValueRecord *record = &unpacker->run->program->values[i];

    *RP_AT(values, RpValue, values->end++) =
        (RpValue){ get_string(unpacker, record->name), get_string(unpacker, record->text),
                   rp_wide_unpack(record->number) };
  }
  return slice.count > 0 ? RP_AT(values, RpValue, values->end - slice.count) : NULL;
}

static RpStatus
join(Unpacker *unpacker, const RpCastRecord *record)
{
  if (!reserve(&unpacker->values, sizeof(RpValue), record->stats.count))
    return RP_ERROR_NO_MEMORY;
  return rp_run_join(unpacker->run, &(RpCastEntry){
                                        .name = get_string(unpacker, record->name),
                                        .character = get_string(unpacker, record->character),
                                        .side = record->side,
                                        .slot = record->slot,
                                        .has_position = record->has_position,
                                        .x = record->x,
                                        .y = record->y,
                                        .reserve = record->reserve,
                                        .stats = unpack_values(unpacker, record->stats),
                                        .n_stats = record->stats.count,
                                        .has_cell = record->has_cell,
                                        .column = record->column,
                                        .row = record->row,
                                        .facing = record->facing,
                                        .through = record->through,
                                        .fixed_facing = record->fixed_facing,
                                        .vehicle = record->vehicle,
                                        .encounter = record->encounter,
                                        .trigger = get_string(unpacker, record->trigger),
                                    });
}

RpStatus
rp_run_join_stored(RpRun *run)
{
  Unpacker unpacker = { run };
  RpStatus status = RP_OK;

  for (int32_t i = 0; i < run->battle->cast.count && !is_fatal(status); i++)
    status = join(&unpacker, &run->program->cast[run->battle->cast.first + i]);
  return finish(&unpacker, status);
}

static RpHit
unpack_hit(const RpHitRecord *record)
{
  return (RpHit){ record->kind, record->crit, record->has_hp, rp_wide_unpack(record->amount),
                  rp_wide_unpack(record->hp) };
}

static RpResult
unpack_result(Unpacker *unpacker, const RpResultRecord *record)
{
  RpArray *hits = &unpacker->hits;
  RpResult result = { get_string(unpacker, record->target), unpack_hit(&record->total),
                      .n_hits = record->hits.count,         .n_changes = record->changes.count,
                      .n_statuses = record->statuses.count, .aimed = record->aimed };

  RP_FOR_EACH (i, record->hits)
    *RP_AT(hits, RpHit, hits->end++) = unpack_hit(&unpacker->run->program->hits[i]);
  result.hits = result.n_hits > 0 ? RP_AT(hits, RpHit, hits->end - result.n_hits) : NULL;
  result.changes = unpack_values(unpacker, record->changes);
  result.statuses = unpack_values(unpacker, record->statuses);
  return result;
}

static bool
reserve_for_command(Unpacker *unpacker, const RpCommandRecord *record)
{
  int64_t n_values = record->values.count;
  int64_t n_hits = 0;

  RP_FOR_EACH (i, record->results) {
    const RpResultRecord *result = &unpacker->run->program->results[i];

    n_values += (int64_t)result->changes.count + result->statuses.count;
    n_hits += result->hits.count;
  }
  return reserve(&unpacker->values, sizeof(RpValue), n_values) &&
         reserve(&unpacker->hits, sizeof(RpHit), n_hits) &&
         reserve(&unpacker->results, sizeof(RpResult), record->results.count);
}

static RpStatus
push(Unpacker *unpacker, const RpCommandRecord *record)
{
  RpArray *results = &unpacker->results;

  if (!reserve_for_command(unpacker, record))
    return RP_ERROR_NO_MEMORY;
  RP_FOR_EACH (i, record->results)
    *RP_AT(results, RpResult, results->end++) =
        unpack_result(unpacker, &unpacker->run->program->results[i]);
  return rp_run_push(unpacker->run, &(RpCommand){
                                        .attacker = get_string(unpacker, record->attacker),
                                        .cmd = get_string(unpacker, record->cmd),
                                        .results = results->items,
                                        .n_results = results->end,
                                        .values = unpack_values(unpacker, record->values),
                                        .n_values = record->values.count,
                                        .round = record->round,
                                        .together = record->together,
                                        .event = get_string(unpacker, record->event),
                                        .path = get_string(unpacker, record->path),
                                        .no_slide = record->no_slide,
                                        .has_cell = record->has_cell,
                                        .column = record->column,
                                        .row = record->row,
                                    });
}

/* Keeps the latest failure in @status, and returns whether the unpacking goes on. */
static bool
note(RpStatus *status, RpStatus next)
{
  if (next != RP_OK)
    *status = next;
  return !is_fatal(next);
}

static RpStatus
push_commands(RpRun *run, RpSlice commands)
{
  Unpacker unpacker = { run };
  RpStatus status = RP_OK;

  RP_FOR_EACH (i, commands) {
    if (!note(&status, push(&unpacker, &run->program->commands[i])))
      break;
  }
  return finish(&unpacker, status);
}

RpStatus
rp_run_push_stored(RpRun *run)
{
  const RpProgram *program = run->program;
  const RpBattleRecord *battle = run->battle;
  RpStatus status = battle->commands.count > 0 ? push_commands(run, battle->commands) : RP_OK;

  RP_FOR_EACH (i, battle->sendings) {
    const RpSendingRecord *sending = &program->sendings[i];

    if (is_fatal(status) ||
        !note(&status, rp_run_send(run, rp_program_get_string(program, sending->actor),
                                   rp_program_get_string(program, sending->event), sending->tick)))
      break;
  }
  return status;
}
