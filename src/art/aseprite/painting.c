#include "art/aseprite/painting.h"

#include <glib/gi18n.h>
#include <string.h>
#include <zlib.h>

#include "model/io/input.h"

/* Nothing inflates to more than this many times its size. */
#define MAX_DEFLATE_RATIO 1032
/* The most bytes of pixels that are kept inflated, for linked cels and tiles. */
#define MAX_KEPT_BYTES (64 << 20)

typedef struct {
  const RpAsepriteSprite *sprite;
  const RpAsepritePalette *palette;
  GHashTable *uses; /* from the data of each block to how many cels are still to show it */
  GHashTable *kept; /* from the same, to the GBytes that it inflates to */
  gsize kept_bytes;
  gint64 work;
  guint8 *row; /* room for the sprite's width in RGBA */
} Painter;

/* The part of a frame, or of a group in it, that is being painted. */
typedef struct {
  GdkPixbuf *image;
  RpRect area;
} Canvas;

/* Pixels in the sprite's colors, to be laid on @area. Steps are in bytes, and may go back. */
typedef struct {
  RpRect area;
  const guint8 *first;
  gssize across, down;
} Stamp;

/* One cel, or all those of a group that is painted apart. */
typedef struct {
  const RpAsepriteLayer *layer;
  const RpAsepriteCel *cels;
  guint n_cels;
  int z_index;
} Item;

static void
painter_clear(Painter *painter)
{
  g_hash_table_unref(painter->uses);
  g_hash_table_unref(painter->kept);
  g_free(painter->row);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Painter, painter_clear)

static gboolean
spend(Painter *painter, int width, int height, GError **error)
{
  painter->work += (gint64)width * height;
  return painter->work <= RP_ASEPRITE_MAX_WORK ||
         rp_input_fail(error, _("Its layers add up to more than the limit of %d million pixels"),
                       RP_ASEPRITE_MAX_WORK / 1000000);
}

/* Blocks */

static GBytes *
decode_block(const RpAsepriteBlock *block)
{
  uLongf size = (uLongf)block->size.x * block->size.y * block->unit;
  uLongf filled = size;
  g_autofree guint8 *pixels = NULL;

  if (!block->is_compressed || size == 0)
    return size <= block->data.left ? g_bytes_new_static(block->data.at, size) : NULL;
  if (size / MAX_DEFLATE_RATIO > block->data.left)
    return NULL;
  pixels = g_malloc(size);
  return uncompress(pixels, &filled, block->data.at, block->data.left) == Z_OK && filled == size
             ? g_bytes_new_take(g_steal_pointer(&pixels), size)
             : NULL;
}

static int
count_use(Painter *painter, const RpAsepriteBlock *block, int change)
{
  int uses = GPOINTER_TO_INT(g_hash_table_lookup(painter->uses, block->data.at)) + change;

  g_hash_table_insert(painter->uses, (gpointer)block->data.at, GINT_TO_POINTER(uses));
  return uses;
}

/* The pixels or tiles of @block, which stay at hand until their last use if there is room. */
static GBytes *
open_block(Painter *painter, const RpAsepriteBlock *block, GError **error)
{
  gpointer key = (gpointer)block->data.at;
  g_autoptr(GBytes) pixels = NULL;

  if (g_hash_table_steal_extended(painter->kept, key, NULL, (gpointer *)&pixels))
    painter->kept_bytes -= g_bytes_get_size(pixels);
  else if ((pixels = decode_block(block)) == NULL)
    rp_input_fail(error, _("Its pixels are damaged"));
  if (pixels != NULL && count_use(painter, block, -1) > 0 &&
      painter->kept_bytes + g_bytes_get_size(pixels) <= MAX_KEPT_BYTES) {
    painter->kept_bytes += g_bytes_get_size(pixels);
    g_hash_table_insert(painter->kept, key, g_bytes_ref(pixels));
  }
  return g_steal_pointer(&pixels);
}

/* Cels */

