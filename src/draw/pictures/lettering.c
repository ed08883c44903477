#include "draw/pictures/lettering.h"

#include <math.h>

#include "model/document/fonts.h"

/* Fallbacks may lead round in a circle. */
#define MAX_FALLBACKS 8
#define MAX_SIZE 1024
#define MAX_OUTLINE 64

static gboolean
load_face(RpFace *face, RpArtLibrary *art, RpNode *font, GError **error)
{
  g_autoptr(GError) fault = NULL;
  const char *file = rp_node_get_text(font, "file");

  g_clear_pointer(&face->sheet, rp_sheet_unref);
  face->font = font;
  face->sheet = file != NULL ? rp_art_library_get_font(art, file, &fault) : NULL;
  if (!g_error_matches(fault, G_IO_ERROR, G_IO_ERROR_PENDING))
    return TRUE;
  g_propagate_error(error, g_steal_pointer(&fault));
  return FALSE;
}

/* Joiners and the like need no glyph. */
static gboolean
has_text(const RpFace *face, const char *text)
{
  if (face->sheet == NULL)
    return rp_node_get(face->font, "file") == NULL;
  for (; *text != '\0'; text = g_utf8_next_char(text)) {
    if (g_unichar_type(g_utf8_get_char(text)) != G_UNICODE_FORMAT &&
        !rp_typeface_find_glyph(face->sheet->typeface, rp_node_get_text(face->font, "strip"),
                                g_utf8_get_char(text), &(RpGlyph){ 0 }))
      return FALSE;
  }
  return TRUE;
}

static int
get_own_size(const RpFace *face)
{
  if (rp_node_get(face->font, "size") != NULL)
    return (int)rp_node_get_int(face->font, "size");
  return face->sheet != NULL && face->sheet->typeface->outlines == NULL
             ? face->sheet->typeface->size
             : RP_FONT_USUAL_SIZE;
}

/* The outline of a fallback shrinks with it, though never to nothing. */
static int
scale_outline(const RpFace *face)
{
  int outline = (int)rp_node_get_int(face->font, "outline");
  int scaled =
      rp_node_get(face->font, "size") != NULL ? outline * face->size / get_own_size(face) : outline;

  return CLAMP(scaled, MIN(outline, 1), MAX_OUTLINE);
}

gboolean
rp_lettering_init(RpLettering *lettering, RpArtLibrary *art, RpNode *root, const RpPicture *picture,
                  GError **error)
{
  RpFace *own = &lettering->own, *used = &lettering->used;
  RpNode *font = rp_font_find(root, picture->font);

  *lettering = (RpLettering){ picture->clip, picture->language != NULL ? picture->language : "en" };
  if (!load_face(own, art, font, error))
    return FALSE;
  own->size = MIN(picture->label.size > 0 ? picture->label.size : get_own_size(own), MAX_SIZE);
  own->outline = MIN(picture->label.outline, MAX_OUTLINE);
  *used = (RpFace){ .size = own->size, .outline = own->outline };
  for (int i = 0; load_face(used, art, font, error); i++) {
    const char *fallback = rp_node_get_text(font, "fallback");

    /* A fallback keeps its size against the font's, and may have an outline where a bitmap font has
     * one drawn in. */
    if (i > 0 && rp_node_get(font, "size") != NULL)
      used->size = CLAMP(get_own_size(used) * own->size / get_own_size(own), 1, MAX_SIZE);
    if (i > 0)
      used->outline = MAX(own->outline, scale_outline(used));
    if (has_text(used, picture->clip))
      return TRUE;
    if (fallback == NULL || i == MAX_FALLBACKS) {
      lettering->is_missing = used->sheet != NULL;
      g_clear_pointer(&used->sheet, rp_sheet_unref);
      return TRUE;
    }
    font = rp_font_find(root, fallback);
  }
  return FALSE;
}

void
rp_lettering_clear(RpLettering *lettering)
{
  g_clear_pointer(&lettering->own.sheet, rp_sheet_unref);
  g_clear_pointer(&lettering->used.sheet, rp_sheet_unref);
}

static void
describe_face(GString *text, const RpFace *face)
{
  static const char *const keys[] = { "color", "gradient", "outline_color", "strip" };

  g_string_append_printf(text, "%u %d %d %d ", face->sheet != NULL ? face->sheet->typeface->id : 0,
                         face->size, face->outline, rp_node_get_bool(face->font, "pixelated"));
  for (guint i = 0; i < G_N_ELEMENTS(keys); i++) {
    const char *value = rp_node_get_text(face->font, keys[i]);

    g_string_append_printf(text, "%s\n", value != NULL ? value : "");
  }
}

char *
rp_lettering_describe(const RpLettering *lettering)
{
  GString *text = g_string_new(NULL);

  describe_face(text, &lettering->own);
  describe_face(text, &lettering->used);
  g_string_append_printf(text, "%s %s", lettering->language, lettering->text);
  return g_string_free(text, FALSE);
}

double
rp_face_get_scale(const RpFace *face)
{
  return (double)face->size / face->sheet->typeface->size;
}

int
rp_lettering_get_kerning(const RpLettering *lettering, gunichar first, gunichar second)
{
  const RpFace *own = &lettering->own;

  if (own->sheet == NULL)
    return 0;
  return (int)lround(rp_typeface_get_kerning(own->sheet->typeface, first, second) *
                     rp_face_get_scale(own));
}

int
rp_lettering_find_kerning(RpArtLibrary *art, RpNode *root, const RpProgram *program, int first,
                          int second)
{
  g_auto(RpLettering) lettering = { 0 };
  RpPicture left, right;

  rp_program_get_picture(program, first, &left);
  rp_program_get_picture(program, second, &right);
  if (!rp_font_is_bitmap(rp_font_find(root, left.font)) ||
      !rp_lettering_init(&lettering, art, root, &left, NULL))
    return 0;
  return rp_lettering_get_kerning(&lettering, g_utf8_get_char(left.clip),
                                  g_utf8_get_char(right.clip));
}
