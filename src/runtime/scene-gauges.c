/* The health bar and status icons above an actor. */
#include "clips.h"
#include "grid.h"
#include "sampler.h"

#define BAR_HEIGHT 8
#define BAR_GAP 10
#define BAR_MIN_WIDTH 36
#define BAR_MAX_WIDTH 160
#define ICON_SIZE 20
/* The bar's trail holds, and then drains. */
#define TRAIL_HOLD 12
#define TRAIL_BEATS 24

static void
add_statuses(RpSampler *sampler, const RpActor *actor, int32_t x, int32_t y)
{
  const RpProgram *program = sampler->run->program;

  for (int32_t i = 0; i < program->counts[RP_TABLE_STATUS]; i++) {
    const RpStatusRecord *status = &program->statuses[i];
    RpPose pose;
    RpItem *item;

    if (rp_actor_get_held(actor, RP_CHANNEL_STATS + status->stat, sampler->beat) == 0 ||
        !rp_sampler_reserve(sampler, 1))
      continue;
    pose = rp_clip_get_pose_after(program, status->clip, RP_NONE, sampler->beat, true);
    item =
        rp_sampler_append(sampler, RP_ITEM_STATUS, actor, x + ICON_SIZE / 2, y - ICON_SIZE / 2 - 3);
    rp_item_identify(item, i);
    item->picture = rp_pose_get_picture(program, &pose, RP_NO_DIRECTION);
    item->width = item->height = ICON_SIZE;
    item->color = status->color;
    item->text = rp_program_get_string(program, program->stats[status->stat]);
    x += ICON_SIZE + 2;
  }
}

void
rp_sampler_add_gauges(RpSampler *sampler, const RpItem *body)
{
  const RpActor *actor = rp_run_get_actor(sampler->run, body->actor);
  const RpSegment *life = rp_track_find(&actor->tracks[RP_CHANNEL_ALIVE], sampler->beat);
  const RpSegment *health = rp_track_find(&actor->tracks[RP_CHANNEL_HP], sampler->beat);
  int32_t width = rp_clamp(body->width + 8, BAR_MIN_WIDTH, BAR_MAX_WIDTH);
  RpSpot corner = { body->x - width / 2, body->y + 2 * body->turn_y - BAR_GAP - BAR_HEIGHT };
  int32_t opacity =
      life->to
          ? 100
          : rp_clamp((int64_t)10 * (life->from * RP_FALL_BEATS - (sampler->beat - life->start)), 0,
                     100);

  opacity = opacity * rp_sampler_get_percent(sampler, actor, RP_CHANNEL_OPACITY) / 100;
  if (opacity > 0 && actor->character->bar && rp_sampler_reserve(sampler, 1)) {
    RpItem *bar = rp_sampler_append(sampler, RP_ITEM_BAR, actor, corner.x, corner.y);
    int32_t draining =
        TRAIL_BEATS - rp_clamp(sampler->beat - health->start - TRAIL_HOLD, 0, TRAIL_BEATS);

    bar->width = width;
    bar->height = BAR_HEIGHT;
    bar->opacity = opacity;
    bar->mirror = actor->side == RP_SIDE_RIGHT;
    bar->value = health->to;
    bar->trail = health->to + rp_scale(rp_max(0, health->from - health->to), draining, TRAIL_BEATS);
    bar->max = rp_actor_get_held(actor, RP_CHANNEL_MAX_HP, sampler->beat);
  }
  if (opacity > 0 && life->to)
    add_statuses(sampler, actor, corner.x, corner.y);
}
