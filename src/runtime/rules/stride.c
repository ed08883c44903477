#include "stride.h"
#include "../state/mail.h"

bool
rp_stride_can_enter(const RpStride *stride, int32_t direction)
{
  return rp_grid_is_passable(
      stride->run, stride->walker,
      rp_grid_get_neighbor(stride->run, rp_actor_get_cell(stride->walker), direction));
}

bool
rp_stride_is_legal(const RpStride *stride, int32_t direction)
{
  return rp_stride_can_enter(stride, direction) &&
         rp_grid_clears_corners(stride->run, stride->walker, rp_actor_get_cell(stride->walker),
                                direction);
}

void
rp_stride_turn(const RpStride *stride, int32_t direction)
{
  if (!stride->walker->fixed_facing &&
      !(rp_direction_is_diagonal(direction) && stride->run->arena->diagonals == RP_DIAGONALS_NONE))
    rp_actor_turn(stride->run, stride->walker, direction, stride->origin);
}

static int32_t
find_cell_name(const RpRun *run, int32_t cell)
{
  RP_FOR_EACH (i, run->arena->triggers) {
    const RpPointRecord *point = &run->program->points[i];

    if (point->x == cell % run->arena->columns && point->y == cell / run->arena->columns)
      return point->name;
  }
  return RP_NONE;
}

/* Touches or examines @cell. The walker hears @word, and an actor there the word after it. */
static void
meet(const RpStride *stride, int32_t cell, RpEventKind kind, RpWord word)
{
  RpRun *run = stride->run;
  RpActor *other = rp_grid_find_occupant(run, stride->walker, cell);
  int32_t name =
      other != NULL && other->trigger != RP_NONE ? other->trigger : find_cell_name(run, cell);
  RpEvent *event = rp_log_add_named(run, kind, stride->walker, name, stride->origin);
  RpOrigin origin = rp_log_follow(run, event, stride->origin);

  if (event != NULL)
    event->source = rp_actor_get_index(other);
  rp_actor_set(run, stride->walker, RP_CHANNEL_TRIGGER, name, origin);
  rp_machine_notice(run, stride->walker, word, other, origin);
  if (other != NULL)
    rp_machine_notice(run, other, word + 1, stride->walker, origin);
}

static bool
has_trigger(const RpStride *stride, int32_t cell)
{
  const RpActor *other = rp_grid_find_occupant(stride->run, stride->walker, cell);

  return cell != RP_NONE && (rp_grid_get_mark(stride->run, cell) == RP_MARK_TRIGGER ||
                             (other != NULL && other->trigger != RP_NONE));
}

static void
count_encounter(const RpStride *stride, int32_t cell)
{
  RpRun *run = stride->run;
  RpActor *walker = stride->walker;
  int64_t counter = rp_actor_get_latest(walker, RP_CHANNEL_ENCOUNTER);

  if (counter == 0 || walker->vehicle)
    return;
  counter -= rp_grid_get_mark(run, cell) == RP_MARK_BUSH ? 2 : 1;
  rp_actor_set(run, walker, RP_CHANNEL_ENCOUNTER,
               counter > 0 ? counter : walker->initial[RP_CHANNEL_ENCOUNTER], stride->origin);
  if (counter <= 0)
    rp_machine_notice(run, walker, RP_WORD_ENCOUNTER, NULL,
                      rp_log_follow(run,
                                    rp_log_add(run, RP_EVENT_ENCOUNTER, walker, stride->origin),
                                    stride->origin));
}

/* A step that has begun is never cancelled, so that a walker does not stop between cells. */
static void
glide(const RpStride *stride, RpChannel channel, int32_t to, int32_t offset, bool wraps)
{
  RpSegment *segment = rp_run_tween(stride->run, &stride->walker->tracks[channel], to,
                                    stride->walker->character->pace, stride->origin);

  if (wraps)
    segment->from = to - offset * stride->run->arena->cell;
}

static void
enter(const RpStride *stride, int32_t direction)
{
  RpRun *run = stride->run;
  RpSpot offset = rp_direction_get_offset(direction);
  RpSpot from = rp_grid_get_feet(run, rp_actor_get_cell(stride->walker));
  int32_t cell = rp_grid_get_neighbor(run, rp_actor_get_cell(stride->walker), direction);
  RpSpot to = rp_grid_get_feet(run, cell);

  rp_stride_turn(stride, direction);
  rp_grid_vacate(run, stride->walker);
  rp_actor_set(run, stride->walker, RP_CHANNEL_CELL, cell, stride->origin);
  rp_grid_occupy(run, stride->walker);
  glide(stride, RP_CHANNEL_X, to.x, offset.x, rp_sign(to.x - from.x) != offset.x);
  glide(stride, RP_CHANNEL_Y, to.y, offset.y, rp_sign(to.y - from.y) != offset.y);
  count_encounter(stride, cell);
}

/* The diagonal that a blocked straight step slides along, or 0. */
static int32_t
choose_slide(const RpStride *stride, int32_t direction)
{
  RpSpot ahead = rp_direction_get_offset(direction);
  int32_t one = rp_direction_from_offset(ahead.x + ahead.y * ahead.y, ahead.y + ahead.x * ahead.x);
  int32_t other = 2 * direction - one;
  int32_t chosen = rp_stride_can_enter(stride, one) ? one : other;

  if (chosen == one && rp_stride_can_enter(stride, other) &&
      rp_dice_roll(&stride->run->dice, 0, 1) == 1)
    chosen = other;
  return rp_stride_is_legal(stride, chosen) ? chosen : 0;
}

bool
rp_stride_take(const RpStride *stride, int32_t direction, bool slides)
{
  int32_t ahead = rp_grid_get_neighbor(stride->run, rp_actor_get_cell(stride->walker), direction);
  int32_t taken = rp_stride_is_legal(stride, direction) ? direction : 0;
  bool is_stopped = taken == 0 && !rp_direction_is_diagonal(direction);
  bool touches = is_stopped && has_trigger(stride, ahead);
  RpEvent *event;

  if (is_stopped && !touches && slides)
    taken = choose_slide(stride, direction);
  event = rp_log_add(stride->run, RP_EVENT_FOOTSTEP, stride->walker, stride->origin);
  if (event != NULL) {
    event->amount = direction;
    event->hp = event->direction = (uint8_t)taken;
  }
  if (taken != 0)
    enter(stride, taken);
  else
    rp_stride_turn(stride, direction);
  if (touches)
    meet(stride, ahead, RP_EVENT_TOUCH, RP_WORD_TOUCH);
  return taken != 0;
}

void
rp_stride_examine(const RpStride *stride)
{
  int32_t facing = (int32_t)rp_actor_get_latest(stride->walker, RP_CHANNEL_FACING);
  int32_t cell = rp_grid_get_neighbor(stride->run, rp_actor_get_cell(stride->walker), facing);

  if (cell != RP_NONE)
    meet(stride, cell, RP_EVENT_EXAMINE, RP_WORD_EXAMINE);
}
