/* The steps that work the camera, the clock, text and sound. */
#include "../state/camera.h"
#include "../state/music.h"
#include "../state/overlay.h"
#include "../tasks/places.h"
#include "steps.h"

int32_t
rp_perform_shake(const RpCue *cue, const RpShakeArgs *args)
{
  RpRun *run = cue->run;
  RpOrigin origin = cue->context.origin;
  RpSegment shake = { rp_clock_get_tick(&run->clock, run->clock.now), rp_cue_get_beats(cue, 0),
                      origin.step, origin.cause, .from = args->strength };

  *rp_track_append(&run->camera[RP_CAMERA_SHAKE], run->history) = shake;
  return shake.duration;
}

int32_t
rp_perform_hit_stop(const RpCue *cue, const RpHitStopArgs *args)
{
  int32_t ticks = rp_cue_get_beats(cue, 0);

  if (ticks > 0)
    rp_clock_stop(&cue->run->clock, ticks, &cue->run->budget);
  return 0;
}

int32_t
rp_perform_slow_motion(const RpCue *cue, const RpSlowMotionArgs *args)
{
  rp_clock_slow(&cue->run->clock, args->speed, rp_cue_get_beats(cue, 0), &cue->run->budget);
  return 0;
}

int32_t
rp_perform_camera(const RpCue *cue, const RpCameraArgs *args)
{
  RpRun *run = cue->run;
  int32_t beats = rp_cue_get_beats(cue, 0);
  RpSpot spot = rp_cue_find_place(cue, &args->destination, false);
  RpSpot rest = args->destination.to == RP_PLACE_STAGE ? rp_place_get_middle(run)
                                                       : rp_camera_get_rest(run, run->clock.now);
  const int32_t values[] = {
    [RP_CAMERA_X] = spot.x - rest.x, [RP_CAMERA_Y] = spot.y - rest.y, [RP_CAMERA_ZOOM] = args->zoom
  };

  /* It eases even in exit steps, which hold nothing up. */
  for (int track = RP_CAMERA_X; track <= RP_CAMERA_ZOOM; track++) {
    RpSegment *segment =
        rp_cue_tween_look(cue, &run->camera[track], values[track],
                          track == RP_CAMERA_ZOOM ? 100 : 0, beats, RP_EASE_LINEAR);

    rp_cue_ease(cue, segment, args->ease)->duration = beats;
  }
  return beats;
}

int32_t
rp_perform_backdrop(const RpCue *cue, const RpBackdropArgs *args)
{
  RpRun *run = cue->run;
  int32_t beats = rp_cue_get_beats(cue, 0);
  int32_t arena = args->arena != RP_NONE || args->lasting ? args->arena : run->own_backdrop;
  RpSegment *fade;

  if (args->lasting)
    run->own_backdrop = arena;
  /* It fades even in exit steps, which hold nothing up. */
  fade = rp_cue_tween_look(cue, &run->backdrop, arena, run->own_backdrop, beats, RP_EASE_SWITCH);
  fade->duration = beats;
  return beats;
}

int32_t
rp_perform_popup(const RpCue *cue, const RpPopupArgs *args)
{
  RpOverlay popup = rp_cue_describe_text(cue, RP_ITEM_POPUP, args->text, args->color);

  rp_overlay_add_text(cue->run, cue->actor, &popup, cue->context.origin);
  return popup.duration;
}

int32_t
rp_perform_banner(const RpCue *cue, const RpBannerArgs *args)
{
  RpOverlay banner = rp_cue_describe_text(cue, RP_ITEM_BANNER, args->text, args->color);

  banner.leftward = cue->actor != NULL && cue->actor->side == RP_SIDE_RIGHT;
  rp_overlay_add(cue->run, &banner, cue->context.origin);
  return banner.duration;
}

int32_t
rp_perform_say(const RpCue *cue, const RpSayArgs *args)
{
  RpOverlay line = rp_cue_describe_text(cue, RP_ITEM_DIALOGUE, args->text, 0xffffff);

  line.target = rp_context_get_target(&cue->context);
  line.leftward = cue->actor != NULL && cue->actor->side == RP_SIDE_RIGHT;
  rp_cue_show(cue, &line);
  return line.duration;
}

int32_t
rp_perform_sound(const RpCue *cue, const RpSoundArgs *args)
{
  RpEvent *event = args->file != RP_NONE ? rp_log_add_named(cue->run, RP_EVENT_SOUND, cue->actor,
                                                            args->file, cue->context.origin)
                                         : NULL;

  if (event != NULL)
    event->amount = args->volume;
  return 0;
}

int32_t
rp_perform_music(const RpCue *cue, const RpMusicArgs *args)
{
  RpMusicRequest request = { args->file, args->volume, rp_cue_get_beats(cue, 0), args->loop };

  rp_music_change(cue->run, &request, cue->context.origin);
  return 0;
}
