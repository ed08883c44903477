/* The steps that talk to machines and to the game. */
#include "../state/mail.h"
#include "../state/reactions.h"
#include "../state/roster.h"
#include "../state/timer.h"
#include "../tasks/cue.h"
#include "steps.h"

int32_t
rp_perform_send(const RpCue *cue, const RpSendArgs *args)
{
  if (args->event != RP_NONE)
    rp_machine_send(cue->run, cue->actor, args->event, cue->task->self, &cue->context.origin);
  return 0;
}

int32_t
rp_perform_timer(const RpCue *cue, const RpTimerArgs *args)
{
  if (args->name != RP_NONE && !cue->run->ending)
    rp_timer_start(cue->run, cue->task->scope, cue->actor, args->name, rp_cue_get_beats(cue, 0),
                   cue->context.origin);
  return 0;
}

int32_t
rp_perform_stop_timer(const RpCue *cue, const RpStopTimerArgs *args)
{
  rp_timer_stop(cue->run, cue->actor, args->name);
  return 0;
}

int32_t
rp_perform_target(const RpCue *cue, const RpTargetArgs *args)
{
  int32_t chosen =
      rp_actor_get_index(rp_actor_pick(cue->run, cue->actor, args->pick, &cue->run->dice));
  RpEvent *event = chosen != RP_NONE
                       ? rp_log_add(cue->run, RP_EVENT_TARGET, cue->actor, cue->context.origin)
                       : NULL;

  if (event != NULL)
    event->source = chosen;
  rp_actor_set(cue->run, cue->actor, RP_CHANNEL_TARGET, chosen, cue->context.origin);
  return 0;
}

int32_t
rp_perform_queue(const RpCue *cue, const RpQueueArgs *args)
{
  RpEvent *event;

  if (args->move == RP_NONE)
    return 0;
  if (cue->run->turns.phase != RP_PHASE_OVER) {
    rp_reactions_note_move(cue->run, cue->actor, RP_NONE, args->move, args->pick,
                           cue->context.origin);
    return 0;
  }
  event =
      rp_log_add_named(cue->run, RP_EVENT_UNTRIGGERED, cue->actor, args->move, cue->context.origin);
  if (event != NULL)
    event->amount = RP_HINDRANCE_NO_TURNS;
  return 0;
}

int32_t
rp_perform_notify(const RpCue *cue, const RpNotifyArgs *args)
{
  if (args->name != RP_NONE)
    rp_log_add_named(cue->run, RP_EVENT_NOTIFY, cue->actor, args->name, cue->context.origin);
  return 0;
}
