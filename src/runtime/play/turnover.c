#include "turnover.h"

#include <string.h>

#include "../rules/health.h"
#include "../state/timer.h"
#include "cast.h"
#include "formation.h"
#include "machine.h"

/* ---- Leaving ---- */

void
rp_turnover_dismiss(RpRun *run, RpActor *actor, RpOrigin origin)
{
  if (actor->has_left)
    return;
  actor->has_left = actor->is_leaving = run->has_turnover = true;
  rp_machine_halt(run, actor);
  rp_timers_stop(actor, true);
  rp_actor_set_awaited(run, actor, false);
  rp_presence_set_at_once(run, actor, false, origin);
}

static void
clear_slot(RpRun *run, const RpActor *newcomer, RpOrigin origin)
{
  for (int32_t i = 0; i < run->actors.end; i++) {
    RpActor *other = rp_run_get_actors(run)[i];

    if (other->side == newcomer->side && other->slot == newcomer->stated_slot &&
        rp_actor_get_settled(other, RP_CHANNEL_PRESENT) &&
        !rp_actor_get_settled(other, RP_CHANNEL_ALIVE))
      rp_turnover_dismiss(run, other, origin);
  }
}

/* ---- Joining ---- */

/* The guest takes the slot of the one whose name it takes, unless it has been given another. */
static void
make_room(RpRun *run, RpActor *guest, RpOrigin origin)
{
  RpActor *before = rp_run_get_actor(run, guest->predecessor);

  if (guest->stated_slot > 0)
    clear_slot(run, guest, origin);
  if (before == NULL || before->has_left)
    return;
  if (guest->stated_slot == 0 && before->side == guest->side)
    guest->slot = before->slot;
  rp_turnover_dismiss(run, before, origin);
}

static bool
summons_attacker(const RpRun *run, const RpQueued *command)
{
  const RpReach *reach =
      command->fault == RP_FAULT_NONE ? &run->program->move_reaches[command->move] : NULL;

  return reach != NULL && (reach->kinds >> RP_STEP_KIND(summon) & 1) != 0 &&
         (reach->restored & 1U << RP_ROLE_SELF) != 0;
}

static void
admit(RpRun *run, const RpQueued *command, RpOrigin origin)
{
  static const RpChannel places[] = { RP_CHANNEL_X, RP_CHANNEL_Y, RP_CHANNEL_CELL };
  RpActor *guest = command->attacker;

  make_room(run, guest, origin);
  rp_formation_place(run, guest);
  for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
    rp_track_reset(&guest->tracks[places[i]], guest->initial[places[i]]);
    guest->books.settled[places[i]] = guest->initial[places[i]];
  }
  guest->joined_at = run->clock.now;
  if (guest->is_reserve)
    return;
  run->fielded[guest->side] = true;
  if (!summons_attacker(run, command))
    rp_presence_set_at_once(run, guest, true, origin);
}

static void
require_in_cast(RpQueued *command, const RpActor *actor)
{
  if (actor != NULL && actor->has_left)
    rp_queued_refuse(command, RP_FAULT_UNKNOWN_ACTOR, actor->name);
}

void
rp_turnover_prepare(RpRun *run, RpQueued *command, RpOrigin origin)
{
  require_in_cast(command, command->attacker);
  RP_FOR_EACH (i, command->results)
    require_in_cast(command, rp_queue_get_landing(run, i)->actor);
  if (command->joins && command->attacker->joined_at == RP_FOREVER)
    admit(run, command, origin);
}

/* Whether nothing of the fight is still to show on @actor, and it is dead or gone. */
static bool
has_fallen(const RpActor *actor)
{
  return rp_actor_is_in_cast(actor) && actor->books.first == RP_NONE
             ? !rp_actor_get_latest(actor, RP_CHANNEL_ALIVE)
             : actor->has_left;
}

