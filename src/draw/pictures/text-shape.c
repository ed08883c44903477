#include "draw/pictures/text-shape.h"

#include <math.h>

#include "draw/shapes.h"

/* Marks can be piled up without end, and a file may hold anything, so ink is cut off this many of
 * its font's sizes from the line, and at this many pixels. */
#define MOST_OVERHANG 2
#define MAX_WIDTH 2048
/* How high capitals are, in sizes. A gradient runs from there to the baseline. */
#define CAPITALS 0.72

void
rp_text_shape_init(RpTextShape *shape, const RpLettering *lettering)
{
  const RpInk *ink = &shape->ink;
  int outline = lettering->used.outline, overhang = MOST_OVERHANG * lettering->used.size;
  int indent = outline - lettering->own.outline; /* for the wider outline of a fallback */
  int height, base, advance, left, top, right, bottom;

  rp_ink_init(&shape->ink, lettering);
  rp_lettering_measure_line(lettering, &height, &base);
  shape->face = lettering->used;
  /* A little more room keeps an outline off the letters of the picture before. */
  advance =
      (int)lround(CLAMP(ink->advance, 0, MAX_WIDTH)) + (ink->path != NULL ? outline / 2 : outline);
  shape->frame = (RpRect){ 0, -height / 2, indent + advance, height };
  shape->origin = (RpPoint){ indent, shape->frame.y + base };
  left = (int)floor(CLAMP(ink->left, -overhang, MAX_WIDTH)) - outline;
  right = (int)ceil(CLAMP(ink->right, -overhang, MAX_WIDTH)) + outline;
  top = (int)floor(CLAMP(ink->top, -overhang, overhang)) - outline;
  bottom = (int)ceil(CLAMP(ink->bottom, -overhang, overhang)) + outline;
  shape->bounds = ink->right > ink->left && ink->bottom > ink->top
                      ? (RpRect){ indent + left, shape->origin.y + top, right - left, bottom - top }
                      : (RpRect){ 0 };
}

void
rp_text_shape_clear(RpTextShape *shape)
{
  rp_ink_clear(&shape->ink);
}

static guint32
get_color(const RpTextShape *shape, const char *key)
{
  const char *text = rp_node_get_text(shape->face.font, key);

  return text != NULL ? (guint32)g_ascii_strtoull(text + 1, NULL, 16) : get_color(shape, "color");
}

static void
draw_path(const RpTextShape *shape, cairo_t *cr)
{
  g_autoptr(cairo_pattern_t) paint =
      cairo_pattern_create_linear(0, -CAPITALS * shape->face.size, 0, 0);

  rp_add_color_stop(paint, 0, get_color(shape, "color"), 1);
  rp_add_color_stop(paint, 1, get_color(shape, "gradient"), 1);
  cairo_append_path(cr, shape->ink.path);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width(cr, 2 * shape->face.outline);
  rp_set_color(cr, get_color(shape, "outline_color"), 1);
  if (shape->face.outline > 0)
    cairo_stroke_preserve(cr);
  cairo_set_source(cr, paint);
  cairo_fill(cr);
}

/* Multiplies the ink's pixels by the font's colors. Returns whether each is either clear or solid,
 * as in pixel art. */
static gboolean
color_image(const RpTextShape *shape)
{
  const RpInk *ink = &shape->ink;
  guint32 *pixel = (guint32 *)cairo_image_surface_get_data(ink->image);
  guint32 top = get_color(shape, "color"), foot = get_color(shape, "gradient");
  gboolean is_hard = TRUE;

  cairo_surface_flush(ink->image);
  for (int y = 0; y < cairo_image_surface_get_height(ink->image); y++) {
    double part = 1 + (ink->top + (y + 0.5) * ink->scale) / (CAPITALS * shape->face.size);
    guint32 color = rp_color_mix(top, foot, (guint32)lround(255 * CLAMP(part, 0, 1)), 255);

    for (int x = 0; x < cairo_image_surface_get_width(ink->image); x++, pixel++) {
      guint32 colored = *pixel & 0xff000000;

      is_hard &= colored == 0 || colored == 0xff000000;
      for (int shift = 0; shift < 24; shift += 8)
        colored |= ((*pixel >> shift & 0xff) * (color >> shift & 0xff) + 127) / 255 << shift;
      *pixel = colored;
    }
  }
  cairo_surface_mark_dirty(ink->image);
  return is_hard;
}

/* Stamps @image all around. Pixel art has square corners. */
static void
outline_image(const RpTextShape *shape, cairo_t *cr, cairo_pattern_t *image, gboolean is_hard)
{
  int reach = shape->face.outline, step = 1 + reach / 8;

  rp_set_color(cr, get_color(shape, "outline_color"), 1);
  for (int y = -reach; y <= reach && reach > 0; y += step) {
    for (int x = -reach; x <= reach; x += step) {
      if (!is_hard && x * x + y * y > reach * (reach + 1))
        continue;
      cairo_translate(cr, x, y);
      cairo_mask(cr, image);
      cairo_translate(cr, -x, -y);
    }
  }
}

static void
draw_image(const RpTextShape *shape, cairo_t *cr)
{
  const RpInk *ink = &shape->ink;
  gboolean is_hard = color_image(shape);
  g_autoptr(cairo_pattern_t) image = cairo_pattern_create_for_surface(ink->image);
  double zoom = ink->scale, unused = 0;

  cairo_user_to_device_distance(cr, &zoom, &unused);
  cairo_pattern_set_matrix(image,
                           &(cairo_matrix_t){ 1 / ink->scale, 0, 0, 1 / ink->scale,
                                              -ink->left / ink->scale, -ink->top / ink->scale });
  cairo_pattern_set_filter(image, is_hard && (zoom >= 2 || zoom == 1) ? CAIRO_FILTER_NEAREST
                                                                      : CAIRO_FILTER_GOOD);
  outline_image(shape, cr, image, is_hard);
  cairo_set_source(cr, image);
  cairo_paint(cr);
}

void
rp_text_shape_draw(const RpTextShape *shape, cairo_t *cr)
{
  cairo_translate(cr, shape->origin.x, shape->origin.y);
  if (shape->ink.path != NULL)
    draw_path(shape, cr);
  else if (shape->bounds.width > 0)
    draw_image(shape, cr);
}
