#include "model/merging/hash.h"

#include <math.h>

/* 2^64 over the golden ratio, which spreads neighbouring numbers far apart. */
#define HASH_FACTOR G_GUINT64_CONSTANT(0x9e3779b97f4a7c15)

static guint
hash_node(gconstpointer node)
{
  RpNodeKind kind = rp_node_get_kind(node);
  guint64 hash = (guint64)rp_node_as_int(node);

  if (kind == RP_NODE_TEXT)
    return g_str_hash(rp_node_as_text(node));
  if (kind == RP_NODE_NUMBER)
    hash = (guint64)(gint64)(fmod(rp_node_as_number(node), G_MAXINT) * G_MAXINT);
  /* A sum does not depend on the order of a record's keys. */
  for (guint i = 0; i < rp_node_get_length(node); i++) {
    guint64 label = kind == RP_NODE_LIST ? i : g_str_hash(rp_node_get_key(node, i));
    guint64 part = (label << 32 | hash_node(rp_node_get_nth(node, i))) * HASH_FACTOR;

    hash += (part ^ part >> 32) * HASH_FACTOR;
  }
  return (guint)(hash ^ hash >> 32);
}

GHashTable *
rp_node_table_new(void)
{
  return g_hash_table_new(hash_node, (GEqualFunc)rp_node_equal);
}
