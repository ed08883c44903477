/* Draws a grid over the picture: its lines, a tint and a sign for each mark, and named cells. */
#include <math.h>

#include "draw/shapes.h"
#include "editor/stage/layer.h"
#include "editor/stage/marks.h"
#include "editor/stage/options.h"

/* Cells smaller than these, in widget units, go without. */
#define MIN_LINED_CELL 7
#define MIN_SIGNED_CELL 12

/* The tints as a picture with a pixel for each cell, so that any number of them is one blit. */
typedef struct {
  RpNode *grid;
  cairo_surface_t *surface;
} Tints;

static const struct {
  char mark;
  guint32 tint; /* premultiplied ARGB */
  /* Two strokes, in tenths of a cell. */
  int sign[2][4];
} marks[] = {
  { RP_MARK_BLOCKED, 0x80600d12, { { 3, 3, 7, 7 }, { 7, 3, 3, 7 } } },
  { RP_MARK_BUSH, 0x70145c28, { { 3, 4, 5, 7 }, { 7, 4, 5, 7 } } },
  { RP_MARK_TRIGGER, 0x90876200, { { 5, 2, 5, 6 }, { 5, 7, 5, 8 } } },
};

static void
clear(gpointer state)
{
  Tints *tints = state;

  g_clear_pointer(&tints->grid, rp_node_unref);
  g_clear_pointer(&tints->surface, cairo_surface_destroy);
}

static cairo_surface_t *
render_tints(const RpTerrain *grid)
{
  cairo_surface_t *surface =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, grid->columns, grid->rows);
  guchar *line = cairo_image_surface_get_data(surface);
  guint32 tints[G_MAXUINT8 + 1] = { 0 };
  char row_marks[RP_TERRAIN_MAX_SIDE];

  for (guint i = 0; i < G_N_ELEMENTS(marks); i++)
    tints[(guchar)marks[i].mark] = marks[i].tint;
  for (int row = 0; row < grid->rows; row++, line += cairo_image_surface_get_stride(surface)) {
    rp_terrain_read_row(grid, row, row_marks);
    for (int column = 0; column < grid->columns; column++)
      ((guint32 *)line)[column] = tints[(guchar)row_marks[column]];
  }
  cairo_surface_mark_dirty(surface);
  return surface;
}

static void
paint_tints(Tints *tints, const RpSight *sight, cairo_t *cr)
{
  graphene_rect_t first = rp_sight_get_cell_box(sight, (RpPoint){ 0, 0 });

  if (tints->grid != sight->grid.node) {
    clear(tints);
    *tints = (Tints){ rp_node_ref(sight->grid.node), render_tints(&sight->grid) };
  }
  cairo_save(cr);
  cairo_translate(cr, first.origin.x, first.origin.y);
  cairo_scale(cr, first.size.width, first.size.height);
  cairo_set_source_surface(cr, tints->surface, 0, 0);
  cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
  cairo_paint_with_alpha(cr, sight->whole_map ? 1 : 0.6);
  cairo_restore(cr);
}

static void
draw_lines(const RpSight *sight, cairo_t *cr, RpPoint first, RpPoint last)
{
  graphene_point_t start = rp_sight_get_cell_box(sight, first).origin;
  graphene_point_t end = rp_sight_get_cell_box(sight, (RpPoint){ last.x + 1, last.y + 1 }).origin;
  double side = sight->grid.cell * rp_sight_get_scale(sight);

  rp_set_color(cr, RP_WHITE, 0.18);
  for (int i = 0; i <= last.x - first.x + 1; i++)
    cairo_rectangle(cr, round(start.x + i * side), roundf(start.y), 1, roundf(end.y - start.y));
  cairo_fill(cr);
  for (int i = 0; i <= last.y - first.y + 1; i++)
    cairo_rectangle(cr, roundf(start.x), round(start.y + i * side), roundf(end.x - start.x), 1);
  cairo_fill(cr);
}

static void
trace_sign(cairo_t *cr, graphene_rect_t box, char mark)
{
  double unit = box.size.width / 10;

  for (guint i = 0; i < G_N_ELEMENTS(marks); i++) {
    for (int n = 0; n < 2 && marks[i].mark == mark; n++) {
      const int *stroke = marks[i].sign[n];

      cairo_move_to(cr, box.origin.x + stroke[0] * unit, box.origin.y + stroke[1] * unit);
      cairo_line_to(cr, box.origin.x + stroke[2] * unit, box.origin.y + stroke[3] * unit);
    }
  }
}

static void
draw_signs(const RpSight *sight, cairo_t *cr, RpPoint first, RpPoint last)
{
  char row_marks[RP_TERRAIN_MAX_SIDE];

  rp_set_color(cr, RP_WHITE, 0.75);
  cairo_set_line_width(cr, 1.5);
  for (RpPoint cell = first; cell.y <= last.y; cell.y++) {
    rp_terrain_read_row(&sight->grid, cell.y, row_marks);
    for (cell.x = first.x; cell.x <= last.x; cell.x++)
      trace_sign(cr, rp_sight_get_cell_box(sight, cell), row_marks[cell.x]);
    cairo_stroke(cr);
  }
}

static void
draw_names(const RpSight *sight, cairo_t *cr, gboolean with_labels)
{
  RpNode *names = rp_node_get(sight->grid.node, "triggers");

  for (guint i = 0; i < rp_node_get_length(names); i++) {
    graphene_rect_t box = rp_sight_get_cell_box(sight, rp_node_as_point(rp_node_get_nth(names, i)));

    if (!rp_sight_can_see(sight, box.origin))
      continue;
    rp_mark_corners(cr, box, RP_INK_NOTABLE);
    if (with_labels)
      rp_mark_label(cr, sight->widget,
                    GRAPHENE_POINT_INIT(box.origin.x + box.size.width / 2, box.origin.y - 12),
                    rp_node_get_key(names, i), RP_INK_NOTABLE);
  }
}

static RpPoint
find_nearest_cell(const RpSight *sight, double x, double y)
{
  graphene_point_t place = rp_sight_to_place(sight, GRAPHENE_POINT_INIT(x, y));

  return rp_terrain_clamp(&sight->grid, rp_terrain_find_cell(&sight->grid, place.x, place.y));
}

static void
draw(gpointer state, const RpSight *sight, cairo_t *cr)
{
  double side = sight->grid.cell * rp_sight_get_scale(sight);
  RpPoint first, last;

  if (sight->grid.columns == 0 || !(sight->whole_map || rp_stage_shows(sight->session, "cells") ||
                                    rp_stage_holds(sight->session, "path")))
    return;
  first = find_nearest_cell(sight, 0, 0);
  last = find_nearest_cell(sight, gtk_widget_get_width(sight->widget),
                           gtk_widget_get_height(sight->widget));
  paint_tints(state, sight, cr);
  if (side >= MIN_LINED_CELL)
    draw_lines(sight, cr, first, last);
  if (side >= MIN_SIGNED_CELL)
    draw_signs(sight, cr, first, last);
  draw_names(sight, cr, side >= MIN_LINED_CELL);
}

const RpCanvasLayer rp_cells_layer = { .size = sizeof(Tints), .clear = clear, .draw = draw };
