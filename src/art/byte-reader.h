/* Taking numbers from a binary file without ever reading past its end. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Once it has run out, it gives zeros, so a whole record can be taken before that is checked. */
typedef struct {
  const guint8 *at;
  gsize left;
  gboolean ran_out;
} RpByteReader;

static inline RpByteReader
rp_byte_reader_open(GBytes *bytes)
{
  return (RpByteReader){ g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes) };
}

/* Takes the next @size bytes as a reader of their own, which has run out if they are not there. */
static inline RpByteReader
rp_byte_reader_take(RpByteReader *reader, gsize size)
{
  RpByteReader part = { reader->at, size };

  if (reader->ran_out || size > reader->left) {
    *reader = (RpByteReader){ reader->at, .ran_out = TRUE };
    return *reader;
  }
  if (size > 0)
    *reader = (RpByteReader){ reader->at + size, reader->left - size };
  return part;
}

/* A number of 1 to 4 bytes, the lowest first. */
static inline guint32
rp_byte_reader_take_little(RpByteReader *reader, int size)
{
  RpByteReader part = rp_byte_reader_take(reader, size);
  guint32 number = 0;

  for (gsize i = part.left; i > 0; i--)
    number = number << 8 | part.at[i - 1];
  return number;
}

/* The same with the highest first. */
static inline guint32
rp_byte_reader_take_big(RpByteReader *reader, int size)
{
  guint32 backward = rp_byte_reader_take_little(reader, size);

  return GUINT32_SWAP_LE_BE(backward) >> (32 - 8 * size);
}

G_END_DECLS
