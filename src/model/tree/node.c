#include "model/tree/node.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "model/tree/node-draft.h"
#include "model/tree/node-watch.h"

/* In a map with more keys than this, an index finds one sooner than trying each. */
#define MAX_SCANNED_KEYS 32

/* A node is one allocation: this header, then its text, its items or its entries. */
struct RpNode {
  int references; /* atomic */
  guint length : 28;
  guint kind : 3;
  guint flagged : 1; /* a map is sorted; a text is a numeric name; a record has an original */
  union {
    gint64 integer;
    double number;
    const RpType *type;
    RpNode *summary;   /* of a list or a sorted map, once it has been asked for */
    GHashTable *index; /* of a long unsorted map, once it has been searched: keys to entries */
  };
};

static _Thread_local RpNodeWatch *watch;

RpNodeWatch *
rp_node_watch_swap(RpNodeWatch *next)
{
  RpNodeWatch *last = watch;

  watch = next;
  return last;
}

static inline void
tell_watch(const RpNode *node, const char *key)
{
  if (G_UNLIKELY(watch != NULL) && (node->kind == RP_NODE_MAP || node == watch->root))
    watch->on_read(watch, node, key);
}

static char *
text_of(const RpNode *node)
{
  return (char *)(node + 1);
}

static RpNode **
items_of(const RpNode *node)
{
  return (RpNode **)(node + 1);
}

static RpEntry *
entries_of(const RpNode *node)
{
  return (RpEntry *)(node + 1);
}

static gboolean
has_keys(const RpNode *node)
{
  return node != NULL && node->kind >= RP_NODE_MAP;
}

static RpNode **
get_slot(const RpNode *node, guint index)
{
  return has_keys(node) ? &entries_of(node)[index].value : &items_of(node)[index];
}

static gboolean
is_sorted(const RpNode *node)
{
  return node->kind == RP_NODE_MAP && node->flagged;
}

static gsize
measure(RpNodeKind kind, gsize length)
{
  static const gsize element_sizes[] = {
    [RP_NODE_TEXT] = sizeof(char),
    [RP_NODE_LIST] = sizeof(RpNode *),
    [RP_NODE_MAP] = sizeof(RpEntry),
    [RP_NODE_RECORD] = sizeof(RpEntry),
  };

  return sizeof(RpNode) + element_sizes[kind] * length;
}

static RpNode *
allocate(RpNodeKind kind, guint length)
{
  RpNode *node = g_malloc(measure(kind, length));

  *node = (RpNode){ .references = 1, .kind = kind, .length = length };
  return node;
}

static void
drop_index(RpNode *node)
{
  if (node->kind == RP_NODE_MAP && !is_sorted(node))
    g_clear_pointer(&node->index, g_hash_table_unref);
}

RpNode *
rp_node_ref(RpNode *node)
{
  if (node != NULL)
    g_atomic_int_inc(&node->references);
  return node;
}

void
rp_node_unref(RpNode *node)
{
  if (node == NULL || !g_atomic_int_dec_and_test(&node->references))
    return;
  for (guint i = 0; i < rp_node_get_length(node); i++)
    rp_node_unref(rp_node_get_nth(node, i));
  if (node->kind == RP_NODE_LIST || is_sorted(node))
    rp_node_unref(node->summary);
  rp_node_unref(rp_node_get_original(node));
  drop_index(node);
  g_free(node);
}

RpNode *
rp_node_get_summary(RpNode *list, RpNode *(*summarize)(RpNode *list))
{
  if (list == NULL || (list->kind != RP_NODE_LIST && !is_sorted(list)))
    return NULL;
  tell_watch(list, NULL);
  if (g_once_init_enter(&list->summary)) {
    RpNodeWatch *paused = rp_node_watch_swap(NULL);

    g_once_init_leave(&list->summary, summarize(list));
    rp_node_watch_swap(paused);
  }
  return list->summary;
}

