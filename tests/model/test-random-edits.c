/* Random edits over every field table: what is saved loads again, and undo gives the first
 * bytes. */
#include "model/document/document.h"
#include "model/editing/edits.h"
#include "model/editing/history.h"
#include "model/editing/references.h"
#include "model/fields/curve.h"
#include "model/fields/types.h"
#include "model/merging/trees.h"
#include "model/schema/schema.h"
#include "support/fixtures.h"

#define N_ROUNDS 3

typedef struct {
  GRand *dice;
  RpHistory *history;
  GHashTable *edited; /* the RpFields that have been given a value */
} Editor;

static const char *const words[] = {
  "a",    "b", "1001", "007",    "鸣人", "a/b~c", "\"q\"", "tab\tand\nline",
  "\x1f", "😀", "<b>&", "attack",
};

static guint
roll(Editor *editor, guint n)
{
  return g_rand_int_range(editor->dice, 0, (int)n);
}

static const char *
pick_word(Editor *editor)
{
  return words[roll(editor, G_N_ELEMENTS(words))];
}

static double
pick_in_range(Editor *editor, const RpField *field)
{
  return field->min == field->max ? g_rand_double_range(editor->dice, -9e18, 9e18)
                                  : g_rand_double_range(editor->dice, field->min, field->max);
}

static RpNode *
make_value(Editor *editor, const RpField *field)
{
  guint n_choices = 0;

  switch (field->kind) {
  case RP_KIND_BOOL:
    return rp_node_new_bool(g_rand_boolean(editor->dice));
  case RP_KIND_INT:
    return rp_node_new_int((gint64)pick_in_range(editor, field));
  case RP_KIND_NUMBER:
    return rp_node_new_number(pick_in_range(editor, field));
  case RP_KIND_POINT:
    return rp_node_new_point((int)pick_in_range(editor, field), (int)pick_in_range(editor, field));
  case RP_KIND_CHOICE:
    while (field->choices[n_choices].key != NULL)
      n_choices++;
    return rp_node_new_text(field->choices[roll(editor, n_choices)].key);
  case RP_KIND_CURVE:
    if (rp_field_is_easing(field))
      return rp_curve_to_node(
          field,
          &(RpCurve){ 3, { { 0, 0 }, { 50, (int)pick_in_range(editor, field) }, { 100, 100 } } });
    return rp_curve_to_node(field, &(RpCurve){ 1 + (int)roll(editor, 2),
                                               { { 0, (int)pick_in_range(editor, field) },
                                                 { 50, (int)field->max, RP_EASE_OUT } } });
  case RP_KIND_EXPRESSION:
    return roll(editor, 2) ? rp_node_new_int(roll(editor, 999)) : rp_node_new_text("self.a + 1");
  case RP_KIND_FILE:
    return rp_node_new_text(words[roll(editor, 7)]);
  case RP_KIND_COLOR:
  case RP_KIND_RECORD:
    return rp_edit_new_value(field);
  default:
    return roll(editor, 8) ? rp_node_new_text(pick_word(editor)) : rp_node_new_numeric_name(-7);
  }
}

static RpNode *
get_root(const Editor *editor)
{
  return rp_history_get_root(editor->history);
}

static void
commit(Editor *editor, RpNode *root)
{
  if (root != NULL)
    rp_history_commit(editor->history, root, "Edit", roll(editor, 4) ? NULL : "drag", "");
}

static void fill_record(Editor *editor, const char *path, const RpType *type);

static void
put(Editor *editor, const char *path, const RpField *field, RpNode *value)
{
  const RpType *type = rp_node_get_record_type(value);

  commit(editor, rp_path_replace(get_root(editor), path, value));
  g_hash_table_add(editor->edited, (gpointer)field);
  if (type != NULL)
    fill_record(editor, path, type);
}

