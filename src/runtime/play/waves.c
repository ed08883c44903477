#include "waves.h"

#include <string.h>

#include "../rules/health.h"
#include "../state/roster.h"
#include "action.h"

bool
rp_waves_clears_away(const RpRun *run, const RpQueued *command)
{
  return run->n_waves > 1 && strcmp(rp_run_get_string(run, command->cmd), RP_MOVE_VANISH) == 0;
}

/* The wave of @side that is due, or 0 while any of that side stands. */
static int32_t
find_due_wave(const RpRun *run, RpSide side)
{
  int32_t wave = 0;

  for (int32_t i = 0; i < run->actors.end; i++) {
    const RpActor *actor = rp_run_get_actors(run)[i];

    if (actor->side == side && rp_actor_is_fighting(actor, RP_SETTLED))
      return 0;
    if (actor->side == side && actor->is_awaited && (wave == 0 || actor->wave < wave))
      wave = actor->wave;
  }
  return wave;
}

/* With @wave at 0, whether @actor lies on the stage; otherwise whether it waits for that wave. */
static bool
belongs(const RpActor *actor, RpSide side, int32_t wave)
{
  return actor->side == side && (wave == 0 ? rp_actor_get_settled(actor, RP_CHANNEL_PRESENT) != 0
                                           : actor->is_awaited && actor->wave == wave);
}

static void
push_for_all(RpRun *run, RpSide side, int32_t wave, const char *cmd)
{
  RpCommand command = { .cmd = cmd };

  for (int32_t i = 0; i < run->actors.end; i++) {
    RpActor *actor = rp_run_get_actors(run)[i];

    if (!belongs(actor, side, wave))
      continue;
    command.attacker = rp_run_get_string(run, actor->name);
    rp_action_push_command(run, &command, RP_NONE);
    command.together = true;
  }
}

/* A move of the user's own may fail to bring its actor on, and is not asked again. */
static void
give_up_on(RpRun *run, RpSide side, int32_t wave)
{
  for (int32_t i = 0; i < run->actors.end; i++) {
    if (belongs(rp_run_get_actors(run)[i], side, wave))
      rp_actor_set_awaited(run, rp_run_get_actors(run)[i], false);
  }
}

bool
rp_waves_push_next(RpRun *run)
{
  for (RpSide side = 0; side < RP_N_SIDES; side++) {
    int32_t wave;

    if (run->waves.n_awaited[side] == 0 || rp_roster_count(run, side) > 0)
      continue;
    give_up_on(run, side, run->waves.called[side]);
    wave = find_due_wave(run, side);
    if (wave == 0)
      continue;
    run->waves.called[side] = wave;
    push_for_all(run, side, 0, RP_MOVE_VANISH);
    if (run->battle->between_waves != RP_NONE)
      rp_action_push_command(
          run,
          &(RpCommand){ .cmd = rp_run_get_string(run, run->battle->between_waves),
                        .values = &(RpValue){ "wave", .number = wave },
                        .n_values = 1 },
          RP_NONE);
    push_for_all(run, side, wave, RP_MOVE_ENTER);
    return true;
  }
  return false;
}

static void
admit(RpRun *run, const RpActor *named, RpOrigin origin)
{
  int32_t due = named != NULL && named->is_awaited ? find_due_wave(run, named->side) : 0;

  if (due == 0 || due != named->wave)
    return;
  for (int arriving = false; arriving <= true; arriving++) {
    for (int32_t i = 0; i < run->actors.end; i++) {
      if (belongs(rp_run_get_actors(run)[i], named->side, arriving ? due : 0))
        rp_presence_set_at_once(run, rp_run_get_actors(run)[i], arriving, origin);
    }
  }
}

void
rp_waves_admit(RpRun *run, const RpQueued *command, RpOrigin origin)
{
  if (run->program->move_reaches[command->move].kinds >> RP_STEP_KIND(summon) & 1)
    return;
  admit(run, command->attacker, origin);
  RP_FOR_EACH (i, command->results)
    admit(run, rp_queue_get_landing(run, i)->actor, origin);
}
