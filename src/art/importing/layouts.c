#include "art/importing/layouts.h"

#include <string.h>

#include "art/importing/cells.h"
#include "model/editing/edits.h"
#include "model/fields/types.h"

#define WALK_FPS 8
#define BATTLER_FPS 5
#define BATTLER_ROWS 6
#define LPC_COLUMNS 13
#define LPC_DIRECTIONS 4
#define LPC_WALK_CELLS 9

static void
add_clip(RpLayoutJob *job, const char *name, RpNode *clip)
{
  g_ptr_array_add(job->names, g_strdup(name));
  g_ptr_array_add(job->clips, clip);
}

/* Makes a clip of @count cells from @first, across the image or down it. */
static RpNode *
make_run(const RpLayoutJob *job, int first, int count, gboolean vertical)
{
  RpNode *clip = rp_node_ref(job->plain);

  rp_record_put(&clip, "frames", rp_node_new_int(MIN(count, RP_CLIP_MAX_FRAMES)));
  rp_record_put(&clip, "first", rp_node_new_int(first));
  rp_record_put(&clip, "vertical", rp_node_new_bool(vertical));
  return clip;
}

/* How many of @count cells from @first are left without the blank ones at their end. */
static int
count_drawn(const RpLayoutJob *job, int first, int count, int stride)
{
  while (count > 0 && rp_cells_is_blank(job->image, &job->grid, first + (count - 1) * stride))
    count--;
  return count;
}

static void
cut_strip(RpLayoutJob *job)
{
  RpGrid grid = job->grid;
  RpPoint size = rp_image_get_size(job->image);
  int count = grid.columns * grid.rows;
  gboolean is_line = grid.columns == 1 || grid.rows == 1;
  RpNode *clip = make_run(job, 0, is_line ? count : MAX(1, count_drawn(job, 0, count, 1)),
                          grid.columns == 1 && count > 1);

  /* A plain strip needs no cell size, and so survives being redrawn at another. */
  if (is_line && count <= RP_CLIP_MAX_FRAMES && grid.cell.x * grid.columns == size.x &&
      grid.cell.y * grid.rows == size.y)
    rp_record_put(&clip, "cell", NULL);
  add_clip(job, "", clip);
}

static void
cut_lines(RpLayoutJob *job, gboolean vertical)
{
  int columns = job->grid.columns;

  for (int line = 0; line < (vertical ? columns : job->grid.rows); line++) {
    g_autofree char *name = g_strdup_printf("%s %d", vertical ? "column" : "row", line + 1);
    int first = vertical ? line : line * columns;
    int count =
        count_drawn(job, first, vertical ? job->grid.rows : columns, vertical ? columns : 1);

    if (count > 0)
      add_clip(job, name, make_run(job, first, count, vertical));
  }
}

static void
cut_rows(RpLayoutJob *job)
{
  cut_lines(job, FALSE);
}

static void
cut_columns(RpLayoutJob *job)
{
  cut_lines(job, TRUE);
}

const char *
rp_layout_get_order(const RpNode *settings, const RpGrid *grid)
{
  const RpLayout *layout = rp_layout_find(settings);
  const char *order = rp_node_as_text(rp_node_get(settings, "order"));
  int n_lines = g_str_equal(layout->key, "direction-columns") ? grid->columns : grid->rows;

  if (order != NULL || layout->order == NULL)
    return order;
  /* Sheets of eight usually turn from down through right. */
  return n_lines == 8 && layout->shape.x == 0 ? "23698741" : layout->order;
}

/* A direction for each of @n_lines rows or columns that lie @stride cells apart. */
static RpNode *
list_directions(const RpLayoutJob *job, int n_lines, int stride)
{
  RpNode *directions = rp_node_new_map(NULL, 0, TRUE);
  int line = 0;

  for (const char *c = rp_layout_get_order(job->settings, &job->grid); *c != '\0' && line < n_lines;
       c++) {
    const char key[] = { *c, '\0' };

    if (strchr("12346789", *c) != NULL)
      rp_record_put(&directions, key, rp_node_new_int(line * stride));
    line += g_ascii_isdigit(*c) != 0;
  }
  return directions;
}