/* The original lies in one more entry, past the record's length. */
RpNode *
rp_node_with_original(const RpNode *record, RpNode *original)
{
  RpNode *copy = allocate(RP_NODE_RECORD, record->length + 1);

  copy->length = record->length;
  copy->type = record->type;
  copy->flagged = TRUE;
  for (guint i = 0; i < record->length; i++)
    entries_of(copy)[i] =
        (RpEntry){ entries_of(record)[i].key, rp_node_ref(rp_node_get_nth(record, i)) };
  entries_of(copy)[copy->length] = (RpEntry){ NULL, original };
  return copy;
}

RpNode *
rp_node_get_original(const RpNode *node)
{
  return rp_node_get_kind(node) == RP_NODE_RECORD && node->flagged ? *get_slot(node, node->length)
                                                                   : NULL;
}

RpNode *
rp_node_new_null(void)
{
  return allocate(RP_NODE_NULL, 0);
}

RpNode *
rp_node_new_bool(gboolean value)
{
  RpNode *node = allocate(RP_NODE_BOOL, 0);

  node->integer = value != FALSE;
  return node;
}

RpNode *
rp_node_new_int(gint64 value)
{
  RpNode *node = allocate(RP_NODE_INT, 0);

  node->integer = value;
  return node;
}

RpNode *
rp_node_new_number(double value)
{
  RpNode *node = allocate(RP_NODE_NUMBER, 0);

  node->number = value;
  return node;
}

RpNode *
rp_node_new_text(const char *text)
{
  RpNode *node = allocate(RP_NODE_TEXT, strlen(text) + 1);

  memcpy(text_of(node), text, node->length);
  return node;
}

RpNode *
rp_node_new_numeric_name(gint64 number)
{
  g_autofree char *digits = g_strdup_printf("%" G_GINT64_FORMAT, number);
  RpNode *node = rp_node_new_text(digits);

  node->flagged = TRUE;
  return node;
}

RpNode *
rp_node_new_list(RpNode *const *items, guint n_items)
{
  return rp_node_splice(NULL, 0, 0, items, n_items);
}

static int
compare_keys(const void *a, const void *b)
{
  return strcmp(((const RpEntry *)a)->key, ((const RpEntry *)b)->key);
}

/* An edit adds at most one entry to a map that is in order, and puts it last. */
static void
sort_entries(RpEntry *entries, guint count)
{
  guint n_sorted = 1;

  while (n_sorted < count && compare_keys(&entries[n_sorted - 1], &entries[n_sorted]) < 0)
    n_sorted++;
  if (n_sorted + 1 < count) {
    qsort(entries, count, sizeof(RpEntry), compare_keys);
  } else if (n_sorted < count) {
    RpEntry last = entries[n_sorted];

    for (; n_sorted > 0 && compare_keys(&last, &entries[n_sorted - 1]) < 0; n_sorted--)
      entries[n_sorted] = entries[n_sorted - 1];
    entries[n_sorted] = last;
  }
}

RpNode *
rp_node_new_like(const RpNode *like, const RpEntry *entries, guint n_entries)
{
  RpNode *node = allocate(like->kind, n_entries);

  node->type = rp_node_get_record_type(like);
  node->flagged = is_sorted(like);
  for (guint i = 0; i < n_entries; i++) {
    if (has_keys(node))
      entries_of(node)[i] = entries[i];
    else
      items_of(node)[i] = entries[i].value;
  }
  if (node->flagged)
    sort_entries(entries_of(node), n_entries);
  return node;
}

RpNode *
rp_node_new_map(const RpEntry *entries, guint n_entries, gboolean sorted)
{
  return rp_node_new_like(&(RpNode){ .kind = RP_NODE_MAP, .flagged = sorted != FALSE }, entries,
                          n_entries);
}

RpNode *
rp_node_new_record(const RpType *type, const RpEntry *entries, guint n_entries)
{
  return rp_node_new_like(&(RpNode){ .kind = RP_NODE_RECORD, .type = type }, entries, n_entries);
}

