#include "art/readers/webp.h"

#include <glib/gi18n.h>
#include <string.h>
#include <webp/demux.h>

#include "art/sheet-formats.h"
#include "model/io/input.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WebPAnimDecoder, WebPAnimDecoderDelete)

static gboolean
fail_as_damaged(GError **error)
{
  return rp_input_fail(error, _("It is a WebP image that is damaged or cut short"));
}

static WebPData
get_data(GBytes *bytes)
{
  return (WebPData){ g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes) };
}

/* Reads @file, if the size in its header is within the limits. */
static GBytes *
load(GFile *file, WebPBitstreamFeatures *features, GError **error)
{
  g_autoptr(GBytes) bytes = rp_input_load(file, NULL, NULL, error);

  if (bytes == NULL)
    return NULL;
  if (WebPGetFeatures(get_data(bytes).bytes, get_data(bytes).size, features) != VP8_STATUS_OK) {
    fail_as_damaged(error);
    return NULL;
  }
  return rp_image_check_size(features->width, features->height, error) ? g_steal_pointer(&bytes)
                                                                       : NULL;
}

static GdkPixbuf *
decode_still(GBytes *bytes, const WebPBitstreamFeatures *features)
{
  g_autoptr(GdkPixbuf) image = rp_image_new_blank(features->width, features->height);

  return WebPDecodeRGBAInto(get_data(bytes).bytes, get_data(bytes).size,
                            gdk_pixbuf_get_pixels(image), gdk_pixbuf_get_byte_length(image),
                            gdk_pixbuf_get_rowstride(image)) != NULL
             ? g_steal_pointer(&image)
             : NULL;
}

/* @end receives the time at which the picture gives way. */
static GdkPixbuf *
decode_next(WebPAnimDecoder *decoder, const WebPBitstreamFeatures *features, int *end)
{
  guint8 *canvas;
  GdkPixbuf *image;

  if (!WebPAnimDecoderGetNext(decoder, &canvas, end))
    return NULL;
  image = rp_image_new_blank(features->width, features->height);
  memcpy(gdk_pixbuf_get_pixels(image), canvas, gdk_pixbuf_get_byte_length(image));
  return image;
}

static GdkPixbuf *
decode_first(GBytes *bytes, const WebPBitstreamFeatures *features, GError **error)
{
  WebPData data = get_data(bytes);
  g_autoptr(WebPAnimDecoder) decoder =
      features->has_animation ? WebPAnimDecoderNew(&data, NULL) : NULL;
  int end;
  GdkPixbuf *image =
      decoder != NULL ? decode_next(decoder, features, &end) : decode_still(bytes, features);

  if (image == NULL)
    fail_as_damaged(error);
  return image;
}

GdkPixbuf *
rp_webp_load(GFile *file, GError **error)
{
  WebPBitstreamFeatures features;
  g_autoptr(GBytes) bytes = load(file, &features, error);

  return bytes != NULL ? decode_first(bytes, &features, error) : NULL;
}

static gboolean
add_pictures(RpSheet *sheet, GBytes *bytes, const WebPBitstreamFeatures *features, GError **error)
{
  WebPData data = get_data(bytes);
  g_autoptr(WebPAnimDecoder) decoder = WebPAnimDecoderNew(&data, NULL);
  WebPAnimInfo info;

  if (!WebPAnimDecoderGetInfo(decoder, &info))
    return fail_as_damaged(error);
  if (!rp_sheet_check_room((RpPoint){ features->width, features->height }, info.frame_count, error))
    return FALSE;
  for (int start = 0, end; WebPAnimDecoderHasMoreFrames(decoder); start = end) {
    g_autoptr(GdkPixbuf) image = decode_next(decoder, features, &end);

    if (image == NULL)
      return fail_as_damaged(error);
    if (!rp_sheet_add_picture(sheet, image,
                              end > start ? (int)((guint)end - start) : RP_SHEET_USUAL_MS, error))
      return FALSE;
  }
  return TRUE;
}

gboolean
rp_sheet_read_webp(RpSheet *sheet, GFile *file, GError **error)
{
  WebPBitstreamFeatures features;
  g_autoptr(GBytes) bytes = load(file, &features, error);
  g_autoptr(GdkPixbuf) image = NULL;

  if (bytes == NULL)
    return FALSE;
  if (features.has_animation)
    return add_pictures(sheet, bytes, &features, error);
  image = decode_first(bytes, &features, error);
  return image != NULL && rp_sheet_add_picture(sheet, image, 0, error);
}
