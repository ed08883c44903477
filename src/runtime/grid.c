#include "grid.h"

#include <stdlib.h>

void
rp_actor_turn(RpRun *run, RpActor *actor, int32_t direction, RpOrigin origin)
{
  if (direction != RP_NO_DIRECTION && direction != rp_actor_get_latest(actor, RP_CHANNEL_FACING))
    rp_actor_set(run, actor, RP_CHANNEL_FACING, direction, origin);
}

RpSpot
rp_run_get_world_size(const RpRun *run)
{
  const RpArenaRecord *arena = run->arena;

  if (rp_run_has_grid(run))
    return (RpSpot){ arena->columns * arena->cell, arena->rows * arena->cell };
  return (RpSpot){ run->program->stage->width, run->program->stage->height };
}

int32_t
rp_grid_get_nearest(const RpRun *run, int32_t column, int32_t row)
{
  return rp_clamp(row, 0, run->arena->rows - 1) * run->arena->columns +
         rp_clamp(column, 0, run->arena->columns - 1);
}

RpSpot
rp_grid_get_feet(const RpRun *run, int32_t cell)
{
  const RpArenaRecord *arena = run->arena;

  return (RpSpot){ cell % arena->columns * arena->cell + arena->cell / 2,
                   (cell / arena->columns + 1) * arena->cell };
}

/* @position, which is at most one outside, brought into a range of @size; or RP_NONE. */
static int32_t
wrap(int32_t position, int32_t size, bool loops)
{
  if (position >= 0 && position < size)
    return position;
  return loops ? (position + size) % size : RP_NONE;
}

int32_t
rp_grid_get_neighbor(const RpRun *run, int32_t cell, int32_t direction)
{
  const RpArenaRecord *arena = run->arena;
  RpSpot offset = rp_direction_get_offset(direction);
  int32_t column = wrap(cell % arena->columns + offset.x, arena->columns, arena->wrap_x);
  int32_t row = wrap(cell / arena->columns + offset.y, arena->rows, arena->wrap_y);

  return column != RP_NONE && row != RP_NONE ? row * arena->columns + column : RP_NONE;
}

static int32_t
shorten(int32_t difference, int32_t size, bool loops)
{
  return loops && 2 * abs(difference) > size ? difference - rp_sign(difference) * size : difference;
}

/* The columns and rows from one cell to another, the short way round. */
static RpSpot
subtract(const RpArenaRecord *arena, int32_t from, int32_t to)
{
  return (
      RpSpot){ shorten(to % arena->columns - from % arena->columns, arena->columns, arena->wrap_x),
               shorten(to / arena->columns - from / arena->columns, arena->rows, arena->wrap_y) };
}

int32_t
rp_grid_count_steps(const RpRun *run, int32_t from, int32_t to)
{
  RpSpot way = subtract(run->arena, from, to);

  return run->arena->diagonals == RP_DIAGONALS_NONE ? abs(way.x) + abs(way.y)
                                                    : (int32_t)rp_max(abs(way.x), abs(way.y));
}

int32_t
rp_grid_get_direction(const RpRun *run, int32_t from, int32_t to)
{
  RpSpot way = subtract(run->arena, from, to);
  bool straight = run->arena->diagonals == RP_DIAGONALS_NONE;
  bool across = straight ? abs(way.x) >= abs(way.y) : 2 * abs(way.x) >= abs(way.y);
  bool along = straight ? !across : 2 * abs(way.y) >= abs(way.x);

  return rp_direction_from_offset(across ? rp_sign(way.x) : 0, along ? rp_sign(way.y) : 0);
}

RpActor *
rp_grid_find_occupant(const RpRun *run, const RpActor *walker, int32_t cell)
{
  for (int32_t i = 0; i < run->actors.end; i++) {
    RpActor *other = rp_run_get_actors(run)[i];

    if (other != walker && rp_actor_get_cell(other) == cell &&
        rp_actor_is_fighting(other, run->clock.now))
      return other;
  }
  return NULL;
}

bool
rp_grid_is_passable(const RpRun *run, const RpActor *walker, int32_t cell, const bool *occupied)
{
  if (cell == RP_NONE)
    return false;
  if (walker->through)
    return true;
  if (rp_grid_get_mark(run, cell) == RP_MARK_BLOCKED ||
      rp_grid_get_mark(run, cell) == RP_MARK_TRIGGER)
    return false;
  return occupied != NULL ? !occupied[cell] : rp_grid_find_occupant(run, walker, cell) == NULL;
}

bool
rp_grid_clears_corners(const RpRun *run, const RpActor *walker, int32_t cell, int32_t direction,
                       const bool *occupied)
{
  RpSpot offset = rp_direction_get_offset(direction);
  int n_free;

  if (!rp_direction_is_diagonal(direction))
    return true;
  if (run->arena->diagonals == RP_DIAGONALS_NONE)
    return false;
  n_free =
      rp_grid_is_passable(run, walker,
                          rp_grid_get_neighbor(run, cell, rp_direction_from_offset(offset.x, 0)),
                          occupied) +
      rp_grid_is_passable(run, walker,
                          rp_grid_get_neighbor(run, cell, rp_direction_from_offset(0, offset.y)),
                          occupied);
  return n_free >= (run->arena->diagonals == RP_DIAGONALS_STRICT ? 2 : 1);
}