static const RpAsepriteLayer *
get_layer(const Painter *painter, const RpAsepriteCel *cel)
{
  return rp_aseprite_sprite_get_layer(painter->sprite, cel->layer);
}

/* What @cel covers of the sprite. */
static RpRect
measure_cel(const Painter *painter, const RpAsepriteCel *cel)
{
  const RpAsepriteTileset *tileset =
      rp_aseprite_sprite_get_tileset(painter->sprite, get_layer(painter, cel));
  RpPoint unit = tileset != NULL ? tileset->tile_size : (RpPoint){ 1, 1 };

  return rp_rect_intersect(
      (RpRect){ cel->at.x, cel->at.y, unit.x * cel->block.size.x, unit.y * cel->block.size.y },
      (RpRect){ 0, 0, painter->sprite->size.x, painter->sprite->size.y });
}

/* @count pixels as RGBA, from @first and @step bytes apart. They are borrowed. */
static const guint8 *
convert_row(const Painter *painter, const guint8 *first, gssize step, int count, gboolean is_opaque)
{
  const RpAsepriteSprite *sprite = painter->sprite;
  guint8 *out = painter->row;

  if (sprite->colors == RP_ASEPRITE_RGBA && step == 4)
    return first;
  for (int x = 0; x < count; x++, out += 4) {
    const guint8 *in = first + x * step;

    if (sprite->colors == RP_ASEPRITE_RGBA)
      memcpy(out, in, 4);
    else if (sprite->colors == RP_ASEPRITE_GRAY)
      memcpy(out, (guint8[]){ in[0], in[0], in[0], in[1] }, 4);
    else if (*in != sprite->transparent_index || is_opaque)
      memcpy(out, painter->palette->colors[*in], 4);
    else
      out[3] = 0;
  }
  return painter->row;
}

static void
lay_stamp(const Painter *painter, const Canvas *canvas, const RpAsepriteCel *cel, Stamp stamp)
{
  const RpAsepriteLayer *layer = get_layer(painter, cel);
  RpRect shared = rp_rect_intersect(stamp.area, canvas->area);
  int opacity = rp_layer_multiply(cel->opacity, layer->opacity);

  for (int y = shared.y; y < shared.y + shared.height; y++) {
    const guint8 *first =
        stamp.first + ((shared.x - stamp.area.x) * stamp.across + (y - stamp.area.y) * stamp.down);

    rp_layer_blend_row(
        rp_image_edit_pixel(canvas->image, shared.x - canvas->area.x, y - canvas->area.y),
        convert_row(painter, first, stamp.across, shared.width, layer->is_background), shared.width,
        layer->mode, opacity);
  }
}

/* A tile is flipped over its diagonal first. One that is not square then keeps only what fits. */
static Stamp
flip_tile(Stamp stamp, guint32 tile, const RpAsepriteMasks *masks)
{
  RpRect cell = stamp.area;

  if (tile & masks->flip_diagonal) {
    int side = MIN(cell.width, cell.height);

    stamp = (Stamp){ { cell.x, cell.y, side, side }, stamp.first, stamp.down, stamp.across };
  }
  if (tile & masks->flip_x) {
    stamp.area.x += cell.width - stamp.area.width;
    stamp.first += (stamp.area.width - 1) * stamp.across;
    stamp.across = -stamp.across;
  }
  if (tile & masks->flip_y) {
    stamp.area.y += cell.height - stamp.area.height;
    stamp.first += (stamp.area.height - 1) * stamp.down;
    stamp.down = -stamp.down;
  }
  return stamp;
}