static void
fill_field(Editor *editor, const char *path, const RpField *field)
{
  /* Every kind of step goes into moves, and of element into skins; other such lists get one. */
  const RpType *const *variants = (g_str_equal(field->key, "steps") ||
                                   field == rp_type_find_field(&rp_skin_type, "elements")) &&
                                          field->type != NULL
                                      ? field->type->variants
                                      : NULL;

  /* Elements could hold each other without end. */
  if (g_str_has_suffix(path, "/elements/0/elements/0/elements"))
    return;
  for (guint i = 0; i == 0 || (variants != NULL && variants[i] != NULL); i++) {
    g_autofree char *place = rp_field_is_map(field) ? rp_path_join(path, pick_word(editor), NULL)
                             : field->shape == RP_SHAPE_LIST ? rp_path_index(path, 0)
                                                             : g_strdup(path);

    if (field->shape == RP_SHAPE_LIST) {
      RpNode *row = rp_edit_new_value(field);

      commit(editor, rp_edit_insert_rows(get_root(editor), path, 0, rp_node_new_list(&row, 1)));
    }
    put(editor, place, field,
        variants != NULL ? rp_edit_new_record(variants[i]) : make_value(editor, field));
  }
}

/* The format's version and the kind of a step or element are not for editing. */
static gboolean
is_fixed(const RpType *type, const RpField *field)
{
  return field == type->fields &&
         (type == &rp_project_type || type->group != NULL || type->variants != NULL);
}

static void
fill_record(Editor *editor, const char *path, const RpType *type)
{
  for (const RpField *field = type->fields; field->key != NULL; field++) {
    g_autofree char *field_path = rp_path_join(path, field->key, NULL);

    if (!is_fixed(type, field))
      fill_field(editor, field_path, field);
  }
}

static char *
pick_path(Editor *editor)
{
  char *path = g_strdup("");
  RpNode *node = get_root(editor);

  while (rp_node_get_length(node) > 0 && (path[0] == '\0' || roll(editor, 8) > 0)) {
    g_autofree char *above = path;
    guint index = roll(editor, rp_node_get_length(node));
    const char *key = rp_node_get_key(node, index);

    path = key != NULL ? rp_path_join(above, key, NULL) : rp_path_index(above, index);
    node = rp_node_get_nth(node, index);
  }
  return path;
}

static RpNode *
edit_row(Editor *editor, const char *list_path, const RpField *field, guint row)
{
  RpNode *root = get_root(editor);

  if (field->type == &rp_step_type && roll(editor, 2))
    return rp_edit_change_variant(root, list_path, &row, 1,
                                  rp_step_type.variants[roll(editor, 30)]);
  if (roll(editor, 2))
    return rp_edit_move_rows(root, list_path, &row, 1, roll(editor, 9), NULL);
  return (roll(editor, 2) ? rp_edit_duplicate_rows : rp_edit_remove_rows)(root, list_path, &row, 1);
}

static RpNode *
edit_somewhere(Editor *editor)
{
  RpNode *root = get_root(editor);
  g_autofree char *path = pick_path(editor);
  g_autofree char *parent = rp_path_get_parent(path);
  gboolean is_element;
  const RpField *field = rp_path_get_field(root, path, &is_element);
  const RpType *holder = rp_node_get_record_type(rp_path_lookup(root, parent));

  if (field == NULL || (holder != NULL && is_fixed(holder, field)))
    return NULL;
  if (is_element && rp_field_is_map(field))
    return roll(editor, 2) ? rp_references_rename(root, path, pick_word(editor), NULL)
                           : rp_edit_duplicate(root, path, NULL);
  if (is_element && field->shape == RP_SHAPE_LIST)
    return edit_row(editor, parent, field, rp_path_get_row(path, parent));
  if (rp_field_is_map(field))
    return rp_edit_add(root, path, NULL, make_value(editor, field), NULL);
  return rp_edit_set(root, path,
                     field->shape == RP_SHAPE_ONE && field->type == NULL && roll(editor, 3)
                         ? make_value(editor, field)
                         : NULL);
}

