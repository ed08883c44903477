/* Compiling arenas, and checking what refers to their grids. */
#include <string.h>

#include "compile/compiler.h"
#include "runtime/program/marks.h"
#include "runtime/reading/spelling.h"

#define MAX_LAYERS 64

/* A list or map of points. */
static RpSlice
compile_points(RpCompiler *compiler, RpNode *points)
{
  RpSlice slice = rp_compiler_open_slice(compiler, RP_TABLE_POINT);

  for (; slice.count < (int)rp_node_get_length(points); slice.count++) {
    RpPoint point = rp_node_as_point(rp_node_get_nth(points, slice.count));

    rp_compiler_add(
        compiler, RP_TABLE_POINT,
        &(RpPointRecord){ rp_compile_string(compiler, rp_node_get_key(points, slice.count)),
                          point.x, point.y });
  }
  return slice;
}

/* Joins the rows, making what is missing or unknown in them free ground. */
static int
compile_marks(RpCompiler *compiler, RpNode *rows, const RpArenaRecord *arena, const char *path)
{
  g_autofree char *ground = g_strnfill((gsize)arena->columns * arena->rows, RP_MARK_FREE);
  g_autoptr(GString) marks = g_string_new(ground);
  gboolean is_sound = TRUE;

  for (int row = 0; row < MIN(arena->rows, (int)rp_node_get_length(rows)); row++) {
    const char *text = rp_node_as_text(rp_node_get_nth(rows, row));
    int length = (int)MIN(strlen(text), (gsize)arena->columns);

    if (is_sound && (length < arena->columns || text[strspn(text, RP_MARKS)] != '\0')) {
      rp_compiler_fail(compiler, "bad-grid", path, "rows",
                       _("Row %d must have %d cells, each one of . # * !"), row, arena->columns);
      is_sound = FALSE;
    }
    g_string_overwrite_len(marks, (gsize)row * arena->columns, text, length);
  }
  return rp_compile_string(compiler, g_strcanon(marks->str, RP_MARKS, RP_MARK_FREE));
}

static gboolean
includes_axis(const char *axes, const char *axis)
{
  return g_str_equal(axes, axis) || g_str_equal(axes, "both");
}

static void
compile_grid(RpCompiler *compiler, RpNode *grid, const char *path, RpArenaRecord *arena)
{
  RpNode *rows = rp_node_get(grid, "rows");
  const char *wrap = rp_node_get_text(grid, "wrap");
  gsize columns = 1;

  for (guint i = 0; i < rp_node_get_length(rows); i++)
    columns = MAX(columns, strlen(rp_node_as_text(rp_node_get_nth(rows, i))));
  if (columns > RP_MAX_GRID_SIDE || rp_node_get_length(rows) > RP_MAX_GRID_SIDE)
    rp_compiler_fail(compiler, "too-large", path, "rows",
                     _("A grid may have at most %d columns and rows"), RP_MAX_GRID_SIDE);
  arena->cell = (int)rp_node_get_int(grid, "cell");
  arena->columns = (int)MIN(columns, RP_MAX_GRID_SIDE);
  arena->rows = CLAMP((int)rp_node_get_length(rows), 1, RP_MAX_GRID_SIDE);
  arena->wrap_x = includes_axis(wrap, "x");
  arena->wrap_y = includes_axis(wrap, "y");
  arena->diagonals = rp_names_find(rp_diagonals_names, rp_node_get_text(grid, "diagonals"));
  arena->triggers = compile_points(compiler, rp_node_get(grid, "triggers"));
}

static RpArenaLayerRecord
compile_layer(RpCompiler *compiler, RpNode *layer, const char *path)
{
  const char *repeat = rp_node_get_text(layer, "repeat");
  RpPoint scroll = rp_node_get_point(layer, "scroll");

  return (RpArenaLayerRecord){
    .decor = rp_compile_decor(compiler, layer, path),
    .scroll = { scroll.x, scroll.y },
    .repeats_x = scroll.x != 0 || includes_axis(repeat, "x"),
    .repeats_y = scroll.y != 0 || includes_axis(repeat, "y"),
    .parallax = (int)rp_node_get_int(layer, "parallax"),
    .weather = rp_node_get_bool(layer, "weather"),
  };
}

