/* What a clip record means: its directions, and where in the art each of its frames is. */
#pragma once

#include "art/sheet.h"

#include "model/fields/clip-timing.h"

G_BEGIN_DECLS

/* An image as rows of equal cells, which are counted along each row from the top left. */
typedef struct {
  RpPoint cell;
  RpPoint margin;
  RpPoint spacing;
  int columns;
  int rows;
} RpGrid;

/* The grid that @record, a clip or the like, lays over an image of @size. Without a cell size, it
 * is a strip of @n_frames. */
RpGrid rp_grid_measure(const RpNode *record, RpPoint size, int n_frames);
RpRect rp_grid_get_area(const RpGrid *grid, int cell);
/* Copies @record with the cell size, margin, spacing and color key of @from. */
RpNode *rp_grid_copy_fields(RpNode *record, const RpNode *from);

/* How many directions it is drawn in, at least 1, and the keypad number of each, or 0 for none. */
int rp_clip_count_directions(const RpNode *clip);
int rp_clip_get_direction(const RpNode *clip, int nth);
/* The path of the file that holds frame @index, or NULL. */
const char *rp_clip_get_file(const RpNode *clip, int index);

/* Finds frame @index in @sheet, which is that of its file, for a keypad @direction or 0. The pivot
 * of @found is always set, and its name is NULL for a cell of an image. */
gboolean rp_clip_locate(const RpNode *clip, int index, int direction, const RpSheet *sheet,
                        RpSheetFrame *found, GError **error);

G_END_DECLS
