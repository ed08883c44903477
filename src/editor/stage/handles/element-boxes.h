/* Where the elements of the open skin are on the canvas, as they were last drawn. */
#pragma once

#include "editor/stage/sight.h"
#include "runtime/program/format.h"

G_BEGIN_DECLS

/* One showing of an element, such as one actor's bar. Boxes are in the widget's units. */
typedef struct {
  const char *path;
  const RpElementRecord *record;
  gboolean is_mirrored;
  graphene_rect_t box;    /* of a list, around all of its entries */
  graphene_rect_t extent; /* around that and all that it holds, which may stick out */
  graphene_size_t cell;   /* of a list, the size of one entry; otherwise that of the box */
  graphene_rect_t frame;  /* what it is anchored in */
  double scale;           /* widget units for each of its pixels */
} RpElementBox;

/* Lists those of the skin that the selection is in, which may be none. They borrow from the sight's
 * playback. */
GArray *rp_element_boxes_list(const RpSight *sight);

G_END_DECLS
