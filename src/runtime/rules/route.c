#include "route.h"

#include "../state/grid.h"

/* Room for a breadth-first search, with an element of each array for every cell. */
struct RpSearch {
  int32_t *queue;
  char *arrival; /* the direction by which the search came to a cell, or 0 */
};

static RpSearch *
get_search(RpRun *run)
{
  size_t n_cells = (size_t)run->arena->columns * run->arena->rows;
  RpSearch *search = run->search;

  if (search != NULL)
    return search;
  search = rp_budget_allocate(&run->budget,
                              sizeof(RpSearch) + n_cells * (sizeof(int32_t) + sizeof(char)));
  if (search != NULL) {
    search->queue = (int32_t *)(search + 1);
    search->arrival = (char *)(search->queue + n_cells);
  }
  return run->search = search;
}

/* Spreads out from @start until it comes to @goal. Returns how many cells it queued. */
static int32_t
spread(const RpRun *run, const RpActor *walker, int32_t start, int32_t goal)
{
  /* Of equally short ways, the one with straight steps looks the more natural. */
  static const char directions[] = { 6, 4, 2, 8, 3, 1, 9, 7 };
  RpSearch *search = run->search;
  int32_t n_queued = 1;

  search->queue[0] = start;
  search->arrival[start] = RP_NO_DIRECTION;
  for (int32_t i = 0; i < n_queued && search->arrival[goal] == 0; i++) {
    for (size_t d = 0; d < sizeof directions; d++) {
      int32_t cell = rp_grid_get_neighbor(run, search->queue[i], directions[d]);

      if (cell != RP_NONE && search->arrival[cell] == 0 &&
          (cell == goal || rp_grid_is_passable(run, walker, cell)) &&
          rp_grid_clears_corners(run, walker, search->queue[i], directions[d])) {
        search->arrival[cell] = directions[d];
        search->queue[n_queued++] = cell;
      }
    }
  }
  return n_queued;
}

bool
rp_route_find(RpRun *run, const RpActor *walker, int32_t goal, RpArray *route)
{
  int32_t start = rp_actor_get_cell(walker);
  RpSearch *search = get_search(run);
  int32_t n_queued;
  bool found;

  rp_array_reset(route);
  if (search == NULL)
    return false;
  n_queued = spread(run, walker, start, goal);

  found = search->arrival[goal] != 0;
  for (int32_t cell = goal; found && cell != start;
       cell = rp_grid_get_neighbor(run, cell, rp_direction_reverse(search->arrival[cell])))
    found = RP_APPEND(route, &run->budget, char, search->arrival[cell]);
  for (int32_t i = 0; i < n_queued; i++)
    search->arrival[search->queue[i]] = 0;
  run->effort += n_queued;
  return found;
}
