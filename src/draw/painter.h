/* The one painter behind the canvas and all picture output. It caches, so keep one for each
 * thread. */
#pragma once

#include <cairo.h>

#include "art/library.h"
#include "runtime/riposte.h"

G_BEGIN_DECLS

typedef struct RpPainter RpPainter;

RpPainter *rp_painter_new(RpArtLibrary *art);
void rp_painter_free(RpPainter *painter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpPainter, rp_painter_free)

/* Says which document and program the next scenes come from; the program must outlive its use here.
 * Call it again when the art changes. Cached pictures of unchanged art are kept. */
void rp_painter_set_source(RpPainter *painter, RpNode *root, const RpProgram *program);

/* Paints @scene from the origin of @cr, clipped to the stage, at @zoom units for each stage pixel.
 * It is sharpest and fastest when a unit is one device pixel and the origin lies on one. */
void rp_painter_paint(RpPainter *painter, cairo_t *cr, const RpScene *scene, double zoom);

/* Paints one item as rp_painter_paint() would, for overlays such as an onion skin. */
void rp_painter_paint_item(RpPainter *painter, cairo_t *cr, const RpScene *scene,
                           const RpItem *item, double zoom);

/* For a window, around the painting of one frame. In between, a picture that there is no time to
 * prepare for a new zoom is stretched from an earlier one. @is_zooming says that the zoom is not
 * that of the frame before. The end returns whether another frame would be sharper. */
void rp_painter_begin_hurry(RpPainter *painter, gboolean is_zooming);
gboolean rp_painter_end_hurry(RpPainter *painter);

G_END_DECLS
