/* Guessing who performs a move and at whom, from how the project uses it. */
#include <string.h>

#include "analysis/staging/rehearsal.h"
#include "analysis/surveys/step-index.h"
#include "compile/ids.h"

/* A window waits for a guess, so it reads only about this many commands, and compares only the
 * first steps of moves. */
#define MAX_COMMANDS 50000
#define MAX_STEPS 32
#define MAX_KIN 4 /* the callers and originals that it goes through */
#define SEVERAL 3

static guint
count_shared_steps(const RpNode *steps, const RpNode *others)
{
  guint count = 0;

  for (guint i = 0; i < MIN(rp_node_get_length(steps), MAX_STEPS); i++) {
    gboolean is_shared = FALSE;

    for (guint j = 0; j < MIN(rp_node_get_length(others), MAX_STEPS) && !is_shared; j++)
      is_shared = rp_node_equal(rp_node_get_nth(steps, i), rp_node_get_nth(others, j));
    count += is_shared;
  }
  return count;
}

/* A copy is called "slash-2" after "slash" at first, and keeps most of its steps for longer. */
static const char *
find_original(RpNode *root, const RpMoveUses *uses, const char *move)
{
  RpNode *moves = rp_node_get(root, "moves");
  RpNode *steps = rp_node_get(rp_moves_find(root, move), "steps");
  guint n_steps = MIN(rp_node_get_length(steps), MAX_STEPS);
  const char *original = NULL;
  guint best = 0;

  for (guint i = 0; i < rp_node_get_length(moves); i++) {
    const char *name = rp_node_get_key(moves, i);
    guint n_shared = count_shared_steps(steps, rp_node_get(rp_node_get_nth(moves, i), "steps"));
    gboolean is_stem = g_str_has_prefix(move, name) && move[strlen(name)] == '-';
    guint score = 2 * (n_shared + is_stem * MAX_STEPS) + (rp_move_uses_get(uses, name)->flags != 0);

    if (!g_str_equal(name, move) && (is_stem || 2 * n_shared > n_steps) && score > best) {
      original = name;
      best = score;
    }
  }
  return original;
}

/* The move whose use stands for that of @move, which may be itself. */
static const char *
find_model(RpNode *root, const RpMoveUses *uses, const char *move)
{
  const char *model = move;

  for (int i = 0; i < MAX_KIN; i++) {
    const RpMoveUse *use = rp_move_uses_get(uses, model);
    const char *kin = use->flags == 0 ? find_original(root, uses, model) : use->caller;

    if (use->performers->len > 0 || use->command != NULL || kin == NULL || g_str_equal(kin, move))
      break;
    model = kin;
  }
  return model;
}

static const char *
find_anyone(RpNode *root)
{
  RpNode *characters = rp_node_get(root, "characters");

  for (guint i = 0; i < rp_node_get_length(characters); i++) {
    if (rp_node_get(rp_node_get_nth(characters, i), "sprite") != NULL)
      return rp_node_get_key(characters, i);
  }
  return rp_node_get_key(characters, 0);
}

static RpNode *
find_actor(const RpMoveUse *use, const RpNode *name)
{
  return rp_node_as_text(name) != NULL ? rp_node_get(use->cast, rp_node_as_text(name)) : NULL;
}

static void
follow_command(RpRehearsal *rehearsal, RpNode *root, const RpMoveUse *use)
{
  RpNode *attacker = find_actor(use, rp_node_get(use->command, "attacker"));
  RpNode *named = rp_node_get(use->command, "target");
  RpNode *results = rp_node_get(use->command, "results");
  guint n_named = named != NULL ? rp_node_count_values(named) : rp_node_get_length(results);
  guint count = 0;

  for (guint i = 0; i < n_named && count < RP_REHEARSAL_MAX_TARGETS; i++) {
    RpNode *target =
        find_actor(use, named != NULL ? rp_node_get_value(named, i)
                                      : rp_node_get(rp_node_get_nth(results, i), "target"));

    if (target == NULL || attacker == NULL)
      continue;
    if (target == attacker) {
      rehearsal->party = named != NULL && n_named == 1 ? RP_PARTY_SELF : rehearsal->party;
      continue;
    }
    if (count == 0 &&
        g_str_equal(rp_node_get_text(target, "side"), rp_node_get_text(attacker, "side")))
      rehearsal->party = RP_PARTY_ALLIES;
    rehearsal->targets[count++] =
        rp_id_resolve(root, "characters", rp_node_get_text(target, "character"));
  }
  rehearsal->n_targets = MAX(count, 1);
}

RpRehearsal
rp_rehearsal_suggest(RpNode *root, const char *move)
{
  g_autoptr(RpMoveUses) uses = rp_move_uses_sample(root, MAX_COMMANDS);
  const char *model = find_model(root, uses, move);
  const RpMoveUse *use = rp_move_uses_get(uses, model);
  RpRehearsal rehearsal = {
    move, use->performers->len > 0 ? use->performers->pdata[0] : find_anyone(root),
    .n_targets = use->flags & RP_USE_ON_SEVERAL ? SEVERAL : 1, .like = model != move ? model : NULL
  };

  if (use->command != NULL)
    follow_command(&rehearsal, root, use);
  else if (use->flags & RP_USE_ON_SELF)
    rehearsal.party = RP_PARTY_SELF;
  return rehearsal;
}
