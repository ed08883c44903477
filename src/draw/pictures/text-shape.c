#include "draw/pictures/text-shape.h"

#include <math.h>

#include "draw/shapes.h"

/* No label has room for more, so the rest need not be shaped. */
#define MAX_BYTES 4096

/* Unhinted outlines keep their shape at every density. */
static PangoContext *
create_context(void)
{
  PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
  cairo_font_options_t *options = cairo_font_options_create();

  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
  pango_cairo_context_set_font_options(context, options);
  cairo_font_options_destroy(options);
  pango_context_set_round_glyph_positions(context, FALSE);
  return context;
}

static PangoLayout *
lay_out(const RpLabel *label)
{
  PangoContext *context = create_context();
  PangoLayout *layout = pango_layout_new(context);
  PangoFontDescription *font = pango_font_description_from_string("Sans Bold");
  g_autofree char *text = g_utf8_make_valid(label->text, (gssize)strnlen(label->text, MAX_BYTES));

  pango_font_description_set_absolute_size(font, label->size * PANGO_SCALE);
  pango_layout_set_font_description(layout, font);
  pango_layout_set_single_paragraph_mode(layout, TRUE);
  pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
  pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_width(layout, label->width * PANGO_SCALE);
  pango_layout_set_height(layout, -label->lines);
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_text(layout, text, -1);
  pango_font_description_free(font);
  g_object_unref(context);
  return layout;
}

/* How far the ink reaches from the middle of the lines along one axis. Marks can be piled up
 * without end, so that is at most @most beyond the lines. */
static double
measure_ink(int ink_start, int ink_length, int start, int length, int most)
{
  int beyond = MAX(start - ink_start, ink_start + ink_length - start - length);

  return ink_length > 0 ? pango_units_to_double(length / 2 + MIN(beyond, most * PANGO_SCALE)) : 0;
}

void
rp_text_shape_init(RpTextShape *shape, const RpLabel *label)
{
  PangoLayout *layout = lay_out(label);
  PangoRectangle ink, lines;

  pango_layout_get_extents(layout, &ink, &lines);

  /* Letters side by side share their outlines, so the width has room for those in any case. */
  int x = (int)ceil(MAX(pango_units_to_double(lines.width) / 2,
                        measure_ink(ink.x, ink.width, lines.x, lines.width, label->size))) +
          label->outline;
  int y = (int)MAX(round(pango_units_to_double(lines.height) / 2),
                   ceil(measure_ink(ink.y, ink.height, lines.y, lines.height, label->size)) +
                       label->outline);

  x = MAX(x, 1);
  y = CLAMP(y, 1, 2 * label->size * label->lines);
  *shape = (RpTextShape){ layout, label->outline, { -x, -y, 2 * x, 2 * y } };
}

void
rp_text_shape_clear(RpTextShape *shape)
{
  g_clear_object(&shape->layout);
}

void
rp_text_shape_draw(const RpTextShape *shape, cairo_t *cr)
{
  PangoRectangle lines;

  pango_layout_get_extents(shape->layout, NULL, &lines);
  cairo_move_to(cr, -pango_units_to_double(lines.x + lines.width / 2),
                -pango_units_to_double(lines.y + lines.height / 2));
  pango_cairo_layout_path(cr, shape->layout);
  rp_fill_outlined(cr, RP_WHITE, shape->outline);
}
