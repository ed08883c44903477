#include "art/raster/texture.h"

#include <string.h>

#include "art/raster/bands.h"

G_STATIC_ASSERT(RP_ART_MAX_SIDE >> RP_TEXTURE_MAX_LEVEL == 1);

/* A pixel's red and blue, or its alpha and green once it is shifted. They are worked on together.
 */
#define ALTERNATE_CHANNELS 0x00ff00ffU

/* The source is read in bands of at least so many rows, so that large art is never unpacked whole.
 */
#define BAND_HEIGHT 256

struct RpTexture {
  RpPoint size;
  RpTextureSource source;
  gpointer user_data;
  int id;
  RpTexels *levels[RP_TEXTURE_MAX_LEVEL + 1];
  gsize n_bytes;
};

RpTexture *
rp_texture_new(RpPoint size, RpTextureSource source, gpointer user_data, int id)
{
  RpTexture *texture = g_new(RpTexture, 1);

  *texture = (RpTexture){ size, source, user_data, id, .n_bytes = sizeof *texture };
  return texture;
}

void
rp_texture_free(RpTexture *texture)
{
  for (int level = 0; level <= RP_TEXTURE_MAX_LEVEL; level++)
    g_free(texture->levels[level]);
  g_free(texture);
}

RpPoint
rp_texture_get_size(const RpTexture *texture)
{
  return texture->size;
}

static gsize
measure_texels(int width, int height)
{
  return sizeof(RpTexels) + sizeof(guint32) * width * height;
}

/* Makes room for a picture of this size and its border. */
static RpTexels *
new_texels(int width, int height)
{
  RpTexels *texels = g_malloc(measure_texels(width + 2, height + 2));

  texels->width = width + 2;
  texels->height = height + 2;
  return texels;
}

/* Where row @y of the picture starts. The border is at -1. */
static gsize
find_row(const RpTexels *texels, int y)
{
  return (gsize)(y + 1) * texels->width + 1;
}

static void
fill_border(RpTexels *texels)
{
  int width = texels->width;
  guint32 *top = texels->pixels, *bottom = top + (gsize)(texels->height - 1) * width;

  for (guint32 *row = top + width; row < bottom; row += width) {
    row[0] = row[1];
    row[width - 1] = row[width - 2];
  }
  memcpy(top, top + width, width * sizeof *top);
  memcpy(bottom, bottom - width, width * sizeof *bottom);
}

static guint32
premultiply(const guint8 *rgba)
{
  guint32 red_blue = ((guint32)rgba[0] << 16 | rgba[2]) * rgba[3] + 0x00800080;
  guint32 alpha_green = (0x00ff0000U | rgba[1]) * rgba[3] + 0x00800080;

  /* Adding a 256th before dividing by 256 divides by 255. */
  red_blue += red_blue >> 8 & ALTERNATE_CHANNELS;
  alpha_green += alpha_green >> 8 & ALTERNATE_CHANNELS;
  return (alpha_green & ~ALTERNATE_CHANNELS) | (red_blue >> 8 & ALTERNATE_CHANNELS);
}

/* Puts @area of the picture on the rows of @texels from @top. */
static void
read_rows(const RpTexture *texture, RpRect area, RpTexels *texels, int top)
{
  g_autoptr(GdkPixbuf) image = texture->source(texture->user_data, texture->id, area);

  for (int y = 0; y < area.height; y++) {
    const guint8 *in = rp_image_get_pixel(image, 0, y);
    guint32 *out = texels->pixels + find_row(texels, top + y);

    for (int x = 0; x < area.width; x++)
      out[x] = premultiply(in + 4 * x);
  }
}

/* The mean of the first two pixels of each row. */
static guint32
average(const guint32 *upper, const guint32 *lower)
{
  guint32 red_blue = 0x00020002, alpha_green = 0x00020002;

  for (int x = 0; x < 2; x++) {
    red_blue += (upper[x] & ALTERNATE_CHANNELS) + (lower[x] & ALTERNATE_CHANNELS);
    alpha_green += (upper[x] >> 8 & ALTERNATE_CHANNELS) + (lower[x] >> 8 & ALTERNATE_CHANNELS);
  }
  return (alpha_green << 6 & ~ALTERNATE_CHANNELS) | (red_blue >> 2 & ALTERNATE_CHANNELS);
}

static int
shrink(int side, int level)
{
  return ((side - 1) >> level) + 1;
}

/* Puts @whole, halved, on the rows of @half from @top. An odd side ends in its border. */
static void
halve(const RpTexels *whole, RpTexels *half, int top)
{
  for (int y = 0; y < shrink(whole->height - 2, 1); y++) {
    const guint32 *upper = whole->pixels + find_row(whole, 2 * y), *lower = upper + whole->width;
    guint32 *out = half->pixels + find_row(half, top + y);

    for (int x = 0, width = half->width - 2; x < width; x++)
      out[x] = average(upper + 2 * x, lower + 2 * x);
  }
}

/* Puts @area of the picture, halved @level times, on the rows of @texels from @top. The sizes on
 * the way are not kept, so that large art which shows small takes little memory. */
static void
make_rows(const RpTexture *texture, RpRect area, int level, RpTexels *texels, int top)
{
  g_autofree RpTexels *larger = NULL;

  if (level == 0) {
    read_rows(texture, area, texels, top);
    return;
  }
  larger = new_texels(shrink(area.width, level - 1), shrink(area.height, level - 1));
  make_rows(texture, area, level - 1, larger, 0);
  fill_border(larger);
  halve(larger, texels, top);
}

typedef struct {
  const RpTexture *texture;
  int level;
  RpTexels *texels;
} Making;

static void
make_band(int top, int bottom, gpointer user_data)
{
  const Making *making = user_data;

  make_rows(making->texture, (RpRect){ 0, top, making->texture->size.x, bottom - top },
            making->level, making->texels, top >> making->level);
}

const RpTexels *
rp_texture_get_level(RpTexture *texture, int level)
{
  RpTexels *texels = texture->levels[level];

  if (texels != NULL)
    return texels;

  texels = new_texels(shrink(texture->size.x, level), shrink(texture->size.y, level));
  if (level > 0 && texture->levels[level - 1] != NULL)
    halve(texture->levels[level - 1], texels, 0);
  else
    rp_bands_run(texture->size.y, MAX(BAND_HEIGHT, 1 << level), make_band,
                 &(Making){ texture, level, texels });
  fill_border(texels);
  texture->levels[level] = texels;
  texture->n_bytes += measure_texels(texels->width, texels->height);
  return texels;
}

gsize
rp_texture_count_bytes(const RpTexture *texture)
{
  return texture->n_bytes;
}

void
rp_pixels_unpremultiply(const guint32 *in, guint8 *out, gsize count)
{
  for (; count > 0; count--, in++, out += 4) {
    guint32 pixel = *in;
    /* Light that was only added has more color than alpha. */
    guint32 alpha = MAX(MAX(pixel >> 24, pixel >> 16 & 0xff), MAX(pixel >> 8 & 0xff, pixel & 0xff));

    for (int i = 0; i < 3 && alpha > 0; i++)
      out[i] = ((pixel >> (16 - 8 * i) & 0xff) * 255 + alpha / 2) / alpha;
    out[3] = alpha;
  }
}
