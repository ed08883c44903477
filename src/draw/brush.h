/* A brush: one item on its way to the canvas. Only the painter uses this. */
#pragma once

#include "draw/cutout-cache.h"
#include "draw/lettering.h"
#include "draw/stamp-cache.h"

G_BEGIN_DECLS

/* Nothing smaller than this shows, and cairo cannot scale by 0. */
#define RP_BRUSH_MIN_SCALE 0.001

typedef struct {
  RpCutoutCache *cutouts;
  RpStampCache *stamps;
  cairo_t *cr;
  const RpItem *item;
  double zoom;       /* pixels for each stage pixel, with the camera's zoom */
  RpPlacement place; /* of the item, at that zoom; a painting function adjusts it */
} RpBrush;

/* rp_stamp_cache_get() at the brush's scale. */
#define RP_BRUSH_GET_STAMP(brush, ...) \
  rp_stamp_cache_get((brush)->stamps, (brush)->place.scale, __VA_ARGS__)

/* @value as a part of @max, from 0 to 1. */
static inline double
rp_get_fraction(gint64 value, gint64 max)
{
  return max > 0 ? CLAMP((double)value / (double)max, 0, 1) : 0;
}

/* Each paints the brush's item, which is of the kind that it names. */
void rp_brush_paint_background(RpBrush *brush);
void rp_brush_paint_actor(RpBrush *brush);
void rp_brush_paint_effect(RpBrush *brush);
void rp_brush_paint_status(RpBrush *brush);
void rp_brush_paint_cell(RpBrush *brush);
void rp_brush_paint_shadow(RpBrush *brush);
void rp_brush_paint_bar(RpBrush *brush);
void rp_brush_paint_caption(RpBrush *brush);

/* Paints @lettering, centered on the brush's place. */
void rp_brush_paint_lettering(RpBrush *brush, const RpLettering *lettering);

G_END_DECLS
