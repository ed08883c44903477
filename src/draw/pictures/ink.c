#include "draw/pictures/ink.h"

#include <math.h>
#include <pango/pangocairo.h>

#include "draw/shapes.h"

#if !HB_VERSION_ATLEAST(7, 0, 0)
#define hb_font_draw_glyph hb_font_get_glyph_shape
#endif

/* The system's letters are readable without smoothing from this size on. */
#define LEAST_PIXELATED_SIZE 11
/* The longest side of the image of a word, in its own pixels. */
#define MAX_IMAGE_SIDE 4096

G_DEFINE_AUTOPTR_CLEANUP_FUNC(hb_buffer_t, hb_buffer_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(hb_draw_funcs_t, hb_draw_funcs_destroy)

/* The surface has no bounds, since cairo leaves out the glyphs that lie beyond them. */
static cairo_t *
begin_path(void)
{
  g_autoptr(cairo_surface_t) surface = cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, NULL);

  return cairo_create(surface);
}

static void
take_path(RpInk *ink, cairo_t *cr)
{
  cairo_identity_matrix(cr);
  cairo_path_extents(cr, &ink->left, &ink->top, &ink->right, &ink->bottom);
  ink->path = cairo_copy_path(cr);
}

/* A context on a new image for the ink, which covers @area of its pixels. */
static cairo_t *
begin_image(RpInk *ink, RpRect area)
{
  cairo_t *cr;

  area.width = CLAMP(area.width, 0, MAX_IMAGE_SIDE);
  area.height = CLAMP(area.height, 0, MAX_IMAGE_SIDE);
  ink->image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, area.width, area.height);
  ink->left = area.x * ink->scale;
  ink->top = area.y * ink->scale;
  ink->right = (area.x + area.width) * ink->scale;
  ink->bottom = (area.y + area.height) * ink->scale;
  cr = cairo_create(ink->image);
  cairo_translate(cr, -area.x, -area.y);
  return cr;
}

/* ---- The system's fonts ---- */

static int
get_pixel_size(const RpFace *face)
{
  return rp_node_get_bool(face->font, "pixelated") ? MAX(1, face->size / LEAST_PIXELATED_SIZE) : 0;
}

/* Fontconfig settles a tie by the user's locale, which an export must not depend on. */
static const char *
choose_language(const char *text, const char *language)
{
  if (g_str_is_ascii(text))
    return "en";
  if (g_unichar_iswide(g_utf8_get_char(text)) &&
      !pango_language_matches(pango_language_from_string(language), "zh;ja;ko"))
    return "zh-cn";
  return language;
}

