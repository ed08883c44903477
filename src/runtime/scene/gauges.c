/* The health bar and status icons above an actor, and keeping what is above it in view. */
#include "../state/clips.h"
#include "../state/grid.h"
#include "sampler.h"

#define BAR_HEIGHT 8
#define BAR_GAP 10
#define BAR_MIN_WIDTH 36
#define BAR_MAX_WIDTH 160
#define ICON_SIZE 20
#define ICON_PITCH 22
#define ICON_GAP 3 /* above the bar */
#define LEAST_ICONS_IN_ROW 4
#define VIEW_MARGIN 4
/* The bar's trail holds, and then drains. */
#define TRAIL_HOLD 12
#define TRAIL_BEATS 24

typedef struct {
  int64_t left, top, right, bottom;
} Edges;

/* The status icons of one actor, in rows from the bar upward. */
typedef struct {
  int32_t count;
  int32_t columns;
  RpSpot size;
} Icons;

static Edges
get_view(const RpScene *scene)
{
  RpSpot reach = { scene->width * 50 / scene->zoom, scene->height * 50 / scene->zoom };

  return (Edges){ (int64_t)scene->camera_x - reach.x, (int64_t)scene->camera_y - reach.y,
                  (int64_t)scene->camera_x + reach.x, (int64_t)scene->camera_y + reach.y };
}

/* The shift that brings a span between two edges. If it does not fit, its start shows. */
static int32_t
find_shift(int64_t start, int64_t end, int64_t low, int64_t high)
{
  return (int32_t)rp_max(low + VIEW_MARGIN - start, rp_min(0, high - VIEW_MARGIN - end));
}

/* The shift that brings @box into view, if any of the @body that it belongs to is. */
static RpSpot
find_way_into_view(const RpScene *scene, Edges box, Edges body)
{
  Edges view = get_view(scene);

  if (body.right <= view.left || body.left >= view.right || body.bottom <= view.top ||
      body.top >= view.bottom)
    return (RpSpot){ 0 };
  return (RpSpot){ find_shift(box.left, box.right, view.left, view.right),
                   find_shift(box.top, box.bottom, view.top, view.bottom) };
}

void
rp_sampler_keep_text_in_view(const RpSampler *sampler, RpItem *text, RpSpot head)
{
  RpBody body =
      rp_actor_get_body(sampler->run, rp_run_get_actor(sampler->run, text->actor), sampler->beat);
  RpSpot shift = find_way_into_view(
      sampler->scene, (Edges){ text->x, text->y, text->x, text->y },
      (Edges){ head.x - body.width / 2, head.y, head.x + body.width / 2, head.y + body.height });

  text->x += shift.x;
  text->y += shift.y;
}

static bool
has_status(const RpSampler *sampler, const RpActor *actor, int32_t status)
{
  int32_t stat = sampler->run->program->statuses[status].stat;

  return rp_actor_get_held(actor, RP_CHANNEL_STATS + stat, sampler->beat) != 0;
}

/* A row is about as wide as the bar, and grows so that many icons make a block and not a tower. */
static Icons
arrange_icons(const RpSampler *sampler, const RpActor *actor, int32_t bar_width)
{
  Icons icons = { 0, (int32_t)rp_max(bar_width / ICON_PITCH, LEAST_ICONS_IN_ROW) };

  for (int32_t i = 0; i < sampler->run->program->counts[RP_TABLE_STATUS]; i++)
    icons.count += has_status(sampler, actor, i);
  while (icons.columns * icons.columns < icons.count)
    icons.columns++;
  if (icons.count > 0)
    icons.size = (RpSpot){ (int32_t)rp_min(icons.count, icons.columns) * ICON_PITCH -
                               (ICON_PITCH - ICON_SIZE),
                           (icons.count - 1) / icons.columns * ICON_PITCH + ICON_SIZE + ICON_GAP };
  return icons;
}

/* @corner is at the left of the icons, on the top edge of the bar. */
static void
add_icons(RpSampler *sampler, const RpActor *actor, Icons icons, RpSpot corner)
{
  const RpProgram *program = sampler->run->program;

  for (int32_t i = 0, nth = 0; nth < icons.count && rp_sampler_reserve(sampler, 1); i++) {
    const RpStatusRecord *status = &program->statuses[i];
    RpPose pose;
    RpItem *item;

    if (!has_status(sampler, actor, i))
      continue;
    pose = rp_clip_get_pose_after(program, status->clip, RP_NONE, sampler->beat, true);
    item = rp_sampler_append(
        sampler, RP_ITEM_STATUS, actor, corner.x + nth % icons.columns * ICON_PITCH + ICON_SIZE / 2,
        corner.y - nth / icons.columns * ICON_PITCH - ICON_SIZE / 2 - ICON_GAP);
    rp_item_identify(item, i);
    item->picture = rp_pose_get_picture(program, &pose, RP_NO_DIRECTION);
    item->width = item->height = ICON_SIZE;
    item->color = status->color;
    item->text = rp_program_get_string(program, program->stats[status->stat]);
    item->clip = rp_program_get_string(program, status->initials);
    nth++;
  }
}

static void
add_bar(RpSampler *sampler, const RpActor *actor, RpSpot corner, int32_t width, int32_t opacity)
{
  const RpSegment *health = rp_track_find(&actor->tracks[RP_CHANNEL_HP], sampler->beat);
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

/* The dead keep their bar while they fall. */
static int32_t
get_opacity(const RpSampler *sampler, const RpActor *actor, const RpSegment *life)
{
  int64_t left = life->from * RP_FALL_BEATS - (sampler->beat - life->start);

  return (life->to ? 100 : rp_clamp(10 * left, 0, 100)) *
         rp_sampler_get_percent(sampler, actor, RP_CHANNEL_OPACITY) / 100;
}

void
rp_sampler_add_gauges(RpSampler *sampler, const RpItem *body)
{
  const RpActor *actor = rp_run_get_actor(sampler->run, body->actor);
  const RpSegment *life = rp_track_find(&actor->tracks[RP_CHANNEL_ALIVE], sampler->beat);
  int32_t opacity = get_opacity(sampler, actor, life);
  int32_t width = rp_clamp(body->width + 8, BAR_MIN_WIDTH, BAR_MAX_WIDTH);
  int32_t head = body->y + 2 * body->turn_y;
  int32_t top = head - BAR_GAP - BAR_HEIGHT;
  Icons icons = life->to ? arrange_icons(sampler, actor, width) : (Icons){ 0 };
  int32_t breadth = (int32_t)rp_max(width, icons.size.x);
  int32_t left = body->x - breadth / 2;
  RpSpot shift = find_way_into_view(
      sampler->scene, (Edges){ left, top - icons.size.y, left + breadth, top + BAR_HEIGHT },
      (Edges){ body->x - body->width / 2, head, body->x + body->width / 2, body->y });

  if (opacity > 0 && actor->character->bar && rp_sampler_reserve(sampler, 1))
    add_bar(sampler, actor, (RpSpot){ body->x - width / 2 + shift.x, top + shift.y }, width,
            opacity);
  if (opacity > 0)
    add_icons(sampler, actor, icons, (RpSpot){ left + shift.x, top + shift.y });
}
