/* The terrain: an arena's grid as the document holds it, and changed copies of it. */
#pragma once

#include "model/tree/node.h"
#include "runtime/program/marks.h"

G_BEGIN_DECLS

#define RP_TERRAIN_MAX_SIDE 1024

typedef struct {
  RpNode *node; /* borrowed; NULL where there is no grid */
  int cell;     /* the side of a cell, in pixels */
  int columns, rows;
} RpTerrain;

/* Measures a grid record, which may be NULL. */
RpTerrain rp_terrain_read(RpNode *node);
gboolean rp_terrain_contains(const RpTerrain *grid, RpPoint cell);
/* The cell of the grid that is nearest to @cell. */
RpPoint rp_terrain_clamp(const RpTerrain *grid, RpPoint cell);
/* The cell that holds a place given in pixels. It may be outside the grid. */
RpPoint rp_terrain_find_cell(const RpTerrain *grid, double x, double y);
/* Writes the marks of @row to @marks, which has room for every column. */
void rp_terrain_read_row(const RpTerrain *grid, int row, char *marks);
/* Borrows the name of @cell, or returns NULL. */
const char *rp_terrain_get_name(const RpTerrain *grid, RpPoint cell);

/* Each of the following returns a new grid record. */

/* Puts @mark on the cells of the line from @from to @to. */
RpNode *rp_terrain_paint_line(const RpTerrain *grid, RpPoint from, RpPoint to, char mark);
/* Puts @mark on the cells of the rectangle with the corners @from and @to. */
RpNode *rp_terrain_paint_box(const RpTerrain *grid, RpPoint from, RpPoint to, char mark);
/* Adds free cells, or drops cells and their names, at the right and the bottom. */
RpNode *rp_terrain_resize(const RpTerrain *grid, int columns, int rows);

/* The keypad direction with the signs of @dx and @dy, where y counts down; 5 for none. */
int rp_keypad_from_offset(int dx, int dy);
/* The step that a keypad @direction takes. */
RpPoint rp_keypad_to_offset(int direction);

G_END_DECLS
