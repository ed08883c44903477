/* Reads a PNG file, and an animated one as whole pictures, composited as a viewer shows them.
 *
 * libpng knows nothing of animation, so each frame is handed to it as a PNG file of its own. */
#include <glib/gi18n.h>
#include <png.h>
#include <string.h>
#include <zlib.h>

#include "art/byte-reader.h"
#include "art/layering.h"
#include "art/sheet-formats.h"
#include "model/io/input.h"

#define SIGNATURE_BYTES 8
#define HEADER_BYTES 13
#define CRC_BYTES 4

enum {
  DISPOSE_NONE,
  DISPOSE_CLEAR,
  DISPOSE_RESTORE
};

/* The part of the canvas that one frame changes. */
typedef struct {
  RpRect area; /* empty before the first */
  int ms;
  int disposal;
  gboolean blends; /* and does not replace what is there */
} Patch;

typedef struct {
  RpSheet *sheet;
  const guint8 *signature;
  guint8 header[HEADER_BYTES];
  GByteArray *colors; /* the chunks that say what pixels mean */
  GdkPixbuf *canvas;
  guint32 n_frames;
  guint32 sequence; /* the number that the next chunk of a frame must have */
  Patch patch;
  GByteArray *data; /* the patch's compressed pixels so far */
} Animation;

static void
animation_clear(Animation *animation)
{
  g_byte_array_unref(animation->colors);
  g_clear_object(&animation->canvas);
  g_byte_array_unref(animation->data);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Animation, animation_clear)

/* An animation says so before its first pixels. */
static gboolean
is_animated(GFile *file)
{
  g_autoptr(GInputStream) stream = (GInputStream *)g_file_read(file, NULL, NULL);
  gint64 skip = SIGNATURE_BYTES;
  guint8 start[8];
  gsize size;

  while (stream != NULL && g_seekable_seek(G_SEEKABLE(stream), skip, G_SEEK_CUR, NULL, NULL) &&
         g_input_stream_read_all(stream, start, sizeof start, &size, NULL, NULL) &&
         size == sizeof start && memcmp(start + 4, "IDAT", 4) != 0 && g_ascii_isalpha(start[4])) {
    if (memcmp(start + 4, "acTL", 4) == 0)
      return TRUE;
    skip = (gint64)png_get_uint_32(start) + CRC_BYTES;
  }
  return FALSE;
}

static gboolean
fail_as_damaged(GError **error)
{
  return rp_input_fail(error, _("It is an animated PNG that is damaged or cut short"));
}

static void
append_chunk(GByteArray *png, const char *type, const guint8 *data, guint size)
{
  guint start = png->len + 4;
  guint8 number[4];

  png_save_uint_32(number, size);
  g_byte_array_append(png, number, sizeof number);
  g_byte_array_append(png, (const guint8 *)type, 4);
  g_byte_array_append(png, data, size);
  png_save_uint_32(number, crc32(0, png->data + start, png->len - start));
  g_byte_array_append(png, number, sizeof number);
}

static GdkPixbuf *
decode_patch(Animation *animation)
{
  RpRect area = animation->patch.area;
  g_autoptr(GByteArray) png = g_byte_array_new();
  g_autoptr(GdkPixbuf) pixels = rp_image_new_blank(area.width, area.height);
  png_image reader = { .version = PNG_IMAGE_VERSION };

  png_save_uint_32(animation->header, area.width);
  png_save_uint_32(animation->header + 4, area.height);
  g_byte_array_append(png, animation->signature, SIGNATURE_BYTES);
  append_chunk(png, "IHDR", animation->header, HEADER_BYTES);
  g_byte_array_append(png, animation->colors->data, animation->colors->len);
  append_chunk(png, "IDAT", animation->data->data, animation->data->len);
  append_chunk(png, "IEND", NULL, 0);
  if (!png_image_begin_read_from_memory(&reader, png->data, png->len))
    return NULL;
  reader.format = PNG_FORMAT_RGBA;
  reader.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
  return png_image_finish_read(&reader, NULL, gdk_pixbuf_get_pixels(pixels), 0, NULL)
             ? g_steal_pointer(&pixels)
             : NULL;
}

static void
clear_area(GdkPixbuf *image, RpRect area)
{
  for (int y = area.y; y < area.y + area.height; y++)
    memset(rp_image_edit_pixel(image, area.x, y), 0, 4 * (gsize)area.width);
}

/* Adds the frame whose pixels have all come, if there is one. */
static gboolean
finish_patch(Animation *animation, GError **error)
{
  Patch patch = animation->patch;
  RpRect area = patch.area;
  g_autoptr(GdkPixbuf) pixels = area.width > 0 ? decode_patch(animation) : NULL;
  g_autoptr(GdkPixbuf) picture = NULL;

  g_byte_array_set_size(animation->data, 0);
  if (pixels == NULL)
    return area.width == 0 || fail_as_damaged(error);
  picture = gdk_pixbuf_copy(animation->canvas);
  if (!patch.blends)
    clear_area(picture, area);
  rp_layer_blend(picture, pixels, (RpPoint){ area.x, area.y }, RP_LAYER_NORMAL, 255);
  if (patch.disposal == DISPOSE_CLEAR)
    clear_area(animation->canvas, area);
  else if (patch.disposal != DISPOSE_RESTORE)
    gdk_pixbuf_copy_area(picture, area.x, area.y, area.width, area.height, animation->canvas,
                         area.x, area.y);
  return rp_sheet_add_picture(animation->sheet, picture, patch.ms, error);
}

