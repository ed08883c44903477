#include "draw/texture-cache.h"

typedef struct {
  int id;
  RpTexture *texture;
  gsize n_bytes; /* as last counted; a texture grows while it is borrowed */
  gboolean is_borrowed;
  GList link;
} Entry;

struct RpTextureCache {
  GHashTable *entries; /* by id */
  GQueue by_use;       /* the latest first */
  gsize n_bytes, max_bytes;
};

static void
entry_free(gpointer entry)
{
  rp_texture_free(((Entry *)entry)->texture);
  g_free(entry);
}

RpTextureCache *
rp_texture_cache_new(gsize max_bytes)
{
  RpTextureCache *cache = g_new0(RpTextureCache, 1);

  cache->entries = g_hash_table_new_full(NULL, NULL, NULL, entry_free);
  cache->max_bytes = max_bytes;
  return cache;
}

void
rp_texture_cache_free(RpTextureCache *cache)
{
  g_hash_table_unref(cache->entries);
  g_free(cache);
}

RpTexture *
rp_texture_cache_find(RpTextureCache *cache, int id)
{
  Entry *entry = g_hash_table_lookup(cache->entries, GINT_TO_POINTER(id));

  if (entry == NULL)
    return NULL;
  entry->is_borrowed = TRUE;
  g_queue_unlink(&cache->by_use, &entry->link);
  g_queue_push_head_link(&cache->by_use, &entry->link);
  return entry->texture;
}

void
rp_texture_cache_add(RpTextureCache *cache, int id, RpTexture *texture)
{
  Entry *entry = g_new(Entry, 1);

  *entry = (Entry){ id, texture, .is_borrowed = TRUE, .link.data = entry };
  g_hash_table_insert(cache->entries, GINT_TO_POINTER(id), entry);
  g_queue_push_head_link(&cache->by_use, &entry->link);
}

/* Counts what the borrowed textures take now, and returns how many they are. */
static guint
take_back(RpTextureCache *cache)
{
  guint count = 0;

  for (GList *link = cache->by_use.head; link != NULL; link = link->next, count++) {
    Entry *entry = link->data;

    if (!entry->is_borrowed)
      break;
    cache->n_bytes -= entry->n_bytes;
    entry->n_bytes = rp_texture_count_bytes(entry->texture);
    cache->n_bytes += entry->n_bytes;
    entry->is_borrowed = FALSE;
  }
  return count;
}

void
rp_texture_cache_trim(RpTextureCache *cache)
{
  guint n_in_use = take_back(cache);

  while (cache->n_bytes > cache->max_bytes && cache->by_use.length > n_in_use) {
    const Entry *oldest = g_queue_pop_tail_link(&cache->by_use)->data;

    cache->n_bytes -= oldest->n_bytes;
    g_hash_table_remove(cache->entries, GINT_TO_POINTER(oldest->id));
  }
}
