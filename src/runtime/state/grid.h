/* The geometry of a grid: keypad directions, cells, and which steps between them are legal.
 *
 * A cell is its row times the number of columns, plus its column. */
#pragma once

#include "../program/marks.h"
#include "actor.h"

/* The middle of the keypad. */
#define RP_NO_DIRECTION 5

static inline RpSpot
rp_direction_get_offset(int32_t direction)
{
  return (RpSpot){ (direction - 1) % 3 - 1, 1 - (direction - 1) / 3 };
}

/* @dx and @dy are each -1, 0 or 1. */
static inline int32_t
rp_direction_from_offset(int32_t dx, int32_t dy)
{
  return RP_NO_DIRECTION + dx - 3 * dy;
}

static inline int32_t
rp_direction_reverse(int32_t direction)
{
  return 2 * RP_NO_DIRECTION - direction;
}

static inline bool
rp_direction_is_diagonal(int32_t direction)
{
  return direction % 2 == 1 && direction != RP_NO_DIRECTION;
}

static inline bool
rp_run_has_grid(const RpRun *run)
{
  return run->arena->cell > 0;
}

static inline int32_t
rp_actor_get_cell(const RpActor *actor)
{
  return (int32_t)rp_actor_get_latest(actor, RP_CHANNEL_CELL);
}

/* Has @actor face @direction, unless that is RP_NO_DIRECTION. */
void rp_actor_turn(RpRun *run, RpActor *actor, int32_t direction, RpOrigin origin);

/* The size in pixels of the grid, or else of the stage. */
RpSpot rp_run_get_world_size(const RpRun *run);

static inline char
rp_grid_get_mark(const RpRun *run, int32_t cell)
{
  return rp_program_get_string(run->program, run->arena->marks)[cell];
}

/* The cell of the grid that is nearest to a column and row. */
int32_t rp_grid_get_nearest(const RpRun *run, int32_t column, int32_t row);

/* Where the feet of an actor on @cell are. */
RpSpot rp_grid_get_feet(const RpRun *run, int32_t cell);

/* The cell next to @cell in @direction, wrapped where the map loops; or RP_NONE outside the map. */
int32_t rp_grid_get_neighbor(const RpRun *run, int32_t cell, int32_t direction);

/* The steps from one cell to another across open ground. */
int32_t rp_grid_count_steps(const RpRun *run, int32_t from, int32_t to);

/* The direction in which @to lies from @from. */
int32_t rp_grid_get_direction(const RpRun *run, int32_t from, int32_t to);

/* The living actor on @cell, other than @walker; or NULL. @cell may be RP_NONE. */
RpActor *rp_grid_find_occupant(const RpRun *run, const RpActor *walker, int32_t cell);

/* Whether @walker may stand on @cell, which may be RP_NONE. */
bool rp_grid_is_passable(const RpRun *run, const RpActor *walker, int32_t cell);

/* Whether the corners allow a step from @cell in @direction, whatever is at its end. */
bool rp_grid_clears_corners(const RpRun *run, const RpActor *walker, int32_t cell,
                            int32_t direction);

/* Makes room to note who stands where, if the arena has a grid. Returns false without memory. */
bool rp_grid_prepare(RpRun *run);

/* Notes that @actor stands on its cell, and that it no longer does. */
void rp_grid_occupy(RpRun *run, RpActor *actor);
void rp_grid_vacate(RpRun *run, RpActor *actor);

/* The passable cell nearest to that of @actor, or RP_NONE. */
int32_t rp_grid_find_free_cell(const RpRun *run, const RpActor *actor);

/* Whether art in profile shows @actor looking left. Facing up or down, it goes by its side. */
static inline bool
rp_actor_looks_left(const RpActor *actor, int32_t beat)
{
  int32_t across =
      rp_direction_get_offset((int32_t)rp_actor_get_held(actor, RP_CHANNEL_FACING, beat)).x;

  return across != 0 ? across < 0 : actor->side == RP_SIDE_RIGHT;
}
