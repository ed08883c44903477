/* cairo and gdk-pixbuf write PNG too, but try every filter on every row. That is half their time,
 * and can double the size of flat art. */
#include "export/raster.h"

#include <png.h>

#include "export/export.h"

#define N_SAMPLE_ROWS 32

static const int levels[] = { [RP_RASTER_ART] = 6, [RP_RASTER_SKIN] = 4, [RP_RASTER_FRAME] = 1 };

static void
append_bytes(png_structp png, png_bytep bytes, size_t size)
{
  g_byte_array_append(png_get_io_ptr(png), bytes, size);
}

static void
note_error(png_structp png, png_const_charp message)
{
  g_set_error_literal(png_get_error_ptr(png), RP_EXPORT_ERROR, RP_EXPORT_ERROR_FAILED, message);
  png_longjmp(png, 1);
}

static void
write_image(png_structp png, png_infop info, const RpRaster *raster, int filters)
{
  gboolean is_art = raster->kind != RP_RASTER_FRAME;

  png_set_IHDR(png, info, raster->width, raster->height, 8,
               is_art ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
               PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  png_set_filter(png, PNG_FILTER_TYPE_BASE, filters);
  png_set_compression_level(png, levels[raster->kind]);
  png_write_info(png, info);
  if (!is_art && G_BYTE_ORDER == G_LITTLE_ENDIAN)
    png_set_bgr(png);
  if (!is_art)
    png_set_filler(png, 0, G_BYTE_ORDER == G_LITTLE_ENDIAN ? PNG_FILLER_AFTER : PNG_FILLER_BEFORE);
  for (int y = 0; y < raster->height; y++)
    png_write_row(png, raster->pixels + (gsize)4 * raster->width * y);
  png_write_end(png, NULL);
}

static gboolean
try_writing(png_structp png, png_infop info, const RpRaster *raster, int filters)
{
  if (setjmp(png_jmpbuf(png)) != 0)
    return FALSE;
  write_image(png, info, raster, filters);
  return TRUE;
}

static GBytes *
encode(const RpRaster *raster, int filters, GError **error)
{
  g_autoptr(GByteArray) file = g_byte_array_new();
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, error, note_error, NULL);
  png_infop info = png_create_info_struct(png);
  gboolean done;

  /* Like GLib, this does not outlive a failure to allocate a few bytes. */
  g_assert(info != NULL);
  png_set_write_fn(png, file, append_bytes, NULL);
  done = try_writing(png, info, raster, filters);
  png_destroy_write_struct(&png, &info);
  return done ? g_byte_array_free_to_bytes(g_steal_pointer(&file)) : NULL;
}

/* The size of a band across the middle of @raster. */
static gsize
measure_sample(const RpRaster *raster, int filters)
{
  RpRaster band = *raster;
  g_autoptr(GBytes) file = NULL;

  band.height = MIN(raster->height, N_SAMPLE_ROWS);
  band.pixels += (gsize)4 * raster->width * ((raster->height - band.height) / 2);
  file = encode(&band, filters, NULL);
  return file != NULL ? g_bytes_get_size(file) : 0;
}

/* Filters suit painted art, and hide the repeats in art of few colors. */
GBytes *
rp_raster_to_png(const RpRaster *raster, GError **error)
{
  if (raster->kind == RP_RASTER_FRAME)
    return encode(raster, PNG_FILTER_SUB, error);
  if (measure_sample(raster, PNG_FILTER_NONE) <= measure_sample(raster, PNG_ALL_FILTERS))
    return encode(raster, PNG_FILTER_NONE, error);
  return encode(raster, PNG_ALL_FILTERS, error);
}
