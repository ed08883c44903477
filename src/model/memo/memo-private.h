/* What the parts of a memo share. Only memo*.c include this. */
#pragma once

#include "model/memo/digest.h"
#include "model/memo/memo.h"
#include "model/tree/node-watch.h"

G_BEGIN_DECLS

typedef enum {
  RP_MEMO_FILE,    /* at the path @key */
  RP_MEMO_CHILD,   /* under @key of the holder. Of a section, only that it is there. */
  RP_MEMO_OUTLINE, /* the holder's keys and summary */
} RpMemoSourceKind;

/* Something that results are made from. */
typedef struct {
  RpMemoSourceKind kind;
  char *section; /* the key of the holder in the root, or NULL for the root itself */
  char *key;
  RpDigest digest;
  RpNode *node;   /* that it was taken of */
  guint taken_in; /* the pass in which it was taken */
  guint heard_in; /* the listening in which it was last heard */
} RpMemoSource;

typedef struct {
  GVariant *result;
  GPtrArray *sources;
  RpDigest digest; /* of them all */
  guint used_in;   /* a pass */
} RpMemoEntry;

struct RpMemo {
  RpNodeWatch watch;
  RpNode *root;
  GHashTable *sections; /* the key of each map in the root, by its node */
  GHashTable *sources;  /* a set */
  GHashTable *entries;  /* by key */
  guint pass, listening;
  guint first_listening; /* those of this pass come after it */
  GPtrArray *heard;      /* the sources so far; NULL unless it listens */
  gboolean is_spoiled;
};

/* Borrows the source with these names, which is added if it is new. */
RpMemoSource *rp_memo_obtain_source(RpMemo *memo, RpMemoSourceKind kind, const char *section,
                                    const char *key);

G_END_DECLS
