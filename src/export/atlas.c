/* Cutting a sprite into distinct pictures, and packing those. */
#include "export/atlas-private.h"

#include "art/clip.h"
#include "draw/pictures/print.h"

/* The skin's pictures come at twice their size, and at more only while they have fewer pixels than
 * this: a digit or a part of the stand-in does, and a banner does not. */
#define SURE_DENSITY 200
#define MAX_DENSE_PIXELS (192 * 192)

static void
tile_free(gpointer data)
{
  RpAtlasTile *tile = data;

  rp_still_unref(tile->still);
  g_bytes_unref(tile->pixels);
  g_free(tile);
}

/* GLib's hash takes a byte at a time, which is a tenth of a whole export. */
static guint
tile_hash(gconstpointer tile)
{
  gsize size;
  const guint32 *pixels = g_bytes_get_data(((const RpAtlasTile *)tile)->pixels, &size);
  guint64 sum = 0, sum_of_sums = 0;

  for (gsize i = 0; i < size / 4; i++) {
    sum += pixels[i];
    sum_of_sums += sum;
  }
  return (guint)(sum_of_sums ^ sum_of_sums >> 32);
}

static gboolean
tile_equal(gconstpointer a, gconstpointer b)
{
  const RpAtlasTile *first = a, *second = b;

  return first->box.width == second->box.width && g_bytes_equal(first->pixels, second->pixels);
}

void
rp_atlas_tile_paint(const RpAtlasTile *tile, guint8 *out, gsize stride)
{
  const RpRect *area = &tile->area;
  g_autoptr(GdkPixbuf) pixels = area->width > 0 ? rp_still_get_area(tile->still, *area) : NULL;

  for (int y = 0; y < area->height; y++, out += stride) {
    const guint8 *in = rp_image_get_pixel(pixels, 0, y);

    for (gsize i = 0; i < (gsize)4 * area->width; i += 4) {
      if (in[i + 3] != 0)
        memcpy(out + i, in + i, 4);
    }
  }
}

/* A blank frame becomes one clear pixel, since few readers take an empty rectangle. */
static RpAtlasTile *
cut_tile(const RpPrint *print)
{
  const RpPackedBox box = { MAX(print->area.width, 1), MAX(print->area.height, 1) };
  gsize stride = (gsize)4 * box.width;
  guint8 *pixels = g_malloc0_n(box.height, stride);
  RpAtlasTile *tile = g_new(RpAtlasTile, 1);

  *tile = (RpAtlasTile){ box, rp_still_ref(print->still), print->area,
                         g_bytes_new_take(pixels, box.height * stride) };
  rp_atlas_tile_paint(tile, pixels, stride);
  return tile;
}

/* All of a project's atlases exist at once, and their art is far smaller as the library packs
 * it. */
static void
drop_pixels(RpAtlas *atlas)
{
  g_hash_table_remove_all(atlas->distinct_tiles);
  for (guint i = 0; i < atlas->tiles->len; i++)
    g_clear_pointer(&((RpAtlasTile *)atlas->tiles->pdata[i])->pixels, g_bytes_unref);
}

static const RpAtlasTile *
intern_tile(RpAtlas *atlas, const RpPrint *print)
{
  RpAtlasTile *tile = cut_tile(print);
  const RpAtlasTile *same = g_hash_table_lookup(atlas->distinct_tiles, tile);

  if (same != NULL) {
    tile_free(tile);
    return same;
  }
  g_hash_table_add(atlas->distinct_tiles, tile);
  g_ptr_array_add(atlas->tiles, tile);
  return tile;
}

static void
frame_free(gpointer frame)
{
  g_free(((RpAtlasFrame *)frame)->name);
  g_free(frame);
}

char *
rp_atlas_name_frame(const char *clip, int index, int direction)
{
  return direction == 0 ? g_strdup_printf("%s/%d", clip, index)
                        : g_strdup_printf("%s/%d@%d", clip, index, direction);
}

static gboolean
add_frame(RpAtlas *atlas, RpNode *root, RpArtLibrary *art, const RpPicture *picture, GError **error)
{
  g_auto(RpPrint) print = { 0 };

  if (!rp_print_init(&print, art, root, picture, error))
    return FALSE;

  RpAtlasFrame *frame = g_new(RpAtlasFrame, 1);
  *frame = (RpAtlasFrame){ rp_atlas_name_frame(picture->clip, picture->frame, picture->direction),
                           intern_tile(atlas, &print), print.area, rp_still_get_size(print.still),
                           print.pivot };
  g_ptr_array_add(atlas->frames, frame);
  g_hash_table_insert(atlas->frames_by_name, frame->name, frame);
  return TRUE;
}

static gboolean
add_frames(RpAtlas *atlas, RpNode *root, const char *sprite, RpArtLibrary *art, GError **error)
{
  RpNode *clips = rp_node_get(atlas->sprite, "clips");

  for (guint i = 0; i < rp_node_get_length(clips); i++) {
    RpNode *clip = rp_node_get_nth(clips, i);
    int n_frames = rp_clip_count_frames(clip);

    for (int j = 0; j < rp_clip_count_directions(clip) * n_frames; j++) {
      RpPicture picture = { sprite, rp_node_get_key(clips, i), j % n_frames,
                            rp_clip_get_direction(clip, j / n_frames) };

      /* A clip without an image only lends its timing to a stand-in. */
      if (rp_clip_get_file(clip, picture.frame) != NULL &&
          !add_frame(atlas, root, art, &picture, error))
        return FALSE;
    }
  }
  return TRUE;
}

char *
rp_atlas_get_page_path(const RpAtlas *atlas, guint page, const char *suffix)
{
  return g_strdup_printf("%s-%u.%s", atlas->stem, page, suffix);
}

