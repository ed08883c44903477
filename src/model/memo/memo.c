#include "model/memo/memo-private.h"

#include "model/fields/outline.h"

static _Thread_local RpMemo *listener;

/* ---- Sources ---- */

static guint
source_hash(gconstpointer data)
{
  const RpMemoSource *source = data;

  return g_str_hash(source->key) + 31 * g_str_hash(source->section != NULL ? source->section : "");
}

static gboolean
source_equal(gconstpointer a, gconstpointer b)
{
  const RpMemoSource *first = a, *second = b;

  return first->kind == second->kind && g_str_equal(first->key, second->key) &&
         g_strcmp0(first->section, second->section) == 0;
}

static void
source_free(gpointer data)
{
  RpMemoSource *source = data;

  g_free(source->section);
  g_free(source->key);
  rp_node_unref(source->node);
  g_free(source);
}

RpMemoSource *
rp_memo_obtain_source(RpMemo *memo, RpMemoSourceKind kind, const char *section, const char *key)
{
  RpMemoSource *source =
      g_hash_table_lookup(memo->sources, &(RpMemoSource){ kind, (char *)section, (char *)key });

  if (source == NULL) {
    source = g_new(RpMemoSource, 1);
    *source = (RpMemoSource){ kind, g_strdup(section), g_strdup(key) };
    g_hash_table_add(memo->sources, source);
  }
  return source;
}

static RpDigest
digest_outline(const RpNode *holder)
{
  RpDigest digest = rp_digest_node(rp_outline_get(holder));

  for (guint i = 0; i < rp_node_get_length(holder); i++) {
    const char *key = rp_node_get_key(holder, i);

    digest = rp_digest_join(digest, rp_digest_data(key, strlen(key)));
  }
  return digest;
}

/* A node that an edit has not touched is the very same, and keeps its digest. */
static void
digest_part(const RpMemo *memo, RpMemoSource *source)
{
  RpNode *holder = source->section != NULL ? rp_node_get(memo->root, source->section) : memo->root;
  RpNode *node = source->kind == RP_MEMO_CHILD ? rp_node_get(holder, source->key) : holder;

  if (node != NULL && node == source->node)
    return;
  if (source->kind == RP_MEMO_OUTLINE)
    source->digest = digest_outline(node);
  else if (source->section == NULL && rp_node_get_kind(node) == RP_NODE_MAP)
    source->digest = (RpDigest){ 0 };
  else
    source->digest = rp_digest_node(node);
  rp_node_unref(source->node);
  source->node = rp_node_ref(node);
}

static RpDigest
digest_sources(const RpMemo *memo, const GPtrArray *sources)
{
  RpDigest all = { 0 };

  for (guint i = 0; i < sources->len; i++) {
    RpMemoSource *source = sources->pdata[i];

    if (source->taken_in != memo->pass && source->kind == RP_MEMO_FILE)
      source->digest = rp_digest_file(source->key);
    else if (source->taken_in != memo->pass)
      digest_part(memo, source);
    source->taken_in = memo->pass;
    all = rp_digest_join(all, source->digest);
  }
  return all;
}

/* ---- Listening ---- */

static gboolean
hear(RpMemo *memo, RpMemoSource *source)
{
  if (source->heard_in == memo->listening)
    return FALSE;
  source->heard_in = memo->listening;
  g_ptr_array_add(memo->heard, source);
  return TRUE;
}

static void
on_read(RpNodeWatch *watch, const RpNode *holder, const char *key)
{
  RpMemo *memo = (RpMemo *)watch;
  const char *section = g_hash_table_lookup(memo->sections, holder);

  if (section != NULL || holder == memo->root)
    hear(memo, rp_memo_obtain_source(memo, key != NULL ? RP_MEMO_CHILD : RP_MEMO_OUTLINE, section,
                                     key != NULL ? key : ""));
}

void
rp_memo_listen(RpMemo *memo)
{
  g_return_if_fail(listener == NULL);

  if (memo == NULL)
    return;
  listener = memo;
  memo->listening++;
  memo->heard = g_ptr_array_new();
  rp_node_watch_swap(&memo->watch);
}

