#include "model/merging/trees.h"

#include "model/merging/names.h"
#include "model/merging/rows.h"
#include "model/tree/children.h"
#include "model/tree/path.h"

typedef struct {
  gboolean prefers_theirs;
  GPtrArray *conflicts; /* may be NULL */
} Merge;

/* One place in the three documents. Any of its nodes may be absent. */
typedef struct {
  RpNode *base;
  RpNode *ours;
  RpNode *theirs;
  const char *path;
  const RpField *field; /* NULL for the root, and for what no table describes */
  gboolean is_element;
} Place;

static RpNode *merge_place(const Merge *merge, Place place);

static void
add_conflict(const Merge *merge, const char *path)
{
  if (merge->conflicts != NULL)
    g_ptr_array_add(merge->conflicts, g_strdup(path));
}

/* Merges what has no parts to merge. */
static RpNode *
merge_whole(const Merge *merge, Place place)
{
  if (rp_node_equal(place.ours, place.theirs) || rp_node_equal(place.base, place.theirs))
    return rp_node_ref(place.ours);
  if (rp_node_equal(place.base, place.ours))
    return rp_node_ref(place.theirs);
  add_conflict(merge, place.path);
  return rp_node_ref(merge->prefers_theirs ? place.theirs : place.ours);
}

static RpNode *
merge_key(const Merge *merge, Place place, const RpType *type, const char *key)
{
  g_autofree char *path = rp_path_join(place.path, key, NULL);

  return merge_place(merge, (Place){ rp_node_get(place.base, key), rp_node_get(place.ours, key),
                                     rp_node_get(place.theirs, key), path,
                                     type != NULL ? rp_type_find_field(type, key) : place.field,
                                     type == NULL });
}

static RpNode *
merge_record(const Merge *merge, Place place, RpNode *like)
{
  const RpType *type = rp_node_get_record_type(like);
  g_autoptr(GArray) entries = rp_children_new(rp_node_get_length(like));
  RpNode *result;

  for (guint i = 0; i < rp_node_get_length(place.ours); i++) {
    const char *key = rp_node_get_key(place.ours, i);

    rp_children_add(entries, key, merge_key(merge, place, type, key));
  }
  result = rp_children_to_like(entries, like);
  for (guint i = 0; i < rp_node_get_length(place.theirs); i++) {
    const char *key = rp_node_get_key(place.theirs, i);

    if (rp_node_get(place.ours, key) == NULL) {
      g_autoptr(RpNode) old = result;

      result = rp_node_with(old, key, merge_key(merge, place, type, key));
    }
  }
  return result;
}

static GArray *
weave(const Merge *merge, const RpNode *base, const RpNode *ours, const RpNode *theirs,
      RpRowsFlags flags)
{
  return rp_merge_rows(base, ours, theirs,
                       flags | (merge->prefers_theirs ? RP_ROWS_PREFER_THEIRS : 0));
}

/* The keys of @map that are in both @a and @b, as a list. */
static RpNode *
list_common_keys(const RpNode *map, const RpNode *a, const RpNode *b)
{
  g_autoptr(GArray) keys = rp_children_new(rp_node_get_length(map));

  for (guint i = 0; i < rp_node_get_length(map); i++) {
    const char *key = rp_node_get_key(map, i);

    if (rp_node_get(a, key) != NULL && rp_node_get(b, key) != NULL)
      rp_children_add(keys, NULL, rp_node_new_text(key));
  }
  return rp_children_to_list(keys);
}

/* Returns the entries of @merged in the order that both sides lead to. It counts: a cast takes its
 * slots in order, and the first state is the initial one. */
static RpNode *
merge_order(const Merge *merge, Place place, const RpNode *merged)
{
  g_autoptr(RpNode) base = list_common_keys(place.base, place.ours, place.theirs);
  g_autoptr(RpNode) ours = list_common_keys(place.ours, merged, merged);
  g_autoptr(RpNode) theirs = list_common_keys(place.theirs, merged, merged);
  g_autoptr(GArray) keys = weave(merge, base, ours, theirs, RP_ROWS_SHARE_PLACES);
  g_autoptr(GArray) entries = rp_children_new(keys->len);
  g_autofree guint8 *is_placed = g_new0(guint8, rp_node_get_length(merged) + 1);

  for (guint i = 0; i < keys->len; i++) {
    const char *key = rp_node_as_text(g_array_index(keys, RpRowVersions, i).ours);
    int index = rp_node_find_key(merged, key);

    if (key == NULL)
      add_conflict(merge, place.path);
    if (index >= 0 && !is_placed[index]) {
      is_placed[index] = TRUE;
      rp_children_add(entries, rp_node_get_key(merged, index),
                      rp_node_ref(rp_node_get_nth(merged, index)));
    }
  }
  /* What is left was added in a stretch whose order is in conflict. */
  for (guint i = 0; i < rp_node_get_length(merged); i++) {
    if (!is_placed[i])
      rp_children_add(entries, rp_node_get_key(merged, i), rp_node_ref(rp_node_get_nth(merged, i)));
  }
  return rp_children_to_like(entries, merged);
}

