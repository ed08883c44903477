#include "draw/cutout-cache.h"

struct RpCutoutCache {
  RpArtLibrary *art;
  RpNode *root;
  const RpProgram *program;
  GHashTable *cutouts; /* by picture index; one has no still if its art is missing */
};

static void
free_cutout(gpointer cutout)
{
  rp_cutout_clear(cutout);
  g_free(cutout);
}

RpCutoutCache *
rp_cutout_cache_new(RpArtLibrary *art)
{
  RpCutoutCache *cache = g_new0(RpCutoutCache, 1);

  cache->art = g_object_ref(art);
  cache->cutouts = g_hash_table_new_full(NULL, NULL, NULL, free_cutout);
  return cache;
}

void
rp_cutout_cache_free(RpCutoutCache *cache)
{
  g_hash_table_unref(cache->cutouts);
  rp_node_unref(cache->root);
  g_object_unref(cache->art);
  g_free(cache);
}

void
rp_cutout_cache_reset(RpCutoutCache *cache, RpNode *root, const RpProgram *program)
{
  g_autoptr(RpNode) old = cache->root;

  cache->root = rp_node_ref(root);
  cache->program = program;
  g_hash_table_remove_all(cache->cutouts);
}

/* Returns NULL while the art loads. */
static RpCutout *
add_cutout(RpCutoutCache *cache, int index)
{
  g_autoptr(GError) error = NULL;
  RpCutout found = { 0 };
  RpCutout *cutout;
  RpPicture picture;

  if (rp_program_get_picture(cache->program, index, &picture))
    rp_cutout_init(&found, cache->art, cache->root, &picture, &error);
  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_PENDING))
    return NULL;
  cutout = g_memdup2(&found, sizeof found);
  g_hash_table_insert(cache->cutouts, GINT_TO_POINTER(index), cutout);
  return cutout;
}

const RpCutout *
rp_cutout_cache_get(RpCutoutCache *cache, int index)
{
  static const RpCutout blank;
  const RpCutout *cutout;

  if (index == RP_NONE)
    return NULL;
  cutout = g_hash_table_lookup(cache->cutouts, GINT_TO_POINTER(index));
  if (cutout == NULL)
    cutout = add_cutout(cache, index);
  if (cutout == NULL)
    return &blank;
  return cutout->still != NULL ? cutout : NULL;
}

int
rp_cutout_cache_get_percent(const RpCutoutCache *cache, int index)
{
  RpPicture picture;
  RpNode *sprite;

  if (index == RP_NONE || !rp_program_get_picture(cache->program, index, &picture))
    return 100;
  sprite = rp_node_get(rp_node_get(cache->root, "sprites"), picture.sprite);
  return (int)MAX(rp_node_get_int(sprite, "scale"), 1);
}