static gboolean
paint_tiles(Painter *painter, const Canvas *canvas, const RpAsepriteCel *cel, GBytes *map,
            GError **error)
{
  const RpAsepriteTileset *tileset =
      rp_aseprite_sprite_get_tileset(painter->sprite, get_layer(painter, cel));
  RpPoint size = tileset->tile_size;
  gssize across = painter->sprite->colors;
  gssize down = across * size.x;
  RpByteReader tiles = rp_byte_reader_open(map);
  g_autoptr(GBytes) pixels = NULL;

  if (tileset->n_tiles == 0)
    return TRUE;
  if (!g_hash_table_contains(painter->kept, tileset->block.data.at) &&
      !spend(painter, tileset->block.size.x, tileset->block.size.y, error))
    return FALSE;
  pixels = open_block(painter, &tileset->block, error);
  for (int i = 0; pixels != NULL && tiles.left > 0; i++) {
    guint32 tile = rp_byte_reader_take_little(&tiles, cel->block.unit);
    guint32 id =
        cel->masks.id != 0 ? (tile & cel->masks.id) >> g_bit_nth_lsf(cel->masks.id, -1) : 0;
    RpRect cell = { cel->at.x + i % cel->block.size.x * size.x,
                    cel->at.y + i / cel->block.size.x * size.y, size.x, size.y };
    const guint8 *column = g_bytes_get_data(pixels, NULL);

    if (id < tileset->n_tiles && (id > 0 || !tileset->zero_is_empty))
      lay_stamp(
          painter, canvas, cel,
          flip_tile((Stamp){ cell, column + id * down * size.y, across, down }, tile, &cel->masks));
  }
  return pixels != NULL;
}

static gboolean
paint_cel(Painter *painter, const Canvas *canvas, const RpAsepriteCel *cel, GError **error)
{
  const RpAsepriteBlock *block = &cel->block;
  g_autoptr(GBytes) pixels = NULL;

  if (block->size.x == 0 || block->size.y == 0)
    return TRUE;
  pixels = open_block(painter, block, error);
  if (pixels == NULL)
    return FALSE;
  if (get_layer(painter, cel)->kind == RP_ASEPRITE_LAYER_TILEMAP)
    return paint_tiles(painter, canvas, cel, pixels, error);
  lay_stamp(painter, canvas, cel,
            (Stamp){ { cel->at.x, cel->at.y, block->size.x, block->size.y },
                     g_bytes_get_data(pixels, NULL),
                     block->unit,
                     (gssize)block->unit * block->size.x });
  return TRUE;
}

/* Layers */

/* The layer right within @group that is, or holds, that of @cel. */
static const RpAsepriteLayer *
find_member(const Painter *painter, const RpAsepriteCel *cel, const RpAsepriteLayer *group)
{
  const RpAsepriteSprite *sprite = painter->sprite;
  const RpAsepriteLayer *layer = get_layer(painter, cel);

  while (sprite->composes_groups && layer->group >= 0 &&
         rp_aseprite_sprite_get_layer(sprite, layer->group) != group)
    layer = rp_aseprite_sprite_get_layer(sprite, layer->group);
  return layer;
}

/* No z-index takes a cel behind the background. */
static int
compare_items(gconstpointer a, gconstpointer b)
{
  const Item *first = a;
  const Item *second = b;
  int order = first->layer->rank + first->z_index - second->layer->rank - second->z_index;

  if (first->layer->is_background != second->layer->is_background)
    return first->layer->is_background ? -1 : 1;
  return order != 0 ? order : first->z_index - second->z_index;
}

/* What is in @whole, from the back to the front. */
static GArray *
list_items(const Painter *painter, const Item *whole)
{
  GArray *items = g_array_new(FALSE, FALSE, sizeof(Item));

  for (guint i = 0; i < whole->n_cels; i++) {
    const RpAsepriteCel *cel = &whole->cels[i];
    const RpAsepriteLayer *layer = find_member(painter, cel, whole->layer);
    gboolean is_group = layer != get_layer(painter, cel);
    Item item = { layer, cel, 1, is_group ? 0 : cel->z_index };
    Item *last = i > 0 ? &g_array_index(items, Item, items->len - 1) : NULL;

    if (is_group && last != NULL && last->layer == layer)
      last->n_cels++;
    else
      g_array_append_val(items, item);
  }
  g_array_sort(items, compare_items);
  return items;
}

static gboolean paint_items(Painter *painter, const Canvas *canvas, const Item *whole,
                            GError **error);

