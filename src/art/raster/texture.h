/* A texture: a picture in the form that triangles are filled from, at its own size and halved any
 * number of times. Each size is made when it is first asked for, by one thread at a time. */
#pragma once

#include "art/image.h"

G_BEGIN_DECLS

/* Halving this many times takes the largest image to one pixel. */
#define RP_TEXTURE_MAX_LEVEL 14

/* One size of a texture. The pixels are those of lanes.h, within a border that repeats the
 * outermost ones, so that a filter need not look where it is. */
typedef struct {
  int width, height; /* with the border */
  guint32 pixels[];
} RpTexels;

typedef struct RpTexture RpTexture;

/* Gives a reference to @area of picture @id, with alpha that is not premultiplied. Several threads
 * call it at once. */
typedef GdkPixbuf *(*RpTextureSource)(gpointer user_data, int id, RpRect area);

/* Makes a texture of a picture of @size, which is not empty. It keeps no pixels of the source's. */
RpTexture *rp_texture_new(RpPoint size, RpTextureSource source, gpointer user_data, int id);
void rp_texture_free(RpTexture *texture);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpTexture, rp_texture_free)

RpPoint rp_texture_get_size(const RpTexture *texture);

/* Borrows the picture halved @level times, each from its top left. */
const RpTexels *rp_texture_get_level(RpTexture *texture, int level);

/* How much memory the sizes made so far take. */
gsize rp_texture_count_bytes(const RpTexture *texture);

/* Turns @count pixels as a texture has them into those of an image. @out may be the same as @in. */
void rp_pixels_unpremultiply(const guint32 *in, guint8 *out, gsize count);

G_END_DECLS
