#include "draw/painter.h"

#include <math.h>

#include "art/raster/rasterizer.h"
#include "draw/pictures/pages.h"
#include "draw/shapes.h"
#include "draw/texture-cache.h"

#define CACHE_BYTES (128 << 20)
#define OPAQUE 0xff000000

struct RpPainter {
  RpPages *pages;
  RpTextureCache *textures;
  RpRasterizer *rasterizer;
};

RpPainter *
rp_painter_new(RpArtLibrary *art)
{
  RpPainter *painter = g_new(RpPainter, 1);

  *painter =
      (RpPainter){ rp_pages_new(art), rp_texture_cache_new(CACHE_BYTES), rp_rasterizer_new() };
  return painter;
}

void
rp_painter_free(RpPainter *painter)
{
  rp_rasterizer_free(painter->rasterizer);
  rp_texture_cache_free(painter->textures);
  rp_pages_free(painter->pages);
  g_free(painter);
}

void
rp_painter_set_source(RpPainter *painter, RpNode *root, const RpProgram *program)
{
  rp_pages_set_source(painter->pages, root, program);
}

static GdkPixbuf *
load_page(gpointer pages, int page, RpRect area)
{
  return rp_pages_load(pages, page, area);
}

static RpTexture *
get_texture(RpPainter *painter, int page)
{
  RpTexture *texture = rp_texture_cache_find(painter->textures, page);

  if (texture == NULL) {
    texture =
        rp_texture_new(rp_pages_get_size(painter->pages, page), load_page, painter->pages, page);
    rp_texture_cache_add(painter->textures, page, texture);
  }
  return texture;
}

/* At a whole zoom, pixel art looks as it does in a game. In between, the nearest pixel would make
 * its squares uneven. */
static RpSampling
choose_sampling(RpFilter filter, double zoom)
{
  if (filter != RP_FILTER_CRISP)
    return RP_SAMPLING_SMOOTH;
  return zoom == floor(zoom) ? RP_SAMPLING_NEAREST : RP_SAMPLING_SHARP;
}

static void
fill(RpPainter *painter, const RpTarget *target, const RpScene *scene, guint32 ground)
{
  const RpDrawList *list = rp_pages_draw(painter->pages, scene, target->zoom);
  int32_t n_vertices, n_indices, n_batches;
  const RpVertex *vertices = rp_draw_list_get_vertices(list, &n_vertices);
  const uint32_t *indices = rp_draw_list_get_indices(list, &n_indices);
  const RpBatch *batches = rp_draw_list_get_batches(list, &n_batches);

  rp_rasterizer_begin(painter->rasterizer, target, ground);
  for (int i = 0; i < n_batches; i++) {
    const RpBatch *batch = &batches[i];
    RpMaterial material = { get_texture(painter, batch->page), batch->blend,
                            choose_sampling(batch->filter, target->zoom) };

    rp_rasterizer_add(painter->rasterizer, vertices, indices + batch->first, batch->count,
                      &material);
  }
  rp_rasterizer_flush(painter->rasterizer);
  rp_texture_cache_trim(painter->textures);
}

/* The origin of the places lies at the image's device offset. */
static RpTarget
aim_at(cairo_surface_t *image, double zoom)
{
  RpTarget target = { (guint32 *)cairo_image_surface_get_data(image),
                      cairo_image_surface_get_width(image), cairo_image_surface_get_height(image),
                      cairo_image_surface_get_stride(image) / 4, zoom };

  cairo_surface_flush(image);
  cairo_surface_get_device_offset(image, &target.left, &target.top);
  return target;
}

void
rp_painter_fill(RpPainter *painter, cairo_surface_t *image, const RpScene *scene, double zoom)
{
  RpTarget target = aim_at(image, zoom);

  fill(painter, &target, scene, OPAQUE | scene->color);
  cairo_surface_mark_dirty(image);
}

/* Makes an image for what the clip of @cr shows of a picture of @size at the origin. It is empty if
 * that is nothing. */
static cairo_surface_t *
cover_view(cairo_t *cr, cairo_format_t format, RpPoint size, double zoom)
{
  double left, top, right, bottom;
  cairo_surface_t *image;

  cairo_clip_extents(cr, &left, &top, &right, &bottom);
  left = MAX(floor(left), 0);
  top = MAX(floor(top), 0);
  image =
      cairo_image_surface_create(format, (int)MAX(MIN(ceil(right), round(size.x * zoom)) - left, 0),
                                 (int)MAX(MIN(ceil(bottom), round(size.y * zoom)) - top, 0));
  cairo_surface_set_device_offset(image, -left, -top);
  return image;
}

static void
show(cairo_t *cr, cairo_surface_t *image)
{
  cairo_surface_mark_dirty(image);
  cairo_save(cr);
  cairo_set_source_surface(cr, image, 0, 0);
  cairo_paint(cr);
  cairo_restore(cr);
}

static void
paint(RpPainter *painter, cairo_t *cr, const RpScene *scene, double zoom, guint32 ground)
{
  g_autoptr(cairo_surface_t) image =
      cover_view(cr, ground >= OPAQUE ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32,
                 (RpPoint){ scene->width, scene->height }, zoom);
  RpTarget target = aim_at(image, zoom);

  fill(painter, &target, scene, ground);
  show(cr, image);
}

void
rp_painter_paint(RpPainter *painter, cairo_t *cr, const RpScene *scene, double zoom)
{
  paint(painter, cr, scene, zoom, OPAQUE | scene->color);
}

void
rp_painter_paint_over(RpPainter *painter, cairo_t *cr, const RpScene *scene, double zoom)
{
  paint(painter, cr, scene, zoom, 0);
}

static GdkPixbuf *
load_still(gpointer still, int id, RpRect area)
{
  return rp_still_get_area(still, area);
}

void
rp_paint_still(cairo_t *cr, RpStill *still, double zoom, const RpVertex *look)
{
  static const uint32_t indices[] = { 0, 1, 2, 1, 2, 3 };
  RpPoint size = rp_still_get_size(still);
  g_autoptr(cairo_surface_t) image = cover_view(cr, CAIRO_FORMAT_ARGB32, size, zoom);
  g_autoptr(RpTexture) texture = rp_texture_new(size, load_still, still, 0);
  g_autoptr(RpRasterizer) rasterizer = rp_rasterizer_new();
  RpTarget target = aim_at(image, zoom);
  RpVertex corners[4];

  for (int i = 0; i < 4; i++) {
    corners[i] = look != NULL ? *look : (RpVertex){ .color = { 255, 255, 255, 255 } };
    corners[i].u = (float)(i % 2);
    corners[i].v = (float)(i / 2);
    corners[i].x = corners[i].u * (float)size.x;
    corners[i].y = corners[i].v * (float)size.y;
  }
  rp_rasterizer_begin(rasterizer, &target, 0);
  rp_rasterizer_add(rasterizer, corners, indices, G_N_ELEMENTS(indices),
                    &(RpMaterial){ texture, .sampling = choose_sampling(RP_FILTER_CRISP, zoom) });
  rp_rasterizer_flush(rasterizer);
  show(cr, image);
}

const RpDrawList *
rp_painter_draw(RpPainter *painter, const RpScene *scene, double zoom)
{
  return rp_pages_draw(painter->pages, scene, zoom);
}