static void
add_turning(RpLayoutJob *job, const char *name, RpNode *clip, int n_lines, int stride)
{
  rp_record_put(&clip, "directions", list_directions(job, n_lines, stride));
  rp_record_put(&clip, "fps", rp_node_new_number(WALK_FPS));
  add_clip(job, name, clip);
}

static void
cut_direction_rows(RpLayoutJob *job)
{
  int columns = job->grid.columns;

  add_turning(job, "stand", make_run(job, 0, 1, FALSE), job->grid.rows, columns);
  add_turning(job, "walk", make_run(job, 0, MAX(1, count_drawn(job, 0, columns, 1)), FALSE),
              job->grid.rows, columns);
}

static void
cut_direction_columns(RpLayoutJob *job)
{
  int columns = job->grid.columns;

  add_turning(job, "stand", make_run(job, 0, 1, TRUE), columns, 1);
  add_turning(job, "walk",
              make_run(job, 0, MAX(1, count_drawn(job, 0, job->grid.rows, columns)), TRUE), columns,
              1);
}

/* Each character has three poses, which walk as 0, 1, 2, 1 and rest on 1. */
static void
cut_walker(RpLayoutJob *job)
{
  int columns = job->grid.columns;
  int n_rows = (int)strlen(job->layout->order);
  int character =
      (int)(rp_node_get_int(job->settings, "character") - 1) % MAX(1, job->layout->n_characters);
  int first = character % 4 * 3 + character / 4 * n_rows * columns;
  RpNode *walk = make_run(job, first, 3, FALSE);

  rp_record_put(&walk, "pingpong", rp_node_new_bool(TRUE));
  add_turning(job, "stand", make_run(job, first + 1, 1, FALSE), n_rows, columns);
  add_turning(job, "walk", walk, n_rows, columns);
}

static void
cut_battler(RpLayoutJob *job)
{
  static const struct {
    const char *name;
    gboolean loops;
  } motions[] = {
    { "walk", TRUE },   { "wait", TRUE },    { "chant", TRUE }, { "guard", TRUE },
    { "damage" },       { "evade" },         { "thrust" },      { "swing" },
    { "missile" },      { "skill" },         { "spell" },       { "item" },
    { "escape", TRUE }, { "victory", TRUE }, { "dying", TRUE }, { "abnormal", TRUE },
    { "sleep", TRUE },  { "dead" },
  };

  for (guint i = 0; i < G_N_ELEMENTS(motions); i++) {
    RpNode *clip =
        make_run(job, i / BATTLER_ROWS * 3 + i % BATTLER_ROWS * job->grid.columns, 3, FALSE);

    rp_record_put(&clip, "fps", rp_node_new_number(BATTLER_FPS));
    rp_record_put(&clip, "loop", rp_node_new_bool(motions[i].loops));
    rp_record_put(&clip, "pingpong", rp_node_new_bool(motions[i].loops));
    add_clip(job, motions[i].name, clip);
  }
}

/* The Liberated Pixel Cup's universal sheet. Longer ones add the actions from row 21 on. The
 * fall has one direction, and its start serves as a flinch. */
