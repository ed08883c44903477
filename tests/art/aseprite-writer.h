/* Writing .aseprite files, for tests. Numbers are those of the file specification. */
#pragma once

#include <string.h>
#include <zlib.h>

#include "art/image.h"
#include "support/fixtures.h"

/* A file so far, and where its latest frame starts. */
typedef struct {
  GByteArray *bytes;
  guint frame;
} RpTestSprite;

/* What differs from a visible, opaque image layer at the top level. */
typedef struct {
  int kind, level, mode;
  int toggled_flags;
  int clearness; /* 255 less its opacity */
} RpTestLayer;

typedef struct {
  int layer;
  RpRect area;
  int z_index;
  int clearness;
} RpTestCel;

static inline void
rp_test_add_number(GByteArray *bytes, guint at, int size, guint32 number)
{
  guint32 sum = 0;

  memcpy(&sum, bytes->data + at, size);
  sum = GUINT32_TO_LE(GUINT32_FROM_LE(sum) + number);
  memcpy(bytes->data + at, &sum, size);
}

/* Each sign of @format appends something: 1, 2 and 4 an int of so many bytes, "." a zero, "s" a
 * string, and "r", "z" and "Z" bytes and their count: raw, deflated, and deflated after their
 * length. */
static inline void
rp_test_pack_list(GByteArray *bytes, const char *format, va_list *values)
{
  for (; *format != '\0'; format++) {
    const guint8 *data = strchr("srzZ", *format) ? va_arg(*values, const guint8 *) : NULL;
    uLong size = data == NULL     ? 0
                 : *format == 's' ? strlen((char *)data)
                                  : (uLong)va_arg(*values, int);
    int width = g_ascii_isdigit(*format) ? *format - '0'
                : *format == 's'         ? 2
                : *format == 'Z'         ? 4
                                         : *format == '.';
    uLong room = compressBound(size);
    g_autofree guint8 *deflated = g_ascii_tolower(*format) == 'z' ? g_malloc(room) : NULL;
    guint32 number;

    if (deflated != NULL)
      g_assert_cmpint(compress2(deflated, &room, data, size, 1), ==, Z_OK);
    size = deflated != NULL ? room : size;
    number = g_ascii_isdigit(*format) ? (guint32)va_arg(*values, int) : size;
    number = GUINT32_TO_LE(number);
    g_byte_array_append(bytes, (guint8 *)&number, width);
    g_byte_array_append(bytes, deflated != NULL ? deflated : data, size);
  }
}

static inline void
rp_test_pack(GByteArray *bytes, const char *format, ...)
{
  va_list values;

  va_start(values, format);
  rp_test_pack_list(bytes, format, &values);
  va_end(values);
}

static inline void
rp_test_add_frame(RpTestSprite *sprite, int ms)
{
  sprite->frame = sprite->bytes->len;
  rp_test_pack(sprite->bytes,
               "42.."
               "2..4",
               16, 0xf1fa, ms, 0);
  rp_test_add_number(sprite->bytes, 6, 2, 1);
}

/* It has one frame, which takes its 70 ms from the header, and index 3 is transparent. */
static inline RpTestSprite
rp_test_start_sprite(int width, int height, int bits, int flags)
{
  static const guint8 rest[99];
  RpTestSprite sprite = { g_byte_array_new() };

  rp_test_pack(sprite.bytes, "42222242441r", 0, 0xa5e0, 0, width, height, bits, flags, 70, 0, 0, 3,
               rest, (int)sizeof rest);
  rp_test_add_frame(&sprite, 0);
  return sprite;
}

static inline void
rp_test_add_chunk(RpTestSprite *sprite, int type, const char *format, ...)
{
  GByteArray *bytes = sprite->bytes;
  guint start = bytes->len;
  va_list values;

  rp_test_pack(bytes, "42", 0, type);
  va_start(values, format);
  rp_test_pack_list(bytes, format, &values);
  va_end(values);
  rp_test_add_number(bytes, start, 4, bytes->len - start);
  rp_test_add_number(bytes, sprite->frame, 4, bytes->len - start);
  rp_test_add_number(bytes, sprite->frame + 12, 4, 1);
}

static inline void
rp_test_add_layer(RpTestSprite *sprite, const char *name, RpTestLayer layer)
{
  rp_test_add_chunk(sprite, 0x2004, "222....21...s4", 1 ^ layer.toggled_flags, layer.kind,
                    layer.level, layer.mode, 255 - layer.clearness, name, 0);
}

static inline void
rp_test_add_cel(RpTestSprite *sprite, RpTestCel cel, const void *pixels, int size)
{
  rp_test_add_chunk(sprite, 0x2005, "222122.....22z", cel.layer, cel.area.x, cel.area.y,
                    255 - cel.clearness, 2, cel.z_index, cel.area.width, cel.area.height, pixels,
                    size);
}

/* The @color is 0xRRGGBBAA. */
static inline void
rp_test_add_plain_cel(RpTestSprite *sprite, RpTestCel cel, guint32 color)
{
  int count = cel.area.width * cel.area.height;
  g_autofree guint32 *pixels = g_new(guint32, count);

  for (int i = 0; i < count; i++)
    pixels[i] = GUINT32_TO_BE(color);
  rp_test_add_cel(sprite, cel, pixels, 4 * count);
}

static inline void
rp_test_add_link(RpTestSprite *sprite, RpTestCel cel, int frame)
{
  rp_test_add_chunk(sprite, 0x2005, "222122.....2", cel.layer, cel.area.x, cel.area.y,
                    255 - cel.clearness, 1, cel.z_index, frame);
}

static inline void
rp_test_add_tag(RpTestSprite *sprite, const char *name, int from, int to, int direction,
                int repeats)
{
  rp_test_add_chunk(sprite, 0x2018, "2........2212..........s", 1, from, to, direction, repeats,
                    name);
}

/* Saves and frees @sprite, and returns the path. */
static inline const char *
rp_test_save_sprite(RpTestSprite *sprite, const char *name)
{
  g_autoptr(GByteArray) bytes = g_steal_pointer(&sprite->bytes);

  rp_test_add_number(bytes, 0, 4, bytes->len);
  g_assert_true(g_file_set_contents_full(rp_test_path(name), (char *)bytes->data, bytes->len,
                                         G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL));
  return rp_test_path(name);
}

/* A figure with a frame of 100 ms for each letter of @frames, whose red is that letter. It is
 * tagged "idle" where that is a capital, "attack" where it is small, and "hurt" at digits. */
static inline const char *
rp_test_save_fighter(const char *name, const char *frames)
{
  static const char *const tags[][2] = { { "idle", "ABCDEF" },
                                         { "attack", "abcdef" },
                                         { "hurt", "012" } };
  RpTestSprite sprite = rp_test_start_sprite(16, 16, 32, 1);
  int from = 0;

  rp_test_add_number(sprite.bytes, sprite.frame + 8, 2, 100);
  rp_test_add_layer(&sprite, "body", (RpTestLayer){ 0 });
  for (guint i = 0; i < G_N_ELEMENTS(tags); i++) {
    int length = (int)strspn(frames + from, tags[i][1]);

    if (length > 0)
      rp_test_add_tag(&sprite, tags[i][0], from, from + length - 1, 0, 0);
    from += length;
  }
  for (const char *letter = frames; *letter != '\0'; letter++) {
    if (letter > frames)
      rp_test_add_frame(&sprite, 100);
    rp_test_add_plain_cel(&sprite, (RpTestCel){ 0, { 4, 2, 8, 14 } },
                          (guint32)*letter << 24 | 0x80ff);
  }
  return rp_test_save_sprite(&sprite, name);
}
