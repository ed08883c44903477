#include "model/memo/digest.h"

#include <glib/gstdio.h>
#include <string.h>
#include <xxhash.h>

#define CHUNK_BYTES (64 * 1024)

G_DEFINE_AUTOPTR_CLEANUP_FUNC(XXH3_state_t, XXH3_freeState)

static RpDigest
convert(XXH128_hash_t hash)
{
  return (RpDigest){ hash.low64, hash.high64 };
}

RpDigest
rp_digest_data(const void *data, gsize size)
{
  return convert(XXH3_128bits(data, size));
}

RpDigest
rp_digest_bytes(GBytes *bytes)
{
  return rp_digest_data(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

RpDigest
rp_digest_join(RpDigest first, RpDigest second)
{
  const RpDigest both[] = { first, second };

  return rp_digest_data(both, sizeof both);
}

static void
append_text(GString *spelled, const char *text)
{
  if (text != NULL)
    g_string_append_len(spelled, text, (gssize)strlen(text) + 1);
}

/* No two trees are spelled alike. */
static void
spell_node(GString *spelled, const RpNode *node)
{
  RpNodeKind kind = rp_node_get_kind(node);
  guint length = rp_node_get_length(node);
  union {
    gint64 integer;
    double number;
  } value = { length + rp_node_as_int(node) };

  if (kind == RP_NODE_NUMBER)
    value.number = rp_node_as_number(node);
  g_string_append_c(spelled, node == NULL ? '-' : rp_node_is_numeric_name(node) ? '#' : '0' + kind);
  if (kind == RP_NODE_TEXT)
    append_text(spelled, rp_node_as_text(node));
  else
    g_string_append_len(spelled, (const char *)&value, sizeof value);
  /* A step keeps its kind in its table. */
  if (kind == RP_NODE_RECORD)
    append_text(spelled, rp_node_get_record_type(node)->name);
  for (guint i = 0; i < length; i++) {
    append_text(spelled, rp_node_get_key(node, i));
    spell_node(spelled, rp_node_get_nth(node, i));
  }
}

RpDigest
rp_digest_node(const RpNode *node)
{
  g_autoptr(GString) spelled = g_string_new(NULL);

  spell_node(spelled, node);
  return rp_digest_data(spelled->str, spelled->len);
}

RpDigest
rp_digest_file(const char *path)
{
  FILE *file = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_fopen(path, "rbe") : NULL;
  g_autoptr(XXH3_state_t) state = XXH3_createState();
  g_autofree char *chunk = g_malloc(CHUNK_BYTES);
  gboolean is_whole;

  if (file == NULL)
    return (RpDigest){ 0 };
  XXH3_128bits_reset(state);
  while (!feof(file) && !ferror(file))
    XXH3_128bits_update(state, chunk, fread(chunk, 1, CHUNK_BYTES, file));
  is_whole = !ferror(file);
  (void)fclose(file);
  return is_whole ? convert(XXH3_128bits_digest(state)) : (RpDigest){ 0 };
}

char *
rp_digest_to_string(RpDigest digest)
{
  return g_strdup_printf("%016" G_GINT64_MODIFIER "x%016" G_GINT64_MODIFIER "x", digest.high,
                         digest.low);
}
