/* Carrying the commands, each with what it holds, so that no index into the queue can be wrong. */
#include "../state/queue.h"
#include "carry.h"

void
rp_carry_hit(RpArchive *archive, void *item)
{
  RpHit *hit = item;

  RP_CARRY(archive, hit->kind, RP_HIT_NONE, RP_HIT_MISS);
  RP_CARRY_FLAG(archive, hit->crit);
  RP_CARRY_FLAG(archive, hit->has_hp);
  RP_CARRY(archive, hit->amount, 0, INT64_MAX);
  RP_CARRY(archive, hit->hp, 0, INT64_MAX);
}

static void
carry_value(RpArchive *archive, void *item)
{
  RpNamedValue *value = item;

  rp_carry_string(archive, &value->name);
  rp_carry_string(archive, &value->text);
  RP_CARRY_WIDE(archive, value->number);
}

static void
carry_values(RpArchive *archive, RpSlice *values)
{
  rp_carry_slice(archive, &archive->run->queue.values, sizeof(RpNamedValue), values, carry_value);
}

static void
carry_counts(RpArchive *archive, void *item)
{
  RpStatusCounts *counts = item;

  rp_carry_text(archive, &counts->name);
  RP_CARRY_FLAG(archive, counts->has_stacks);
  RP_CARRY_FLAG(archive, counts->has_turns);
  RP_CARRY_FLAG(archive, counts->has_absorb);
  RP_CARRY_WIDE(archive, counts->stacks);
  RP_CARRY_WIDE(archive, counts->turns);
  RP_CARRY_WIDE(archive, counts->absorb);
}

static void
carry_result(RpArchive *archive, void *item)
{
  RpQueue *queue = &archive->run->queue;
  RpLanding *landing = item;

  rp_carry_required_actor(archive, &landing->actor);
  rp_carry_hit(archive, &landing->total);
  rp_carry_slice(archive, &queue->hits, sizeof(RpHit), &landing->hits, rp_carry_hit);
  carry_values(archive, &landing->changes);
  carry_values(archive, &landing->statuses);
  rp_carry_slice(archive, &queue->counts, sizeof(RpStatusCounts), &landing->counts, carry_counts);
  RP_CARRY_FLAG(archive, landing->is_target);
}

static void
carry_landed(RpArchive *archive, RpLanding *landing)
{
  RP_CARRY_FLAG(archive, landing->is_certain);
  RP_CARRY_FLAG(archive, landing->begun);
  RP_CARRY_FLAG(archive, landing->done);
  RP_CARRY_FLAG(archive, landing->revived);
  RP_CARRY_COUNT(archive, landing->n_blows);
  RP_CARRY_COUNT(archive, landing->n_shares);
  RP_CARRY_COUNT(archive, landing->blows_done);
  RP_CARRY(archive, landing->shares_done, 0, INT32_MAX);
  RP_CARRY(archive, landing->hits_done, 0, landing->hits.count);
  RP_CARRY(archive, landing->hits_reached, 0, landing->hits.count);
  RP_CARRY(archive, landing->landed, 0, landing->total.amount);
  RP_CARRY_WIDE(archive, landing->hp_after);
  RP_CARRY(archive, landing->n_deaths, -RP_MAX_INDEX, RP_MAX_INDEX);
}

static void
carry_progress(RpArchive *archive, RpQueued *command)
{
  rp_carry_link(archive, &command->log_entry);
  RP_CARRY_COUNT(archive, command->first_change);
  RP_CARRY_COUNT(archive, command->first_mark);
  RP_CARRY(archive, command->n_targets, 0, command->results.count);
  RP_CARRY_FLAG(archive, command->is_settled);
  RP_FOR_EACH (i, command->results) {
    RpLanding *landing = rp_queue_get_landing(archive->run, i);

    carry_landed(archive, landing);
    if (rp_archive_has_loaded(archive) && command->fault == RP_FAULT_NONE)
      rp_queued_note_result(command, landing, i);
  }
}

static void
carry_wording(RpArchive *archive, RpQueued *command)
{
  rp_carry_actor(archive, &command->attacker);
  rp_carry_actor(archive, &command->giver);
  rp_carry_required_string(archive, &command->cmd);
  rp_carry_string(archive, &command->event);
  rp_carry_string(archive, &command->path);
  rp_carry_string(archive, &command->reacts_to);
  rp_carry_index(archive, &command->move, RP_TABLE_MOVE);
  rp_carry_link(archive, &command->cause);
  RP_CARRY(archive, command->round, INT32_MIN, INT32_MAX);
  RP_CARRY(archive, command->fault, RP_FAULT_NONE, RP_N_FAULTS - 1);
  if (command->fault != RP_FAULT_NONE)
    rp_carry_string(archive, &command->fault_name);
  RP_CARRY_FLAG(archive, command->is_certain);
  RP_CARRY_FLAG(archive, command->is_stand_in);
  RP_CARRY_FLAG(archive, command->by_hand);
  RP_CARRY_FLAG(archive, command->joins);
  RP_CARRY_FLAG(archive, command->leaves);
  RP_CARRY_FLAG(archive, command->together);
  RP_CARRY_FLAG(archive, command->no_slide);
  RP_CARRY_FLAG(archive, command->has_cell);
  RP_CARRY(archive, command->column, INT32_MIN, INT32_MAX);
  RP_CARRY(archive, command->row, INT32_MIN, INT32_MAX);
  rp_archive_require(archive, command->move != RP_NONE || command->fault != RP_FAULT_NONE);
  rp_archive_require(archive, command->attacker != NULL || !(command->joins || command->leaves));
}

static void
carry_command(RpArchive *archive, void *item)
{
  RpQueue *queue = &archive->run->queue;
  RpQueued *command = item;
  bool has_started =
      queue->commands.first + (command - (RpQueued *)queue->commands.items) < queue->n_started;

  if (rp_archive_loads(archive))
    *command = (RpQueued){ RP_FOREVER, RP_FOREVER, .first_hit = queue->hits.end,
                           .first_counts = queue->counts.end, .log_entry = RP_NONE };
  carry_wording(archive, command);
  carry_values(archive, &command->values);
  carry_values(archive, &command->pays);
  carry_values(archive, &command->turn_order);
  rp_carry_slice(archive, &queue->results, sizeof(RpLanding), &command->results, carry_result);
  if (!has_started)
    return;
  rp_carry_beat(archive, &command->start);
  RP_CARRY(archive, command->end, command->start, RP_FOREVER);
  carry_progress(archive, command);
}

static void
carry_sending(RpArchive *archive, void *item)
{
  RpSending *sending = item;

  RP_CARRY(archive, sending->tick, INT32_MIN, INT32_MAX);
  rp_carry_required_string(archive, &sending->event);
  rp_carry_required_actor(archive, &sending->actor);
  if (rp_archive_loads(archive)) {
    sending->number = archive->run->queue.sendings.end - 1;
    archive->run->queue.is_unsorted = true;
  }
}

void
rp_carry_queue(RpArchive *archive)
{
  RpQueue *queue = &archive->run->queue;

  RP_CARRY_COUNT(archive, queue->n_started);
  rp_carry_beat(archive, &queue->busy_at);
  RP_CARRY_FLAG(archive, queue->disagreed);
  rp_carry_array_start(archive, &queue->results);
  rp_carry_history(archive, &queue->commands, sizeof(RpQueued), carry_command);
  rp_archive_require(archive, queue->n_started >= queue->commands.first &&
                                  queue->n_started <= queue->commands.end);
  rp_carry_tail(archive, &queue->sendings, sizeof(RpSending), queue->n_sent, carry_sending);
}
