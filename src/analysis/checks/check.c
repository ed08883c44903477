#include "analysis/checks/check.h"

#include "analysis/checks/machine-problems.h"
#include "analysis/checks/move-problems.h"
#include "analysis/checks/status-problems.h"
#include "analysis/checks/turn-problems.h"
#include "analysis/checks/typo-problems.h"
#include "analysis/playback.h"
#include "model/memo/digest.h"

struct RpChecker {
  GMutex lock;
  RpMemo *memo;
};

typedef struct {
  RpNode *root;
  RpMemo *memo;
  GCancellable *cancellable;
  RpMoveUses *uses;
  GHashTable *settings; /* for a battle, the RpDigest of what rehearsals borrow from it */
  GPtrArray *problems;
} Pass;

static gboolean
goes_on(const Pass *pass)
{
  return !g_cancellable_is_cancelled(pass->cancellable);
}

static void
play_battle(const Pass *pass, const char *name, GPtrArray *problems)
{
  const RpPlaybackOptions options = { name, .detail = RP_DETAIL_LOG, .checks_markers = TRUE };
  g_autoptr(RpPlayback) playback = rp_playback_new(pass->root, &options, pass->cancellable);

  if (playback != NULL)
    rp_problems_merge(problems, rp_playback_get_problems(playback));
}

static void
rehearse_move(const Pass *pass, const char *name, GPtrArray *problems)
{
  rp_move_problems_find(pass->root, name, pass->uses, problems);
}

/* Adds the problems that @find gives for the thing called @name, or gave for @key before. */
static void
check_part(const Pass *pass, const char *key, const char *name,
           void (*find)(const Pass *pass, const char *name, GPtrArray *problems))
{
  GVariant *known = rp_memo_recall(pass->memo, key);
  g_autoptr(GPtrArray) found = NULL;

  if (known != NULL) {
    rp_problems_unpack(pass->problems, known);
    return;
  }
  found = rp_problems_new();
  rp_memo_listen(pass->memo);
  find(pass, name, found);
  rp_memo_keep(pass->memo, key, goes_on(pass) ? rp_problems_pack(found) : NULL);
  g_ptr_array_extend_and_steal(pass->problems, g_steal_pointer(&found));
}

static void
check_battle(const Pass *pass, const char *name)
{
  g_autofree char *key = g_strconcat("battle\n", name, NULL);

  check_part(pass, key, name, play_battle);
}

static RpDigest
digest_setting(const Pass *pass, RpNode *battle)
{
  RpDigest *known = g_hash_table_lookup(pass->settings, battle);

  if (known == NULL) {
    known = g_new(RpDigest, 1);
    *known = rp_digest_join(rp_digest_node(rp_node_get(battle, "arena")),
                            rp_digest_node(rp_node_get(battle, "cast")));
    g_hash_table_insert(pass->settings, battle, known);
  }
  return *known;
}

/* The uses come from all of the project, so the key holds the little of them that matters. */
static void
check_move(const Pass *pass, const char *name)
{
  const RpMoveUse *use = rp_move_uses_get(pass->uses, name);
  RpDigest digest = { use->flags };

  for (guint i = 0; i < use->performers->len; i++) {
    const char *performer = use->performers->pdata[i];

    digest = rp_digest_join(digest, rp_digest_data(performer, strlen(performer)));
    digest = rp_digest_join(digest,
                            digest_setting(pass, rp_move_uses_find_battle(pass->uses, performer)));
  }

  g_autofree char *digits = rp_digest_to_string(digest);
  g_autofree char *key = g_strconcat("move\n", digits, name, NULL);
  check_part(pass, key, name, rehearse_move);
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
rp_check_project(RpNode *root, RpMemo *memo, GCancellable *cancellable)
{
  g_autoptr(RpMoveUses) uses = rp_move_uses_new(root);
  g_autoptr(GHashTable) settings = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  g_autoptr(GPtrArray) problems = rp_problems_new();
  const Pass pass = { root, memo, cancellable, uses, settings, problems };
  RpNode *battles = rp_node_get(root, "battles");
  RpNode *moves = rp_node_get(root, "moves");

  for (guint i = 0; i < rp_node_get_length(battles) && goes_on(&pass); i++)
    check_battle(&pass, rp_node_get_key(battles, i));
  for (guint i = 0; i < rp_node_get_length(moves) && goes_on(&pass); i++)
    check_move(&pass, rp_node_get_key(moves, i));
  return goes_on(&pass) ? gather_problems(&pass) : NULL;
}

GPtrArray *
rp_checker_check(RpChecker *checker, RpNode *root, GCancellable *cancellable)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&checker->lock);
  GPtrArray *problems;

  if (g_cancellable_is_cancelled(cancellable))
    return NULL;
  rp_memo_begin(checker->memo, root);
  problems = rp_check_project(root, checker->memo, cancellable);
  if (problems != NULL)
    rp_memo_end(checker->memo);
  return problems;
}

RpChecker *
rp_checker_new(void)
{
  RpChecker *checker = g_atomic_rc_box_new0(RpChecker);

  g_mutex_init(&checker->lock);
  checker->memo = rp_memo_new();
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
  rp_memo_free(checker->memo);
}

void
rp_checker_unref(RpChecker *checker)
{
  g_atomic_rc_box_release_full(checker, clear_checker);
}
