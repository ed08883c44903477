/* The item of a line of dialogue. */
#include "../rules/evaluate.h"
#include "../state/clips.h"
#include "cut-in.h"

/* One box shows one line, so a later line takes the place of an earlier. */
static int32_t
find_latest(const RpSampler *sampler)
{
  int32_t latest = RP_NONE;

  RP_FOR_EACH (i, sampler->overlays) {
    const RpOverlay *overlay = rp_overlay_get(sampler->run, i);

    if (overlay->kind == RP_ITEM_DIALOGUE && rp_overlay_shows(overlay, sampler->beat))
      latest = i;
  }
  return latest;
}

static void
add_speaker(RpSampler *sampler, const RpOverlay *line, RpItem *item)
{
  const RpRun *run = sampler->run;
  const RpSayArgs *args = rp_overlay_get_args(run, line);
  RpContext context = { run, .self = line->actor, .target = line->target, .origin = RP_NO_ORIGIN,
                        .beat = line->start };
  int32_t clip =
      args->narration ? args->clip : rp_portrait_find(run, args->clip, line->actor, sampler->beat);

  if (!args->narration)
    item->clip = rp_sampler_write(sampler, &context, args->speaker);
  if (clip != RP_NONE) {
    RpPose pose = rp_clip_get_pose_after(run->program, clip, RP_NONE, (int32_t)item->value, false);

    item->picture = rp_pose_get_picture(run->program, &pose, item->facing);
  }
}

void
rp_sampler_add_dialogue(RpSampler *sampler)
{
  const RpScene *scene = sampler->scene;
  int32_t index = find_latest(sampler);
  const RpOverlay *line;
  RpItem *item;

  if (index == RP_NONE || !rp_sampler_reserve(sampler, 1))
    return;
  line = rp_overlay_get(sampler->run, index);
  item = rp_sampler_append_part(sampler, RP_ITEM_DIALOGUE, index, 0,
                                (RpSpot){ scene->width / 2, scene->height });
  item->on_screen = true;
  item->value = sampler->beat - line->start;
  item->max = line->duration;
  item->text = rp_sampler_write_overlay(sampler, line);
  add_speaker(sampler, line, item);
}
