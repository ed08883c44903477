#include "model/merge.h"

#include <string.h>

#include "model/children.h"
#include "model/diff.h"
#include "model/document.h"
#include "model/merge-renames.h"
#include "model/path.h"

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

/* What one side did at a row of the base list. There is one more for the end of the list. */
typedef struct {
  RpNode *inserted; /* a list of the rows that it put before this one, or NULL */
  RpNode *row;      /* what became of the row, borrowed; NULL if it was deleted */
} Fate;

static RpNode *merge_place(const Merge *merge, Place place);

/* Merges what has no parts to merge. */
static RpNode *
merge_whole(const Merge *merge, Place place)
{
  if (rp_node_equal(place.ours, place.theirs) || rp_node_equal(place.base, place.theirs))
    return rp_node_ref(place.ours);
  if (rp_node_equal(place.base, place.ours))
    return rp_node_ref(place.theirs);
  if (merge->conflicts != NULL)
    g_ptr_array_add(merge->conflicts, g_strdup(place.path));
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
merge_keys(const Merge *merge, Place place, RpNode *like)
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

static GPtrArray *
borrow_rows(const RpNode *list)
{
  GPtrArray *rows = g_ptr_array_sized_new(rp_node_get_length(list));

  for (guint i = 0; i < rp_node_get_length(list); i++)
    g_ptr_array_add(rows, rp_node_get_nth(list, i));
  return rows;
}

static void
append_rows(GArray *rows, const RpNode *list, guint start, guint count)
{
  for (guint i = start; i < start + count; i++)
    rp_children_add(rows, NULL, rp_node_ref(rp_node_get_nth(list, i)));
}

static void
clear_fate(gpointer fate)
{
  rp_node_unref(((Fate *)fate)->inserted);
}

/* Rows that give way to as many rows were edited. In any other hunk it is not known which row
 * became which, so the old ones count as deleted. */
static GArray *
trace_rows(const RpNode *base, const RpNode *side)
{
  g_autoptr(GPtrArray) old = borrow_rows(base);
  g_autoptr(GPtrArray) new = borrow_rows(side);
  g_autoptr(GArray) hunks = rp_diff(old, new, (GEqualFunc)rp_node_equal);
  GArray *fates = g_array_new(FALSE, TRUE, sizeof(Fate));
  guint from = 0;
  guint to = 0;

  g_array_set_clear_func(fates, clear_fate);
  g_array_set_size(fates, rp_node_get_length(base) + 1);
  for (guint i = 0; i <= hunks->len; i++) {
    RpHunk hunk = i < hunks->len ? g_array_index(hunks, RpHunk, i) : (RpHunk){ fates->len - 1 };
    g_autoptr(GArray) inserted = rp_children_new(0);

    while (from < hunk.old_start)
      g_array_index(fates, Fate, from++).row = rp_node_get_nth(side, to++);
    if (hunk.old_length == hunk.new_length)
      continue;
    append_rows(inserted, side, to, hunk.new_length);
    if (hunk.new_length > 0)
      g_array_index(fates, Fate, from).inserted = rp_children_to_list(inserted);
    from += hunk.old_length;
    to += hunk.new_length;
  }
  return fates;
}

static RpNode *
merge_rows(const Merge *merge, Place place)
{
  g_autoptr(GArray) our_fates = trace_rows(place.base, place.ours);
  g_autoptr(GArray) their_fates = trace_rows(place.base, place.theirs);
  g_autoptr(GArray) rows = rp_children_new(rp_node_get_length(place.ours));

  for (guint i = 0; i < our_fates->len; i++) {
    Fate ours = g_array_index(our_fates, Fate, i);
    Fate theirs = g_array_index(their_fates, Fate, i);
    g_autofree char *path = rp_path_index(place.path, rows->len);
    g_autoptr(RpNode) inserted =
        merge_whole(merge, (Place){ NULL, ours.inserted, theirs.inserted, path });

    append_rows(rows, inserted, 0, rp_node_get_length(inserted));
    rp_children_add(rows, NULL,
                    merge_place(merge, (Place){ rp_node_get_nth(place.base, i), ours.row,
                                                theirs.row, path, place.field, TRUE }));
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
      !has_parts(place, like))
    return merge_whole(merge, place);
  merged = rp_node_get_kind(like) == RP_NODE_LIST ? merge_rows(merge, place)
                                                  : merge_keys(merge, place, like);
  if (rp_node_get_length(merged) == 0 && rp_node_get_kind(merged) != RP_NODE_RECORD)
    return NULL;
  return g_steal_pointer(&merged);
}

static RpNode *
merge_roots(const Merge *merge, RpNode *base, RpNode *ours, RpNode *theirs)
{
  g_autoptr(RpNode) renamed_base = rp_node_ref(base);
  g_autoptr(RpNode) renamed_ours = rp_node_ref(ours);
  g_autoptr(RpNode) renamed_theirs = rp_node_ref(theirs);

  rp_merge_follow_renames(&renamed_base, renamed_ours, &renamed_theirs);
  rp_merge_follow_renames(&renamed_base, renamed_theirs, &renamed_ours);
  return merge_place(merge, (Place){ renamed_base, renamed_ours, renamed_theirs, "" });
}

RpNode *
rp_merge(RpNode *base, RpNode *ours, RpNode *theirs, GPtrArray *conflicts)
{
  return merge_roots(&(Merge){ FALSE, conflicts }, base, ours, theirs);
}

/* The lines of the file that holds @root. They lie in @text, which the caller frees. */
static GPtrArray *
spell_lines(const RpNode *root, char **text)
{
  GPtrArray *lines = g_ptr_array_new();
  gsize size;

  *text = g_bytes_unref_to_data(rp_document_to_bytes(root), &size);
  for (char *line = *text, *end; line < *text + size; line = end + 1) {
    end = memchr(line, '\n', *text + size - line);
    *end = '\0';
    g_ptr_array_add(lines, line);
  }
  return lines;
}

static void
append_lines(GString *text, const GPtrArray *lines, guint start, guint end)
{
  for (guint i = start; i < end; i++)
    g_string_append_c(g_string_append(text, lines->pdata[i]), '\n');
}

static GBytes *
mark_differences(const RpNode *ours, const RpNode *theirs)
{
  g_autofree char *our_text = NULL;
  g_autofree char *their_text = NULL;
  g_autoptr(GPtrArray) our_lines = spell_lines(ours, &our_text);
  g_autoptr(GPtrArray) their_lines = spell_lines(theirs, &their_text);
  g_autoptr(GArray) hunks = rp_diff(our_lines, their_lines, g_str_equal);
  GString *text = g_string_new(NULL);
  guint done = 0;

  for (guint i = 0; i < hunks->len; i++) {
    RpHunk hunk = g_array_index(hunks, RpHunk, i);

    append_lines(text, our_lines, done, hunk.old_start);
    done = hunk.old_start + hunk.old_length;
    append_lines(g_string_append(text, "<<<<<<< ours\n"), our_lines, hunk.old_start, done);
    append_lines(g_string_append(text, "=======\n"), their_lines, hunk.new_start,
                 hunk.new_start + hunk.new_length);
    g_string_append(text, ">>>>>>> theirs\n");
  }
  append_lines(text, our_lines, done, our_lines->len);
  return g_string_free_to_bytes(text);
}

/* The marks go where the merge that prefers our side differs from the one that prefers theirs. */
GBytes *
rp_merge_to_bytes(RpNode *base, RpNode *ours, RpNode *theirs, GPtrArray *conflicts)
{
  g_autoptr(RpNode) as_ours = rp_merge(base, ours, theirs, conflicts);
  g_autoptr(RpNode) as_theirs = NULL;

  if (conflicts->len == 0)
    return rp_document_to_bytes(as_ours);
  as_theirs = merge_roots(&(Merge){ TRUE }, base, ours, theirs);
  return mark_differences(as_ours, as_theirs);
}
