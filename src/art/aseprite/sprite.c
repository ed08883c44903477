#include "art/aseprite/sprite.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

#include "art/sheet-formats.h"
#include "model/io/input.h"

#define HEADER_BYTES 128
#define FRAME_HEADER_BYTES 16
#define CHUNK_HEADER_BYTES 6
#define FILE_MAGIC 0xa5e0
#define FRAME_MAGIC 0xf1fa
#define MAX_LAYERS 65536

enum {
  FILE_HAS_OPACITY = 1,
  FILE_COMPOSES_GROUPS = 2
};
enum {
  LAYER_VISIBLE = 1,
  LAYER_BACKGROUND = 8,
  LAYER_REFERENCE = 64
};
enum {
  CEL_RAW,
  CEL_LINKED,
  CEL_COMPRESSED,
  CEL_TILEMAP
};
enum {
  TAG_FORWARD,
  TAG_REVERSE,
  TAG_PINGPONG,
  TAG_PINGPONG_REVERSE
};
enum {
  COLOR_HAS_NAME = 1
};
enum {
  SLICE_HAS_CENTER = 1,
  SLICE_HAS_PIVOT = 2
};
enum {
  TILESET_HAS_LINK = 1,
  TILESET_HAS_TILES = 2,
  TILESET_ZERO_IS_EMPTY = 4
};
enum {
  PROFILE_ICC = 2,
  PROFILE_HAS_GAMMA = 1
};

typedef struct {
  RpAsepriteSprite *sprite;
  RpSheet *sheet;
  guint32 flags;
  int n_frames;
  int default_ms;
  RpAsepriteFrame frame; /* the one being read */
  gboolean owns_palette; /* that frame has changed it already */
  gboolean has_new_palette;
  /* For each level up to that below the latest layer: its group, and how many layers it has had. */
  int groups[RP_ASEPRITE_MAX_DEPTH + 2];
  int counts[RP_ASEPRITE_MAX_DEPTH + 2];
  int next_level;
} Parser;

/* These take the specification's types. */

static int
take_byte(RpByteReader *in)
{
  return (int)rp_byte_reader_take_little(in, 1);
}

static int
take_word(RpByteReader *in)
{
  return (int)rp_byte_reader_take_little(in, 2);
}

static guint32
take_dword(RpByteReader *in)
{
  return rp_byte_reader_take_little(in, 4);
}

static RpPoint
take_words(RpByteReader *in)
{
  int x = take_word(in);

  return (RpPoint){ x, take_word(in) };
}

static RpPoint
take_shorts(RpByteReader *in)
{
  RpPoint words = take_words(in);

  return (RpPoint){ (gint16)words.x, (gint16)words.y };
}

static RpPoint
take_longs(RpByteReader *in)
{
  int x = rp_sheet_round((gint32)take_dword(in));

  return (RpPoint){ x, rp_sheet_round((gint32)take_dword(in)) };
}

static char *
take_string(RpByteReader *in)
{
  RpByteReader text = rp_byte_reader_take(in, take_word(in));

  return g_utf8_make_valid(text.left > 0 ? (const char *)text.at : "", (gssize)text.left);
}

/* Chunks. One that runs out is refused after its function, which need not look. */

static gboolean
place_layer(Parser *parser, RpAsepriteLayer *layer, int level, GError **error)
{
  const RpAsepriteSprite *sprite = parser->sprite;
  int index = (int)sprite->layers->len - 1;

  if (level > parser->next_level)
    return rp_input_fail(error, _("The layer “%s” is in a group that is not there"), layer->name);
  if (level > RP_ASEPRITE_MAX_DEPTH || index >= MAX_LAYERS)
    return rp_input_fail(error, _("It is past the limit of %d layers, in groups %d deep"),
                         MAX_LAYERS, RP_ASEPRITE_MAX_DEPTH);
  layer->group = parser->groups[level];
  layer->rank = sprite->composes_groups ? parser->counts[level]++ : index;
  layer->shows &= layer->group < 0 || rp_aseprite_sprite_get_layer(sprite, layer->group)->shows;
  parser->next_level = level + 1;
  parser->groups[level + 1] = layer->kind == RP_ASEPRITE_LAYER_GROUP ? index : layer->group;
  parser->counts[level + 1] = 0;
  return TRUE;
}

