#include "hud.h"

#include "../program/element-tree.h"

#define VIEW_MARGIN 4
#define RESULT_TICKS 60

typedef struct {
  int64_t left, top, right, bottom;
} Edges;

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

/* A text's size is known only once it is drawn, so this is just its place. */
static Edges
measure(const RpProgram *program, const RpItem *item)
{
  RpSpot reach = item->kind != RP_ITEM_BAR
                     ? rp_item_get_reach(item, &program->elements[item->element - 1])
                     : (RpSpot){ 0 };
  int64_t left = (int64_t)item->x - reach.x, top = (int64_t)item->y - reach.y;

  if (program->elements[item->element - 1].kind == RP_ELEMENT_TEXT)
    return (Edges){ item->x, item->y, item->x, item->y };
  return (Edges){ left, top, left + item->width, top + item->height };
}

static bool
is_in_view(Edges view, RpFrame body)
{
  return (int64_t)body.corner.x + body.size.x > view.left && body.corner.x < view.right &&
         (int64_t)body.corner.y + body.size.y > view.top && body.corner.y < view.bottom;
}

static bool
hangs_on_row(const RpProgram *program, const RpItem *item, int32_t row)
{
  return RP_ANCHOR_ROW(program->elements[item->element - 1].anchor) == row;
}

/* What hangs on one row of a body moves as a whole. */
static void
keep_row_in_view(const RpSampler *sampler, int32_t first, int32_t row)
{
  const RpProgram *program = sampler->run->program;
  RpItem *end = sampler->scene->items + sampler->scene->n_items;
  Edges view = get_view(sampler->scene);
  Edges all = { INT64_MAX, INT64_MAX, INT64_MIN, INT64_MIN };

  for (RpItem *item = sampler->scene->items + first; item < end; item += 1 + item->parts) {
    Edges own = hangs_on_row(program, item, row) ? measure(program, item) : all;

    all = (Edges){ rp_min(all.left, own.left), rp_min(all.top, own.top),
                   rp_max(all.right, own.right), rp_max(all.bottom, own.bottom) };
  }
  for (RpItem *item = sampler->scene->items + first; item < end; item += 1 + item->parts) {
    if (hangs_on_row(program, item, row)) {
      item->x += find_shift(all.left, all.right, view.left, view.right);
      item->y += find_shift(all.top, all.bottom, view.top, view.bottom);
    }
  }
}

void
rp_sampler_keep_in_view(const RpSampler *sampler, int32_t first, RpFrame body)
{
  for (int32_t row = 0; row < 3 && is_in_view(get_view(sampler->scene), body); row++)
    keep_row_in_view(sampler, first, row);
}

/* Games know a health bar and the icons of statuses by their own kinds. */
static RpItemKind
get_kind(const RpElementRecord *root)
{
  if (root->host == RP_HOST_ACTOR && root->kind == RP_ELEMENT_LIST)
    return root->roll == RP_ROLL_STATUSES ? RP_ITEM_STATUS : RP_ITEM_HUD;
  return root->health && (root->size.x > 0 || root->stretch_x) &&
                 (root->size.y > 0 || root->stretch_y)
             ? RP_ITEM_BAR
             : RP_ITEM_HUD;
}

/* Adds an item for each root on @host whose condition holds. */
static void
add_roots(RpSampler *sampler, const RpSubject *subject, RpHost host, RpFrame frame, int32_t opacity)
{
  const RpActor *actor = subject->context.self;

  RP_FOR_EACH (i, sampler->hosts[host]) {
    const RpElementRecord *root = &sampler->run->program->elements[i];
    RpItem *item;

    if (root->depth > 0 || (root->health && actor != NULL && !actor->character->bar) ||
        !rp_subject_holds(subject, root->when) || !rp_sampler_reserve(sampler, 1))
      continue;
    item = rp_sampler_append(sampler, get_kind(root), host == RP_HOST_ACTOR ? actor : NULL, 0, 0);
    item->side = subject->side;
    item->opacity = opacity;
    rp_item_identify(item, 2 * (int64_t)i + (host == RP_HOST_SIDE ? subject->side : 0));
    if (root->health)
      rp_subject_measure(subject, RP_NONE, RP_NONE, item);
    rp_sampler_hang(sampler, subject, root, frame);
  }
}

/* The dead keep what hangs on them while they fall. */
static int32_t
get_opacity(const RpSampler *sampler, const RpActor *actor)
{
  const RpSegment *life = rp_track_find(&actor->tracks[RP_CHANNEL_ALIVE], sampler->beat);
  int64_t left = life->from * RP_FALL_BEATS - (sampler->beat - life->start);

  return (life->to ? 100 : rp_clamp(10 * left, 0, 100)) *
         rp_sampler_get_percent(sampler, actor, RP_CHANNEL_OPACITY) / 100;
}

