#include "turn-marks.h"

const RpTurnMark *
rp_turn_marks_find(const RpRun *run, int32_t beat)
{
  const RpArray *past = &run->past_turn_marks;

  if (beat >= run->turn_mark.start || past->first == past->end)
    return &run->turn_mark;
  return RP_AT(past, RpTurnMark,
               rp_max(past->first, rp_array_find_after(past, sizeof(RpTurnMark), beat) - 1));
}

RpTurnMark *
rp_turn_marks_add(RpRun *run)
{
  RpArray *past = &run->past_turn_marks;

  if (run->history != NULL && run->turn_mark.start < run->clock.now &&
      rp_array_make_room(past, sizeof(RpTurnMark), run->history))
    *RP_AT(past, RpTurnMark, past->end++) = run->turn_mark;
  run->turn_mark.start = run->clock.now;
  return &run->turn_mark;
}

void
rp_turn_marks_note_arrival(RpRun *run, RpActor *actor, RpOrigin origin)
{
  RpEvent *event;

  rp_actor_set_awaited(run, actor, false);
  run->waves.reached[actor->side] = (int32_t)rp_max(run->waves.reached[actor->side], actor->wave);
  if (actor->wave <= run->turn_mark.wave)
    return;
  rp_turn_marks_add(run)->wave = actor->wave;
  event = rp_log_add(run, RP_EVENT_WAVE, NULL, origin);
  if (event != NULL)
    event->amount = actor->wave;
}

void
rp_turn_marks_forget(RpRun *run, int32_t beat)
{
  RpArray *past = &run->past_turn_marks;

  rp_array_forget(past, sizeof(RpTurnMark),
                  rp_array_find_after(past, sizeof(RpTurnMark), beat) - 1);
}
