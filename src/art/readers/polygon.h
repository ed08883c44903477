/* Frames that a packer stored as polygons, so that their rectangles hold parts of their neighbors.
 */
#pragma once

#include "art/sheet.h"

G_BEGIN_DECLS

/* Gives the latest frame of @sheet a page of its own, with only the pixels of its triangles, if it
 * has any. @places are the x and y of each corner on its present page, and @corners the indices of
 * three for each triangle; both are arrays of int. */
gboolean rp_sheet_cut_out_polygon(RpSheet *sheet, const GArray *places, const GArray *corners,
                                  GError **error);

G_END_DECLS
