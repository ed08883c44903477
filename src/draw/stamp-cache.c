#include "draw/stamp-cache.h"

#include <math.h>
#include <string.h>

/* About what a stamp takes that is kept as strokes. */
#define STROKES_SIZE (64 << 10)
/* What an entry costs beside its pixels, so that tiny stamps are bounded too. */
#define ENTRY_OVERHEAD 512

typedef struct {
  RpStamp stamp;
  char *key;
  GList link;
  gsize size; /* 0 until it is counted */
} Entry;

struct RpStampCache {
  GHashTable *entries;
  GQueue by_use; /* the most recently used first */
  GString *key;
  gsize size, max_size;
};

static void
entry_free(gpointer data)
{
  Entry *entry = data;

  rp_stamp_clear(&entry->stamp);
  g_free(entry->key);
  g_free(entry);
}

RpStampCache *
rp_stamp_cache_new(gsize max_bytes)
{
  RpStampCache *cache = g_new0(RpStampCache, 1);

  cache->entries = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, entry_free);
  cache->key = g_string_new(NULL);
  cache->max_size = max_bytes;
  return cache;
}

void
rp_stamp_cache_free(RpStampCache *cache)
{
  g_hash_table_unref(cache->entries);
  g_string_free(cache->key, TRUE);
  g_free(cache);
}

static gsize
count_bytes(cairo_surface_t *surface)
{
  if (surface == NULL)
    return 0;
  if (cairo_surface_get_type(surface) == CAIRO_SURFACE_TYPE_RECORDING)
    return STROKES_SIZE;
  return (gsize)cairo_image_surface_get_stride(surface) * cairo_image_surface_get_height(surface);
}

/* The caller renders a new stamp after it is returned, so its size is known only at the next call.
 */
static void
count_newest(RpStampCache *cache)
{
  Entry *entry = g_queue_peek_head(&cache->by_use);

  if (entry == NULL || entry->size > 0)
    return;

  entry->size = ENTRY_OVERHEAD + strlen(entry->key) + count_bytes(entry->stamp.surface);
  cache->size += entry->size;
}

static void
drop_oldest(RpStampCache *cache)
{
  Entry *entry = g_queue_pop_tail_link(&cache->by_use)->data;

  cache->size -= entry->size;
  g_hash_table_remove(cache->entries, entry->key);
}

RpStamp *
rp_stamp_cache_get(RpStampCache *cache, double scale, const char *format, ...)
{
  va_list arguments;

  count_newest(cache);
  while (cache->size > cache->max_size)
    drop_oldest(cache);

  va_start(arguments, format);
  /* Scales that agree this closely share a stamp. */
  g_string_printf(cache->key, "%ld ", lround(log(scale) * 20000));
  g_string_append_vprintf(cache->key, format, arguments);
  va_end(arguments);

  Entry *entry = g_hash_table_lookup(cache->entries, cache->key->str);
  if (entry != NULL) {
    g_queue_unlink(&cache->by_use, &entry->link);
  } else {
    entry = g_new0(Entry, 1);
    entry->key = g_strdup(cache->key->str);
    entry->link.data = entry;
    g_hash_table_insert(cache->entries, entry->key, entry);
  }
  g_queue_push_head_link(&cache->by_use, &entry->link);
  return &entry->stamp;
}

gsize
rp_stamp_cache_get_size(const RpStampCache *cache)
{
  return cache->size;
}