void
rp_sampler_add_gauges(RpSampler *sampler, const RpItem *body)
{
  const RpActor *actor = rp_run_get_actor(sampler->run, body->actor);
  RpFrame frame = { { body->x - body->width / 2, body->y + 2 * body->turn_y },
                    { body->width, -2 * body->turn_y } };
  RpSubject subject = rp_subject_new(sampler, actor);
  int32_t opacity = get_opacity(sampler, actor);
  int32_t first = sampler->scene->n_items;

  if (opacity > 0)
    add_roots(sampler, &subject, RP_HOST_ACTOR, frame, opacity);
  rp_sampler_keep_in_view(sampler, first, frame);
}

/* A side is about its first fighter, or else the first that has fallen. */
static void
add_side(RpSampler *sampler, RpSide side)
{
  const RpActor *leader = NULL;
  int64_t hp = 0, max_hp = 0;
  bool overflowed = false;
  RpSubject subject;

  for (int32_t i = sampler->run->actors.end - 1; i >= 0; i--) {
    const RpActor *actor = rp_run_get_actors(sampler->run)[i];

    if (actor->side != side || !rp_actor_get_held(actor, RP_CHANNEL_PRESENT, sampler->beat))
      continue;
    if (rp_actor_is_fighting(actor, sampler->beat) || !rp_actor_is_fighting(leader, sampler->beat))
      leader = actor;
    hp = rp_add(hp, rp_actor_get_held(actor, RP_CHANNEL_HP, sampler->beat), &overflowed);
    max_hp =
        rp_add(max_hp, rp_actor_get_held(actor, RP_CHANNEL_MAX_HP, sampler->beat), &overflowed);
  }
  subject = rp_subject_new(sampler, leader);
  subject.shown[RP_SHOWN_SIDE_HP] = hp;
  subject.shown[RP_SHOWN_SIDE_MAX_HP] = max_hp;
  if (leader != NULL)
    add_roots(sampler, &subject, RP_HOST_SIDE, rp_frame_of_stage(sampler->scene), 100);
}

/* A combo shows for as long as its latest hit may, and starts its motion anew with each. */
static void
add_combo(RpSampler *sampler)
{
  const RpOverlay *hit = rp_overlays_find_hit(sampler->run, sampler->overlays, sampler->beat);
  RpSubject subject;

  if (hit == NULL)
    return;
  subject = rp_subject_of_overlay(sampler, hit);
  subject.shown[RP_SHOWN_AMOUNT] = hit->total;
  add_roots(sampler, &subject, RP_HOST_COMBO, rp_frame_of_stage(sampler->scene),
            rp_fade_out(subject.life - subject.age));
}

void
rp_sampler_add_hud(RpSampler *sampler)
{
  const RpQueued *command = rp_queue_get(sampler->run, sampler->command);
  RpSubject subject = rp_subject_new(sampler, command != NULL ? command->attacker : NULL);
  RpFrame stage = rp_frame_of_stage(sampler->scene);

  add_roots(sampler, &subject, RP_HOST_SCREEN, stage, 100);
  for (RpSide side = 0; side < RP_N_SIDES && sampler->hosts[RP_HOST_SIDE].count > 0; side++)
    add_side(sampler, side);
  if (command != NULL) {
    subject.age = sampler->beat - command->start;
    subject.life = RP_USUAL_MOTION_TICKS;
    add_roots(sampler, &subject, RP_HOST_COMMAND, stage, 100);
  }
  if (sampler->hosts[RP_HOST_COMBO].count > 0)
    add_combo(sampler);
}

/* A walk with nobody to fight has no result to announce, unless a winner is declared. */
int32_t
rp_run_get_result_ticks(const RpRun *run)
{
  bool is_contest = (run->fielded[RP_SIDE_LEFT] && run->fielded[RP_SIDE_RIGHT]) ||
                    (run->is_declared && run->declared != RP_OUTCOME_PENDING);

  return rp_run_is_over(run) && is_contest
             ? (int32_t)rp_max(RESULT_TICKS, rp_run_get_skin(run)->result_ticks)
             : 0;
}

void
rp_sampler_add_result(RpSampler *sampler)
{
  const RpRun *run = sampler->run;
  RpSubject subject = rp_subject_new(sampler, NULL);
  const RpElementRecord *root;

  subject.life = rp_run_get_result_ticks(run);
  subject.age = sampler->scene->tick - rp_run_get_ticks(run);
  if (subject.life == 0 || subject.age <= 0)
    return;
  subject.side = run->outcome == RP_OUTCOME_RIGHT ? RP_SIDE_RIGHT : RP_SIDE_LEFT;
  subject.shown[RP_SHOWN_RIGHT] = subject.side == RP_SIDE_RIGHT;
  subject.shown[RP_SHOWN_WINNER] =
      rp_name_table_find(&run->program->string_table, rp_outcome_get_name(run->outcome));
  root = rp_subject_choose(&subject, sampler, RP_HOST_RESULT);
  if (root == NULL || !rp_sampler_reserve(sampler, 1))
    return;
  rp_sampler_append(sampler, RP_ITEM_RESULT, NULL, 0, 0)->value = run->outcome;
  sampler->scene->items[sampler->scene->n_items - 1].side = subject.side;
  rp_sampler_hang(sampler, &subject, root, rp_frame_of_stage(sampler->scene));
}