static RpPoint
take_point(RpByteReader *in)
{
  int x = rp_sheet_round(rp_byte_reader_take_big(in, 4));

  return (RpPoint){ x, rp_sheet_round(rp_byte_reader_take_big(in, 4)) };
}

static gboolean
start_patch(Animation *animation, RpByteReader in, GError **error)
{
  RpPoint room = rp_image_get_size(animation->canvas);
  Patch *patch = &animation->patch;
  RpPoint size, at;
  guint32 numerator, denominator;

  size = take_point(&in);
  at = take_point(&in);
  numerator = rp_byte_reader_take_big(&in, 2);
  denominator = rp_byte_reader_take_big(&in, 2);
  patch->area = (RpRect){ at.x, at.y, size.x, size.y };
  patch->ms = numerator == 0
                  ? RP_SHEET_USUAL_MS
                  : rp_sheet_round(1000.0 * numerator / (denominator > 0 ? denominator : 100));
  patch->disposal = (int)rp_byte_reader_take_big(&in, 1);
  patch->blends = rp_byte_reader_take_big(&in, 1) != 0;
  return (!in.ran_out && size.x > 0 && size.y > 0 && at.x + size.x <= room.x &&
          at.y + size.y <= room.y) ||
         fail_as_damaged(error);
}

static gboolean
read_header(Animation *animation, const char *type, RpByteReader in, GError **error)
{
  RpPoint size;

  if (!g_str_equal(type, "IHDR") || in.left != HEADER_BYTES)
    return fail_as_damaged(error);
  memcpy(animation->header, in.at, HEADER_BYTES);
  size = take_point(&in);
  if (size.x == 0 || size.y == 0)
    return fail_as_damaged(error);
  if (!rp_image_check_size(size.x, size.y, error))
    return FALSE;
  animation->canvas = rp_image_new_blank(size.x, size.y);
  return TRUE;
}

static gboolean
read_chunk(Animation *animation, const char *type, RpByteReader in, GError **error)
{
  if (animation->canvas == NULL)
    return read_header(animation, type, in, error);
  if (g_str_equal(type, "acTL")) {
    animation->n_frames = rp_byte_reader_take_big(&in, 4);
    return rp_sheet_check_room(rp_image_get_size(animation->canvas), animation->n_frames, error);
  }
  if ((g_str_equal(type, "fcTL") || g_str_equal(type, "fdAT")) &&
      rp_byte_reader_take_big(&in, 4) != animation->sequence++)
    return fail_as_damaged(error);
  if (g_str_equal(type, "fcTL"))
    return finish_patch(animation, error) && start_patch(animation, in, error);
  if (g_str_equal(type, "fdAT") || g_str_equal(type, "IDAT"))
    g_byte_array_append(animation->data, in.at, in.left);
  else if (g_str_equal(type, "PLTE") || g_str_equal(type, "tRNS"))
    append_chunk(animation->colors, type, in.at, in.left);
  return animation->colors->len <= 2 * 3 * PNG_MAX_PALETTE_LENGTH || fail_as_damaged(error);
}

static gboolean
read_animation(RpSheet *sheet, GBytes *bytes, GError **error)
{
  RpByteReader file = rp_byte_reader_open(bytes);
  g_auto(Animation) animation = { sheet, rp_byte_reader_take(&file, SIGNATURE_BYTES).at,
                                  .colors = g_byte_array_new(), .data = g_byte_array_new() };
  char type[5] = "";

  while (!g_str_equal(type, "IEND")) {
    guint32 size = rp_byte_reader_take_big(&file, 4);
    RpByteReader name = rp_byte_reader_take(&file, 4);
    RpByteReader in = rp_byte_reader_take(&file, size);

    rp_byte_reader_take(&file, CRC_BYTES);
    if (file.ran_out)
      return fail_as_damaged(error);
    memcpy(type, name.at, 4);
    if (!read_chunk(&animation, type, in, error))
      return FALSE;
  }
  return finish_patch(&animation, error) &&
         (sheet->frames->len == animation.n_frames || fail_as_damaged(error));
}

gboolean
rp_sheet_read_png(RpSheet *sheet, GFile *file, GError **error)
{
  g_autoptr(GBytes) bytes = NULL;

  if (!is_animated(file))
    return rp_sheet_read_image(sheet, file, error);
  bytes = rp_input_load(file, NULL, NULL, error);
  return bytes != NULL && read_animation(sheet, bytes, error);
}
