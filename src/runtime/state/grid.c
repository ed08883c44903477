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

static RpActor *
get_first_occupant(const RpRun *run, int32_t cell)
{
  return cell != RP_NONE ? rp_run_get_actor(run, run->occupants[cell] - 1) : NULL;
}

RpActor *
rp_grid_find_occupant(const RpRun *run, const RpActor *walker, int32_t cell)
{
  RpActor *first = get_first_occupant(run, cell);

  return first != NULL && first == walker ? first->next_on_cell : first;
}

bool
rp_grid_is_passable(const RpRun *run, const RpActor *walker, int32_t cell)
{
  if (cell == RP_NONE)
    return false;
  return walker->through || (!rp_mark_blocks(rp_grid_get_mark(run, cell)) &&
                             rp_grid_find_occupant(run, walker, cell) == NULL);
}

bool
rp_grid_clears_corners(const RpRun *run, const RpActor *walker, int32_t cell, int32_t direction)
{
  RpSpot offset = rp_direction_get_offset(direction);
  int32_t across, along;

  if (!rp_direction_is_diagonal(direction))
    return true;
  if (run->arena->diagonals == RP_DIAGONALS_NONE)
    return false;
  across = rp_grid_get_neighbor(run, cell, rp_direction_from_offset(offset.x, 0));
  along = rp_grid_get_neighbor(run, cell, rp_direction_from_offset(0, offset.y));
  return rp_grid_is_passable(run, walker, across) + rp_grid_is_passable(run, walker, along) >=
         (run->arena->diagonals == RP_DIAGONALS_STRICT ? 2 : 1);
}

bool
rp_grid_prepare(RpRun *run)
{
  if (rp_run_has_grid(run))
    run->occupants = rp_budget_allocate(
        &run->budget, (size_t)run->arena->columns * run->arena->rows * sizeof *run->occupants);
  return !run->budget.exhausted;
}

void
rp_grid_occupy(RpRun *run, RpActor *actor)
{
  actor->next_on_cell = get_first_occupant(run, rp_actor_get_cell(actor));
  run->occupants[rp_actor_get_cell(actor)] = actor->index + 1;
}

void
rp_grid_vacate(RpRun *run, RpActor *actor)
{
  RpActor *first = get_first_occupant(run, rp_actor_get_cell(actor));
  RpActor **link = &first;

  while (*link != actor)
    link = &(*link)->next_on_cell;
  *link = actor->next_on_cell;
  run->occupants[rp_actor_get_cell(actor)] = rp_actor_get_index(first) + 1;
}

/* It looks in ever wider squares. */
int32_t
rp_grid_find_free_cell(const RpRun *run, const RpActor *actor)
{
  const RpArenaRecord *arena = run->arena;
  RpSpot here = { rp_actor_get_cell(actor) % arena->columns,
                  rp_actor_get_cell(actor) / arena->columns };
  int32_t best = RP_NONE;
  int32_t best_distance = INT32_MAX;

  for (int32_t reach = 1; best == RP_NONE && reach < rp_max(arena->columns, arena->rows); reach++) {
    for (int32_t dy = -reach; dy <= reach; dy++) {
      for (int32_t dx = -reach; dx <= reach; dx += abs(dy) == reach ? 1 : 2 * reach) {
        int32_t cell = rp_grid_get_nearest(run, here.x + dx, here.y + dy);

        if (abs(dx) + abs(dy) < best_distance && rp_grid_is_passable(run, actor, cell)) {
          best = cell;
          best_distance = abs(dx) + abs(dy);
        }
      }
    }
  }
  return best;
}
