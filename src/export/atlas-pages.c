/* The files of an atlas: a picture and a description for each page. */
#include "export/atlas-private.h"
#include "model/json/writer.h"

static gboolean
paint_page(const RpAtlas *atlas, guint page, RpPngQueue *images, GError **error)
{
  RpPoint size = g_array_index(atlas->page_sizes, RpPoint, page);
  gsize stride = (gsize)4 * size.x;
  g_autofree guint8 *canvas = g_malloc0_n(size.y, stride);

  for (guint i = 0; i < atlas->tiles->len; i++) {
    const RpAtlasTile *tile = atlas->tiles->pdata[i];

    if (tile->box.page == (int)page)
      rp_atlas_tile_paint(tile, canvas + tile->box.y * stride + (gsize)4 * tile->box.x, stride);
  }
  return rp_png_queue_add(
      images, atlas->page_images->pdata[page],
      &(RpRaster){ atlas->sprite != NULL ? RP_RASTER_ART : RP_RASTER_SKIN, size.x, size.y, canvas },
      error);
}

/* Writes an object with a one-letter key for each of @values. */
static void
write_numbers(RpJsonWriter *writer, const char *key, const char *letters, const double *values)
{
  rp_json_begin_object(writer, key, RP_JSON_LINE);
  for (int i = 0; letters[i] != '\0'; i++)
    rp_json_write_number(writer, (const char[]){ letters[i], '\0' }, values[i]);
  rp_json_end(writer);
}

static void
write_frame(RpJsonWriter *writer, const RpAtlasFrame *frame)
{
  const RpPackedBox *box = &frame->tile->box;

  rp_json_begin_object(writer, frame->name, RP_JSON_LINE);
  write_numbers(writer, "frame", "xywh", (double[]){ box->x, box->y, box->width, box->height });
  rp_json_write_bool(writer, "rotated", FALSE);
  rp_json_write_bool(writer, "trimmed", box->width < frame->size.x || box->height < frame->size.y);
  write_numbers(writer, "spriteSourceSize", "xywh",
                (double[]){ frame->area.x, frame->area.y, box->width, box->height });
  write_numbers(writer, "sourceSize", "wh", (double[]){ frame->size.x, frame->size.y });
  write_numbers(
      writer, "pivot", "xy",
      (double[]){ (double)frame->pivot.x / frame->size.x, (double)frame->pivot.y / frame->size.y });
  rp_json_end(writer);
}

static void
write_page_name(RpJsonWriter *writer, const char *key, const RpAtlas *atlas, guint page,
                const char *suffix)
{
  g_autofree char *path = rp_atlas_get_page_path(atlas, page, suffix);
  g_autofree char *name = g_path_get_basename(path);

  rp_json_write_text(writer, key, name);
}

static void
write_meta(RpJsonWriter *writer, const RpAtlas *atlas, guint page)
{
  RpPoint size = g_array_index(atlas->page_sizes, RpPoint, page);

  rp_json_begin_object(writer, "meta", RP_JSON_BLOCK);
  rp_json_write_text(writer, "app", "Riposte");
  write_page_name(writer, "image", atlas, page, "png");
  rp_json_write_text(writer, "format", "RGBA8888");
  write_numbers(writer, "size", "wh", (double[]){ size.x, size.y });
  rp_json_write_text(writer, "scale", "1");
  if (page == 0 && atlas->page_sizes->len > 1) {
    rp_json_begin_array(writer, "related_multi_packs", RP_JSON_LINE);
    for (guint i = 1; i < atlas->page_sizes->len; i++)
      write_page_name(writer, NULL, atlas, i, "json");
    rp_json_end(writer);
  }
  rp_json_end(writer);
}

static GBytes *
describe_page(const RpAtlas *atlas, guint page)
{
  g_autoptr(RpJsonWriter) writer = rp_json_writer_new();

  rp_json_begin_object(writer, NULL, RP_JSON_BLOCK);
  rp_json_begin_object(writer, "frames", RP_JSON_BLOCK);
  for (guint i = 0; i < atlas->frames->len; i++) {
    const RpAtlasFrame *frame = atlas->frames->pdata[i];

    if (frame->tile->box.page == (int)page)
      write_frame(writer, frame);
  }
  rp_json_end(writer);
  write_meta(writer, atlas, page);
  rp_json_end(writer);
  return rp_json_writer_finish(writer);
}

gboolean
rp_atlas_write(const RpAtlas *atlas, GTree *files, RpPngQueue *images, GError **error)
{
  for (guint i = 0; i < atlas->page_sizes->len; i++) {
    if (!paint_page(atlas, i, images, error))
      return FALSE;
    if (atlas->sprite != NULL)
      g_tree_insert(files, rp_atlas_get_page_path(atlas, i, "json"), describe_page(atlas, i));
  }
  return TRUE;
}
