/* The files of an atlas: a picture for each page, and a sprite's descriptions. */
#include "export/atlas/atlas-private.h"

static gboolean
paint_page(const RpAtlas *atlas, guint page, RpPngQueue *images, GError **error)
{
  RpPoint size = g_array_index(atlas->page_sizes, RpPoint, page);
  gsize stride = (gsize)4 * size.x;
  g_autofree guint8 *canvas = g_malloc0_n(size.y, stride);

  for (guint i = 0; i < atlas->patches->len; i++) {
    const RpAtlasPatch *patch = &g_array_index(atlas->patches, RpAtlasPatch, i);

    if (patch->page == (int)page)
      rp_atlas_paint_area(patch->still, patch->area,
                          canvas + patch->at.y * stride + (gsize)4 * patch->at.x, stride);
  }
  return rp_png_queue_add(
      images, atlas->page_images->pdata[page],
      &(RpRaster){ atlas->sprite != NULL ? RP_RASTER_ART : RP_RASTER_SKIN, size.x, size.y, canvas },
      error);
}

static gboolean
is_described(const RpAtlas *atlas)
{
  return atlas->sprite != NULL && atlas->page_sizes->len > 0;
}

static char *
get_phaser_path(const RpAtlas *atlas)
{
  return g_strconcat("phaser/", rp_atlas_get_key(atlas), ".json", NULL);
}

void
rp_atlas_list_files(const RpAtlas *atlas, GPtrArray *paths)
{
  for (guint i = 0; i < atlas->page_sizes->len; i++) {
    g_ptr_array_add(paths, rp_atlas_get_page_path(atlas, i, "png"));
    if (is_described(atlas))
      g_ptr_array_add(paths, rp_atlas_get_page_path(atlas, i, "json"));
  }
  if (is_described(atlas))
    g_ptr_array_add(paths, get_phaser_path(atlas));
}

static void
describe(const RpAtlas *atlas, GTree *files)
{
  for (guint i = 0; i < atlas->page_sizes->len; i++)
    g_tree_insert(files, rp_atlas_get_page_path(atlas, i, "json"),
                  rp_atlas_describe_page(atlas, i));
  g_tree_insert(files, get_phaser_path(atlas), rp_atlas_describe_for_phaser(atlas));
}

gboolean
rp_atlas_write(const RpAtlas *atlas, GHashTable *wanted, GTree *files, RpPngQueue *images,
               GError **error)
{
  if (atlas->patches == NULL)
    return TRUE;
  if (wanted == NULL && is_described(atlas))
    describe(atlas, files);
  for (guint i = 0; i < atlas->page_sizes->len; i++) {
    if ((wanted == NULL || g_hash_table_contains(wanted, atlas->page_images->pdata[i])) &&
        !paint_page(atlas, i, images, error))
      return FALSE;
  }
  return TRUE;
}
