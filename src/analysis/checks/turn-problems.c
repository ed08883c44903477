#include "analysis/checks/turn-problems.h"

#include <glib/gi18n.h>

#include "analysis/surveys/starting-stats.h"
#include "analysis/surveys/step-index.h"
#include "model/tree/path.h"

#define WARN(problems, code, path, ...) \
  rp_problems_add((problems), RP_SEVERITY_WARNING, (code), (path), __VA_ARGS__)

/* ---- Turn rules ---- */

static RpNode *
find_move(RpNode *root, RpNode *character, RpNode *rule)
{
  return rp_moves_find_for(root, character, rp_node_get_text(rule, "move"));
}

static gboolean
always_applies(RpNode *root, RpNode *character, RpNode *rule)
{
  RpNode *move = find_move(root, character, rule);

  return move != NULL && rp_node_get(rule, "when") == NULL && rp_node_get_int(rule, "weight") > 0 &&
         !g_str_equal(rp_node_get_text(rule, "pick"), "fallen") &&
         rp_node_get_length(rp_node_get(move, "cost")) == 0 &&
         rp_node_get_int(move, "cooldown") == 0;
}

static gboolean
has_barring_status(RpNode *root)
{
  RpNode *statuses = rp_node_get(root, "statuses");

  for (guint i = 0; i < rp_node_get_length(statuses); i++) {
    if (rp_node_get(rp_node_get_nth(statuses, i), "bars") != NULL)
      return TRUE;
  }
  return FALSE;
}

static void
check_priorities(RpNode *root, RpNode *character, const char *rules_path, GPtrArray *problems)
{
  RpNode *rules = rp_node_get(character, "rules");
  RpNode *top = NULL;

  for (guint i = 0; i < rp_node_get_length(rules); i++) {
    RpNode *rule = rp_node_get_nth(rules, i);

    if (always_applies(root, character, rule) &&
        (top == NULL || rp_node_get_int(rule, "priority") > rp_node_get_int(top, "priority")))
      top = rule;
  }
  for (guint i = 0; top != NULL && i < rp_node_get_length(rules); i++) {
    RpNode *rule = rp_node_get_nth(rules, i);
    g_autofree char *path = rp_path_index(rules_path, i);

    if (rp_node_get_int(rule, "priority") < rp_node_get_int(top, "priority") &&
        rp_node_get_int(rule, "weight") > 0)
      WARN(problems, "unreachable-rule", path,
           _("This rule is never used, as “%s” has a higher priority and always applies"),
           rp_node_get_text(top, "move"));
  }
}

static void
check_cost(const RpStartingStats *stats, RpNode *cost, const char *path, GPtrArray *problems)
{
  for (guint i = 0; i < rp_node_get_length(cost); i++) {
    g_autofree char *key = g_strconcat("max_", rp_node_get_key(cost, i), NULL);
    gint64 most = rp_node_as_int(rp_starting_stats_get(stats, key));

    if (most > 0 && rp_node_as_int(rp_node_get_nth(cost, i)) > most)
      WARN(problems, "unaffordable-move", path,
           _("The move costs more “%s” than this character’s “%s”"), rp_node_get_key(cost, i), key);
  }
}

static void
check_character(RpNode *root, const char *name, gboolean has_bars, GPtrArray *problems)
{
  g_autofree char *rules_path = rp_path_join("/characters", name, "rules", NULL);
  RpNode *character = rp_node_get(rp_node_get(root, "characters"), name);
  RpNode *rules = rp_node_get(character, "rules");
  RpStartingStats stats = rp_starting_stats_find(root, character);

  if (!has_bars)
    check_priorities(root, character, rules_path, problems);
  for (guint i = 0; i < rp_node_get_length(rules); i++) {
    g_autofree char *path = rp_path_index(rules_path, i);

    check_cost(&stats, rp_node_get(find_move(root, character, rp_node_get_nth(rules, i)), "cost"),
               path, problems);
  }
}

/* ---- Battles ---- */

static void
check_ends(RpNode *root, RpNode *turns, const char *battle_path, GPtrArray *problems)
{
  g_autofree char *ends_path = rp_path_join(battle_path, "auto", "ends", NULL);
  RpNode *ends = rp_node_get(turns, "ends");

  for (guint i = 0; i < rp_node_get_length(ends); i++) {
    g_autofree char *path = rp_path_index(ends_path, i);
    RpNode *end = rp_node_get_nth(ends, i);
    RpNode *rounds = rp_node_get(end, "rounds");

    if (rounds == NULL && rp_node_get(end, "fallen") == NULL && rp_node_get(end, "when") == NULL)
      WARN(problems, "unreachable-end", path,
           _("Say who has fallen, how many rounds have lasted, or give a condition"));
    else if (rp_node_as_int(rounds) > rp_node_get_int(turns, "rounds"))
      WARN(problems, "unreachable-end", path, _("The battle’s round limit comes before this"));
    else if (rp_node_get(rp_node_get(root, "moves"), "end") != NULL)
      WARN(problems, "unreachable-end", path,
           _("The project’s move “end” hides the built-in one that declares the winner"));
  }
}

static void
check_speeds(RpNode *root, RpNode *cast, const char *battle_path, GPtrArray *problems)
{
  for (guint i = 0; i < rp_node_get_length(cast); i++) {
    RpStartingStats stats = rp_starting_stats_find(root, rp_node_get_nth(cast, i));
    g_autofree char *path = rp_path_join(battle_path, "cast", rp_node_get_key(cast, i), NULL);

    if (rp_starting_stats_get(&stats, "speed") == NULL)
      WARN(problems, "no-speed", path, _("%s has no stat “speed”, so its gauge never fills"),
           rp_node_get_key(cast, i));
  }
}

static void
check_battle(RpNode *root, const char *name, GPtrArray *problems)
{
  g_autofree char *path = rp_path_join("/battles", name, NULL);
  RpNode *battle = rp_path_lookup(root, path);
  RpNode *turns = rp_node_get(battle, "auto");

  if (turns == NULL)
    return;
  check_ends(root, turns, path, problems);
  if (g_str_equal(rp_node_get_text(turns, "order"), "gauge"))
    check_speeds(root, rp_node_get(battle, "cast"), path, problems);
}

void
rp_turn_problems_find(RpNode *root, GPtrArray *problems)
{
  RpNode *characters = rp_node_get(root, "characters");
  RpNode *battles = rp_node_get(root, "battles");
  gboolean has_bars = has_barring_status(root);

  for (guint i = 0; i < rp_node_get_length(characters); i++)
    check_character(root, rp_node_get_key(characters, i), has_bars, problems);
  for (guint i = 0; i < rp_node_get_length(battles); i++)
    check_battle(root, rp_node_get_key(battles, i), problems);
}
