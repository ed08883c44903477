#include "model/editing/history.h"

/* About what the allocator adds to each block, which for most nodes is a third of their size. */
#define BLOCK_OVERHEAD 16

/* One edit, on either stack. Taking the step swaps its root and selection with the current ones. */
typedef struct {
  RpNode *root;
  char *selection;
  char *label;
  gsize size; /* what the root from before the edit holds that the one after it does not */
} Step;

struct RpHistory {
  RpNode *root;
  RpNode *saved;
  gboolean is_modified; /* kept, since finding two roots equal may take a pass over both */
  GQueue undo;          /* the head of each is the nearest step */
  GQueue redo;
  char *merge_key;
  gsize size;
  gsize max_bytes;
};

static gsize measure_loss(const RpNode *old, const RpNode *new);

/* Whether the child at @index stays in its place. */
static gboolean
stays(const RpNode *old, const RpNode *new, guint index)
{
  return rp_node_get_nth(old, index) == rp_node_get_nth(new, index);
}

static gsize
measure_lost_children(const RpNode *old, const RpNode *new)
{
  guint start = 0;
  guint old_end = rp_node_get_length(old);
  guint new_end = rp_node_get_length(new);
  g_autoptr(GHashTable) moved = NULL;
  gsize size = 0;

  while (start < old_end && stays(old, new, start))
    start++;
  while (start < MIN(old_end, new_end) &&
         rp_node_get_nth(old, old_end - 1) == rp_node_get_nth(new, new_end - 1)) {
    old_end--;
    new_end--;
  }
  if (new_end > start + 1)
    moved = g_hash_table_new(NULL, NULL);
  for (guint i = start; moved != NULL && i < new_end; i++) {
    if (!stays(old, new, i))
      g_hash_table_add(moved, rp_node_get_nth(new, i));
  }
  for (guint i = start; i < old_end; i++) {
    const RpNode *child = rp_node_get_nth(old, i);
    const char *key = rp_node_get_key(old, i);

    if (!stays(old, new, i) && (moved == NULL || !g_hash_table_contains(moved, child)))
      size += measure_loss(child, key != NULL ? rp_node_get(new, key) : rp_node_get_nth(new, i));
  }
  return size;
}

/* The bytes of @old that @new does not share. Sharing across distant places is not looked for. */
static gsize
measure_loss(const RpNode *old, const RpNode *new)
{
  return old == new ? 0
                    : BLOCK_OVERHEAD + rp_node_get_own_size(old) + measure_lost_children(old, new);
}

static void
drop_step(RpHistory *history, Step *step)
{
  history->size -= step->size;
  rp_node_unref(step->root);
  g_free(step->selection);
  g_free(step->label);
  g_free(step);
}

static void
drop_steps(RpHistory *history, GQueue *steps)
{
  while (!g_queue_is_empty(steps))
    drop_step(history, g_queue_pop_head(steps));
}

RpHistory *
rp_history_new(RpNode *root, gsize max_bytes)
{
  RpHistory *history = g_new0(RpHistory, 1);

  history->root = rp_node_ref(root);
  history->saved = rp_node_ref(root);
  history->max_bytes = max_bytes;
  return history;
}

void
rp_history_free(RpHistory *history)
{
  drop_steps(history, &history->undo);
  drop_steps(history, &history->redo);
  rp_node_unref(history->root);
  rp_node_unref(history->saved);
  g_free(history->merge_key);
  g_free(history);
}

RpNode *
rp_history_get_root(const RpHistory *history)
{
  return history->root;
}

static void
compare_with_saved(RpHistory *history)
{
  history->is_modified = !rp_node_equal(history->root, history->saved);
}

static void
begin_step(RpHistory *history, const char *label, const char *merge_key, const char *selection)
{
  Step *step = g_new(Step, 1);

  *step = (Step){ rp_node_ref(history->root), g_strdup(selection != NULL ? selection : ""),
                  g_strdup(label != NULL ? label : "") };
  g_queue_push_head(&history->undo, step);
  g_free(history->merge_key);
  history->merge_key = g_strdup(merge_key);
}

