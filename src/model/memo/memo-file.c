/* A memo as bytes, to outlive its process: a digest of the version and the rest, and then a
 * GVariant of the sources and the entries. Only bytes that match their digest are looked into. */
#include "model/memo/memo-private.h"

#define SOURCE_TYPE "(umsay)"
#define ENTRY_TYPE "(ayttauv)"
#define MEMO_TYPE "(a" SOURCE_TYPE "a" ENTRY_TYPE ")"

static RpDigest
seal(const char *version, const void *data, gsize size)
{
  return rp_digest_join(rp_digest_data(version, strlen(version)), rp_digest_data(data, size));
}

/* Enters the position of each source in @positions. */
static GVariant *
write_sources(const RpMemo *memo, GHashTable *positions)
{
  GVariantBuilder list;
  GHashTableIter iter;
  gpointer item;

  g_variant_builder_init(&list, G_VARIANT_TYPE("a" SOURCE_TYPE));
  g_hash_table_iter_init(&iter, memo->sources);
  for (guint i = 0; g_hash_table_iter_next(&iter, &item, NULL); i++) {
    const RpMemoSource *source = item;

    g_hash_table_insert(positions, item, GUINT_TO_POINTER(i));
    g_variant_builder_add(&list, "(ums^ay)", source->kind, source->section, source->key);
  }
  return g_variant_builder_end(&list);
}

static GVariant *
write_entry(const char *key, const RpMemoEntry *entry, GHashTable *positions)
{
  guint count = entry->sources->len;
  g_autofree guint32 *sources = g_new(guint32, count);

  for (guint i = 0; i < count; i++)
    sources[i] = GPOINTER_TO_UINT(g_hash_table_lookup(positions, entry->sources->pdata[i]));
  return g_variant_new(
      "(^aytt@auv)", key, entry->digest.low, entry->digest.high,
      g_variant_new_fixed_array(G_VARIANT_TYPE_UINT32, sources, count, sizeof *sources),
      entry->result);
}

GBytes *
rp_memo_to_bytes(const RpMemo *memo, const char *version)
{
  g_autoptr(GHashTable) positions = g_hash_table_new(NULL, NULL);
  GVariant *sources = write_sources(memo, positions);
  GVariantBuilder entries;
  GHashTableIter iter;
  gpointer key, entry;

  g_variant_builder_init(&entries, G_VARIANT_TYPE("a" ENTRY_TYPE));
  g_hash_table_iter_init(&iter, memo->entries);
  while (g_hash_table_iter_next(&iter, &key, &entry))
    g_variant_builder_add_value(&entries, write_entry(key, entry, positions));

  g_autoptr(GVariant) whole =
      g_variant_ref_sink(g_variant_new("(@a" SOURCE_TYPE "a" ENTRY_TYPE ")", sources, &entries));
  gsize size = g_variant_get_size(whole);
  RpDigest *file = g_malloc(sizeof *file + size);

  g_variant_store(whole, file + 1);
  *file = seal(version, file + 1, size);
  return g_bytes_new_take(file, sizeof *file + size);
}

static GPtrArray *
read_sources(RpMemo *memo, GVariantIter *iter)
{
  GPtrArray *sources = g_ptr_array_new();
  const char *section, *key;
  guint32 kind;

  while (g_variant_iter_next(iter, "(um&s^&ay)", &kind, &section, &key))
    g_ptr_array_add(sources, rp_memo_obtain_source(memo, kind, section, key));
  return sources;
}

static void
read_entry(RpMemo *memo, GVariant *written, const GPtrArray *sources)
{
  RpMemoEntry *entry = g_new0(RpMemoEntry, 1);
  g_autoptr(GVariant) list = NULL;
  const guint32 *positions;
  gsize count;
  char *key;

  g_variant_get(written, "(^aytt@auv)", &key, &entry->digest.low, &entry->digest.high, &list,
                &entry->result);
  positions = g_variant_get_fixed_array(list, &count, sizeof *positions);
  entry->sources = g_ptr_array_sized_new(count);
  for (gsize i = 0; i < count && positions[i] < sources->len; i++)
    g_ptr_array_add(entry->sources, sources->pdata[positions[i]]);
  g_hash_table_insert(memo->entries, key, entry);
}

static void
read_memo(RpMemo *memo, GBytes *bytes)
{
  g_autoptr(GVariant) whole =
      g_variant_ref_sink(g_variant_new_from_bytes(G_VARIANT_TYPE(MEMO_TYPE), bytes, FALSE));
  g_autoptr(GVariantIter) source_iter = NULL, entries = NULL;
  g_autoptr(GPtrArray) sources = NULL;
  GVariant *entry;

  g_variant_get(whole, MEMO_TYPE, &source_iter, &entries);
  sources = read_sources(memo, source_iter);
  while (g_variant_iter_loop(entries, "@" ENTRY_TYPE, &entry))
    read_entry(memo, entry, sources);
}

RpMemo *
rp_memo_new_from_bytes(GBytes *bytes, const char *version)
{
  RpMemo *memo = rp_memo_new();
  gsize size = bytes != NULL ? g_bytes_get_size(bytes) : 0;
  g_autoptr(GBytes) rest = NULL;
  RpDigest stated;

  if (size <= sizeof stated)
    return memo;
  memcpy(&stated, g_bytes_get_data(bytes, NULL), sizeof stated);
  rest = g_bytes_new_from_bytes(bytes, sizeof stated, size - sizeof stated);
  if (rp_digest_equal(stated, seal(version, g_bytes_get_data(rest, NULL), g_bytes_get_size(rest))))
    read_memo(memo, rest);
  return memo;
}