static void
assert_every_field_was_edited(const Editor *editor)
{
  g_autoptr(GPtrArray) types = rp_schema_list_types(&rp_project_type);

  for (guint i = 0; i < types->len; i++) {
    const RpType *type = types->pdata[i];

    for (const RpField *field = type->fields; field->key != NULL; field++) {
      if (!is_fixed(type, field) && !g_hash_table_contains(editor->edited, field))
        g_error("No edit reached %s of %s", field->key, type->name);
    }
  }
}

static void
test_saving_and_undoing_lose_nothing(void)
{
  for (guint seed = 1; seed <= N_ROUNDS; seed++) {
    g_autoptr(RpNode) first = rp_document_new();
    g_autoptr(GBytes) first_bytes = rp_document_to_bytes(first);
    g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
    g_autoptr(RpHistory) history = rp_history_new(first, RP_HISTORY_DEFAULT_BYTES);
    g_autoptr(GHashTable) edited = g_hash_table_new(NULL, NULL);
    Editor editor = { dice, history, edited };
    g_autoptr(RpNode) last = NULL;
    g_autoptr(GBytes) undone_bytes = NULL;

    fill_record(&editor, "", &rp_project_type);
    assert_every_field_was_edited(&editor);
    for (guint i = 0; i < 300; i++) {
      if (i % 60 == 0)
        rp_test_assert_round_trip(get_root(&editor));
      commit(&editor, edit_somewhere(&editor));
    }
    last = rp_node_ref(get_root(&editor));
    while (rp_history_get_undo_label(history) != NULL)
      g_free(rp_history_undo(history, ""));
    undone_bytes = rp_document_to_bytes(get_root(&editor));
    g_assert_true(g_bytes_equal(undone_bytes, first_bytes));
    while (rp_history_get_redo_label(history) != NULL)
      g_free(rp_history_redo(history, ""));
    g_assert_true(rp_node_equal(get_root(&editor), last));
  }
}

static RpNode *
branch(GRand *dice, RpNode *base)
{
  g_autoptr(RpHistory) history = rp_history_new(base, RP_HISTORY_DEFAULT_BYTES);
  Editor editor = { dice, history };

  for (guint i = 0; i < 12; i++)
    commit(&editor, edit_somewhere(&editor));
  return rp_node_ref(get_root(&editor));
}

/* Conflicts do not depend on which branch is ours, and whatever comes out is a project. */
static void
test_any_two_branches_merge_into_a_project(void)
{
  g_autoptr(RpNode) first = rp_document_new();
  g_autoptr(GRand) dice = g_rand_new_with_seed(1);
  g_autoptr(RpHistory) history = rp_history_new(first, RP_HISTORY_DEFAULT_BYTES);
  g_autoptr(GHashTable) edited = g_hash_table_new(NULL, NULL);
  RpNode *base;

  fill_record(&(Editor){ dice, history, edited }, "", &rp_project_type);
  base = rp_history_get_root(history);
  for (guint i = 0; i < 20; i++) {
    g_autoptr(RpNode) ours = branch(dice, base);
    g_autoptr(RpNode) theirs = branch(dice, base);
    g_autoptr(GPtrArray) conflicts = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) mirrored = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(RpNode) merged = rp_merge_trees(base, ours, theirs, RP_PREFER_OURS, conflicts);

    rp_node_unref(rp_merge_trees(base, theirs, ours, RP_PREFER_OURS, mirrored));
    g_assert_cmpint(conflicts->len > 0, ==, mirrored->len > 0);
    rp_test_assert_round_trip(merged);
  }
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/random-edits/saving-and-undoing-lose-nothing",
                  test_saving_and_undoing_lose_nothing);
  g_test_add_func("/random-edits/any-two-branches-merge-into-a-project",
                  test_any_two_branches_merge_into_a_project);
  return g_test_run();
}