RpError
rp_run_join(RpRun *run, const RpCastEntry *entry)
{
  RpActor *before = rp_run_find_latest_actor(run, entry->name);

  if (run->closed || rp_run_is_over(run))
    return RP_ERROR_CLOSED;
  if (entry->name == NULL)
    return RP_ERROR_UNKNOWN;
  if (before != NULL && !has_fallen(before))
    return RP_ERROR_TAKEN;
  if (before != NULL && run->actors.end < RP_MAX_ACTORS)
    rp_turnover_dismiss(run, before, RP_NO_ORIGIN);
  return rp_cast_add(run, entry, NULL, false);
}

/* ---- Pushing ---- */

/* Whether @command is the built-in one called @word, for which no move of @attacker is named. */
static bool
is_built_in(const RpRun *run, const RpCommand *command, const char *word, const RpActor *attacker)
{
  return command->cmd != NULL && strcmp(command->cmd, word) == 0 &&
         rp_queue_find_move(run, attacker, rp_name_table_find(&run->program->string_table, word)) ==
             RP_NONE;
}

/* The one that @name stands for in a join without an entry. Of those that have left, the run is
 * sure to remember only the ones that the program names. */
static const RpActor *
find_model(const RpRun *run, const char *name)
{
  const RpActor *actor = rp_run_find_latest_actor(run, name);

  return actor != NULL && (!actor->is_leaving || rp_run_is_programs_string(run, actor->name))
             ? actor
             : NULL;
}

/* Adds the guest of @command, if it has one. */
static RpError
invite(RpRun *run, const RpCommand *command)
{
  const RpActor *model;
  RpCastEntry entry;

  if (command->entry != NULL && command->attacker != NULL) {
    entry = *command->entry;
    entry.name = command->attacker;
    return rp_cast_add(run, &entry, NULL, true);
  }
  model = find_model(run, command->attacker);
  return model != NULL && is_built_in(run, command, RP_CMD_JOIN, model)
             ? rp_cast_add(run, NULL, model, true)
             : RP_OK;
}

/* Has a built-in command play the move @name in place of the attack that stands in for it. */
static void
assign_move(const RpRun *run, RpQueued *queued, const char *name)
{
  int32_t move = rp_queue_find_move(run, queued->attacker,
                                    rp_name_table_find(&run->program->string_table, name));

  if (move != RP_NONE) {
    queued->move = move;
    queued->is_stand_in = false;
  }
}

static void
take_in(RpRun *run, const RpCommand *command, RpQueued *queued)
{
  bool joins = is_built_in(run, command, RP_CMD_JOIN, queued->attacker);
  bool leaves = is_built_in(run, command, RP_CMD_LEAVE, queued->attacker);

  if (queued->attacker == NULL) {
    if (joins || leaves || command->entry != NULL)
      rp_queued_refuse(queued, RP_FAULT_UNKNOWN_ACTOR, rp_run_intern(run, ""));
  } else if (joins) {
    assign_move(run, queued, queued->attacker->is_reserve ? rp_words[RP_WORD_PASS] : RP_MOVE_ENTER);
  } else if (leaves) {
    assign_move(run, queued, RP_MOVE_VANISH);
    queued->leaves = queued->attacker->is_leaving = true;
  }
}

RpError
rp_run_push(RpRun *run, const RpCommand *command)
{
  int32_t n_joined = run->n_joined;
  RpQueued *queued;
  RpError error;

  if (run->closed || rp_run_is_over(run))
    return RP_ERROR_CLOSED;
  run->effort = 0;
  error = invite(run, command);
  if (error == RP_OK)
    error = rp_queue_add(run, command);
  if (error != RP_OK && error != RP_ERROR_UNKNOWN)
    return error;
  queued = rp_queue_get(run, run->queue.commands.end - 1);
  queued->joins = run->n_joined > n_joined;
  take_in(run, command, queued);
  return queued->fault == RP_FAULT_NONE ? RP_OK : RP_ERROR_UNKNOWN;
}
