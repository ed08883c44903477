/* The steps that work the screen layer. */
#include "../state/overlay.h"
#include "../tasks/cue.h"
#include "steps.h"

#define FLASH_TICKS 18
#define EASING_BEATS 12

static const struct {
  int32_t color, strength;
} usual[RP_N_SCREEN_LOOKS] = {
  [RP_SCREEN_DIM] = { 0x06060f, 70 },
  [RP_SCREEN_FLASH] = { 0xffffff, 90 },
  [RP_SCREEN_LETTERBOX] = { 0x000000, 100 },
};

static void
spotlight(RpRun *run, const RpActor *actor)
{
  if (actor != NULL)
    rp_overlay_add(run, &(RpOverlay){ .duration = 1, .kind = RP_ITEM_ACTOR, .target = actor },
                   RP_NO_ORIGIN);
}

static void
spotlight_those_who_act(const RpCue *cue)
{
  int32_t cursor = 0;
  const RpActor *target;

  spotlight(cue->run, cue->task->self);
  spotlight(cue->run, cue->actor);
  while ((target = rp_task_next_actor(cue->run, cue->task, RP_ROLE_TARGET, &cursor)) != NULL)
    spotlight(cue->run, target);
}

int32_t
rp_perform_screen(const RpCue *cue, const RpScreenArgs *args)
{
  RpRun *run = cue->run;
  bool flashes = args->look == RP_SCREEN_FLASH;
  RpOverlay veil = {
    .duration = rp_cue_get_beats(cue, flashes ? FLASH_TICKS : RP_NONE),
    .tail = flashes ? 0 : EASING_BEATS,
    .kind = RP_ITEM_VEIL,
    .actor = cue->actor,
    .color = args->color != RP_NONE ? args->color : usual[args->look].color,
    .strength = args->strength != RP_NONE ? args->strength : usual[args->look].strength,
    .value = rp_clock_get_tick(&run->clock, run->clock.now),
  };

  if (rp_cue_show(cue, &veil) && args->look == RP_SCREEN_DIM)
    spotlight_those_who_act(cue);
  return 0;
}

int32_t
rp_perform_cut_in(const RpCue *cue, const RpCutInArgs *args)
{
  RpOverlay band = rp_cue_describe_text(cue, RP_ITEM_BAND, args->text, args->color);

  band.leftward = cue->actor != NULL && cue->actor->side == RP_SIDE_RIGHT;
  rp_cue_show(cue, &band);
  return band.duration;
}
