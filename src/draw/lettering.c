#include "draw/lettering.h"

#include <pango/pangocairo.h>

#include "draw/shapes.h"

/* Longer text is cut short, in multiples of the font's size. */
#define MAX_WIDTH 30
/* No script has taller lines, in the same unit. */
#define MAX_HEIGHT 3

static void
draw_pill(cairo_t *cr, const cairo_rectangle_t *bounds, guint32 accent)
{
  rp_trace_rounded_box(cr, bounds->x + 1, bounds->y + 1, bounds->width - 2, bounds->height - 2,
                       bounds->height);
  rp_fill_outlined(cr, accent, 1);
}

static void
draw_burst(cairo_t *cr, const cairo_rectangle_t *bounds, guint32 accent)
{
  cairo_save(cr);
  cairo_scale(cr, bounds->width / 2 - 4, bounds->height / 2 - 4);
  rp_trace_star(cr, 12, 1, 0.68);
  cairo_restore(cr);
  rp_fill_outlined(cr, accent, 2);
}

static void
fill_fading(cairo_t *cr, const cairo_rectangle_t *bounds, guint32 color, double alpha)
{
  g_autoptr(cairo_pattern_t) fade = cairo_pattern_create_linear(bounds->x, 0, -bounds->x, 0);

  rp_add_color_stop(fade, 0, color, 0);
  rp_add_color_stop(fade, 0.22, color, alpha);
  rp_add_color_stop(fade, 0.78, color, alpha);
  rp_add_color_stop(fade, 1, color, 0);
  cairo_set_source(cr, fade);
  cairo_fill(cr);
}

static void
draw_ribbon(cairo_t *cr, const cairo_rectangle_t *bounds, guint32 accent)
{
  cairo_rectangle(cr, bounds->x, bounds->y, bounds->width, bounds->height);
  fill_fading(cr, bounds, RP_INK, 0.84);
  cairo_rectangle(cr, bounds->x, bounds->y, bounds->width, 2);
  cairo_rectangle(cr, bounds->x, -bounds->y - 2, bounds->width, 2);
  fill_fading(cr, bounds, accent, 1);
}

/* Margins and outlines are in multiples of the font's size. */
static const struct {
  double margin_x, margin_y;
  double outline;
  void (*draw)(cairo_t *cr, const cairo_rectangle_t *bounds, guint32 accent);
} backings[] = {
  [RP_BACKING_NONE] = { 0.3, 0.2, 0.12, NULL },
  [RP_BACKING_PILL] = { 0.6, 0.16, 0, draw_pill },
  [RP_BACKING_BURST] = { 0.85, 0.6, 0.11, draw_burst },
  [RP_BACKING_RIBBON] = { 4.5, 0.3, 0.06, draw_ribbon },
};

static PangoLayout *
lay_out(const RpLettering *lettering)
{
  PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
  PangoFontDescription *font = pango_font_description_from_string("Sans Bold");
  g_autofree char *text = g_utf8_make_valid(lettering->text, -1);
  cairo_font_options_t *options = cairo_font_options_create();

  /* Unhinted outlines keep their shape at every zoom. */
  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
  pango_cairo_context_set_font_options(context, options);
  cairo_font_options_destroy(options);
  pango_context_set_round_glyph_positions(context, FALSE);

  PangoLayout *layout = pango_layout_new(context);
  pango_font_description_set_absolute_size(font, lettering->size * PANGO_SCALE);
  pango_layout_set_font_description(layout, font);
  pango_layout_set_single_paragraph_mode(layout, TRUE);
  pango_layout_set_width(layout, (int)(MAX_WIDTH * lettering->size * PANGO_SCALE));
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_text(layout, text, -1);
  pango_font_description_free(font);
  g_object_unref(context);
  return layout;
}

cairo_rectangle_t
rp_lettering_get_reach(const RpLettering *lettering)
{
  double x = (MAX_WIDTH / 2.0 + backings[lettering->backing].margin_x) * lettering->size;
  double y = (MAX_HEIGHT / 2.0 + backings[lettering->backing].margin_y) * lettering->size;

  return (cairo_rectangle_t){ -x, -y, 2 * x, 2 * y };
}

void
rp_lettering_render(const RpLettering *lettering, double scale, RpStamp *stamp)
{
  PangoLayout *layout = lay_out(lettering);
  PangoRectangle box;

  pango_layout_get_pixel_extents(layout, NULL, &box);

  double half_width = box.width / 2.0 + backings[lettering->backing].margin_x * lettering->size;
  double half_height = box.height / 2.0 + backings[lettering->backing].margin_y * lettering->size;
  cairo_rectangle_t bounds = { -half_width, -half_height, 2 * half_width, 2 * half_height };
  g_autoptr(cairo_t) cr = rp_stamp_begin(stamp, &bounds, scale);

  if (backings[lettering->backing].draw != NULL)
    backings[lettering->backing].draw(cr, &bounds, lettering->accent);
  cairo_move_to(cr, -box.x - box.width / 2.0, -box.y - box.height / 2.0);
  pango_cairo_layout_path(cr, layout);
  rp_fill_outlined(cr, lettering->color, backings[lettering->backing].outline * lettering->size);
  g_object_unref(layout);
}