static RpLayerMode
settle_mode(Parser *parser, const RpAsepriteLayer *layer)
{
  if (layer->is_background ||
      (layer->kind == RP_ASEPRITE_LAYER_GROUP && !parser->sprite->composes_groups))
    return RP_LAYER_NORMAL;
  if (layer->mode >= RP_LAYER_N_MODES) {
    rp_sheet_add_note(parser->sheet,
                      _("The layer “%s” has a blend mode that is not known, and shows as Normal."),
                      layer->name);
    return RP_LAYER_NORMAL;
  }
  return parser->sprite->colors == RP_ASEPRITE_GRAY && rp_layer_mode_needs_color(layer->mode)
             ? RP_LAYER_NORMAL
             : layer->mode;
}

static gboolean
read_layer(Parser *parser, RpByteReader *in, GError **error)
{
  GArray *layers = parser->sprite->layers;
  int flags = take_word(in);
  RpAsepriteLayer layer = { .kind = take_word(in),
                            .shows = (flags & (LAYER_VISIBLE | LAYER_REFERENCE)) == LAYER_VISIBLE,
                            .is_background = (flags & LAYER_BACKGROUND) != 0 };
  int level = take_word(in);

  rp_byte_reader_take(in, 4);
  layer.mode = take_word(in);
  layer.opacity = take_byte(in);
  rp_byte_reader_take(in, 3);
  layer.name = take_string(in);
  layer.tileset = layer.kind == RP_ASEPRITE_LAYER_TILEMAP ? take_dword(in) : 0;
  layer.mode = settle_mode(parser, &layer);
  if (layer.is_background || !(parser->flags & FILE_HAS_OPACITY))
    layer.opacity = 255;
  if (layer.kind > RP_ASEPRITE_LAYER_TILEMAP && layer.shows) {
    rp_sheet_add_note(parser->sheet,
                      _("The layer “%s” is of a kind that is not known, and is left out."),
                      layer.name);
    layer.shows = FALSE;
  }
  g_array_append_val(layers, layer);
  return place_layer(parser, &g_array_index(layers, RpAsepriteLayer, layers->len - 1), level,
                     error);
}

static int
compare_cels(const void *a, const void *b)
{
  return ((const RpAsepriteCel *)a)->layer - ((const RpAsepriteCel *)b)->layer;
}

/* The cel of the same layer as @cel in an earlier frame, or NULL. */
static const RpAsepriteCel *
find_original(const RpAsepriteSprite *sprite, const RpAsepriteCel *cel, guint number)
{
  const RpAsepriteFrame *frame =
      number < sprite->frames->len ? &g_array_index(sprite->frames, RpAsepriteFrame, number) : NULL;

  if (frame == NULL || frame->n_cels == 0)
    return NULL;
  return bsearch(cel, &g_array_index(sprite->cels, RpAsepriteCel, frame->first_cel), frame->n_cels,
                 sizeof *cel, compare_cels);
}

static gboolean
read_link(Parser *parser, RpByteReader *in, RpAsepriteCel *cel, GError **error)
{
  int number = take_word(in);
  const RpAsepriteCel *original = find_original(parser->sprite, cel, number);

  if (original == NULL)
    return rp_input_fail(error, _("It is linked to frame %d, which has no earlier cel there"),
                         number + 1);
  cel->block = original->block;
  cel->masks = original->masks;
  return TRUE;
}

static gboolean
read_block(Parser *parser, RpByteReader *in, RpAsepriteCel *cel, int kind, GError **error)
{
  const RpAsepriteLayer *layer = rp_aseprite_sprite_get_layer(parser->sprite, cel->layer);
  RpAsepriteBlock *block = &cel->block;

  *block = (RpAsepriteBlock){ take_words(in), parser->sprite->colors, kind != CEL_RAW };
  if (kind == CEL_TILEMAP) {
    block->unit = take_word(in) / 8;
    cel->masks.id = take_dword(in);
    cel->masks.flip_x = take_dword(in);
    cel->masks.flip_y = take_dword(in);
    cel->masks.flip_diagonal = take_dword(in);
    rp_byte_reader_take(in, 10);
  }
  block->data = *in;
  if (layer->kind != (kind == CEL_TILEMAP ? RP_ASEPRITE_LAYER_TILEMAP : RP_ASEPRITE_LAYER_IMAGE) ||
      block->unit < 1 || block->unit > 4)
    return rp_input_fail(error, _("Its cel is of a kind that such a layer cannot have"));
  return rp_image_check_size(block->size.x, block->size.y, error);
}

