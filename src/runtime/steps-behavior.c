/* The steps that talk to machines and to the game. */
#include "cue.h"
#include "machine.h"
#include "timer.h"

int32_t
rp_perform_send(const RpCue *cue)
{
  if (cue->step->event != RP_NONE)
    rp_machine_send(cue->run, cue->actor, cue->step->event, cue->task->self, &cue->context.origin);
  return 0;
}

int32_t
rp_perform_timer(const RpCue *cue)
{
  if (cue->step->name != RP_NONE && !cue->run->ending)
    rp_timer_start(cue->run, cue->actor, cue->step->name, rp_cue_get_beats(cue, 0),
                   cue->context.origin);
  return 0;
}

int32_t
rp_perform_stop_timer(const RpCue *cue)
{
  if (cue->step->name != RP_NONE)
    rp_timer_stop(cue->actor, cue->step->name);
  return 0;
}

int32_t
rp_perform_target(const RpCue *cue)
{
  int32_t chosen =
      rp_actor_get_index(rp_actor_pick(cue->run, cue->actor, cue->step->mode, &cue->run->dice));
  RpEvent *event = chosen != RP_NONE
                       ? rp_log_add(cue->run, RP_EVENT_TARGET, cue->actor, cue->context.origin)
                       : NULL;

  if (event != NULL)
    event->source = chosen;
  rp_actor_set(cue->run, cue->actor, RP_CHANNEL_TARGET, chosen, cue->context.origin);
  return 0;
}

int32_t
rp_perform_notify(const RpCue *cue)
{
  if (cue->step->name != RP_NONE)
    rp_log_add_named(cue->run, RP_EVENT_NOTIFY, cue->actor, cue->step->name, cue->context.origin);
  return 0;
}
