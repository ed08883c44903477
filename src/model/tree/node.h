/* The document: a tree of immutable, reference-counted nodes.
 *
 * An edit makes a new root that shares everything it did not touch, so comparing pointers tells
 * whether a part has changed, and any thread may read a node that it holds a reference to.
 *
 * Getters accept NULL as an absent node. Functions that make a node return a new reference and take
 * over the references to the children that they are given. */
#pragma once

#include "model/tree/field.h"

G_BEGIN_DECLS

typedef struct RpNode RpNode;

typedef enum {
  RP_NODE_NULL, /* an absent node, or JSON's null under a key that no table describes */
  RP_NODE_BOOL,
  RP_NODE_INT,
  RP_NODE_NUMBER,
  RP_NODE_TEXT,
  RP_NODE_LIST,
  RP_NODE_MAP,
  RP_NODE_RECORD, /* a map whose keys a field table describes */
} RpNodeKind;

typedef struct {
  const char *key; /* static, or from g_intern_string() */
  RpNode *value;
} RpEntry;

typedef struct {
  int x;
  int y;
} RpPoint;

RpNode *rp_node_ref(RpNode *node);
void rp_node_unref(RpNode *node);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpNode, rp_node_unref)

/* Making nodes */

RpNode *rp_node_new_null(void);
RpNode *rp_node_new_bool(gboolean value);
RpNode *rp_node_new_int(gint64 value);
RpNode *rp_node_new_number(double value);
/* An int if @value is whole and exact, and otherwise a number. */
RpNode *rp_node_new_plain_number(double value);
RpNode *rp_node_new_text(const char *text);
/* A name that its file gave as a number, such as 1001. It reads as text and is written bare. */
RpNode *rp_node_new_numeric_name(gint64 number);
RpNode *rp_node_new_point(int x, int y);
RpNode *rp_node_new_list(RpNode *const *items, guint n_items);
/* A @sorted map puts its entries in byte order of their keys, and keeps them so through edits. */
RpNode *rp_node_new_map(const RpEntry *entries, guint n_entries, gboolean sorted);
RpNode *rp_node_new_record(const RpType *type, const RpEntry *entries, guint n_entries);
/* Makes a record from pairs of a static key and a node. A pair whose node is NULL is left out. */
RpNode *rp_node_build(const RpType *type, ...) G_GNUC_NULL_TERMINATED;
/* The empty list, map or record that stands for @field when it is omitted. */
RpNode *rp_node_new_empty(const RpField *field);

/* Reading one node */

RpNodeKind rp_node_get_kind(const RpNode *node);
/* The table of a record; otherwise NULL. */
const RpType *rp_node_get_record_type(const RpNode *node);
gboolean rp_node_is_numeric_name(const RpNode *node);
/* The value of a bool or int; otherwise 0. */
gint64 rp_node_as_int(const RpNode *node);
/* The value of a number or int; otherwise 0. */
double rp_node_as_number(const RpNode *node);
/* The value of a text; otherwise NULL. */
const char *rp_node_as_text(const RpNode *node);
RpPoint rp_node_as_point(const RpNode *node);
/* Whether two trees hold the same values. The order of a record's keys does not count. */
gboolean rp_node_equal(const RpNode *a, const RpNode *b);
/* The bytes that @node itself occupies, without its children. */
gsize rp_node_get_own_size(const RpNode *node);

/* Reading children. The nodes returned are borrowed. */

/* The number of children of a list, map or record; otherwise 0. */
guint rp_node_get_length(const RpNode *node);
/* The child at @index, or NULL past the end. */
RpNode *rp_node_get_nth(const RpNode *node, guint index);
/* The key at @index of a map or record; otherwise NULL. */
const char *rp_node_get_key(const RpNode *node, guint index);
/* The position of @key in a map or record, or -1. */
int rp_node_find_key(const RpNode *node, const char *key);
RpNode *rp_node_get(const RpNode *node, const char *key);
/* For a field that holds one value or a list: how many there are, and each of them. */
guint rp_node_count_values(const RpNode *node);
RpNode *rp_node_get_value(RpNode *node, guint index);

/* Borrows what @summarize makes of @list, which is worked out once, for all roots that share the
 * list. Each list has room for one summary, as has a sorted map. Gives NULL for anything else. */
RpNode *rp_node_get_summary(RpNode *list, RpNode *(*summarize)(RpNode *list));

/* Copies @record to remember the @original that it was migrated from. No changed copy does. */
RpNode *rp_node_with_original(const RpNode *record, RpNode *original);
/* Borrows that original, or returns NULL. */
RpNode *rp_node_get_original(const RpNode *node);

/* Reading a record's fields. An omitted key gives its table's default. */

gboolean rp_node_get_bool(const RpNode *record, const char *key);
gint64 rp_node_get_int(const RpNode *record, const char *key);
double rp_node_get_number(const RpNode *record, const char *key);
const char *rp_node_get_text(const RpNode *record, const char *key);
RpPoint rp_node_get_point(const RpNode *record, const char *key);

/* Changed copies */

/* Copies a map or record with @key set to @value, or removed if that is NULL. A new key goes where
 * the field table or the sort order puts it, and otherwise last. */
RpNode *rp_node_with(RpNode *node, const char *key, RpNode *value);
/* Copies a list, map or record with @value in place of the child at @index. */
RpNode *rp_node_with_nth(const RpNode *node, guint index, RpNode *value);
/* Copies a map with @old_key called @new_key, which must be unused. */
RpNode *rp_node_with_key_renamed(RpNode *node, const char *old_key, const char *new_key);
/* Copies a list, or NULL for an empty one, with @n_removed items at @position replaced by
 * @items. */
RpNode *rp_node_splice(RpNode *list, guint position, guint n_removed, RpNode *const *items,
                       guint n_items);
/* Makes a container of the same kind, type and sorting as @like from other entries. A list ignores
 * their keys. */
RpNode *rp_node_new_like(const RpNode *like, const RpEntry *entries, guint n_entries);

G_END_DECLS
