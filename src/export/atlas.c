#include "export/atlas.h"

#include "art/clip.h"
#include "draw/cutout.h"
#include "export/packer.h"
#include "model/json-writer.h"
#include "model/types.h"

/* Clear pixels between pictures, so that a game's filtering never blends two of them. */
#define PADDING 1

/* A distinct picture. */
typedef struct {
  RpPackedBox box;
  GBytes *pixels; /* rows of RGBA without gaps */
} Tile;

/* A frame of a clip, in one direction. */
typedef struct {
  char *name;
  const Tile *tile;
  RpRect area; /* of the tile, within the untrimmed frame; empty if it is blank */
  RpPoint size, pivot;
} Frame;

struct RpAtlas {
  RpNode *sprite;
  char *stem;
  GPtrArray *tiles;
  GHashTable *distinct_tiles;
  GPtrArray *frames;
  GHashTable *frames_by_name;
  GArray *page_sizes;
  GPtrArray *page_images; /* their paths */
};

static void
tile_free(gpointer data)
{
  Tile *tile = data;

  g_bytes_unref(tile->pixels);
  g_free(tile);
}

/* GLib's hash takes a byte at a time, which is a tenth of a whole export. */
static guint
tile_hash(gconstpointer tile)
{
  gsize size;
  const guint32 *pixels = g_bytes_get_data(((const Tile *)tile)->pixels, &size);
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
  const Tile *first = a, *second = b;

  return first->box.width == second->box.width && g_bytes_equal(first->pixels, second->pixels);
}

/* What lies under clear pixels is wiped, so it neither tells two pictures apart nor gets shipped. A
 * blank frame becomes one clear pixel, since few readers take an empty rectangle. */
static Tile *
cut_tile(const RpCutout *cutout)
{
  const RpRect *area = &cutout->area;
  g_autoptr(GdkPixbuf) pixels = area->width > 0 ? rp_still_get_area(cutout->still, *area) : NULL;
  Tile *tile = g_new0(Tile, 1);

  tile->box = (RpPackedBox){ MAX(area->width, 1), MAX(area->height, 1) };

  gsize size = (gsize)4 * tile->box.width * tile->box.height;
  guint8 *out = g_malloc0(size);
  tile->pixels = g_bytes_new_take(out, size);
  for (int y = 0; y < area->height; y++) {
    const guint8 *in = rp_image_get_pixel(pixels, 0, y);

    for (int x = 0; x < area->width; x++, in += 4, out += 4) {
      if (in[3] != 0)
        memcpy(out, in, 4);
    }
  }
  return tile;
}

static const Tile *
intern_tile(RpAtlas *atlas, const RpCutout *cutout)
{
  Tile *tile = cut_tile(cutout);
  const Tile *same = g_hash_table_lookup(atlas->distinct_tiles, tile);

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
  g_free(((Frame *)frame)->name);
  g_free(frame);
}

static char *
name_frame(const char *clip, int index, int direction)
{
  return direction == 0 ? g_strdup_printf("%s/%d", clip, index)
                        : g_strdup_printf("%s/%d@%d", clip, index, direction);
}