RpNode *
rp_node_splice(RpNode *list, guint position, guint n_removed, RpNode *const *items, guint n_items)
{
  guint length = rp_node_get_length(list);
  RpNode *node;
  RpNode **next;

  g_return_val_if_fail(position + n_removed <= length, NULL);

  node = allocate(RP_NODE_LIST, length - n_removed + n_items);
  next = items_of(node);
  for (guint i = 0; i < position; i++)
    *next++ = rp_node_ref(rp_node_get_nth(list, i));
  for (guint i = 0; i < n_items; i++)
    *next++ = items[i];
  for (guint i = position + n_removed; i < length; i++)
    *next++ = rp_node_ref(rp_node_get_nth(list, i));
  return node;
}

RpNode *
rp_node_with_nth(const RpNode *node, guint index, RpNode *value)
{
  RpNode *copy;

  g_return_val_if_fail(index < rp_node_get_length(node), NULL);

  copy = allocate(node->kind, node->length);
  copy->type = rp_node_get_record_type(node);
  copy->flagged = is_sorted(node);
  memcpy(copy + 1, node + 1, rp_node_get_own_size(node) - sizeof(RpNode));
  for (guint i = 0; i < copy->length; i++)
    *get_slot(copy, i) = i == index ? value : rp_node_ref(rp_node_get_nth(node, i));
  return copy;
}

void
rp_draft_put(RpNode *draft, guint index, RpEntry entry)
{
  drop_index(draft);
  rp_node_unref(*get_slot(draft, index));
  *get_slot(draft, index) = entry.value;
  if (has_keys(draft))
    entries_of(draft)[index].key = entry.key;
}

void
rp_draft_make_record(RpNode *draft, const RpType *type)
{
  guint n_kept = 0;

  drop_index(draft);
  for (guint i = 0; i < draft->length; i++) {
    if (entries_of(draft)[i].value != NULL)
      entries_of(draft)[n_kept++] = entries_of(draft)[i];
  }
  draft->length = n_kept;
  draft->kind = RP_NODE_RECORD;
  draft->type = type;
}

void
rp_draft_make_sorted(RpNode *draft)
{
  drop_index(draft);
  draft->flagged = TRUE;
  sort_entries(entries_of(draft), draft->length);
}

RpNodeKind
rp_node_get_kind(const RpNode *node)
{
  return node != NULL ? node->kind : RP_NODE_NULL;
}

const RpType *
rp_node_get_record_type(const RpNode *node)
{
  return rp_node_get_kind(node) == RP_NODE_RECORD ? node->type : NULL;
}

gboolean
rp_node_is_numeric_name(const RpNode *node)
{
  return rp_node_get_kind(node) == RP_NODE_TEXT && node->flagged;
}

gint64
rp_node_as_int(const RpNode *node)
{
  RpNodeKind kind = rp_node_get_kind(node);

  return kind == RP_NODE_INT || kind == RP_NODE_BOOL ? node->integer : 0;
}

double
rp_node_as_number(const RpNode *node)
{
  return rp_node_get_kind(node) == RP_NODE_NUMBER ? node->number : (double)rp_node_as_int(node);
}

const char *
rp_node_as_text(const RpNode *node)
{
  return rp_node_get_kind(node) == RP_NODE_TEXT ? text_of(node) : NULL;
}

gsize
rp_node_get_own_size(const RpNode *node)
{
  return node != NULL ? measure(node->kind, node->length) : 0;
}

guint
rp_node_get_length(const RpNode *node)
{
  if (rp_node_get_kind(node) < RP_NODE_LIST)
    return 0;
  tell_watch(node, NULL);
  return node->length;
}

RpNode *
rp_node_get_nth(const RpNode *node, guint index)
{
  if (index >= rp_node_get_length(node))
    return NULL;
  if (has_keys(node))
    tell_watch(node, entries_of(node)[index].key);
  return *get_slot(node, index);
}

const char *
rp_node_get_key(const RpNode *node, guint index)
{
  return has_keys(node) && index < rp_node_get_length(node) ? entries_of(node)[index].key : NULL;
}

static GHashTable *
get_index(RpNode *map)
{
  if (g_once_init_enter(&map->index)) {
    GHashTable *index = g_hash_table_new(g_str_hash, g_str_equal);

    for (guint i = 0; i < map->length; i++)
      g_hash_table_insert(index, (char *)entries_of(map)[i].key, &entries_of(map)[i]);
    g_once_init_leave(&map->index, index);
  }
  return map->index;
}