/* Leaves the border that a draw list counts on, between the boxes and along a page's edges. */
static GArray *
pack(RpPackedBox *const *boxes, guint n_boxes)
{
  GArray *sizes = rp_pack(boxes, n_boxes, RP_ATLAS_MAX_SIDE - 2 * RP_PRINT_BORDER, RP_PRINT_BORDER);

  for (guint i = 0; i < n_boxes; i++) {
    boxes[i]->x += RP_PRINT_BORDER;
    boxes[i]->y += RP_PRINT_BORDER;
  }
  for (guint i = 0; i < sizes->len; i++) {
    g_array_index(sizes, RpPoint, i).x += 2 * RP_PRINT_BORDER;
    g_array_index(sizes, RpPoint, i).y += 2 * RP_PRINT_BORDER;
  }
  return sizes;
}

static RpAtlas *
begin_atlas(RpNode *sprite, const char *stem)
{
  RpAtlas *atlas = g_new0(RpAtlas, 1);

  atlas->sprite = rp_node_ref(sprite);
  atlas->stem = g_strdup(stem);
  atlas->tiles = g_ptr_array_new_with_free_func(tile_free);
  atlas->distinct_tiles = g_hash_table_new(tile_hash, tile_equal);
  atlas->frames = g_ptr_array_new_with_free_func(frame_free);
  atlas->frames_by_name = g_hash_table_new(g_str_hash, g_str_equal);
  atlas->page_images = g_ptr_array_new_with_free_func(g_free);
  return atlas;
}

static void
finish_atlas(RpAtlas *atlas)
{
  drop_pixels(atlas);

  G_STATIC_ASSERT(G_STRUCT_OFFSET(RpAtlasTile, box) == 0);
  atlas->page_sizes = pack((RpPackedBox *const *)atlas->tiles->pdata, atlas->tiles->len);
  for (guint i = 0; i < atlas->page_sizes->len; i++)
    g_ptr_array_add(atlas->page_images, rp_atlas_get_page_path(atlas, i, "png"));
}

RpAtlas *
rp_atlas_new(RpNode *root, const char *sprite, RpArtLibrary *art, const char *stem, GError **error)
{
  g_autoptr(RpAtlas) atlas = begin_atlas(rp_node_get(rp_node_get(root, "sprites"), sprite), stem);

  if (!add_frames(atlas, root, sprite, art, error))
    return NULL;
  finish_atlas(atlas);
  return g_steal_pointer(&atlas);
}

static void
place_frame(const RpAtlas *atlas, const RpAtlasFrame *frame, RpPicture *picture)
{
  const RpPackedBox *box = &frame->tile->box;

  picture->page = atlas->page_images->pdata[box->page];
  picture->page_width = g_array_index(atlas->page_sizes, RpPoint, box->page).x;
  picture->page_height = g_array_index(atlas->page_sizes, RpPoint, box->page).y;
  picture->x = box->x;
  picture->y = box->y;
  picture->width = frame->area.width;
  picture->height = frame->area.height;
  picture->left = frame->area.x - frame->pivot.x;
  picture->top = frame->area.y - frame->pivot.y;
}

/* @coarser is the frame of the same picture at half the density. */
static gboolean
is_worth_packing(const RpAtlasFrame *coarser)
{
  return coarser->tile != NULL &&
         4 * coarser->area.width * coarser->area.height <= MAX_DENSE_PIXELS;
}

RpAtlas *
rp_atlas_new_for_skin(RpNode *root, RpArtLibrary *art, RpPicture *pictures, guint n_pictures,
                      const char *stem)
{
  RpAtlas *atlas = begin_atlas(NULL, stem);
  g_autofree RpAtlasFrame *frames = g_new0(RpAtlasFrame, n_pictures);

  for (guint i = 0; i < n_pictures; i++) {
    g_auto(RpPrint) print = { 0 };

    if (pictures[i].density > SURE_DENSITY && !is_worth_packing(&frames[i - 1]))
      continue;
    rp_print_init(&print, art, root, &pictures[i], NULL);
    pictures[i].frame_top = print.room.y;
    pictures[i].frame_width = print.room.width;
    pictures[i].frame_height = print.room.height;
    frames[i] =
        (RpAtlasFrame){ .tile = intern_tile(atlas, &print), print.area, .pivot = print.pivot };
  }
  finish_atlas(atlas);
  for (guint i = 0; i < n_pictures; i++) {
    if (frames[i].tile != NULL)
      place_frame(atlas, &frames[i], &pictures[i]);
  }
  return atlas;
}

void
rp_atlas_free(RpAtlas *atlas)
{
  g_ptr_array_unref(atlas->page_images);
  g_clear_pointer(&atlas->page_sizes, g_array_unref);
  g_hash_table_unref(atlas->frames_by_name);
  g_ptr_array_unref(atlas->frames);
  g_hash_table_unref(atlas->distinct_tiles);
  g_ptr_array_unref(atlas->tiles);
  g_free(atlas->stem);
  rp_node_unref(atlas->sprite);
  g_free(atlas);
}

void
rp_atlas_place(const RpAtlas *atlas, RpPicture *picture)
{
  g_autofree char *name = rp_atlas_name_frame(picture->clip, picture->frame, picture->direction);
  const RpAtlasFrame *frame = g_hash_table_lookup(atlas->frames_by_name, name);

  if (frame == NULL)
    return;
  place_frame(atlas, frame, picture);
  picture->frame_left = -frame->pivot.x;
  picture->frame_top = -frame->pivot.y;
  picture->frame_width = frame->size.x;
  picture->frame_height = frame->size.y;
}
