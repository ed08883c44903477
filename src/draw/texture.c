#include "draw/texture.h"

#include <string.h>

G_STATIC_ASSERT(RP_ART_MAX_SIDE >> RP_TEXTURE_MAX_LEVEL == 1);

/* A pixel's red and blue, or its alpha and green once it is shifted. They are worked on together.
 */
#define ALTERNATE_CHANNELS 0x00ff00ffU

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

static RpTexels *
read_picture(const RpTexture *texture)
{
  g_autoptr(GdkPixbuf) image = texture->source(texture->user_data, texture->id);
  RpPoint size = rp_image_get_size(image);
  RpTexels *texels = new_texels(size.x, size.y);

  for (int y = 0; y < size.y; y++) {
    const guint8 *in = rp_image_get_pixel(image, 0, y);
    guint32 *out = texels->pixels + find_row(texels, y);

    for (int x = 0; x < size.x; x++)
      out[x] = premultiply(in + 4 * x);
  }
  return texels;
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

/* An odd side takes its last pixel from the border. */
static RpTexels *
halve(const RpTexels *whole)
{
  RpPoint size = { (whole->width - 1) / 2, (whole->height - 1) / 2 };
  RpTexels *half = new_texels(size.x, size.y);

  for (int y = 0; y < size.y; y++) {
    const guint32 *upper = whole->pixels + find_row(whole, 2 * y), *lower = upper + whole->width;
    guint32 *out = half->pixels + find_row(half, y);

    for (int x = 0; x < size.x; x++)
      out[x] = average(upper + 2 * x, lower + 2 * x);
  }
  return half;
}

/* The sizes on the way are not kept, so that large art which shows small takes little memory. */
static RpTexels *
make_level(const RpTexture *texture, int level)
{
  RpTexels *texels;

  if (level == 0) {
    texels = read_picture(texture);
  } else {
    const RpTexels *kept = texture->levels[level - 1];
    g_autofree RpTexels *made = kept == NULL ? make_level(texture, level - 1) : NULL;

    texels = halve(kept != NULL ? kept : made);
  }
  fill_border(texels);
  return texels;
}

const RpTexels *
rp_texture_get_level(RpTexture *texture, int level)
{
  if (texture->levels[level] == NULL) {
    RpTexels *texels = make_level(texture, level);

    texture->levels[level] = texels;
    texture->n_bytes += measure_texels(texels->width, texels->height);
  }
  return texture->levels[level];
}

gsize
rp_texture_count_bytes(const RpTexture *texture)
{
  return texture->n_bytes;
}
