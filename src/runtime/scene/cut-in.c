#include "cut-in.h"

#include "../state/clips.h"
#include "dressing.h"

/* The band's slant in degrees, and how far that rises in 1000. */
#define SLANT 6
#define RISE 105
#define OPENING_BEATS 8
#define SLIDING_BEATS 12
#define N_LINES 18
#define N_ITEMS (3 + 2 * (N_LINES + 2))
/* The percent of a body, from the top, that fills the band. */
#define BUST 62
/* The band's height at which the title has its own size. */
#define USUAL_HEIGHT 190

/* Places on the band count forward from the middle of the stage, in thousandths of its width. */
typedef struct {
  RpSampler *sampler;
  int32_t index;
  const RpOverlay *overlay;
  int32_t elapsed;
  int32_t forward;      /* 1 or -1 */
  int32_t height, open; /* in full, and now */
} Band;

/* Appends an item that lies @down pixels below the band's middle line. */
static RpItem *
append(const Band *band, RpItemKind kind, int32_t part, int32_t along, int32_t down)
{
  const RpScene *scene = band->sampler->scene;
  int32_t ahead = scene->width * along / 1000;
  RpItem *item = rp_sampler_append_part(band->sampler, kind, band->index, part,
                                        (RpSpot){ scene->width / 2 + band->forward * ahead,
                                                  scene->height / 2 + down - ahead * RISE / 1000 });

  item->color = band->overlay->color;
  item->on_screen = true;
  return item;
}

/* How far something has come: from 0, to 1000 once it has taken @beats to come in, and back to 0
 * as it takes as long to leave. */
static int32_t
get_presence(const Band *band, int32_t beats)
{
  int32_t duration = band->overlay->duration;

  beats = (int32_t)rp_max(1, rp_min(beats, duration / 3));
  return rp_ease(0, 1000, beats, RP_EASE_OUT,
                 (int32_t)rp_min(band->elapsed, duration - band->elapsed));
}

/* What slides rushes in by @way, drifts past @place, and rushes on. */
static int32_t
slide(const Band *band, int32_t place, int32_t way)
{
  int32_t duration = band->overlay->duration;
  int32_t away = way * (1000 - get_presence(band, SLIDING_BEATS)) / 1000;

  return place + (2 * band->elapsed < duration ? -away : away) +
         rp_ease(-way / 24, way / 24, duration, RP_EASE_LINEAR, band->elapsed);
}

static void
add_band(const Band *band)
{
  RpItem *item = append(band, RP_ITEM_BAND, 0, 0, 0);

  item->width = band->sampler->scene->width * 5 / 4;
  item->height = band->open;
  item->mirror = band->overlay->leftward;
  item->angle = -band->forward * SLANT;
  rp_sampler_dress(band->sampler, band->overlay->actor, RP_HOST_BAND);
}

/* Adds a straight strand along the band. */
static void
add_line(const Band *band, RpItemKind kind, int32_t serial, RpSpot start, int32_t length,
         int32_t width, int32_t opacity)
{
  for (int32_t knot = 0; knot < 2; knot++) {
    RpItem *item = append(band, kind, 2 * serial + knot, start.x + knot * length, start.y);

    item->trail = item->value = knot;
    item->max = 1;
    item->width = width;
    item->opacity = opacity;
    item->blend = RP_BLEND_ADD;
  }
}

/* They fly backward, each in a lane of its own. */
static void
add_speed_lines(const Band *band)
{
  const int32_t lap = 1800;

  for (int32_t i = 0; i < N_LINES; i++) {
    uint64_t bits = rp_scramble(i + 1);
    int64_t flown = (int64_t)(bits % lap) + (int64_t)band->elapsed * (40 + (int)(bits >> 16 & 31));
    RpSpot head = { 600 - (int32_t)(flown % lap),
                    band->open * (2 * i + 1 - N_LINES) / (2 * N_LINES + 2) };

    add_line(band, RP_ITEM_RIBBON, i, head, 200 + (int32_t)(bits >> 24 & 255),
             1 + band->open * (5 + (int32_t)(bits >> 32 & 3)) / 160,
             30 + (int32_t)(bits >> 40 & 31));
  }
}

