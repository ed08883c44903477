/* The one painter behind the stage and all picture output: it has the runtime draw a scene, and
 * fills the triangles. It caches, so keep one for each thread. */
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
 * Call it again when the art changes. The textures of unchanged art are kept. */
void rp_painter_set_source(RpPainter *painter, RpNode *root, const RpProgram *program);

/* Fills @image, a 32-bit image surface, with @scene at @zoom pixels for each stage pixel. */
void rp_painter_fill(RpPainter *painter, cairo_surface_t *image, const RpScene *scene, double zoom);

/* Paints what the clip of @cr shows of @scene, from the origin. A unit of @cr should be a pixel of
 * its device, with the origin on one. */
void rp_painter_paint(RpPainter *painter, cairo_t *cr, const RpScene *scene, double zoom);

/* The same without the stage's color, for a layer such as an onion skin. */
void rp_painter_paint_over(RpPainter *painter, cairo_t *cr, const RpScene *scene, double zoom);

/* Borrows the triangles that painting @scene would fill, until the painter is next used. */
const RpDrawList *rp_painter_draw(RpPainter *painter, const RpScene *scene, double zoom);

/* Paints @still as the stage would, with its top left corner at the origin of @cr. The colors are
 * those of @look, and plain if that is NULL. Nothing is cached, and any thread may call this. */
void rp_paint_still(cairo_t *cr, RpStill *still, double zoom, const RpVertex *look);

G_END_DECLS
