#include "draw/pictures/print.h"

#include "art/raster/texture.h"
#include "art/skeleton/clips.h"
#include "draw/pictures/skin-shapes.h"
#include "draw/pictures/text-shape.h"
#include "draw/shapes.h"

/* How far a curve may stray, in pixels. At cairo's default, outlining letters is far slower. */
#define TOLERANCE 0.2

/* A context on a clear image of @bounds at @density, with the pivot as its origin. */
static cairo_t *
begin_drawing(RpPrint *print, RpRect bounds, int density)
{
  print->area = (RpRect){ 0, 0, bounds.width * density / 100, bounds.height * density / 100 };
  print->pivot = (RpPoint){ -bounds.x * density / 100, -bounds.y * density / 100 };

  g_autoptr(cairo_surface_t) surface =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, print->area.width, print->area.height);
  cairo_t *cr = cairo_create(surface);

  cairo_set_tolerance(cr, TOLERANCE);
  cairo_translate(cr, print->pivot.x, print->pivot.y);
  cairo_scale(cr, density / 100.0, density / 100.0);
  return cr;
}

static void
finish_drawing(RpPrint *print, cairo_t *cr)
{
  cairo_surface_t *surface = cairo_get_target(cr);
  RpPoint size = { print->area.width, print->area.height };
  g_autoptr(GdkPixbuf) image = rp_image_new_blank(size.x, size.y);

  cairo_surface_flush(surface);
  for (gsize y = 0; y < (gsize)size.y; y++)
    rp_pixels_unpremultiply((const guint32 *)(cairo_image_surface_get_data(surface) +
                                              y * cairo_image_surface_get_stride(surface)),
                            gdk_pixbuf_get_pixels(image) + y * gdk_pixbuf_get_rowstride(image),
                            size.x);

  g_autoptr(RpPage) page = rp_page_new(image);
  print->still = rp_still_new(page, &(RpCut){ .area = print->area, .size = size }, NULL);
}

static void
draw_shape(RpPrint *print, const RpSkinShape *shape, int density)
{
  g_autoptr(cairo_t) cr = begin_drawing(print, shape->bounds, density);

  shape->draw(cr, shape->variant);
  finish_drawing(print, cr);
}

static gboolean
draw_text(RpPrint *print, RpArtLibrary *art, RpNode *root, const RpPicture *picture, GError **error)
{
  g_auto(RpLettering) lettering = { 0 };
  g_auto(RpTextShape) shape = { 0 };
  int times = picture->density / 100;

  if (!rp_lettering_init(&lettering, art, root, picture, error))
    return FALSE;
  rp_text_shape_init(&shape, &lettering);

  gboolean is_blank = shape.bounds.width == 0 || shape.bounds.height == 0;
  g_autoptr(cairo_t) cr =
      begin_drawing(print, is_blank ? (RpRect){ 0, 0, 1, 1 } : shape.bounds, picture->density);
  rp_text_shape_draw(&shape, cr);
  finish_drawing(print, cr);
  if (is_blank)
    print->area = (RpRect){ 0 };
  print->room =
      (RpRect){ 0, shape.frame.y * times, shape.frame.width * times, shape.frame.height * times };
  return TRUE;
}

static gboolean
cut_background(RpPrint *print, RpArtLibrary *art, RpNode *arena, GError **error)
{
  RpPoint size;

  print->still = rp_art_library_get_still(art, rp_node_get_text(arena, "background"), error);
  if (print->still == NULL)
    return FALSE;
  size = rp_still_get_size(print->still);
  print->area = (RpRect){ 0, 0, size.x, size.y };
  return TRUE;
}

gboolean
rp_print_init(RpPrint *print, RpArtLibrary *art, RpNode *root, const RpPicture *picture,
              GError **error)
{
  *print = (RpPrint){ 0 };
  if (picture->kind == RP_PICTURE_TEXT)
    return draw_text(print, art, root, picture, error);
  if (picture->kind == RP_PICTURE_SHAPE) {
    draw_shape(print, rp_skin_shape_find(picture->clip), picture->density);
    return TRUE;
  }
  if (picture->sprite == NULL)
    return cut_background(print, art, rp_node_get(rp_node_get(root, "arenas"), picture->clip),
                          error);

  RpNode *sprite = rp_node_get(rp_node_get(root, "sprites"), picture->sprite);
  RpNode *clip = rp_node_get(rp_node_get(sprite, "clips"), picture->clip);
  g_auto(RpArtFrame) frame = { 0 };

  if (picture->is_part) {
    print->still = rp_art_library_get_skeleton_part(art, clip, picture->frame, &print->area, error);
    return print->still != NULL;
  }
  if (!rp_art_library_get_frame(art, clip, picture->frame, picture->direction, &frame, error))
    return FALSE;
  *print = (RpPrint){ rp_still_ref(frame.still), rp_still_get_visible(frame.still), frame.pivot };
  return TRUE;
}

void
rp_print_clear(RpPrint *print)
{
  g_clear_pointer(&print->still, rp_still_unref);
}