int
rp_node_find_key(const RpNode *node, const char *key)
{
  if (!has_keys(node) || key == NULL)
    return -1;
  tell_watch(node, key);
  if (is_sorted(node) || (node->kind == RP_NODE_MAP && node->length > MAX_SCANNED_KEYS)) {
    const RpEntry *found = is_sorted(node) ? bsearch(&(RpEntry){ key }, entries_of(node),
                                                     node->length, sizeof(RpEntry), compare_keys)
                                           : g_hash_table_lookup(get_index((RpNode *)node), key);

    return found != NULL ? (int)(found - entries_of(node)) : -1;
  }
  for (guint i = 0; i < node->length; i++) {
    if (rp_key_equal(entries_of(node)[i].key, key))
      return (int)i;
  }
  return -1;
}

RpNode *
rp_node_get(const RpNode *node, const char *key)
{
  int index = rp_node_find_key(node, key);

  return index >= 0 ? entries_of(node)[index].value : NULL;
}

/* What follows from a node's children and its field table: defaults, equality and changed copies */

/* From here on, a double cannot tell a whole number from its neighbours. */
#define EXACT_LIMIT 0x1p53

RpNode *
rp_node_new_plain_number(double value)
{
  return value == floor(value) && fabs(value) < EXACT_LIMIT ? rp_node_new_int((gint64)value)
                                                            : rp_node_new_number(value);
}

RpNode *
rp_node_new_point(int x, int y)
{
  RpNode *items[] = { rp_node_new_int(x), rp_node_new_int(y) };

  return rp_node_new_list(items, G_N_ELEMENTS(items));
}

RpPoint
rp_node_as_point(const RpNode *node)
{
  return (RpPoint){ (int)rp_node_as_int(rp_node_get_nth(node, 0)),
                    (int)rp_node_as_int(rp_node_get_nth(node, 1)) };
}

RpNode *
rp_node_build(const RpType *type, ...)
{
  g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(RpEntry));
  RpEntry entry;
  va_list arguments;

  va_start(arguments, type);
  while ((entry.key = va_arg(arguments, const char *)) != NULL) {
    entry.value = va_arg(arguments, RpNode *);
    if (entry.value != NULL)
      g_array_append_val(entries, entry);
  }
  va_end(arguments);
  return rp_node_new_record(type, (RpEntry *)entries->data, entries->len);
}

RpNode *
rp_node_new_empty(const RpField *field)
{
  if (rp_field_is_map(field))
    return rp_node_new_map(NULL, 0, field->shape == RP_SHAPE_SORTED_MAP);
  if (field->shape == RP_SHAPE_ONE && field->kind == RP_KIND_RECORD)
    return rp_node_new_record(field->type, NULL, 0);
  return rp_node_new_list(NULL, 0);
}

static gboolean
children_equal(const RpNode *a, const RpNode *b)
{
  for (guint i = 0; i < rp_node_get_length(a); i++) {
    const char *key = rp_node_get_key(a, i);
    const char *other_key = rp_node_get_key(b, i);
    const RpNode *other = rp_node_get_nth(b, i);

    if (!rp_key_equal(key, other_key))
      other = rp_node_get_kind(a) == RP_NODE_RECORD ? rp_node_get(b, key) : NULL;
    if (!rp_node_equal(rp_node_get_nth(a, i), other))
      return FALSE;
  }
  return TRUE;
}

gboolean
rp_node_equal(const RpNode *a, const RpNode *b)
{
  if (a == b || a == NULL || b == NULL)
    return a == b;
  if (rp_node_get_kind(a) != rp_node_get_kind(b))
    return FALSE;
  if (rp_node_get_kind(a) == RP_NODE_TEXT)
    return g_str_equal(rp_node_as_text(a), rp_node_as_text(b));
  if (rp_node_get_kind(a) < RP_NODE_LIST)
    return rp_node_as_int(a) == rp_node_as_int(b) && rp_node_as_number(a) == rp_node_as_number(b);
  return rp_node_get_record_type(a) == rp_node_get_record_type(b) &&
         rp_node_get_length(a) == rp_node_get_length(b) && children_equal(a, b);
}

