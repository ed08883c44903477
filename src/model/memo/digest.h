/* Digests: 128 bits that stand for a content, to tell later whether it is still the same. They are
 * quick to take, and no defense against someone who wants two contents to have one. */
#pragma once

#include "model/tree/node.h"

G_BEGIN_DECLS

typedef struct {
  guint64 low, high;
} RpDigest;

RpDigest rp_digest_data(const void *data, gsize size);
RpDigest rp_digest_bytes(GBytes *bytes);
/* Of a whole tree, or NULL. The order of keys counts. */
RpDigest rp_digest_node(const RpNode *node);
/* Of the contents at @path; all zeros unless that is an ordinary file that can be read. */
RpDigest rp_digest_file(const char *path);

/* One that stands for @first and then @second. */
RpDigest rp_digest_join(RpDigest first, RpDigest second);

/* In hexadecimal. The caller frees it. */
char *rp_digest_to_string(RpDigest digest);

static inline gboolean
rp_digest_equal(RpDigest a, RpDigest b)
{
  return a.low == b.low && a.high == b.high;
}

G_END_DECLS