static void
cut_lpc_universal(RpLayoutJob *job)
{
  static const struct {
    const char *name;
    int row, column, n_frames, n_rows, fps;
  } actions[] = {
    { "stand", 8, 0, 1, 4, 12 },       { "walk", 8, 1, 8, 4, 12 },
    { "slash", 12, 0, 6, 4, 12 },      { "thrust", 4, 0, 8, 4, 12 },
    { "shoot", 16, 0, 13, 4, 15 },     { "spellcast", 0, 0, 7, 4, 10 },
    { "hurt", 20, 0, 3, 1, 12 },       { "dead", 20, 0, 6, 1, 10 },
    { "climb", 21, 0, 6, 1, 10 },      { "idle", 22, 0, 2, 4, 2 },
    { "jump", 26, 0, 5, 4, 10 },       { "sit", 30, 0, 3, 4, 2 },
    { "emote", 34, 0, 3, 4, 2 },       { "run", 38, 0, 8, 4, 12 },
    { "combat idle", 42, 0, 2, 4, 2 }, { "backslash", 46, 0, 13, 4, 15 },
    { "halfslash", 50, 0, 6, 4, 12 },
  };

  for (guint i = 0; i < G_N_ELEMENTS(actions); i++) {
    int first = actions[i].row * job->grid.columns + actions[i].column;
    RpNode *clip;

    if (actions[i].row + actions[i].n_rows > job->grid.rows ||
        count_drawn(job, first, actions[i].n_rows, job->grid.columns) == 0)
      continue;
    clip = make_run(job, first, actions[i].n_frames, FALSE);
    rp_record_put(&clip, "fps", rp_node_new_number(actions[i].fps));
    if (actions[i].n_rows > 1)
      rp_record_put(&clip, "directions",
                    list_directions(job, actions[i].n_rows, job->grid.columns));
    add_clip(job, actions[i].name, clip);
  }
}

/* A sheet of one action goes by its file's name. Only the walk has nine cells, of which the first
 * stands. */
static void
cut_lpc_action(RpLayoutJob *job)
{
  int columns = job->grid.columns;
  int count = MAX(1, count_drawn(job, 0, columns, 1));

  if (job->grid.rows < LPC_DIRECTIONS) {
    add_clip(job, "", make_run(job, 0, count, FALSE));
  } else if (count == LPC_WALK_CELLS) {
    add_turning(job, "stand", make_run(job, 0, 1, FALSE), LPC_DIRECTIONS, columns);
    add_turning(job, "walk", make_run(job, 1, count - 1, FALSE), LPC_DIRECTIONS, columns);
  } else {
    add_turning(job, "", make_run(job, 0, count, FALSE), LPC_DIRECTIONS, columns);
  }
}

static void
cut_lpc(RpLayoutJob *job)
{
  if (job->grid.columns >= LPC_COLUMNS && job->grid.rows > LPC_DIRECTIONS)
    cut_lpc_universal(job);
  else
    cut_lpc_action(job);
}

static const RpLayout layouts[] = {
  { "strips", cut_strip },
  { "rows", cut_rows },
  { "columns", cut_columns },
  { "direction-rows", cut_direction_rows, "2468" },
  { "direction-columns", cut_direction_columns, "2846" },
  { "rpg-mv", cut_walker, "2468", { 12, 8 }, 8 },
  { "rpg-single", cut_walker, "2468", { 3, 4 } },
  { "rpg-eight", cut_walker, "24681379", { 12, 8 }, 4 },
  { "rpg-xp", cut_direction_rows, "2468", { 4, 4 } },
  { "rpg-2000", cut_walker, "8624", { 12, 8 }, 8 },
  { "rpg-battler", cut_battler, .shape = { 9, BATTLER_ROWS }, .faces_left = TRUE },
  { "lpc", cut_lpc, "8426", { 1, 1 }, .cell = { 64, 64 } },
};

const RpLayout *
rp_layout_find(const RpNode *settings)
{
  for (guint i = 0; i < G_N_ELEMENTS(layouts); i++) {
    if (g_strcmp0(layouts[i].key, rp_node_get_text(settings, "layout")) == 0)
      return &layouts[i];
  }
  return &layouts[0];
}

void
rp_layout_put_grid(RpNode **record, const RpGrid *grid)
{
  rp_record_put(record, "cell",
                grid != NULL ? rp_node_new_point(grid->cell.x, grid->cell.y) : NULL);
  rp_record_put(record, "margin",
                grid != NULL ? rp_node_new_point(grid->margin.x, grid->margin.y) : NULL);
  rp_record_put(record, "spacing",
                grid != NULL ? rp_node_new_point(grid->spacing.x, grid->spacing.y) : NULL);
}
