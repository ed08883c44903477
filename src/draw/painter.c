#include "draw/painter.h"

#include <math.h>

#include "draw/brush.h"
#include "draw/shapes.h"

#define CACHE_BYTES (128 << 20)
/* In microseconds. The rest of a display frame goes to putting the stamps on the screen. */
#define HURRY_BUDGET 5000

struct RpPainter {
  RpCutoutCache *cutouts;
  RpStampCache *stamps;
};

RpPainter *
rp_painter_new(RpArtLibrary *art)
{
  RpPainter *painter = g_new(RpPainter, 1);

  *painter = (RpPainter){ rp_cutout_cache_new(art), rp_stamp_cache_new(CACHE_BYTES) };
  return painter;
}

void
rp_painter_free(RpPainter *painter)
{
  rp_stamp_cache_free(painter->stamps);
  rp_cutout_cache_free(painter->cutouts);
  g_free(painter);
}

void
rp_painter_set_source(RpPainter *painter, RpNode *root, const RpProgram *program)
{
  rp_cutout_cache_reset(painter->cutouts, root, program);
}

static const struct {
  void (*paint)(RpBrush *brush);
  gboolean needs_size;
} kinds[RP_N_ITEM_KINDS] = {
  [RP_ITEM_BACKGROUND] = { rp_brush_paint_background, TRUE },
  [RP_ITEM_CELL] = { rp_brush_paint_cell, TRUE },
  [RP_ITEM_SHADOW] = { rp_brush_paint_shadow, TRUE },
  [RP_ITEM_ACTOR] = { rp_brush_paint_actor },
  [RP_ITEM_EFFECT] = { rp_brush_paint_effect },
  [RP_ITEM_STATUS] = { rp_brush_paint_status, TRUE },
  [RP_ITEM_BAR] = { rp_brush_paint_bar, TRUE },
  [RP_ITEM_DAMAGE] = { rp_brush_paint_caption },
  [RP_ITEM_HEAL] = { rp_brush_paint_caption },
  [RP_ITEM_MISS] = { rp_brush_paint_caption },
  [RP_ITEM_POPUP] = { rp_brush_paint_caption },
  [RP_ITEM_BANNER] = { rp_brush_paint_caption },
  [RP_ITEM_RESULT] = { rp_brush_paint_caption },
};

void
rp_painter_paint_item(RpPainter *painter, cairo_t *cr, const RpScene *scene, const RpItem *item,
                      double zoom)
{
  RpBrush brush = {
    painter->cutouts, painter->stamps, cr, item, zoom, { .x = item->x * zoom, .y = item->y * zoom }
  };

  if (!item->on_screen) {
    brush.zoom *= scene->zoom / 100.0;
    brush.place.x = ((double)item->x - scene->camera_x) * brush.zoom + scene->width / 2 * zoom;
    brush.place.y = ((double)item->y - scene->camera_y) * brush.zoom + scene->height / 2 * zoom;
  }
  brush.place.scale = brush.zoom;
  brush.place.opacity = MIN(item->opacity, 100) / 100.0;

  gboolean has_size = item->width > 0 && item->height > 0;
  if (item->opacity > 0 && brush.zoom >= RP_BRUSH_MIN_SCALE &&
      (has_size || !kinds[item->kind].needs_size))
    kinds[item->kind].paint(&brush);
}

void
rp_painter_paint(RpPainter *painter, cairo_t *cr, const RpScene *scene, double zoom)
{
  cairo_save(cr);
  cairo_rectangle(cr, 0, 0, round(scene->width * zoom), round(scene->height * zoom));
  cairo_clip(cr);
  rp_set_color(cr, scene->color, 1);
  cairo_paint(cr);
  for (int i = 0; i < scene->n_items; i++)
    rp_painter_paint_item(painter, cr, scene, &scene->items[i], zoom);
  cairo_restore(cr);
}

void
rp_painter_begin_hurry(RpPainter *painter, gboolean is_zooming)
{
  rp_stamp_cache_begin_hurry(painter->stamps, HURRY_BUDGET, is_zooming);
}

gboolean
rp_painter_end_hurry(RpPainter *painter)
{
  return rp_stamp_cache_end_hurry(painter->stamps);
}
