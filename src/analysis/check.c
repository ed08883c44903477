#include "analysis/check.h"

#include "analysis/machine-problems.h"
#include "analysis/move-problems.h"
#include "analysis/playback.h"
#include "analysis/status-problems.h"
#include "analysis/step-index.h"
#include "analysis/turn-problems.h"
#include "analysis/typo-problems.h"

/* The problems of one battle or move, with the nodes that they were found from. */
typedef struct {
  GPtrArray *inputs;
  GPtrArray *problems;
} Finding;

struct RpChecker {
  GMutex lock;
  GHashTable *findings; /* by a text that names the part and whatever else it depends on */
};

typedef struct {
  RpNode *root;
  GCancellable *cancellable;
  GHashTable *earlier;
  GHashTable *findings;
  GPtrArray *problems;
} Pass;

static void
finding_free(gpointer data)
{
  Finding *finding = data;

  g_ptr_array_unref(finding->inputs);
  g_ptr_array_unref(finding->problems);
  g_free(finding);
}

static GHashTable *
findings_new(void)
{
  return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, finding_free);
}

static void
add_input(GPtrArray *inputs, RpNode *node)
{
  if (node != NULL)
    g_ptr_array_add(inputs, rp_node_ref(node));
}

/* Starts a list of inputs with all that @root holds, but for the NULL-terminated @ignored keys. */
static GPtrArray *
list_inputs(RpNode *root, const char *const *ignored)
{
  GPtrArray *inputs = g_ptr_array_new_with_free_func((GDestroyNotify)rp_node_unref);

  for (guint i = 0; i < rp_node_get_length(root); i++) {
    if (!g_strv_contains(ignored, rp_node_get_key(root, i)))
      add_input(inputs, rp_node_get_nth(root, i));
  }
  return inputs;
}

/* Borrows what the last check found for @key from the very same @inputs, or returns NULL. */
static GPtrArray *
recall(const Pass *pass, const char *key, const GPtrArray *inputs)
{
  const Finding *finding = g_hash_table_lookup(pass->earlier, key);

  if (finding == NULL || finding->inputs->len != inputs->len ||
      memcmp(finding->inputs->pdata, inputs->pdata, inputs->len * sizeof(gpointer)) != 0)
    return NULL;
  return finding->problems;
}

/* Takes over the reference to @problems. */
static void
remember(Pass *pass, const char *key, GPtrArray *inputs, GPtrArray *problems)
{
  const Finding finding = { g_ptr_array_ref(inputs), problems };

  g_hash_table_insert(pass->findings, g_strdup(key), g_memdup2(&finding, sizeof finding));
  for (guint i = 0; i < problems->len; i++)
    g_ptr_array_add(pass->problems, problems->pdata[i]);
}

static GPtrArray *
play_battle(const Pass *pass, const char *name)
{
  const RpPlaybackOptions options = { name, .detail = RP_DETAIL_LOG, .checks_markers = TRUE };
  g_autoptr(RpPlayback) playback = rp_playback_new(pass->root, &options, pass->cancellable);
  GPtrArray *problems = playback != NULL ? rp_problems_new() : NULL;

  if (problems != NULL)
    rp_problems_merge(problems, rp_playback_get_problems(playback));
  return problems;
}

static void
check_battle(Pass *pass, const char *name, RpNode *battle)
{
  static const char *const ignored[] = { "battles", NULL };
  g_autofree char *key = g_strconcat("battle\n", name, NULL);
  g_autoptr(GPtrArray) inputs = list_inputs(pass->root, ignored);
  GPtrArray *problems;

  add_input(inputs, battle);
  problems = recall(pass, key, inputs);
  problems = problems != NULL ? g_ptr_array_ref(problems) : play_battle(pass, name);
  if (problems != NULL)
    remember(pass, key, inputs, problems);
}

static char *
describe_use(const char *name, const RpMoveUse *use)
{
  GString *key = g_string_new(NULL);

  g_string_printf(key, "move\n%s\n%d", name, use->flags);
  for (guint i = 0; i < use->performers->len; i++)
    g_string_append_printf(key, "\n%s", (const char *)use->performers->pdata[i]);
  return g_string_free(key, FALSE);
}

