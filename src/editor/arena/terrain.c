#include "editor/arena/terrain.h"

#include <math.h>
#include <string.h>

#include "model/tree/children.h"

static const char *
get_row_text(RpNode *grid, int row)
{
  const char *text = rp_node_as_text(rp_node_get_nth(rp_node_get(grid, "rows"), row));

  return text ? text : "";
}

RpTerrain
rp_terrain_read(RpNode *node)
{
  RpTerrain grid = { .node = node };

  if (!node)
    return grid;
  grid.cell = CLAMP(rp_node_get_int(node, "cell"), 1, RP_MAX_PIXELS / RP_TERRAIN_MAX_SIDE);
  grid.rows = MIN(rp_node_get_length(rp_node_get(node, "rows")), RP_TERRAIN_MAX_SIDE);
  for (int row = 0; row < grid.rows; row++)
    grid.columns = MAX(grid.columns, (int)strnlen(get_row_text(node, row), RP_TERRAIN_MAX_SIDE));
  return grid;
}

gboolean
rp_terrain_contains(const RpTerrain *grid, RpPoint cell)
{
  return cell.x >= 0 && cell.x < grid->columns && cell.y >= 0 && cell.y < grid->rows;
}

RpPoint
rp_terrain_clamp(const RpTerrain *grid, RpPoint cell)
{
  return (RpPoint){ MAX(0, MIN(cell.x, grid->columns - 1)), MAX(0, MIN(cell.y, grid->rows - 1)) };
}

RpPoint
rp_terrain_find_cell(const RpTerrain *grid, double x, double y)
{
  return (RpPoint){ floor(x / grid->cell), floor(y / grid->cell) };
}

/* Cuts or pads a row to @n_marks. What is not ASCII becomes free, so that a row stays valid text
 * whichever byte is painted over. */
static void
copy_marks(const char *text, char *marks, int n_marks)
{
  for (int column = 0; column < n_marks; column++) {
    char mark = *text ? *text++ : RP_MARK_FREE;

    marks[column] = g_ascii_isprint(mark) ? mark : RP_MARK_FREE;
  }
}

void
rp_terrain_read_row(const RpTerrain *grid, int row, char *marks)
{
  copy_marks(get_row_text(grid->node, row), marks, grid->columns);
}

const char *
rp_terrain_get_name(const RpTerrain *grid, RpPoint cell)
{
  RpNode *names = rp_node_get(grid->node, "triggers");

  for (guint i = 0; i < rp_node_get_length(names); i++) {
    RpPoint named = rp_node_as_point(rp_node_get_nth(names, i));

    if (named.x == cell.x && named.y == cell.y)
      return rp_node_get_key(names, i);
  }
  return NULL;
}

/* The columns to paint in one row; none if @last is below @first. */
typedef struct {
  int first, last;
} Run;

static RpNode *
paint_row(const RpTerrain *grid, int row, Run run, char mark)
{
  char marks[RP_TERRAIN_MAX_SIDE + 1] = "";

  if (run.last < run.first)
    return rp_node_ref(rp_node_get_nth(rp_node_get(grid->node, "rows"), row));
  rp_terrain_read_row(grid, row, marks);
  memset(marks + run.first, mark, run.last - run.first + 1);
  return rp_node_new_text(marks);
}

/* Paints each row's run, from @top on. The other rows are shared with @grid. */
static RpNode *
paint_runs(const RpTerrain *grid, int top, const Run *runs, int n_runs, char mark)
{
  g_autofree RpNode **rows = g_new(RpNode *, n_runs);

  for (int i = 0; i < n_runs; i++)
    rows[i] = paint_row(grid, top + i, runs[i], mark);
  return rp_node_with(grid->node, "rows",
                      rp_node_splice(rp_node_get(grid->node, "rows"), top, n_runs, rows, n_runs));
}

RpNode *
rp_terrain_paint_line(const RpTerrain *grid, RpPoint from, RpPoint to, char mark)
{
  int n_steps = MAX(ABS(to.x - from.x), ABS(to.y - from.y));
  g_autofree Run *runs = g_new(Run, grid->rows);

  for (int row = 0; row < grid->rows; row++)
    runs[row] = (Run){ G_MAXINT, -1 };
  for (int i = 0; i <= n_steps; i++) {
    double along = (double)i / MAX(n_steps, 1);
    RpPoint cell = { from.x + lround((to.x - from.x) * along),
                     from.y + lround((to.y - from.y) * along) };

    if (rp_terrain_contains(grid, cell))
      runs[cell.y] = (Run){ MIN(runs[cell.y].first, cell.x), MAX(runs[cell.y].last, cell.x) };
  }
  return paint_runs(grid, 0, runs, grid->rows, mark);
}

RpNode *
rp_terrain_paint_box(const RpTerrain *grid, RpPoint from, RpPoint to, char mark)
{
  RpPoint a = rp_terrain_clamp(grid, from), b = rp_terrain_clamp(grid, to);
  int n_runs = grid->columns > 0 ? ABS(b.y - a.y) + 1 : 0;
  g_autofree Run *runs = g_new(Run, n_runs);

  for (int i = 0; i < n_runs; i++)
    runs[i] = (Run){ MIN(a.x, b.x), MAX(a.x, b.x) };
  return paint_runs(grid, MIN(a.y, b.y), runs, n_runs, mark);
}

/* The named cells that lie within @grid, or NULL if there are none. */
static RpNode *
keep_names_within(const RpTerrain *grid, RpNode *names)
{
  g_autoptr(GArray) kept = rp_children_new(0);

  for (guint i = 0; i < rp_node_get_length(names); i++) {
    RpNode *cell = rp_node_get_nth(names, i);

    if (rp_terrain_contains(grid, rp_node_as_point(cell)))
      rp_children_add(kept, rp_node_get_key(names, i), rp_node_ref(cell));
  }
  return kept->len ? rp_children_to_like(kept, names) : NULL;
}

RpNode *
rp_terrain_resize(const RpTerrain *grid, int columns, int rows)
{
  RpTerrain size = { .columns = CLAMP(columns, 1, RP_TERRAIN_MAX_SIDE),
                     .rows = CLAMP(rows, 1, RP_TERRAIN_MAX_SIDE) };
  g_autofree RpNode **texts = g_new(RpNode *, size.rows);
  g_autoptr(RpNode) resized = NULL;
  char marks[RP_TERRAIN_MAX_SIDE + 1] = "";

  for (int row = 0; row < size.rows; row++) {
    copy_marks(get_row_text(grid->node, row), marks, size.columns);
    texts[row] = rp_node_new_text(marks);
  }
  resized = rp_node_with(grid->node, "rows", rp_node_new_list(texts, size.rows));
  return rp_node_with(resized, "triggers",
                      keep_names_within(&size, rp_node_get(grid->node, "triggers")));
}

int
rp_keypad_from_offset(int dx, int dy)
{
  return 5 + CLAMP(dx, -1, 1) - 3 * CLAMP(dy, -1, 1);
}

RpPoint
rp_keypad_to_offset(int direction)
{
  return (RpPoint){ (direction - 1) % 3 - 1, 1 - (direction - 1) / 3 };
}
