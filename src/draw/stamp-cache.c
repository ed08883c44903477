#include "draw/stamp-cache.h"

#include <math.h>
#include <string.h>

/* About what a stamp takes that is kept as strokes. */
#define STROKES_SIZE (64 << 10)
/* What an entry costs beside its pixels, so that tiny stamps are bounded too. */
#define ENTRY_OVERHEAD 512
/* How many times too large or small a stamp may get while the zoom changes. */
#define MAX_STRETCH 2

typedef struct {
  RpStamp stamp;
  char *key;        /* its scale, a space, and its name */
  const char *name; /* within that */
  GList link;
  gsize size;  /* 0 until it is counted */
  gint64 cost; /* the microseconds that rendering it took, once it is counted */
} Entry;

typedef struct {
  gint64 deadline; /* 0 if there is no hurry */
  gboolean is_zooming;
  gboolean has_rendered;
  gboolean is_rough;
} Hurry;

struct RpStampCache {
  GHashTable *entries; /* by key */
  GHashTable *latest;  /* by name, the entry that was made last */
  GQueue by_use;       /* the most recently used first */
  GString *key;
  gint64 made_at; /* when the newest entry was */
  gsize size, max_size;
  Hurry hurry;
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
  cache->latest = g_hash_table_new(g_str_hash, g_str_equal);
  cache->key = g_string_new(NULL);
  cache->max_size = max_bytes;
  return cache;
}

void
rp_stamp_cache_free(RpStampCache *cache)
{
  g_hash_table_unref(cache->latest);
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

/* The caller renders a new stamp after it is returned, so what it takes is known only at the next
 * call. */
static void
count_newest(RpStampCache *cache)
{
  Entry *entry = g_queue_peek_head(&cache->by_use);

  if (entry == NULL || entry->size > 0)
    return;

  entry->size = ENTRY_OVERHEAD + strlen(entry->key) + count_bytes(entry->stamp.surface);
  entry->cost = g_get_monotonic_time() - cache->made_at;
  cache->size += entry->size;
}

static void
drop_oldest(RpStampCache *cache)
{
  Entry *entry = g_queue_pop_tail_link(&cache->by_use)->data;

  cache->size -= entry->size;
  if (g_hash_table_lookup(cache->latest, entry->name) == entry)
    g_hash_table_remove(cache->latest, entry->name);
  g_hash_table_remove(cache->entries, entry->key);
}

static const char *
get_name(const char *key)
{
  return strchr(key, ' ') + 1;
}

/* The entry to use in place of a new one for the current key, or NULL. */
static Entry *
find_substitute(RpStampCache *cache, double scale)
{
  Hurry *hurry = &cache->hurry;
  Entry *other = g_hash_table_lookup(cache->latest, get_name(cache->key->str));

  if (hurry->deadline == 0 || other == NULL || other->stamp.surface == NULL ||
      g_get_monotonic_time() + other->cost <= hurry->deadline)
    return NULL;
  if (!hurry->has_rendered &&
      !(hurry->is_zooming && fabs(log(scale / other->stamp.scale)) < log(MAX_STRETCH))) {
    hurry->has_rendered = TRUE;
    return NULL;
  }
  hurry->is_rough = TRUE;
  return other;
}

static Entry *
add_entry(RpStampCache *cache)
{
  Entry *entry = g_new0(Entry, 1);

  entry->key = g_strdup(cache->key->str);
  entry->name = get_name(entry->key);
  entry->link.data = entry;
  g_hash_table_insert(cache->entries, entry->key, entry);
  g_hash_table_replace(cache->latest, (char *)entry->name, entry);
  cache->made_at = g_get_monotonic_time();
  return entry;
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
  if (entry == NULL)
    entry = find_substitute(cache, scale);
  if (entry != NULL)
    g_queue_unlink(&cache->by_use, &entry->link);
  else
    entry = add_entry(cache);
  g_queue_push_head_link(&cache->by_use, &entry->link);
  return &entry->stamp;
}

void
rp_stamp_cache_begin_hurry(RpStampCache *cache, gint64 budget, gboolean is_zooming)
{
  cache->hurry = (Hurry){ g_get_monotonic_time() + budget, is_zooming };
}

gboolean
rp_stamp_cache_end_hurry(RpStampCache *cache)
{
  count_newest(cache);
  cache->hurry.deadline = 0;
  return cache->hurry.is_rough;
}

gsize
rp_stamp_cache_get_size(const RpStampCache *cache)
{
  return cache->size;
}