static gboolean
read_cel(Parser *parser, RpByteReader *in, GError **error)
{
  RpAsepriteSprite *sprite = parser->sprite;
  RpAsepriteCel cel = { take_word(in) };
  const RpAsepriteLayer *layer;
  int kind;

  cel.at = take_shorts(in);
  cel.opacity = take_byte(in);
  kind = take_word(in);
  cel.z_index = (gint16)take_word(in);
  rp_byte_reader_take(in, 5);
  if ((guint)cel.layer >= sprite->layers->len)
    return rp_input_fail(error, _("A cel is on layer %d, and there are %u layers"), cel.layer + 1,
                         sprite->layers->len);
  layer = rp_aseprite_sprite_get_layer(sprite, cel.layer);
  if (!layer->shows)
    return TRUE;
  if (kind > CEL_TILEMAP) {
    rp_sheet_add_note(parser->sheet,
                      _("The layer “%s” has cels of a kind that is not known, which are left out."),
                      layer->name);
  } else if (!(kind == CEL_LINKED ? read_link(parser, in, &cel, error)
                                  : read_block(parser, in, &cel, kind, error))) {
    g_prefix_error(error, _("Layer “%s”: "), layer->name);
    return FALSE;
  }
  g_array_append_val(sprite->cels, cel);
  return TRUE;
}

/* A change holds from this frame on. Pixels cannot refer to colors past the first 256. */
static void
set_color(Parser *parser, guint32 index, const guint8 *color)
{
  GArray *palettes = parser->sprite->palettes;
  RpAsepritePalette *palette = &g_array_index(palettes, RpAsepritePalette, palettes->len - 1);

  if (index >= G_N_ELEMENTS(palette->colors) || parser->sprite->colors != RP_ASEPRITE_INDEXED)
    return;
  if (!parser->owns_palette) {
    RpAsepritePalette copy = *palette;

    g_array_append_val(palettes, copy);
    palette = &g_array_index(palettes, RpAsepritePalette, palettes->len - 1);
    parser->owns_palette = TRUE;
  }
  memcpy(palette->colors[index], color, sizeof *palette->colors);
}

static gboolean
read_palette(Parser *parser, RpByteReader *in, GError **error)
{
  guint32 first, last;

  take_dword(in);
  first = take_dword(in);
  last = take_dword(in);
  rp_byte_reader_take(in, 8);
  parser->has_new_palette = TRUE;
  for (guint64 index = first; index <= last && !in->ran_out; index++) {
    int flags = take_word(in);
    RpByteReader color = rp_byte_reader_take(in, 4);

    if (!color.ran_out)
      set_color(parser, index, color.at);
    if (flags & COLOR_HAS_NAME)
      rp_byte_reader_take(in, take_word(in));
  }
  return TRUE;
}

/* Its channels have so many @bits. Old files have it beside the new kind, and new ones in place of
 * that where they can. */
static void
read_old_palette(Parser *parser, RpByteReader *in, int bits)
{
  int n_packets = parser->has_new_palette ? 0 : take_word(in);
  guint32 index = 0;

  for (int packet = 0; packet < n_packets && !in->ran_out; packet++) {
    int count;

    index += take_byte(in);
    count = take_byte(in);
    for (int i = 0; i < (count > 0 ? count : 256); i++) {
      guint8 color[4] = { [3] = 255 };

      for (int channel = 0; channel < 3; channel++) {
        int value = take_byte(in) << (8 - bits);

        color[channel] = value | value >> bits;
      }
      set_color(parser, index++, color);
    }
  }
}

static gboolean
read_8_bit_palette(Parser *parser, RpByteReader *in, GError **error)
{
  read_old_palette(parser, in, 8);
  return TRUE;
}

static gboolean
read_6_bit_palette(Parser *parser, RpByteReader *in, GError **error)
{
  read_old_palette(parser, in, 6);
  return TRUE;
}