/* Measures the latest step. However large it is, it stays, and older ones make room. */
static void
keep_within_cap(RpHistory *history)
{
  Step *step = g_queue_peek_head(&history->undo);

  history->size -= step->size;
  step->size = sizeof(Step) + measure_loss(step->root, history->root);
  history->size += step->size;
  while (history->size > history->max_bytes && history->undo.length > 1)
    drop_step(history, g_queue_pop_tail(&history->undo));
}

static void
drop_latest(RpHistory *history)
{
  g_free(rp_history_undo(history, NULL));
  drop_steps(history, &history->redo);
}

gboolean
rp_history_commit(RpHistory *history, RpNode *root, const char *label, const char *merge_key,
                  const char *selection)
{
  if (rp_node_equal(root, history->root)) {
    rp_node_unref(root);
    return FALSE;
  }
  drop_steps(history, &history->redo);
  if (merge_key == NULL || g_strcmp0(merge_key, history->merge_key) != 0)
    begin_step(history, label, merge_key, selection);
  rp_node_unref(history->root);
  history->root = root;
  if (rp_node_equal(((Step *)g_queue_peek_head(&history->undo))->root, root)) {
    /* The merged edits have come back to where they began. */
    drop_latest(history);
  } else {
    keep_within_cap(history);
    compare_with_saved(history);
  }
  return TRUE;
}

void
rp_history_seal(RpHistory *history)
{
  g_clear_pointer(&history->merge_key, g_free);
}

gboolean
rp_history_take_back(RpHistory *history)
{
  if (history->merge_key == NULL)
    return FALSE;
  drop_latest(history);
  return TRUE;
}

static const char *
get_label(const GQueue *steps)
{
  return steps->head != NULL ? ((Step *)steps->head->data)->label : NULL;
}

const char *
rp_history_get_undo_label(const RpHistory *history)
{
  return get_label(&history->undo);
}

const char *
rp_history_get_redo_label(const RpHistory *history)
{
  return get_label(&history->redo);
}

static char *
take_step(RpHistory *history, GQueue *from, GQueue *to, const char *selection)
{
  Step *step = g_queue_pop_head(from);
  Step taken;

  if (step == NULL)
    return NULL;
  taken = *step;
  step->root = history->root;
  step->selection = g_strdup(selection != NULL ? selection : "");
  history->root = taken.root;
  g_queue_push_head(to, step);
  compare_with_saved(history);
  rp_history_seal(history);
  return taken.selection;
}

char *
rp_history_undo(RpHistory *history, const char *selection)
{
  return take_step(history, &history->undo, &history->redo, selection);
}

char *
rp_history_redo(RpHistory *history, const char *selection)
{
  return take_step(history, &history->redo, &history->undo, selection);
}

void
rp_history_set_saved(RpHistory *history, RpNode *root)
{
  rp_node_ref(root);
  rp_node_unref(history->saved);
  history->saved = root;
  compare_with_saved(history);
  rp_history_seal(history);
}

RpNode *
rp_history_get_saved(const RpHistory *history)
{
  return history->saved;
}

gboolean
rp_history_is_modified(const RpHistory *history)
{
  return history->is_modified;
}

void
rp_history_rewrite(RpHistory *history, RpNode *(*rewrite)(RpNode *root, gpointer user_data),
                   gpointer user_data)
{
  g_autoptr(GPtrArray) slots = g_ptr_array_new();

  g_ptr_array_add(slots, &history->root);
  if (history->saved != NULL)
    g_ptr_array_add(slots, &history->saved);
  for (GList *link = history->undo.head; link != NULL; link = link->next)
    g_ptr_array_add(slots, &((Step *)link->data)->root);
  for (GList *link = history->redo.head; link != NULL; link = link->next)
    g_ptr_array_add(slots, &((Step *)link->data)->root);
  for (guint i = 0; i < slots->len; i++) {
    RpNode **slot = slots->pdata[i];
    g_autoptr(RpNode) old = *slot;

    *slot = rewrite(old, user_data);
  }
  compare_with_saved(history);
}

gsize
rp_history_get_size(const RpHistory *history)
{
  return history->size;
}
