/* Cutting an atlas's pictures into distinct tiles, and packing those clip by clip. */
#include "export/atlas/atlas-private.h"

#include "draw/pictures/print.h"
#include "export/atlas/packer.h"
#include "model/memo/digest.h"

/* The skin's pictures come at twice their size, and at more only while they have fewer pixels than
 * this: a digit or a part of the stand-in does, and a banner does not. */
#define SURE_DENSITY 200
#define MAX_DENSE_PIXELS (192 * 192)

/* A distinct picture. */
typedef struct {
  RpPackedBox box; /* where it was last packed */
  RpStill *still;
  RpRect area;    /* of the still; empty for a blank frame */
  GBytes *pixels; /* rows of RGBA without gaps */
} Tile;

typedef struct {
  RpAtlas *atlas;
  GHashTable *distinct; /* a set that owns the tiles */
  GPtrArray *tiles;     /* for each picture; NULL for one that is left out */
} Cutting;

/* ---- Cutting ---- */

static void
tile_free(gpointer data)
{
  Tile *tile = data;

  rp_still_unref(tile->still);
  g_bytes_unref(tile->pixels);
  g_free(tile);
}

static guint
tile_hash(gconstpointer tile)
{
  return (guint)rp_digest_bytes(((const Tile *)tile)->pixels).low;
}

static gboolean
tile_equal(gconstpointer a, gconstpointer b)
{
  const Tile *first = a, *second = b;

  return first->box.width == second->box.width && g_bytes_equal(first->pixels, second->pixels);
}

void
rp_atlas_paint_area(RpStill *still, RpRect area, guint8 *out, gsize stride)
{
  g_autoptr(GdkPixbuf) pixels = area.width > 0 ? rp_still_get_area(still, area) : NULL;

  for (int y = 0; y < area.height; y++, out += stride) {
    const guint8 *in = rp_image_get_pixel(pixels, 0, y);

    for (gsize i = 0; i < (gsize)4 * area.width; i += 4) {
      if (in[i + 3] != 0)
        memcpy(out + i, in + i, 4);
    }
  }
}

/* With its border, a box has even sides. So a graphics card that halves a whole page pairs the same
 * pixels as the editor does, which halves each picture alone. A blank frame becomes one clear
 * pixel, since few readers take an empty rectangle. */
static Tile *
cut_tile(const RpPrint *print)
{
  G_STATIC_ASSERT(RP_PRINT_BORDER % 2 == 1);
  const RpPackedBox box = { print->area.width | 1, print->area.height | 1 };
  gsize stride = (gsize)4 * box.width;
  guint8 *pixels = g_malloc0_n(box.height, stride);
  Tile *tile = g_new(Tile, 1);

  *tile = (Tile){ box, rp_still_ref(print->still), print->area,
                  g_bytes_new_take(pixels, box.height * stride) };
  rp_atlas_paint_area(print->still, print->area, pixels, stride);
  return tile;
}

static Tile *
intern_tile(const Cutting *cutting, const RpPrint *print)
{
  Tile *tile = cut_tile(print);
  Tile *same = g_hash_table_lookup(cutting->distinct, tile);

  if (same != NULL) {
    tile_free(tile);
    return same;
  }
  g_hash_table_add(cutting->distinct, tile);
  return tile;
}

/* A sharper picture follows the same one at half the density. */
static gboolean
is_worth_packing(const Cutting *cutting, guint index)
{
  const Tile *coarser;

  if (g_array_index(cutting->atlas->pictures, RpPicture, index).density <= SURE_DENSITY)
    return TRUE;
  coarser = cutting->tiles->pdata[index - 1];
  return coarser != NULL && 4 * coarser->area.width * coarser->area.height <= MAX_DENSE_PIXELS;
}

static gboolean
cut_picture(const Cutting *cutting, guint index, RpNode *root, RpArtLibrary *art, GError **error)
{
  RpAtlasPlace *place = &g_array_index(cutting->atlas->places, RpAtlasPlace, index);
  g_auto(RpPrint) print = { 0 };

  place->page = RP_NONE;
  if (!is_worth_packing(cutting, index))
    return TRUE;
  if (!rp_print_init(&print, art, root, &g_array_index(cutting->atlas->pictures, RpPicture, index),
                     error))
    return FALSE;
  *place =
      (RpAtlasPlace){ .area = print.area, rp_still_get_size(print.still), print.pivot, print.room };
  cutting->tiles->pdata[index] = intern_tile(cutting, &print);
  return TRUE;
}

/* ---- Packing ---- */

static gboolean
starts_clip(const RpAtlas *atlas, guint index)
{
  const RpPicture *picture = &g_array_index(atlas->pictures, RpPicture, index);

  return atlas->page_area > 0 && picture->clip != picture[-1].clip;
}