static gboolean
read_tags(Parser *parser, RpByteReader *in, GError **error)
{
  RpAsepriteTimeline *timeline = &parser->sprite->timeline;
  int count = take_word(in);

  rp_byte_reader_take(in, 8);
  for (int i = 0; i < count && !in->ran_out; i++) {
    RpPoint range = take_words(in);
    int direction = take_byte(in);
    RpAsepriteTag tag = {
      .from = range.x,
      .to = range.y,
      .reverse = direction == TAG_REVERSE || direction == TAG_PINGPONG_REVERSE,
      .pingpong = direction == TAG_PINGPONG || direction == TAG_PINGPONG_REVERSE,
      .repeats = take_word(in),
    };

    rp_byte_reader_take(in, 10);
    tag.name = take_string(in);
    g_array_append_val(timeline->tags, tag);
  }
  return rp_aseprite_timeline_check(timeline, error);
}

static gboolean
read_slice(Parser *parser, RpByteReader *in, GError **error)
{
  RpAsepriteTimeline *timeline = &parser->sprite->timeline;
  guint32 count = take_dword(in);
  guint32 flags = take_dword(in);
  GArray *keys;

  take_dword(in);
  keys = rp_aseprite_timeline_add_slice(timeline, take_string(in));
  for (guint32 i = 0; i < count && !in->ran_out; i++) {
    RpAsepriteKey key = { rp_sheet_round(take_dword(in)) };
    RpPoint corner = take_longs(in);
    RpPoint size = take_longs(in);

    key.bounds = (RpRect){ corner.x, corner.y, size.x, size.y };
    rp_byte_reader_take(in, flags & SLICE_HAS_CENTER ? 16 : 0);
    if (flags & SLICE_HAS_PIVOT) {
      key.pivot = take_longs(in);
      key.has_pivot = size.x > 0;
    }
    g_array_append_val(keys, key);
  }
  return rp_aseprite_timeline_check(timeline, error);
}

static gboolean
read_tileset(Parser *parser, RpByteReader *in, GError **error)
{
  guint32 id = take_dword(in);
  guint32 flags = take_dword(in);
  RpAsepriteTileset tileset = { .n_tiles = take_dword(in),
                                .zero_is_empty = (flags & TILESET_ZERO_IS_EMPTY) != 0 };
  g_autofree char *name = NULL;

  tileset.tile_size = take_words(in);
  rp_byte_reader_take(in, 16);
  name = take_string(in);
  rp_byte_reader_take(in, flags & TILESET_HAS_LINK ? 8 : 0);
  if (!(flags & TILESET_HAS_TILES)) {
    rp_sheet_add_note(parser->sheet,
                      _("The tileset “%s” is kept in another file, so its tiles are left out."),
                      name);
    tileset.n_tiles = 0;
  }
  if (tileset.tile_size.x == 0 || tileset.tile_size.y == 0 ||
      (double)tileset.n_tiles * tileset.tile_size.x * tileset.tile_size.y > RP_ART_MAX_PIXELS)
    return rp_input_fail(error,
                         _("The tiles of “%s” have no size, or are past the limit of %d million "
                           "pixels"),
                         name, RP_ART_MAX_PIXELS / 1000000);
  tileset.block = (RpAsepriteBlock){
    { tileset.tile_size.x, tileset.tile_size.y * (int)tileset.n_tiles },
    parser->sprite->colors,
    TRUE,
    rp_byte_reader_take(in, flags & TILESET_HAS_TILES ? take_dword(in) : 0),
  };
  g_hash_table_insert(parser->sprite->tilesets, GUINT_TO_POINTER(id),
                      g_memdup2(&tileset, sizeof tileset));
  return TRUE;
}

static gboolean
mentions_srgb(RpByteReader profile)
{
  for (gsize i = 0; i + strlen("sRGB") <= profile.left; i++) {
    if (memcmp(profile.at + i, "sRGB", strlen("sRGB")) == 0)
      return TRUE;
  }
  return FALSE;
}

static gboolean
read_color_profile(Parser *parser, RpByteReader *in, GError **error)
{
  int kind = take_word(in);
  int flags = take_word(in);

  if ((flags & PROFILE_HAS_GAMMA) || (kind == PROFILE_ICC && !mentions_srgb(*in)))
    rp_sheet_add_note(parser->sheet,
                      _("Its color profile is not applied. To see the same colors in Aseprite, "
                        "assign sRGB under Sprite Properties."));
  return TRUE;
}