static gboolean
paint_group(Painter *painter, const Canvas *canvas, const Item *group, GError **error)
{
  g_autoptr(GdkPixbuf) image = NULL;
  RpRect area = { 0 };

  for (guint i = 0; i < group->n_cels; i++)
    area = rp_rect_unite(area, measure_cel(painter, &group->cels[i]));
  if (area.width == 0)
    return TRUE;
  if (!spend(painter, area.width, area.height, error))
    return FALSE;
  image = rp_image_new_blank(area.width, area.height);
  if (!paint_items(painter, &(Canvas){ image, area }, group, error))
    return FALSE;
  rp_layer_blend(canvas->image, image,
                 (RpPoint){ area.x - canvas->area.x, area.y - canvas->area.y }, group->layer->mode,
                 group->layer->opacity);
  return TRUE;
}

static gboolean
paint_items(Painter *painter, const Canvas *canvas, const Item *whole, GError **error)
{
  g_autoptr(GArray) items = list_items(painter, whole);

  for (guint i = 0; i < items->len; i++) {
    const Item *item = &g_array_index(items, Item, i);

    if (!(item->layer == get_layer(painter, item->cels)
              ? paint_cel(painter, canvas, item->cels, error)
              : paint_group(painter, canvas, item, error))) {
      g_prefix_error(error, _("Layer “%s”: "), item->layer->name);
      return FALSE;
    }
  }
  return TRUE;
}

/* Frames */

/* Counts beforehand, so that a sprite past the limit is refused at once. */
static gboolean
survey_cels(Painter *painter, GError **error)
{
  const RpAsepriteSprite *sprite = painter->sprite;

  for (guint i = 0; i < sprite->cels->len; i++) {
    const RpAsepriteCel *cel = &g_array_index(sprite->cels, RpAsepriteCel, i);
    const RpAsepriteTileset *tileset =
        rp_aseprite_sprite_get_tileset(sprite, get_layer(painter, cel));
    RpRect covered = tileset != NULL ? measure_cel(painter, cel) : (RpRect){ 0 };

    count_use(painter, &cel->block, 1);
    if (tileset != NULL)
      count_use(painter, &tileset->block, 1);
    if (!spend(painter, cel->block.size.x, cel->block.size.y, error) ||
        !spend(painter, covered.width, covered.height, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
paint_frame(Painter *painter, const RpAsepriteFrame *frame, RpSheet *sheet, GError **error)
{
  const RpAsepriteSprite *sprite = painter->sprite;
  g_autoptr(GdkPixbuf) image = rp_image_new_blank(sprite->size.x, sprite->size.y);
  Canvas canvas = { image, { 0, 0, sprite->size.x, sprite->size.y } };
  Item whole = { .n_cels = frame->n_cels };

  if (whole.n_cels > 0)
    whole.cels = &g_array_index(sprite->cels, RpAsepriteCel, frame->first_cel);
  painter->palette = &g_array_index(sprite->palettes, RpAsepritePalette, frame->palette);
  return paint_items(painter, &canvas, &whole, error) && rp_sheet_add_page(sheet, image, error);
}

gboolean
rp_aseprite_paint(const RpAsepriteSprite *sprite, RpSheet *sheet, GError **error)
{
  g_auto(Painter) painter = {
    sprite,
    .uses = g_hash_table_new(NULL, NULL),
    .kept = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_bytes_unref),
    .row = g_malloc0_n(sprite->size.x, 4),
  };

  if (!rp_sheet_check_room(sprite->size, sprite->frames->len, error) ||
      !survey_cels(&painter, error))
    return FALSE;
  for (guint i = 0; i < sprite->frames->len; i++) {
    if (!paint_frame(&painter, &g_array_index(sprite->frames, RpAsepriteFrame, i), sheet, error)) {
      g_prefix_error(error, _("Frame %d of %d: "), (int)i + 1, (int)sprite->frames->len);
      return FALSE;
    }
  }
  return TRUE;
}
