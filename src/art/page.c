#include "art/page.h"

#include <string.h>
#include <zstd.h>

/* Squares of this side are compressed apart, so that a frame costs the same on any page. */
#define TILE_SIDE 64
#define TILE_STRIDE (4 * TILE_SIDE)
#define TILE_BYTES (TILE_STRIDE * TILE_SIDE)
#define COMPRESSION_LEVEL 1

struct RpPage {
  RpPoint size;
  int columns, rows; /* of tiles */

  GMutex lock;      /* for this group, which is fixed once the image is gone */
  GdkPixbuf *image; /* NULL once it is packed */
  guint8 *packed;   /* the tiles, row by row; one of nothing but zeros takes no bytes */
  guint32 *starts;  /* where each of them starts in that, and then where the last one ends */
};

RpPage *
rp_page_new(GdkPixbuf *image)
{
  RpPage *page = g_atomic_rc_box_new0(RpPage);

  page->size = rp_image_get_size(image);
  page->columns = (page->size.x + TILE_SIDE - 1) / TILE_SIDE;
  page->rows = (page->size.y + TILE_SIDE - 1) / TILE_SIDE;
  g_mutex_init(&page->lock);
  page->image = g_object_ref(image);
  return page;
}

static void
clear_page(gpointer data)
{
  RpPage *page = data;

  g_mutex_clear(&page->lock);
  g_clear_object(&page->image);
  g_free(page->packed);
  g_free(page->starts);
}

RpPage *
rp_page_ref(RpPage *page)
{
  return g_atomic_rc_box_acquire(page);
}

void
rp_page_unref(RpPage *page)
{
  g_atomic_rc_box_release_full(page, clear_page);
}

RpPoint
rp_page_get_size(const RpPage *page)
{
  return page->size;
}

/* A reference to the image, or NULL if the page is packed. */
static GdkPixbuf *
get_unpacked(RpPage *page)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&page->lock);

  return page->image != NULL ? g_object_ref(page->image) : NULL;
}

static RpRect
get_tile_area(const RpPage *page, int tile)
{
  RpRect square = { tile % page->columns * TILE_SIDE, tile / page->columns * TILE_SIDE, TILE_SIDE,
                    TILE_SIDE };

  return rp_rect_intersect(square, (RpRect){ 0, 0, page->size.x, page->size.y });
}

static void
pack_tile(ZSTD_CCtx *zstd, const GdkPixbuf *image, RpRect area, GByteArray *packed)
{
  static const guint8 zeros[TILE_STRIDE];
  guint8 plain[TILE_BYTES] = { 0 };
  guint8 compressed[ZSTD_COMPRESSBOUND(TILE_BYTES)];
  gboolean is_blank = TRUE;
  gsize size;

  for (int y = 0; y < area.height; y++) {
    guint8 *row = plain + y * TILE_STRIDE;

    memcpy(row, rp_image_get_pixel(image, area.x, area.y + y), 4 * area.width);
    is_blank = is_blank && memcmp(row, zeros, TILE_STRIDE) == 0;
  }
  if (is_blank)
    return;
  size = ZSTD_compressCCtx(zstd, compressed, sizeof compressed, plain, area.height * TILE_STRIDE,
                           COMPRESSION_LEVEL);
  /* With room for the worst case, only a lack of memory can fail. */
  g_assert(!ZSTD_isError(size));
  g_byte_array_append(packed, compressed, size);
}

void
rp_page_pack(RpPage *page)
{
  g_autoptr(GdkPixbuf) image = get_unpacked(page);
  int n_tiles = page->columns * page->rows;

  if (image == NULL)
    return;

  g_autoptr(GByteArray) packed = g_byte_array_new();
  g_autofree guint32 *starts = g_new0(guint32, n_tiles + 1);
  ZSTD_CCtx *zstd = ZSTD_createCCtx();

  for (int i = 0; i < n_tiles; i++) {
    pack_tile(zstd, image, get_tile_area(page, i), packed);
    starts[i + 1] = packed->len;
  }
  ZSTD_freeCCtx(zstd);

  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&page->lock);
  if (page->image != NULL) {
    page->packed = g_realloc(g_byte_array_steal(packed, NULL), starts[n_tiles]);
    page->starts = g_steal_pointer(&starts);
    g_clear_object(&page->image);
  }
}

/* Copies what @tile has of @area to @image, which is of that area and starts as zeros. */
static void
unpack_tile(ZSTD_DCtx *zstd, const RpPage *page, int tile, RpRect area, GdkPixbuf *image)
{
  guint32 size = page->starts[tile + 1] - page->starts[tile];
  RpRect own = get_tile_area(page, tile);
  RpRect shared = rp_rect_intersect(own, area);
  gsize stride = gdk_pixbuf_get_rowstride(image);
  guint8 *out = gdk_pixbuf_get_pixels(image) + 4 * (shared.x - area.x);
  guint8 plain[TILE_BYTES];

  if (size == 0)
    return;
  ZSTD_decompressDCtx(zstd, plain, sizeof plain, page->packed + page->starts[tile], size);
  for (int y = shared.y; y < shared.y + shared.height; y++)
    memcpy(out + (y - area.y) * stride, plain + (y - own.y) * TILE_STRIDE + 4 * (shared.x - own.x),
           4 * shared.width);
}

GdkPixbuf *
rp_page_get_area(RpPage *page, RpRect area)
{
  g_autoptr(GdkPixbuf) whole = get_unpacked(page);
  GdkPixbuf *image;
  ZSTD_DCtx *zstd;

  if (whole != NULL)
    return gdk_pixbuf_new_subpixbuf(whole, area.x, area.y, area.width, area.height);
  image = rp_image_new_blank(area.width, area.height);
  zstd = ZSTD_createDCtx();
  for (int row = area.y / TILE_SIDE; row * TILE_SIDE < area.y + area.height; row++) {
    for (int column = area.x / TILE_SIDE; column * TILE_SIDE < area.x + area.width; column++)
      unpack_tile(zstd, page, row * page->columns + column, area, image);
  }
  ZSTD_freeDCtx(zstd);
  return image;
}

GdkPixbuf *
rp_page_get_image(RpPage *page)
{
  return rp_page_get_area(page, (RpRect){ 0, 0, page->size.x, page->size.y });
}

gsize
rp_page_count_bytes(RpPage *page)
{
  g_autoptr(GdkPixbuf) image = get_unpacked(page);

  return image != NULL ? gdk_pixbuf_get_byte_length(image)
                       : page->starts[page->columns * page->rows];
}