static const struct {
  int type;
  gboolean (*read)(Parser *parser, RpByteReader *in, GError **error); /* NULL if nothing shows */
} chunks[] = {
  { 0x0004, read_8_bit_palette },
  { 0x0011, read_6_bit_palette },
  { 0x2004, read_layer },
  { 0x2005, read_cel },
  { 0x2006 }, /* the exact place of a reference layer's cel */
  { 0x2007, read_color_profile },
  { 0x2008 }, /* the names of other files */
  { 0x2016 }, /* a selection */
  { 0x2017 }, /* never used */
  { 0x2018, read_tags },
  { 0x2019, read_palette },
  { 0x2020 }, /* user data */
  { 0x2022, read_slice },
  { 0x2023, read_tileset },
};

static gboolean
read_chunk(Parser *parser, RpByteReader *frame, GError **error)
{
  guint32 size = take_dword(frame);
  int type = take_word(frame);
  RpByteReader in = rp_byte_reader_take(frame, (gsize)size - CHUNK_HEADER_BYTES);
  g_autoptr(GError) fault = NULL;
  guint row = 0;

  while (row < G_N_ELEMENTS(chunks) && chunks[row].type != type)
    row++;
  if (row == G_N_ELEMENTS(chunks))
    rp_sheet_add_note(parser->sheet,
                      _("It has data of a kind that is not known (0x%04X), which is left out."),
                      (guint)type);
  else if (chunks[row].read != NULL)
    chunks[row].read(parser, &in, &fault);
  /* Any other fault may only follow from this one. */
  if (in.ran_out)
    return rp_input_fail(error, _("A chunk (0x%04X) does not have the size that it states"),
                         (guint)type);
  if (fault == NULL)
    return TRUE;
  g_propagate_error(error, g_steal_pointer(&fault));
  return FALSE;
}

static void
finish_frame(Parser *parser)
{
  RpAsepriteSprite *sprite = parser->sprite;
  RpAsepriteFrame *frame = &parser->frame;

  frame->n_cels = sprite->cels->len - frame->first_cel;
  frame->palette = sprite->palettes->len - 1;
  if (frame->n_cels > 0)
    qsort(&g_array_index(sprite->cels, RpAsepriteCel, frame->first_cel), frame->n_cels,
          sizeof(RpAsepriteCel), compare_cels);
  g_array_append_val(sprite->frames, *frame);
  parser->owns_palette = parser->has_new_palette = FALSE;
}

static gboolean
read_frame(Parser *parser, RpByteReader *file, GError **error)
{
  RpByteReader header = rp_byte_reader_take(file, FRAME_HEADER_BYTES);
  guint32 size = take_dword(&header);
  int magic = take_word(&header);
  guint32 old_count = take_word(&header);
  int ms = take_words(&header).x;
  guint32 count = take_dword(&header);
  RpByteReader in;

  if (!header.ran_out && (magic != FRAME_MAGIC || size < FRAME_HEADER_BYTES))
    return rp_input_fail(error, _("It does not start as a frame does"));
  in = rp_byte_reader_take(file, size - FRAME_HEADER_BYTES);
  if (in.ran_out)
    return rp_input_fail(error, _("The file is cut short"));
  parser->frame = (RpAsepriteFrame){ ms > 0 ? ms : parser->default_ms, parser->sprite->cels->len };
  for (guint32 i = 0; i < (count > 0 ? count : old_count); i++) {
    if (!read_chunk(parser, &in, error))
      return FALSE;
  }
  finish_frame(parser);
  return TRUE;
}

static void
note_pixel_ratio(RpSheet *sheet, int width, int height)
{
  if (width != height && width > 0 && height > 0)
    rp_sheet_add_note(sheet, _("Its pixels have a ratio of %d:%d, and show as squares."), width,
                      height);
}