static RpNode *
merge_map(const Merge *merge, Place place, RpNode *like)
{
  g_autoptr(GArray) entries = rp_children_new(rp_node_get_length(like));
  g_autoptr(RpNode) merged = NULL;

  for (guint i = 0; i < rp_node_get_length(place.ours); i++) {
    const char *key = rp_node_get_key(place.ours, i);

    rp_children_add(entries, key, merge_key(merge, place, NULL, key));
  }
  for (guint i = 0; i < rp_node_get_length(place.theirs); i++) {
    const char *key = rp_node_get_key(place.theirs, i);

    if (rp_node_get(place.ours, key) == NULL)
      rp_children_add(entries, key, merge_key(merge, place, NULL, key));
  }
  merged = rp_children_to_like(entries, like);
  if (place.field == NULL || place.field->shape != RP_SHAPE_MAP ||
      place.field->kind != RP_KIND_RECORD)
    return g_steal_pointer(&merged);
  return merge_order(merge, place, merged);
}

/* A plain value, such as a row of a grid or a formation's slot, is known by its position as long as
 * the list keeps its length. */
static GArray *
match_rows(const Merge *merge, Place place)
{
  guint length = rp_node_get_length(place.base);
  GArray *rows;

  if (place.field->unordered)
    return weave(merge, place.base, place.ours, place.theirs, RP_ROWS_SHARE_PLACES);
  if (place.field->kind == RP_KIND_RECORD || rp_node_get_length(place.ours) != length ||
      rp_node_get_length(place.theirs) != length)
    return weave(merge, place.base, place.ours, place.theirs, 0);
  rows = g_array_sized_new(FALSE, FALSE, sizeof(RpRowVersions), length);
  for (guint i = 0; i < length; i++) {
    RpRowVersions row = { rp_node_get_nth(place.base, i), rp_node_get_nth(place.ours, i),
                          rp_node_get_nth(place.theirs, i) };

    g_array_append_val(rows, row);
  }
  return rows;
}

static RpNode *
merge_list(const Merge *merge, Place place)
{
  g_autoptr(GArray) matches = match_rows(merge, place);
  g_autoptr(GArray) rows = rp_children_new(matches->len);

  for (guint i = 0; i < matches->len; i++) {
    RpRowVersions row = g_array_index(matches, RpRowVersions, i);
    g_autofree char *path = rp_path_index(place.path, rows->len);

    if (row.base == NULL && row.ours == NULL)
      add_conflict(merge, path);
    rp_children_add(
        rows, NULL,
        merge_place(merge, (Place){ row.base, row.ours, row.theirs, path, place.field, TRUE }));
  }
  return rp_children_to_list(rows);
}

/* Leaving out a field's list, map or settings means the same as an empty one. */
static gboolean
is_like(Place place, const RpNode *node, const RpNode *like)
{
  if (node == NULL)
    return !place.is_element && (place.field == NULL || !place.field->optional);
  return rp_node_get_kind(node) == rp_node_get_kind(like) &&
         rp_node_get_record_type(node) == rp_node_get_record_type(like);
}

static gboolean
has_parts(Place place, const RpNode *like)
{
  if (rp_node_get_kind(like) < RP_NODE_LIST || !is_like(place, place.base, like) ||
      !is_like(place, place.ours, like) || !is_like(place, place.theirs, like))
    return FALSE;
  return rp_node_get_kind(like) != RP_NODE_LIST ||
         (place.field != NULL && place.field->shape == RP_SHAPE_LIST && !place.is_element);
}

static RpNode *
merge_place(const Merge *merge, Place place)
{
  RpNode *like = place.ours != NULL ? place.ours : place.theirs;
  g_autoptr(RpNode) merged = NULL;

  if (rp_node_equal(place.base, place.ours) || rp_node_equal(place.base, place.theirs) ||
      rp_node_equal(place.ours, place.theirs) || !has_parts(place, like))
    return merge_whole(merge, place);
  if (rp_node_get_kind(like) == RP_NODE_RECORD)
    return merge_record(merge, place, like);
  merged = rp_node_get_kind(like) == RP_NODE_LIST ? merge_list(merge, place)
                                                  : merge_map(merge, place, like);
  return rp_node_get_length(merged) > 0 ? g_steal_pointer(&merged) : NULL;
}

RpNode *
rp_merge_trees(RpNode *base, RpNode *ours, RpNode *theirs, RpPreference preference,
               GPtrArray *conflicts)
{
  g_autoptr(RpNode) renamed_base = rp_node_ref(base);
  g_autoptr(RpNode) renamed_ours = rp_node_ref(ours);
  g_autoptr(RpNode) renamed_theirs = rp_node_ref(theirs);

  rp_merge_reconcile_names(&renamed_base, &renamed_ours, &renamed_theirs);
  return merge_place(&(Merge){ preference == RP_PREFER_THEIRS, conflicts },
                     (Place){ renamed_base, renamed_ours, renamed_theirs, "" });
}