static void
add_rims(const Band *band)
{
  for (int32_t i = 0; i < 2; i++)
    add_line(band, RP_ITEM_BEAM, i, (RpSpot){ -625, (2 * i - 1) * band->open / 2 }, 1250,
             4 + band->height / 12, 100);
}

static void
add_picture(const Band *band, int32_t clip, int32_t along)
{
  const RpProgram *program = band->sampler->run->program;
  RpPose first = rp_clip_get_pose_after(program, clip, RP_NONE, 0, false);
  RpPose pose = rp_clip_get_pose_after(program, clip, RP_NONE, band->elapsed, false);
  RpItem *item = append(band, RP_ITEM_PORTRAIT, 0, along, 0);

  rp_sampler_show(band->sampler, item, &pose, item->facing);
  item->trail = rp_pose_get_picture(program, &first, item->facing);
  item->mirror = !pose.clip->directed && band->overlay->leftward != pose.clip->faces_left;
  item->height = band->height * 9 / 8;
}

static RpItem
describe_body(const RpSampler *sampler, const RpActor *actor)
{
  rp_sampler_add_body(sampler, actor, 0);
  return sampler->scene->items[--sampler->scene->n_items];
}

/* The actor as it is on the stage, but enlarged, upright and untinted. */
static void
add_bust(const Band *band, int32_t along)
{
  const RpActor *actor = band->overlay->actor;
  int32_t tall = band->height * 100 / BUST;
  int32_t grown =
      (int32_t)rp_max(1, rp_sampler_get_percent(band->sampler, actor, RP_CHANNEL_SCALE));
  RpItem body = describe_body(band->sampler, actor);
  RpItem *item = append(band, RP_ITEM_PORTRAIT, 0, along, tall - band->height * 9 / 20);

  rp_item_show_like(item, &body);
  item->trail = RP_NONE;
  item->width = body.width;
  item->height = body.height;
  item->scale = rp_clamp((int64_t)body.scale * 100 * tall / grown / body.height, 1, INT32_MAX);
  item->facing = body.facing;
  item->mirror = body.mirror;
  item->clip = body.clip;
  item->value = body.value;
  item->max = body.max;
}

static void
add_title(const Band *band, int32_t along, int32_t room)
{
  RpItem *item = append(band, RP_ITEM_TITLE, 0, slide(band, along, -700), 0);

  item->text = rp_sampler_write_overlay(band->sampler, band->overlay);
  item->angle = -band->forward * SLANT;
  item->scale = (int32_t)rp_max(1, 100 * band->height / USUAL_HEIGHT);
  item->width = band->sampler->scene->width * room / 10 / item->scale;
  item->opacity = get_presence(band, SLIDING_BEATS) / 10;
  rp_sampler_dress(band->sampler, band->overlay->actor, RP_HOST_TITLE);
}

void
rp_sampler_add_cut_in(RpSampler *sampler, int32_t index)
{
  const RpOverlay *overlay = rp_overlay_get(sampler->run, index);
  const RpCutInArgs *args = rp_overlay_get_args(sampler->run, overlay);
  int32_t portrait = rp_clip_find_portrait(sampler->run, args->clip, overlay->actor, sampler->beat);
  bool has_face = portrait != RP_NONE || overlay->actor != NULL;
  Band band = { sampler,
                index,
                overlay,
                sampler->beat - overlay->start,
                overlay->leftward ? -1 : 1,
                (int32_t)rp_min(sampler->scene->height * 2 / 5, sampler->scene->width * 2 / 5) };

  band.open = band.height * get_presence(&band, OPENING_BEATS) / 1000;
  if (band.open == 0 || !rp_sampler_reserve(sampler, 1))
    return;
  add_band(&band);
  if (!rp_sampler_reserve(sampler, N_ITEMS))
    return;
  add_speed_lines(&band);
  if (portrait != RP_NONE)
    add_picture(&band, portrait, slide(&band, -250, 700));
  else if (has_face)
    add_bust(&band, slide(&band, -250, 700));
  add_rims(&band);
  add_title(&band, has_face ? 190 : 0, has_face ? 500 : 850);
}
