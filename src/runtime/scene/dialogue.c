/* The item of a line of dialogue. */
#include "../rules/evaluate.h"
#include "../state/clips.h"
#include "dressing.h"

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
  RpContext context = { run, .self = line->actor, .target = line->target,
                        .origin.command = line->command, .beat = line->start };
  int32_t clip = args->narration
                     ? args->clip
                     : rp_clip_find_portrait(run, args->clip, line->actor, sampler->beat);

  if (!args->narration)
    item->clip = rp_sampler_write(sampler, &context, args->speaker);
  if (clip != RP_NONE) {
    RpPose pose = rp_clip_get_pose_after(run->program, clip, RP_NONE, (int32_t)item->value, false);

    rp_sampler_show(sampler, item, &pose, item->facing);
  }
}

static void
add_line(RpSampler *sampler, int32_t index)
{
  const RpOverlay *line = rp_overlay_get(sampler->run, index);
  RpSubject subject = rp_subject_of_overlay(sampler, line);
  const RpElementRecord *root;
  RpItem *item;

  if (((const RpSayArgs *)rp_overlay_get_args(sampler->run, line))->narration)
    subject.context.self = NULL;
  root = rp_subject_choose(&subject, sampler, RP_HOST_DIALOGUE);
  if (root == NULL || !rp_sampler_reserve(sampler, 1))
    return;
  item = rp_sampler_append_part(sampler, RP_ITEM_DIALOGUE, index, 0, (RpSpot){ 0 });
  item->value = subject.age;
  item->max = line->duration;
  item->color = line->color;
  item->text = rp_sampler_write_overlay(sampler, line);
  add_speaker(sampler, line, item);
  subject.portrait = item->picture;
  rp_sampler_hang(sampler, &subject, root, rp_frame_of_stage(sampler->scene));
}

void
rp_sampler_add_dialogue(RpSampler *sampler)
{
  int32_t index = find_latest(sampler);

  if (index != RP_NONE)
    add_line(sampler, index);
}