static GPtrArray *
list_move_inputs(RpNode *root, const char *name, const RpMoveUses *uses)
{
  static const char *const ignored[] = { "battles", "moves", "machines", NULL };
  const GPtrArray *performers = rp_move_uses_get(uses, name)->performers;
  g_autoptr(GPtrArray) steps = rp_moves_gather_steps(root, name);
  GPtrArray *inputs = list_inputs(root, ignored);

  add_input(inputs, rp_moves_find(root, name));
  for (guint i = 0; i < steps->len; i++)
    add_input(inputs, steps->pdata[i]);
  for (guint i = 0; i < performers->len; i++) {
    RpNode *battle = rp_move_uses_find_battle(uses, performers->pdata[i]);

    add_input(inputs, rp_node_get(battle, "arena"));
    add_input(inputs, rp_node_get(battle, "cast"));
  }
  return inputs;
}

static void
check_move(Pass *pass, const char *name, const RpMoveUses *uses)
{
  g_autofree char *key = describe_use(name, rp_move_uses_get(uses, name));
  g_autoptr(GPtrArray) inputs = list_move_inputs(pass->root, name, uses);
  GPtrArray *problems = recall(pass, key, inputs);

  if (problems != NULL) {
    g_ptr_array_ref(problems);
  } else {
    problems = rp_problems_new();
    rp_move_problems_find(pass->root, name, uses, problems);
  }
  remember(pass, key, inputs, problems);
}

static gboolean
goes_on(const Pass *pass)
{
  return !g_cancellable_is_cancelled(pass->cancellable);
}

static void
check_parts(Pass *pass)
{
  g_autoptr(RpMoveUses) uses = rp_move_uses_new(pass->root);
  RpNode *battles = rp_node_get(pass->root, "battles");
  RpNode *moves = rp_node_get(pass->root, "moves");

  for (guint i = 0; i < rp_node_get_length(battles) && goes_on(pass); i++)
    check_battle(pass, rp_node_get_key(battles, i), rp_node_get_nth(battles, i));
  for (guint i = 0; i < rp_node_get_length(moves) && goes_on(pass); i++)
    check_move(pass, rp_node_get_key(moves, i), uses);
}

static GPtrArray *
gather_problems(const Pass *pass)
{
  /* Each battle has been compiled by itself. */
  g_autoptr(RpNode) library = rp_node_with(pass->root, "battles", NULL);
  g_autoptr(RpBuild) build = rp_build_new(library, NULL);
  GPtrArray *problems = rp_problems_new();

  rp_problems_merge(problems, rp_build_get_problems(build));
  rp_problems_merge(problems, pass->problems);
  rp_machine_problems_find(pass->root, problems);
  rp_status_problems_find(pass->root, problems);
  rp_turn_problems_find(pass->root, problems);
  rp_typo_problems_find(pass->root, NULL, problems);
  return problems;
}

GPtrArray *
rp_checker_check(RpChecker *checker, RpNode *root, GCancellable *cancellable)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&checker->lock);
  g_autoptr(GHashTable) findings = findings_new();
  g_autoptr(GPtrArray) borrowed = g_ptr_array_new();
  Pass pass = { root, cancellable, checker->findings, findings, borrowed };

  if (goes_on(&pass))
    check_parts(&pass);
  if (!goes_on(&pass))
    return NULL;
  g_hash_table_unref(checker->findings);
  checker->findings = g_hash_table_ref(findings);
  return gather_problems(&pass);
}

RpChecker *
rp_checker_new(void)
{
  RpChecker *checker = g_atomic_rc_box_new0(RpChecker);

  g_mutex_init(&checker->lock);
  checker->findings = findings_new();
  return checker;
}

RpChecker *
rp_checker_ref(RpChecker *checker)
{
  return g_atomic_rc_box_acquire(checker);
}

static void
clear_checker(gpointer data)
{
  RpChecker *checker = data;

  g_mutex_clear(&checker->lock);
  g_hash_table_unref(checker->findings);
}

void
rp_checker_unref(RpChecker *checker)
{
  g_atomic_rc_box_release_full(checker, clear_checker);
}

GPtrArray *
rp_check_project(RpNode *root)
{
  g_autoptr(RpChecker) checker = rp_checker_new();

  return rp_checker_check(checker, root, NULL);
}