static gboolean
add_frame(RpAtlas *atlas, RpNode *root, RpArtLibrary *art, const RpPicture *picture, GError **error)
{
  g_auto(RpCutout) cutout = { 0 };

  if (!rp_cutout_init(&cutout, art, root, picture, error))
    return FALSE;

  Frame *frame = g_new(Frame, 1);
  *frame = (Frame){ name_frame(picture->clip, picture->frame, picture->direction),
                    intern_tile(atlas, &cutout), cutout.area, rp_still_get_size(cutout.still),
                    cutout.pivot };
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

static char *
get_page_path(const RpAtlas *atlas, guint page, const char *suffix)
{
  return g_strdup_printf("%s-%u.%s", atlas->stem, page, suffix);
}

RpAtlas *
rp_atlas_new(RpNode *root, const char *sprite, RpArtLibrary *art, const char *stem, GError **error)
{
  g_autoptr(RpAtlas) atlas = g_new0(RpAtlas, 1);

  atlas->sprite = rp_node_ref(rp_node_get(rp_node_get(root, "sprites"), sprite));
  atlas->stem = g_strdup(stem);
  atlas->tiles = g_ptr_array_new_with_free_func(tile_free);
  atlas->distinct_tiles = g_hash_table_new(tile_hash, tile_equal);
  atlas->frames = g_ptr_array_new_with_free_func(frame_free);
  atlas->frames_by_name = g_hash_table_new(g_str_hash, g_str_equal);
  atlas->page_images = g_ptr_array_new_with_free_func(g_free);
  if (!add_frames(atlas, root, sprite, art, error))
    return NULL;

  G_STATIC_ASSERT(G_STRUCT_OFFSET(Tile, box) == 0);
  atlas->page_sizes = rp_pack((RpPackedBox *const *)atlas->tiles->pdata, atlas->tiles->len,
                              RP_ATLAS_MAX_SIDE, PADDING);
  for (guint i = 0; i < atlas->page_sizes->len; i++)
    g_ptr_array_add(atlas->page_images, get_page_path(atlas, i, "png"));
  return g_steal_pointer(&atlas);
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

static gboolean
paint_page(const RpAtlas *atlas, guint page, RpPngQueue *images, GError **error)
{
  RpPoint size = g_array_index(atlas->page_sizes, RpPoint, page);
  gsize stride = (gsize)4 * size.x;
  g_autofree guint8 *canvas = g_malloc0_n(size.y, stride);

  for (guint i = 0; i < atlas->tiles->len; i++) {
    const Tile *tile = atlas->tiles->pdata[i];
    const guint8 *rows = g_bytes_get_data(tile->pixels, NULL);
    gsize length = (gsize)4 * tile->box.width;

    for (int y = 0; tile->box.page == (int)page && y < tile->box.height; y++)
      memcpy(canvas + (tile->box.y + y) * stride + (gsize)4 * tile->box.x, rows + y * length,
             length);
  }
  return rp_png_queue_add(images, atlas->page_images->pdata[page],
                          &(RpRaster){ RP_RASTER_ART, size.x, size.y, canvas }, error);
}

/* Writes an object with a one-letter key for each of @values. */
static void
write_numbers(RpJsonWriter *writer, const char *key, const char *letters, const double *values)
{
  rp_json_begin_object(writer, key, RP_JSON_LINE);
  for (int i = 0; letters[i] != '\0'; i++)
    rp_json_write_number(writer, (const char[]){ letters[i], '\0' }, values[i]);
  rp_json_end(writer);
}

static void
write_frame(RpJsonWriter *writer, const Frame *frame)
{
  const RpPackedBox *box = &frame->tile->box;

  rp_json_begin_object(writer, frame->name, RP_JSON_LINE);
  write_numbers(writer, "frame", "xywh", (double[]){ box->x, box->y, box->width, box->height });
  rp_json_write_bool(writer, "rotated", FALSE);
  rp_json_write_bool(writer, "trimmed", box->width < frame->size.x || box->height < frame->size.y);
  write_numbers(writer, "spriteSourceSize", "xywh",
                (double[]){ frame->area.x, frame->area.y, box->width, box->height });
  write_numbers(writer, "sourceSize", "wh", (double[]){ frame->size.x, frame->size.y });
  write_numbers(
      writer, "pivot", "xy",
      (double[]){ (double)frame->pivot.x / frame->size.x, (double)frame->pivot.y / frame->size.y });
  rp_json_end(writer);
}

static void
write_page_name(RpJsonWriter *writer, const char *key, const RpAtlas *atlas, guint page,
                const char *suffix)
{
  g_autofree char *path = get_page_path(atlas, page, suffix);
  g_autofree char *name = g_path_get_basename(path);

  rp_json_write_text(writer, key, name);
}

static void
write_meta(RpJsonWriter *writer, const RpAtlas *atlas, guint page)
{
  RpPoint size = g_array_index(atlas->page_sizes, RpPoint, page);

  rp_json_begin_object(writer, "meta", RP_JSON_BLOCK);
  rp_json_write_text(writer, "app", "Riposte");
  write_page_name(writer, "image", atlas, page, "png");
  rp_json_write_text(writer, "format", "RGBA8888");
  write_numbers(writer, "size", "wh", (double[]){ size.x, size.y });
  rp_json_write_text(writer, "scale", "1");
  if (page == 0 && atlas->page_sizes->len > 1) {
    rp_json_begin_array(writer, "related_multi_packs", RP_JSON_LINE);
    for (guint i = 1; i < atlas->page_sizes->len; i++)
      write_page_name(writer, NULL, atlas, i, "json");
    rp_json_end(writer);
  }
  rp_json_end(writer);
}

static GBytes *
describe_page(const RpAtlas *atlas, guint page)
{
  g_autoptr(RpJsonWriter) writer = rp_json_writer_new();

  rp_json_begin_object(writer, NULL, RP_JSON_BLOCK);
  rp_json_begin_object(writer, "frames", RP_JSON_BLOCK);
  for (guint i = 0; i < atlas->frames->len; i++) {
    const Frame *frame = atlas->frames->pdata[i];

    if (frame->tile->box.page == (int)page)
      write_frame(writer, frame);
  }
  rp_json_end(writer);
  write_meta(writer, atlas, page);
  rp_json_end(writer);
  return rp_json_writer_finish(writer);
}

gboolean
rp_atlas_write(const RpAtlas *atlas, GTree *files, RpPngQueue *images, GError **error)
{
  for (guint i = 0; i < atlas->page_sizes->len; i++) {
    if (!paint_page(atlas, i, images, error))
      return FALSE;
    g_tree_insert(files, get_page_path(atlas, i, "json"), describe_page(atlas, i));
  }
  return TRUE;
}

static RpNode *
keep(const RpNode *record, const char *key)
{
  return rp_node_ref(rp_node_get(record, key));
}

static gboolean
has_art_throughout(const RpNode *clip)
{
  for (int i = 0; i < rp_clip_count_frames(clip); i++) {
    if (rp_clip_get_file(clip, i) == NULL)
      return FALSE;
  }
  return TRUE;
}

/* @image is NULL if the clip names it. */
static RpNode *
rewrite_frame(const char *clip_name, const RpNode *clip, int index, const char *image)
{
  g_autofree char *name = name_frame(clip_name, index, 0);
  gboolean has_art = rp_clip_get_file(clip, index) != NULL;

  return rp_node_build(&rp_frame_type, "name", has_art ? rp_node_new_text(name) : NULL, "image",
                       has_art && image != NULL ? rp_node_new_text(image) : NULL, "ms",
                       keep(rp_clip_get_frame(clip, index), "ms"), NULL);
}

static RpNode *
rewrite_clip(const RpAtlas *atlas, const char *name, const RpNode *clip)
{
  int n_frames = rp_clip_count_frames(clip);
  gboolean whole = has_art_throughout(clip);
  g_autofree RpNode **frames = g_new(RpNode *, n_frames);
  g_autofree char *image = get_page_path(atlas, 0, "json");

  for (int i = 0; i < n_frames; i++)
    frames[i] = rewrite_frame(name, clip, i, whole ? NULL : image);
  return rp_node_build(&rp_clip_type, "image", whole ? rp_node_new_text(image) : NULL, "fps",
                       keep(clip, "fps"), "loop", keep(clip, "loop"), "pingpong",
                       keep(clip, "pingpong"), "markers", keep(clip, "markers"), "directions",
                       keep(clip, "directions"), "sequence", rp_node_new_list(frames, n_frames),
                       NULL);
}

RpNode *
rp_atlas_rewrite_sprite(const RpAtlas *atlas)
{
  RpNode *clips = rp_node_get(atlas->sprite, "clips");
  guint n_clips = rp_node_get_length(clips);
  g_autofree RpEntry *entries = g_new(RpEntry, n_clips);
  g_autoptr(RpNode) sprite = rp_node_with(atlas->sprite, "source", NULL);

  for (guint i = 0; i < n_clips; i++) {
    const char *name = rp_node_get_key(clips, i);

    entries[i] = (RpEntry){ name, rewrite_clip(atlas, name, rp_node_get_nth(clips, i)) };
  }
  return rp_node_with(sprite, "clips",
                      n_clips > 0 ? rp_node_new_like(clips, entries, n_clips) : NULL);
}

void
rp_atlas_place(const RpAtlas *atlas, RpPicture *picture)
{
  g_autofree char *name = name_frame(picture->clip, picture->frame, picture->direction);
  const Frame *frame = g_hash_table_lookup(atlas->frames_by_name, name);

  if (frame == NULL)
    return;
  picture->page = atlas->page_images->pdata[frame->tile->box.page];
  picture->x = frame->tile->box.x;
  picture->y = frame->tile->box.y;
  picture->width = frame->area.width;
  picture->height = frame->area.height;
  picture->left = frame->area.x - frame->pivot.x;
  picture->top = frame->area.y - frame->pivot.y;
}