/* Appends the distinct tiles of the pictures from @first to before @end to @boxes. Stops before a
 * clip that would overfill the page, and returns where it stopped. */
static guint
gather_clips(const Cutting *cutting, guint first, guint end, GPtrArray *boxes)
{
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  guint clip = first, n_before = 0;
  gint64 area = 0;

  for (guint i = first; i < end; i++) {
    Tile *tile = cutting->tiles->pdata[i];

    if (i > first && starts_clip(cutting->atlas, i)) {
      clip = i;
      n_before = boxes->len;
    }
    if (tile == NULL || !g_hash_table_add(seen, tile))
      continue;
    area += (gint64)tile->box.width * tile->box.height;
    if (clip > first && area > cutting->atlas->page_area) {
      g_ptr_array_set_size(boxes, (int)n_before);
      return clip;
    }
    g_ptr_array_add(boxes, &tile->box);
  }
  return end;
}

static guint
find_last_clip(const RpAtlas *atlas, guint first, guint end)
{
  while (--end > first && !starts_clip(atlas, end))
    continue;
  return end;
}

/* Leaves the border that a draw list counts on, between the tiles and along a page's edges. */
static void
add_pages(const Cutting *cutting, guint first, guint end, const GPtrArray *boxes,
          const GArray *sizes)
{
  RpAtlas *atlas = cutting->atlas;

  G_STATIC_ASSERT(G_STRUCT_OFFSET(Tile, box) == 0);
  for (guint i = 0; i < boxes->len; i++) {
    Tile *tile = boxes->pdata[i];
    RpPackedBox *box = &tile->box;

    box->page += (int)atlas->page_sizes->len;
    box->x += RP_PRINT_BORDER;
    box->y += RP_PRINT_BORDER;
    g_array_append_vals(
        atlas->patches,
        &(RpAtlasPatch){ box->page, { box->x, box->y }, rp_still_ref(tile->still), tile->area }, 1);
  }
  for (guint i = first; i < end; i++) {
    RpAtlasPlace *place = &g_array_index(atlas->places, RpAtlasPlace, i);
    const Tile *tile = cutting->tiles->pdata[i];

    if (tile != NULL) {
      place->page = tile->box.page;
      place->at = (RpPoint){ tile->box.x, tile->box.y };
    }
  }
  for (guint i = 0; i < sizes->len; i++) {
    RpPoint size = g_array_index(sizes, RpPoint, i);

    /* A page's sides are even too. */
    size = (RpPoint){ size.x + 2 * RP_PRINT_BORDER + 1, size.y + 2 * RP_PRINT_BORDER + 1 };
    g_array_append_val(atlas->page_sizes, size);
  }
}

/* Packs as many whole clips from @first on as fit on a page, or else one clip on several. Returns
 * the picture that comes next. */
static guint
pack_clips(const Cutting *cutting, guint first, guint end)
{
  g_autoptr(GPtrArray) boxes = g_ptr_array_new();
  g_autoptr(GArray) sizes = NULL;
  guint last, earlier;

  end = gather_clips(cutting, first, end, boxes);
  sizes = rp_pack((RpPackedBox *const *)boxes->pdata, boxes->len,
                  RP_ATLAS_MAX_SIDE - 2 * RP_PRINT_BORDER - 1, RP_PRINT_BORDER);
  last = find_last_clip(cutting->atlas, first, end);
  /* Giving up many small clips one by one would take as many tries. */
  earlier = find_last_clip(cutting->atlas, first, end - (end - first) / 16);
  if (sizes->len > 1 && last > first)
    return pack_clips(cutting, first, earlier > first ? earlier : last);
  add_pages(cutting, first, end, boxes, sizes);
  return end;
}

static void
clear_patch(gpointer patch)
{
  rp_still_unref(((RpAtlasPatch *)patch)->still);
}

/* All of a project's atlases exist at once, so they keep their stills and not the tiles' pixels. */
gboolean
rp_atlas_lay_out(RpAtlas *atlas, RpNode *root, RpArtLibrary *art, GError **error)
{
  guint count = atlas->pictures->len;
  g_autoptr(GHashTable) distinct = g_hash_table_new_full(tile_hash, tile_equal, tile_free, NULL);
  g_autoptr(GPtrArray) tiles = g_ptr_array_new();
  const Cutting cutting = { atlas, distinct, tiles };

  atlas->patches = g_array_new(FALSE, FALSE, sizeof(RpAtlasPatch));
  g_array_set_clear_func(atlas->patches, clear_patch);
  g_array_set_size(atlas->places, count);
  g_ptr_array_set_size(tiles, (int)count);
  for (guint i = 0; i < count; i++) {
    if (!cut_picture(&cutting, i, root, art, error))
      return FALSE;
  }
  for (guint first = 0; first < count;)
    first = pack_clips(&cutting, first, count);
  return TRUE;
}