static gboolean
read_header(Parser *parser, RpByteReader *file, GError **error)
{
  RpAsepriteSprite *sprite = parser->sprite;
  RpByteReader in = rp_byte_reader_take(file, MIN(file->left, HEADER_BYTES));
  int bits, pixel_width;

  take_dword(&in);
  if (take_word(&in) != FILE_MAGIC && !in.ran_out)
    return rp_input_fail(error, _("It is damaged, or is not a file of Aseprite"));
  parser->n_frames = take_word(&in);
  sprite->size = take_words(&in);
  bits = take_word(&in);
  parser->flags = take_dword(&in);
  parser->default_ms = take_word(&in);
  rp_byte_reader_take(&in, 8);
  sprite->transparent_index = take_byte(&in);
  rp_byte_reader_take(&in, 5);
  pixel_width = take_byte(&in);
  note_pixel_ratio(parser->sheet, pixel_width, take_byte(&in));
  sprite->colors = bits / 8;
  sprite->composes_groups = (parser->flags & FILE_COMPOSES_GROUPS) != 0;
  if (in.ran_out)
    return rp_input_fail(error, _("The file is cut short"));
  if ((bits != 8 && bits != 16 && bits != 32) || parser->n_frames == 0 || sprite->size.x == 0 ||
      sprite->size.y == 0)
    return rp_input_fail(error, _("No sprite has %d frames of %d × %d px with %d bits each"),
                         parser->n_frames, sprite->size.x, sprite->size.y, bits);
  return rp_image_check_size(sprite->size.x, sprite->size.y, error);
}

const RpAsepriteTileset *
rp_aseprite_sprite_get_tileset(const RpAsepriteSprite *sprite, const RpAsepriteLayer *layer)
{
  return layer->kind == RP_ASEPRITE_LAYER_TILEMAP
             ? g_hash_table_lookup(sprite->tilesets, GUINT_TO_POINTER(layer->tileset))
             : NULL;
}

static gboolean
check_tilesets(const RpAsepriteSprite *sprite, GError **error)
{
  for (int i = 0; i < (int)sprite->layers->len; i++) {
    const RpAsepriteLayer *layer = rp_aseprite_sprite_get_layer(sprite, i);

    if (layer->shows && layer->kind == RP_ASEPRITE_LAYER_TILEMAP &&
        rp_aseprite_sprite_get_tileset(sprite, layer) == NULL)
      return rp_input_fail(error, _("The layer “%s” uses a tileset that is not there"),
                           layer->name);
  }
  return TRUE;
}

static void
clear_layer(gpointer layer)
{
  g_free(((RpAsepriteLayer *)layer)->name);
}

static RpAsepriteSprite *
new_sprite(GBytes *bytes)
{
  RpAsepriteSprite *sprite = g_new0(RpAsepriteSprite, 1);

  sprite->bytes = g_bytes_ref(bytes);
  sprite->layers = g_array_new(FALSE, FALSE, sizeof(RpAsepriteLayer));
  g_array_set_clear_func(sprite->layers, clear_layer);
  sprite->frames = g_array_new(FALSE, FALSE, sizeof(RpAsepriteFrame));
  sprite->cels = g_array_new(FALSE, FALSE, sizeof(RpAsepriteCel));
  sprite->palettes = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(RpAsepritePalette)), 1);
  sprite->tilesets = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  sprite->timeline = rp_aseprite_timeline_make();
  return sprite;
}

RpAsepriteSprite *
rp_aseprite_sprite_parse(GBytes *bytes, RpSheet *sheet, GError **error)
{
  g_autoptr(RpAsepriteSprite) sprite = new_sprite(bytes);
  Parser parser = { sprite, sheet, .groups = { -1 } };
  RpByteReader file = rp_byte_reader_open(bytes);

  if (!read_header(&parser, &file, error))
    return NULL;
  for (int i = 0; i < parser.n_frames; i++) {
    if (!read_frame(&parser, &file, error)) {
      g_prefix_error(error, _("Frame %d of %d: "), i + 1, parser.n_frames);
      return NULL;
    }
  }
  return check_tilesets(sprite, error) ? g_steal_pointer(&sprite) : NULL;
}

void
rp_aseprite_sprite_free(RpAsepriteSprite *sprite)
{
  g_bytes_unref(sprite->bytes);
  g_array_unref(sprite->layers);
  g_array_unref(sprite->frames);
  g_array_unref(sprite->cels);
  g_array_unref(sprite->palettes);
  g_hash_table_unref(sprite->tilesets);
  rp_aseprite_timeline_clear(&sprite->timeline);
  g_free(sprite);
}