/* Unhinted outlines keep their shape at every density, and hinted ones make good pixels. */
static PangoLayout *
lay_out(const RpFace *face, const char *text, const char *language)
{
  PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
  g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Sans Bold");
  cairo_font_options_t *options = cairo_font_options_create();
  int pixel = get_pixel_size(face), size = face->size / MAX(pixel, 1);
  PangoLayout *layout;

  cairo_font_options_set_hint_style(options,
                                    pixel > 0 ? CAIRO_HINT_STYLE_FULL : CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics(options,
                                      pixel > 0 ? CAIRO_HINT_METRICS_ON : CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_antialias(options,
                                   pixel > 0 ? CAIRO_ANTIALIAS_NONE : CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options(context, options);
  cairo_font_options_destroy(options);
  pango_context_set_round_glyph_positions(context, pixel > 0);
  pango_context_set_language(context, pango_language_from_string(choose_language(text, language)));
  /* Bold Chinese characters run together in so few pixels. */
  if (pixel > 0 && g_unichar_iswide(g_utf8_get_char(text)))
    pango_font_description_set_weight(font, PANGO_WEIGHT_NORMAL);
  pango_font_description_set_absolute_size(font, size * PANGO_SCALE);
  layout = pango_layout_new(context);
  g_object_unref(context);
  pango_layout_set_font_description(layout, font);
  pango_layout_set_single_paragraph_mode(layout, TRUE);
  pango_layout_set_text(layout, text, -1);
  return layout;
}

static void
draw_with_system(RpInk *ink, const RpFace *face, const char *text, const char *language)
{
  g_autoptr(PangoLayout) layout = lay_out(face, text, language);
  PangoLayoutLine *line = pango_layout_get_line_readonly(layout, 0);
  g_autoptr(cairo_t) cr = NULL;
  PangoRectangle drawn, room;

  pango_layout_line_get_extents(line, &drawn, &room);
  ink->is_unknown = pango_layout_get_unknown_glyphs_count(layout) > 0;
  ink->scale = MAX(get_pixel_size(face), 1);
  ink->advance = pango_units_to_double(room.width) * ink->scale;
  if (get_pixel_size(face) == 0) {
    cr = begin_path();
    pango_cairo_layout_line_path(cr, line);
    take_path(ink, cr);
    return;
  }
  pango_extents_to_pixels(&drawn, NULL);
  cr = begin_image(ink, (RpRect){ drawn.x, drawn.y, drawn.width, drawn.height });
  rp_set_color(cr, RP_WHITE, 1);
  pango_cairo_show_layout_line(cr, line);
}

/* ---- Outlines ---- */

static void
move_to(hb_draw_funcs_t *funcs, void *cr, hb_draw_state_t *state, float x, float y, void *user_data)
{
  cairo_move_to(cr, x, y);
}

static void
line_to(hb_draw_funcs_t *funcs, void *cr, hb_draw_state_t *state, float x, float y, void *user_data)
{
  cairo_line_to(cr, x, y);
}

static void
curve_to(hb_draw_funcs_t *funcs, void *cr, hb_draw_state_t *state, float x1, float y1, float x2,
         float y2, float x, float y, void *user_data)
{
  cairo_curve_to(cr, x1, y1, x2, y2, x, y);
}

static void
close_path(hb_draw_funcs_t *funcs, void *cr, hb_draw_state_t *state, void *user_data)
{
  cairo_close_path(cr);
}

static hb_buffer_t *
shape(hb_font_t *outlines, const char *text, const char *language)
{
  hb_buffer_t *buffer = hb_buffer_create();

  hb_buffer_add_utf8(buffer, text, -1, 0, -1);
  hb_buffer_set_language(buffer,
                         hb_language_from_string(g_str_is_ascii(text) ? "en" : language, -1));
  hb_buffer_guess_segment_properties(buffer);
  hb_shape(outlines, buffer, NULL, 0);
  return buffer;
}

static void
draw_outlines(RpInk *ink, const RpFace *face, const char *text, const char *language)
{
  hb_font_t *outlines = face->sheet->typeface->outlines;
  g_autoptr(hb_buffer_t) buffer = shape(outlines, text, language);
  g_autoptr(hb_draw_funcs_t) funcs = hb_draw_funcs_create();
  g_autoptr(cairo_t) cr = begin_path();
  const hb_glyph_info_t *glyphs = hb_buffer_get_glyph_infos(buffer, NULL);
  const hb_glyph_position_t *places = hb_buffer_get_glyph_positions(buffer, NULL);
  double scale = rp_face_get_scale(face);

  hb_draw_funcs_set_move_to_func(funcs, move_to, NULL, NULL);
  hb_draw_funcs_set_line_to_func(funcs, line_to, NULL, NULL);
  hb_draw_funcs_set_cubic_to_func(funcs, curve_to, NULL, NULL);
  hb_draw_funcs_set_close_path_func(funcs, close_path, NULL, NULL);
  for (guint i = 0; i < hb_buffer_get_length(buffer); i++) {
    cairo_set_matrix(cr, &(cairo_matrix_t){ scale, 0, 0, -scale,
                                            ink->advance + places[i].x_offset * scale,
                                            -places[i].y_offset * scale });
    hb_font_draw_glyph(outlines, glyphs[i].codepoint, funcs, cr);
    ink->advance += places[i].x_advance * scale;
  }
  take_path(ink, cr);
}

/* ---- Pictures ---- */

static void
paint_glyph(cairo_t *cr, const RpGlyph *glyph)
{
  g_autoptr(GdkPixbuf) image = rp_glyph_get_image(glyph);
  g_autoptr(cairo_surface_t) surface =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, glyph->area.width, glyph->area.height);
  guint32 *out = (guint32 *)cairo_image_surface_get_data(surface);

  for (int y = 0; y < glyph->area.height; y++) {
    for (int x = 0; x < glyph->area.width; x++, out++) {
      const guint8 *in = rp_image_get_pixel(image, x, y);

      *out = in[3];
      for (int i = 0; i < 3; i++)
        *out = *out << 8 | (in[i] * in[3] + 127) / 255;
    }
  }
  cairo_surface_mark_dirty(surface);
  cairo_set_source_surface(cr, surface, glyph->offset.x, glyph->offset.y);
  cairo_paint(cr);
}

/* Returns the RpGlyphs of @text that have ink, with their offsets from the origin. */
static GArray *
place_glyphs(const RpFace *face, const char *text, int *advance)
{
  const RpTypeface *typeface = face->sheet->typeface;
  GArray *glyphs = g_array_new(FALSE, FALSE, sizeof(RpGlyph));
  gunichar last = 0;

  for (*advance = 0; *text != '\0'; last = g_utf8_get_char(text), text = g_utf8_next_char(text)) {
    RpGlyph glyph = { 0 };

    rp_typeface_find_glyph(typeface, rp_node_get_text(face->font, "strip"), g_utf8_get_char(text),
                           &glyph);
    *advance += rp_typeface_get_kerning(typeface, last, g_utf8_get_char(text));
    glyph.offset = (RpPoint){ *advance + glyph.offset.x, glyph.offset.y - typeface->base };
    *advance += glyph.advance;
    if (glyph.page != NULL)
      g_array_append_val(glyphs, glyph);
  }
  return glyphs;
}

static void
draw_pictures(RpInk *ink, const RpFace *face, const char *text)
{
  int advance;
  g_autoptr(GArray) glyphs = place_glyphs(face, text, &advance);
  RpPoint low = { G_MAXINT, G_MAXINT }, high = { G_MININT, G_MININT };
  g_autoptr(cairo_t) cr = NULL;

  ink->scale = rp_face_get_scale(face);
  ink->advance = advance * ink->scale;
  if (glyphs->len == 0)
    return;
  for (guint i = 0; i < glyphs->len; i++) {
    const RpGlyph *glyph = &g_array_index(glyphs, RpGlyph, i);

    low = (RpPoint){ MIN(low.x, glyph->offset.x), MIN(low.y, glyph->offset.y) };
    high = (RpPoint){ MAX(high.x, glyph->offset.x + glyph->area.width),
                      MAX(high.y, glyph->offset.y + glyph->area.height) };
  }
  cr = begin_image(ink, (RpRect){ low.x, low.y, high.x - low.x, high.y - low.y });
  for (guint i = 0; i < glyphs->len; i++)
    paint_glyph(cr, &g_array_index(glyphs, RpGlyph, i));
}

void
rp_ink_init(RpInk *ink, const RpLettering *lettering)
{
  const RpFace *face = &lettering->used;

  *ink = (RpInk){ .scale = 1 };
  if (face->sheet == NULL)
    draw_with_system(ink, face, lettering->text, lettering->language);
  else if (face->sheet->typeface->outlines != NULL)
    draw_outlines(ink, face, lettering->text, lettering->language);
  else
    draw_pictures(ink, face, lettering->text);
}

void
rp_ink_clear(RpInk *ink)
{
  g_clear_pointer(&ink->path, cairo_path_destroy);
  g_clear_pointer(&ink->image, cairo_surface_destroy);
}

void
rp_lettering_measure_line(const RpLettering *lettering, int *height, int *base)
{
  const RpFace *face = &lettering->own;
  g_autoptr(PangoLayout) layout = face->sheet == NULL ? lay_out(face, " ", "en") : NULL;
  int pixel = MAX(get_pixel_size(face), 1);

  if (layout != NULL) {
    pango_layout_get_size(layout, NULL, height);
    *height = PANGO_PIXELS(*height) * pixel;
    *base = PANGO_PIXELS(pango_layout_get_baseline(layout)) * pixel;
  } else {
    *height = (int)lround(face->sheet->typeface->line_height * rp_face_get_scale(face));
    *base = (int)lround(face->sheet->typeface->base * rp_face_get_scale(face));
  }
  *height = CLAMP(*height, 1, 4 * face->size);
}
