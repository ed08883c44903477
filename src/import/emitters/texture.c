#include "import/emitters/texture.h"

#include <glib/gi18n.h>

#include "art/sheet-formats.h"
#include "model/io/input.h"
#include "model/io/output.h"

#define CHUNK_SIZE 65536

static gboolean
is_tiff(GFile *file)
{
  GdkPixbufFormat *format = gdk_pixbuf_get_file_info(g_file_peek_path(file), NULL, NULL);
  g_autofree char *name = format != NULL ? gdk_pixbuf_format_get_name(format) : NULL;

  return g_strcmp0(name, "tiff") == 0;
}

/* libtiff hands over premultiplied colors, which would darken a soft edge twice. */
static GdkPixbuf *
load_image(GFile *file, GError **error)
{
  g_autoptr(GdkPixbuf) image = rp_image_load(file, error);

  if (image != NULL && is_tiff(file) && rp_image_looks_premultiplied(image))
    rp_image_unpremultiply(image);
  return g_steal_pointer(&image);
}

/* The bytes of the image in @text, which is base64 that may lack its padding, usually of gzip. */
static GInputStream *
open_embedded(const char *text)
{
  g_autofree char *padded = g_strconcat(text, "==", NULL);
  gsize size;
  guchar *data = g_base64_decode(padded, &size);
  g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_data(data, (gssize)size, g_free);
  g_autoptr(GZlibDecompressor) inflater = NULL;

  if (size == 0 || (data[0] != 0x1f && data[0] != 0x78))
    return g_steal_pointer(&stream);
  inflater = g_zlib_decompressor_new(data[0] == 0x1f ? G_ZLIB_COMPRESSOR_FORMAT_GZIP
                                                     : G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
  return g_converter_input_stream_new(stream, G_CONVERTER(inflater));
}

static gboolean
unpack(const char *text, GOutputStream *output, GError **error)
{
  g_autoptr(GInputStream) input = open_embedded(text);

  for (gsize total = 0; total <= RP_INPUT_MAX_BYTES;) {
    char chunk[CHUNK_SIZE];
    gssize size = g_input_stream_read(input, chunk, sizeof chunk, NULL, NULL);

    if (size < 0)
      return rp_input_fail(error, _("It is damaged, or is not an image"));
    if (size == 0)
      return TRUE;
    if (!g_output_stream_write_all(output, chunk, size, NULL, NULL, error))
      return FALSE;
    total += size;
  }
  return rp_input_fail(error, _("It unpacks to more than %d MB"), RP_INPUT_MAX_BYTES >> 20);
}

/* It goes through a file, as only then is an image that is too large or cut short refused. */
static GdkPixbuf *
load_embedded(const char *text, GError **error)
{
  g_autoptr(GFileIOStream) stream = NULL;
  g_autoptr(GFile) file = g_file_new_tmp("riposte-texture-XXXXXX", &stream, error);
  GdkPixbuf *image = NULL;

  if (file == NULL)
    return NULL;
  if (unpack(text, g_io_stream_get_output_stream(G_IO_STREAM(stream)), error))
    image = load_image(file, error);
  g_file_delete(file, NULL, NULL);
  return image;
}

static gboolean
holds(GFile *file, GBytes *bytes)
{
  g_autofree char *etag = rp_input_make_etag(bytes);

  return rp_art_check_exists(file, NULL) && rp_input_has_version(file, etag, NULL);
}

/* Saves @bytes under the first name that is free, unless one on the way has them already. */
static GFile *
save_anew(GBytes *bytes, GFile *folder, const char *stem, GError **error)
{
  for (int number = 1;; number++) {
    g_autofree char *name = number == 1 ? g_strdup_printf("%s-texture.png", stem)
                                        : g_strdup_printf("%s-texture-%d.png", stem, number);
    g_autoptr(GFile) file = g_file_get_child(folder, name);
    g_autoptr(GError) fault = NULL;
    g_autoptr(GFileOutputStream) claim = NULL;

    if (holds(file, bytes))
      return g_steal_pointer(&file);
    claim = g_file_create(file, G_FILE_CREATE_NONE, NULL, &fault);
    if (g_error_matches(fault, G_IO_ERROR, G_IO_ERROR_EXISTS))
      continue;
    if (claim != NULL && rp_output_save(file, bytes, NULL, &fault))
      return g_steal_pointer(&file);
    if (claim != NULL)
      g_file_delete(file, NULL, NULL);
    g_propagate_error(error, g_steal_pointer(&fault));
    return NULL;
  }
}

static GFile *
save_png(GdkPixbuf *image, GFile *folder, const char *stem, GError **error)
{
  g_autoptr(GBytes) bytes = NULL;
  char *data;
  gsize size;

  if (!gdk_pixbuf_save_to_buffer(image, &data, &size, "png", error, NULL))
    return NULL;
  bytes = g_bytes_new_take(data, size);
  return save_anew(bytes, folder, stem, error);
}

/* The named file beats embedded data, as in cocos2d. A namesake is only a guess, and does not. */
static GFile *
find_file(const RpEmitterDescription *description, GError **error)
{
  const char *name = rp_emitter_description_get_text(description, "textureFileName");
  gboolean has_data = rp_emitter_description_get_text(description, "textureImageData") != NULL;

  return name != NULL || !has_data
             ? rp_sheet_find_page(NULL, description->file, name, !has_data, error)
             : NULL;
}

gboolean
rp_emitter_texture_matches(const RpEmitterDescription *description, GFile *image)
{
  g_autoptr(GFile) file = find_file(description, NULL);
  g_autofree char *name = g_file_get_basename(image);

  return (file != NULL && g_file_equal(file, image)) ||
         g_pattern_match_simple("*-texture*.png", name);
}

GFile *
rp_emitter_texture_obtain(const RpEmitterDescription *description, GFile *folder, const char *stem,
                          RpPoint *size, GError **error)
{
  const char *name = rp_emitter_description_get_text(description, "textureFileName");
  const char *data = rp_emitter_description_get_text(description, "textureImageData");
  g_autoptr(GError) fault = NULL;
  g_autoptr(GFile) file = find_file(description, &fault);
  g_autoptr(GdkPixbuf) image = file != NULL ? load_image(file, &fault) : NULL;

  if (image == NULL && data != NULL) {
    g_clear_error(&fault);
    g_clear_object(&file);
    image = load_embedded(data, &fault);
    if (name != NULL)
      g_prefix_error(&fault, _("Cannot read the embedded texture “%s”: "), name);
    else
      g_prefix_error(&fault, _("Cannot read the embedded texture: "));
  } else if (image == NULL && file != NULL) {
    rp_input_prefix_error(&fault, file);
  }
  if (image == NULL) {
    g_propagate_error(error, g_steal_pointer(&fault));
    return NULL;
  }
  *size = rp_image_get_size(image);
  if (file != NULL && !is_tiff(file) && g_utf8_validate(g_file_peek_path(file), -1, NULL))
    return g_steal_pointer(&file);
  return save_png(image, folder, stem, error);
}