static RpSlice
compile_layers(RpCompiler *compiler, RpNode *arena, const char *path)
{
  g_autofree char *list_path = rp_path_join(path, "layers", NULL);
  RpNode *layers = rp_node_get(arena, "layers");
  RpSlice slice = rp_compiler_open_slice(compiler, RP_TABLE_ARENA_LAYER);

  if (rp_node_get_length(layers) > MAX_LAYERS)
    rp_compiler_fail(compiler, "too-large", path, "layers",
                     _("An arena may have at most %d layers"), MAX_LAYERS);
  for (; slice.count < (int)MIN(rp_node_get_length(layers), MAX_LAYERS); slice.count++) {
    g_autofree char *layer_path = rp_path_index(list_path, slice.count);
    RpArenaLayerRecord layer =
        compile_layer(compiler, rp_node_get_nth(layers, slice.count), layer_path);

    rp_compiler_add(compiler, RP_TABLE_ARENA_LAYER, &layer);
  }
  return slice;
}

static void
compile_arena(RpCompiler *compiler, int index, const char *name, RpNode *node, const char *path)
{
  g_autofree char *grid_path = rp_path_join(path, "grid", NULL);
  RpNode *grid = rp_node_get(node, "grid");
  RpArenaRecord arena = { rp_compile_string(compiler, name), RP_NONE,
                          rp_compile_color(rp_node_get_text(node, "color")), .columns = 1,
                          .rows = 1 };

  if (rp_node_get(node, "background") != NULL)
    arena.picture = rp_compile_picture(compiler, (RpPicture){ .clip = name });
  arena.layers = compile_layers(compiler, node, path);
  arena.slots = compile_points(compiler, rp_node_get(node, "slots"));
  if (rp_node_get(grid, "rows") != NULL)
    compile_grid(compiler, grid, grid_path, &arena);
  arena.marks = compile_marks(compiler, rp_node_get(grid, "rows"), &arena, grid_path);
  *RP_RECORD(compiler, RP_TABLE_ARENA, RpArenaRecord, index) = arena;
}

const RpSection rp_arenas = { "arenas", RP_TABLE_ARENA, compile_arena, RP_NAMES_ARENA };

void
rp_compiler_fail_path(RpCompiler *compiler, const char *path, const char *key)
{
  rp_compiler_fail(compiler, "bad-path", path, key,
                   _("A path holds only the keypad digits 1 to 9"));
}

void
rp_compiler_check_walk(RpCompiler *compiler, RpNode *record, const char *path)
{
  const char *digits = rp_node_get_text(record, "path");

  if (digits != NULL && !rp_spelling_is_path(digits))
    rp_compiler_fail_path(compiler, path, "path");
}

void
rp_compiler_check_cell(RpCompiler *compiler, RpNode *battle, RpNode *record, const char *path)
{
  int index = rp_node_get(record, "cell") != NULL && rp_node_get(battle, "arena") != NULL
                  ? rp_compile_named(compiler, &rp_arenas, rp_node_get_text(battle, "arena"))
                  : RP_NONE;
  const RpArenaRecord *arena =
      index != RP_NONE ? RP_RECORD(compiler, RP_TABLE_ARENA, RpArenaRecord, index) : NULL;
  RpPoint cell = rp_node_get_point(record, "cell");

  if (arena != NULL && arena->cell > 0 && (cell.x >= arena->columns || cell.y >= arena->rows))
    rp_compiler_fail(compiler, "bad-grid", path, "cell",
                     _("The cell is outside the grid, which is %d by %d"), arena->columns,
                     arena->rows);
}
