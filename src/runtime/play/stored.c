#include "stored.h"

#include "../base/scratch.h"
#include "../state/actor.h"

typedef struct {
  RpRun *run;
  RpScratch scratch; /* for the arrays that one cast entry or command points to */
} Unpacker;

static const char *
get_string(const Unpacker *unpacker, int32_t string)
{
  return rp_program_get_string(unpacker->run->program, string);
}

/* Room for an item for each record of @slice, or NULL. */
static void *
take_room(Unpacker *unpacker, RpSlice slice, size_t item_size)
{
  return slice.count > 0 ? rp_scratch_take(&unpacker->scratch, slice.count, item_size) : NULL;
}

static RpError
finish(Unpacker *unpacker, RpError error)
{
  rp_scratch_clear(&unpacker->scratch);
  return error;
}

/* Only running out of memory or being closed stops the unpacking. */
static bool
is_fatal(RpError error)
{
  return error == RP_ERROR_NO_MEMORY || error == RP_ERROR_CLOSED;
}

static const RpValue *
unpack_values(Unpacker *unpacker, RpSlice slice)
{
  RpValue *values = take_room(unpacker, slice, sizeof(RpValue));

  for (int32_t i = 0; values != NULL && i < slice.count; i++) {
    const RpValueRecord *record = &unpacker->run->program->values[slice.first + i];

    values[i] = (RpValue){ get_string(unpacker, record->name), get_string(unpacker, record->text),
                           rp_wide_unpack(record->number) };
  }
  return values;
}

static RpCastEntry
unpack_entry(Unpacker *unpacker, const RpCastRecord *record)
{
  return (RpCastEntry){
    .name = get_string(unpacker, record->name),
    .character = get_string(unpacker, record->character),
    .side = record->side,
    .slot = record->slot,
    .has_position = record->has_position,
    .x = record->x,
    .y = record->y,
    .reserve = record->reserve,
    .wave = record->wave,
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
  };
}

static RpError
join(Unpacker *unpacker, const RpCastRecord *record)
{
  RpCastEntry entry = unpack_entry(unpacker, record);
  RpError error =
      unpacker->scratch.exhausted ? RP_ERROR_NO_MEMORY : rp_run_join(unpacker->run, &entry);

  rp_scratch_reset(&unpacker->scratch);
  return error;
}

RpError
rp_run_join_stored(RpRun *run)
{
  Unpacker unpacker = { run };
  RpError error = RP_OK;

  for (int32_t i = 0; i < run->battle->cast.count && !is_fatal(error); i++)
    error = join(&unpacker, &run->program->cast[run->battle->cast.first + i]);
  return finish(&unpacker, error);
}

static RpHit
unpack_hit(const RpHitRecord *record)
{
  return (RpHit){ record->kind, record->crit, record->has_hp, rp_wide_unpack(record->amount),
                  rp_wide_unpack(record->hp) };
}

static const RpHit *
unpack_hits(Unpacker *unpacker, RpSlice slice)
{
  RpHit *hits = take_room(unpacker, slice, sizeof(RpHit));

  for (int32_t i = 0; hits != NULL && i < slice.count; i++)
    hits[i] = unpack_hit(&unpacker->run->program->hits[slice.first + i]);
  return hits;
}

static const RpStatusCounts *
unpack_counts(Unpacker *unpacker, RpSlice slice)
{
  RpStatusCounts *counts = take_room(unpacker, slice, sizeof(RpStatusCounts));

  for (int32_t i = 0; counts != NULL && i < slice.count; i++) {
    const RpCountsRecord *record = &unpacker->run->program->status_counts[slice.first + i];

    counts[i] = (RpStatusCounts){ get_string(unpacker, record->name),
                                  record->has_stacks,
                                  record->has_turns,
                                  record->has_absorb,
                                  rp_wide_unpack(record->stacks),
                                  rp_wide_unpack(record->turns),
                                  rp_wide_unpack(record->absorb) };
  }
  return counts;
}

static const RpResult *
unpack_results(Unpacker *unpacker, RpSlice slice)
{
  RpResult *results = take_room(unpacker, slice, sizeof(RpResult));

  for (int32_t i = 0; results != NULL && i < slice.count; i++) {
    const RpResultRecord *record = &unpacker->run->program->results[slice.first + i];

    results[i] = (RpResult){
      .target = get_string(unpacker, record->target),
      .total = unpack_hit(&record->total),
      .hits = unpack_hits(unpacker, record->hits),
      .n_hits = record->hits.count,
      .changes = unpack_values(unpacker, record->changes),
      .n_changes = record->changes.count,
      .statuses = unpack_values(unpacker, record->statuses),
      .n_statuses = record->statuses.count,
      .aimed = record->aimed,
      .counts = unpack_counts(unpacker, record->counts),
      .n_counts = record->counts.count,
    };
  }
  return results;
}

static const RpCastEntry *
unpack_guest(Unpacker *unpacker, RpSlice slice)
{
  RpCastEntry *entry = take_room(unpacker, slice, sizeof(RpCastEntry));

  if (entry != NULL)
    *entry = unpack_entry(unpacker, &unpacker->run->program->cast[slice.first]);
  return entry;
}

static RpError
push(Unpacker *unpacker, const RpCommandRecord *record)
{
  RpCommand command = {
    .attacker = get_string(unpacker, record->attacker),
    .cmd = get_string(unpacker, record->cmd),
    .results = unpack_results(unpacker, record->results),
    .n_results = record->results.count,
    .values = unpack_values(unpacker, record->values),
    .n_values = record->values.count,
    .round = record->round,
    .pays = unpack_values(unpacker, record->pays),
    .n_pays = record->pays.count,
    .turn_order = unpack_values(unpacker, record->turn_order),
    .n_turn_order = record->turn_order.count,
    .together = record->together,
    .event = get_string(unpacker, record->event),
    .reacts_to = get_string(unpacker, record->reacts_to),
    .entry = unpack_guest(unpacker, record->entries),
    .path = get_string(unpacker, record->path),
    .no_slide = record->no_slide,
    .has_cell = record->has_cell,
    .column = record->column,
    .row = record->row,
  };
  RpError error =
      unpacker->scratch.exhausted ? RP_ERROR_NO_MEMORY : rp_run_push(unpacker->run, &command);

  rp_scratch_reset(&unpacker->scratch);
  return error;
}

/* Keeps the latest failure in @error, and returns whether the unpacking goes on. */
static bool
note(RpError *error, RpError next)
{
  if (next != RP_OK)
    *error = next;
  return !is_fatal(next);
}

static RpError
push_commands(RpRun *run, RpSlice commands)
{
  Unpacker unpacker = { run };
  RpError error = RP_OK;

  RP_FOR_EACH (i, commands) {
    if (!note(&error, push(&unpacker, &run->program->commands[i])))
      break;
  }
  return finish(&unpacker, error);
}

RpError
rp_run_push_stored(RpRun *run)
{
  const RpProgram *program = run->program;
  const RpBattleRecord *battle = run->battle;
  RpError error = battle->commands.count > 0 ? push_commands(run, battle->commands) : RP_OK;

  if (run->seed == rp_wide_unpack(battle->seed))
    run->turns.choices = battle->choices;
  RP_FOR_EACH (i, battle->sendings) {
    const RpSendingRecord *sending = &program->sendings[i];

    if (is_fatal(error) ||
        !note(&error, rp_run_send(run, rp_program_get_string(program, sending->actor),
                                  rp_program_get_string(program, sending->event), sending->tick)))
      break;
  }
  return error;
}