guint
rp_node_count_values(const RpNode *node)
{
  return rp_node_get_kind(node) == RP_NODE_LIST ? rp_node_get_length(node) : node != NULL;
}

RpNode *
rp_node_get_value(RpNode *node, guint index)
{
  return rp_node_get_kind(node) == RP_NODE_LIST ? rp_node_get_nth(node, index) : node;
}

/* The row that holds the defaults of @key. Without one, they are all zero. */
static const RpField *
find_defaults(const RpNode *record, const char *key)
{
  static const RpField zeros = { 0 };
  const RpType *type = rp_node_get_record_type(record);
  const RpField *field = type != NULL ? rp_type_find_field(type, key) : NULL;

  return field != NULL ? field : &zeros;
}

gboolean
rp_node_get_bool(const RpNode *record, const char *key)
{
  return rp_node_get_int(record, key) != 0;
}

gint64
rp_node_get_int(const RpNode *record, const char *key)
{
  const RpNode *node = rp_node_get(record, key);

  return node != NULL ? rp_node_as_int(node) : (gint64)find_defaults(record, key)->fallback;
}

double
rp_node_get_number(const RpNode *record, const char *key)
{
  const RpNode *node = rp_node_get(record, key);

  return node != NULL ? rp_node_as_number(node) : find_defaults(record, key)->fallback;
}

const char *
rp_node_get_text(const RpNode *record, const char *key)
{
  const RpNode *node = rp_node_get(record, key);

  return node != NULL ? rp_node_as_text(node) : find_defaults(record, key)->fallback_text;
}

RpPoint
rp_node_get_point(const RpNode *record, const char *key)
{
  const RpNode *node = rp_node_get(record, key);
  const int *fallback = find_defaults(record, key)->fallback_point;

  return node != NULL ? rp_node_as_point(node) : (RpPoint){ fallback[0], fallback[1] };
}

/* Where @key belongs: where it is, or else before the first key that the table lists after it. */
static guint
find_position(const RpNode *node, const char *key)
{
  const RpType *type = rp_node_get_record_type(node);
  const RpField *field = type != NULL ? rp_type_find_field(type, key) : NULL;
  int present = rp_node_find_key(node, key);

  if (present >= 0)
    return present;
  for (guint i = 0; field != NULL && i < rp_node_get_length(node); i++) {
    const RpField *other = rp_type_find_field(type, rp_node_get_key(node, i));

    if (other == NULL || other > field)
      return i;
  }
  return rp_node_get_length(node);
}

static RpNode *
copy_replacing(const RpNode *node, const char *old_key, const char *new_key, RpNode *value)
{
  guint length = rp_node_get_length(node);
  guint position = find_position(node, old_key);
  g_autofree RpEntry *entries = g_new(RpEntry, length + 1);
  guint count = 0;

  for (guint i = 0; i <= length; i++) {
    if (i == position && value != NULL)
      entries[count++] = (RpEntry){ g_intern_string(new_key), value };
    if (i < length && !rp_key_equal(rp_node_get_key(node, i), old_key))
      entries[count++] =
          (RpEntry){ rp_node_get_key(node, i), rp_node_ref(rp_node_get_nth(node, i)) };
  }
  return rp_node_new_like(node, entries, count);
}

RpNode *
rp_node_with(RpNode *node, const char *key, RpNode *value)
{
  int index = rp_node_find_key(node, key);

  g_return_val_if_fail(rp_node_get_kind(node) >= RP_NODE_MAP, NULL);

  if (index < 0 && value == NULL)
    return rp_node_ref(node);
  return index >= 0 && value != NULL ? rp_node_with_nth(node, index, value)
                                     : copy_replacing(node, key, key, value);
}

RpNode *
rp_node_with_key_renamed(RpNode *node, const char *old_key, const char *new_key)
{
  g_return_val_if_fail(rp_node_get_kind(node) >= RP_NODE_MAP, NULL);
  g_return_val_if_fail(rp_node_get(node, new_key) == NULL, NULL);

  return copy_replacing(node, old_key, new_key, rp_node_ref(rp_node_get(node, old_key)));
}