gboolean
rp_memo_note_file(const char *path)
{
  RpMemoSource *source =
      listener != NULL ? rp_memo_obtain_source(listener, RP_MEMO_FILE, NULL, path) : NULL;
  gboolean is_first = source != NULL && source->heard_in <= listener->first_listening;

  if (source == NULL || !hear(listener, source))
    return FALSE;
  /* A digest from before the reading may be of an earlier version. */
  if (is_first) {
    source->digest = rp_digest_file(path);
    source->taken_in = listener->pass;
  }
  return TRUE;
}

void
rp_memo_spoil(void)
{
  if (listener != NULL)
    listener->is_spoiled = TRUE;
}

/* ---- Results ---- */

void
rp_memo_keep(RpMemo *memo, const char *key, GVariant *result)
{
  g_autoptr(GVariant) owned = result != NULL ? g_variant_ref_sink(result) : NULL;
  g_autoptr(GPtrArray) sources = NULL;
  RpMemoEntry *entry;

  if (memo == NULL)
    return;
  sources = memo->heard != NULL ? g_steal_pointer(&memo->heard) : g_ptr_array_new();
  listener = NULL;
  rp_node_watch_swap(NULL);
  g_hash_table_remove(memo->entries, key);
  if (result != NULL && !memo->is_spoiled) {
    entry = g_new(RpMemoEntry, 1);
    *entry = (RpMemoEntry){ g_variant_ref(result), g_ptr_array_ref(sources),
                            digest_sources(memo, sources), memo->pass };
    g_hash_table_insert(memo->entries, g_strdup(key), entry);
  }
  memo->is_spoiled = FALSE;
}

GVariant *
rp_memo_recall(RpMemo *memo, const char *key)
{
  RpMemoEntry *entry = memo != NULL ? g_hash_table_lookup(memo->entries, key) : NULL;

  if (entry == NULL || !rp_digest_equal(digest_sources(memo, entry->sources), entry->digest))
    return NULL;
  entry->used_in = memo->pass;
  return entry->result;
}

void
rp_memo_visit_files(RpMemo *memo, const char *key, GFunc visit, gpointer user_data)
{
  const RpMemoEntry *entry = g_hash_table_lookup(memo->entries, key);

  for (guint i = 0; entry != NULL && i < entry->sources->len; i++) {
    const RpMemoSource *source = entry->sources->pdata[i];

    if (source->kind == RP_MEMO_FILE)
      visit(source->key, user_data);
  }
}

/* ---- Passes ---- */

void
rp_memo_begin(RpMemo *memo, RpNode *root)
{
  g_autoptr(RpNode) before = memo->root;

  memo->pass++;
  memo->first_listening = memo->listening;
  memo->watch.root = memo->root = rp_node_ref(root);
  g_hash_table_remove_all(memo->sections);
  for (guint i = 0; i < rp_node_get_length(root); i++) {
    if (rp_node_get_kind(rp_node_get_nth(root, i)) == RP_NODE_MAP)
      g_hash_table_insert(memo->sections, rp_node_get_nth(root, i),
                          (char *)rp_node_get_key(root, i));
  }
}

static gboolean
is_entry_unused(gpointer key, gpointer entry, gpointer memo)
{
  return ((RpMemoEntry *)entry)->used_in != ((RpMemo *)memo)->pass;
}

/* Each source of a result that is used has had its digest taken. */
static gboolean
is_source_unused(gpointer source, gpointer value, gpointer memo)
{
  return ((RpMemoSource *)source)->taken_in != ((RpMemo *)memo)->pass;
}

void
rp_memo_end(RpMemo *memo)
{
  g_hash_table_foreach_remove(memo->entries, is_entry_unused, memo);
  g_hash_table_foreach_remove(memo->sources, is_source_unused, memo);
}

static void
entry_free(gpointer data)
{
  RpMemoEntry *entry = data;

  g_variant_unref(entry->result);
  g_ptr_array_unref(entry->sources);
  g_free(entry);
}

RpMemo *
rp_memo_new(void)
{
  RpMemo *memo = g_new0(RpMemo, 1);

  memo->watch.on_read = on_read;
  memo->sections = g_hash_table_new(NULL, NULL);
  memo->sources = g_hash_table_new_full(source_hash, source_equal, source_free, NULL);
  memo->entries = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, entry_free);
  return memo;
}

void
rp_memo_free(RpMemo *memo)
{
  g_hash_table_unref(memo->entries);
  g_hash_table_unref(memo->sources);
  g_hash_table_unref(memo->sections);
  rp_node_unref(memo->root);
  g_free(memo);
}
