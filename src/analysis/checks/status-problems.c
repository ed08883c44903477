#include "analysis/checks/status-problems.h"

#include <glib/gi18n.h>

#include "analysis/surveys/step-index.h"
#include "model/fields/dictionary.h"
#include "model/fields/expression.h"
#include "model/tree/path.h"

typedef struct {
  RpNode *root;
  GPtrArray *problems;
  gboolean doubts_turns; /* no battle has automatic turns, and that has not been said yet */
} Search;

static void
warn(const Search *search, const char *code, const char *path, const char *key, const char *message)
{
  g_autofree char *place = rp_path_join(path, key, NULL);

  rp_problems_add(search->problems, RP_SEVERITY_WARNING, code, place, "%s", message);
}

/* ---- Triggers ---- */

static gboolean
is_about_damage(const char *event)
{
  return g_str_equal(event, "hurt") || g_str_equal(event, "dealt");
}

static gboolean
is_about_a_blow(const char *event)
{
  return is_about_damage(event) || g_str_equal(event, "killed") || g_str_has_suffix(event, "died");
}

static gboolean
reads_dealt(const char *source)
{
  g_autoptr(GArray) terms = source != NULL ? rp_expression_parse(source, NULL, NULL) : NULL;

  for (guint i = 0; terms != NULL && i < terms->len; i++) {
    const RpTerm *term = &g_array_index(terms, RpTerm, i);

    if (g_strcmp0(term->owner, "cmd") == 0 && g_str_equal(term->text, "dealt"))
      return TRUE;
  }
  return FALSE;
}

static void
check_pick(const Search *search, RpNode *trigger, const char *path, gboolean of_status)
{
  const char *pick = rp_node_get_text(trigger, "pick");

  if (g_str_equal(pick, "giver") && !of_status)
    warn(search, "idle-trigger", path, "pick",
         _("Only a status has a giver, so this trigger never fires"));
  else if ((g_str_equal(pick, "attacker") || g_str_equal(pick, "victim")) &&
           !is_about_a_blow(rp_node_get_text(trigger, "event")))
    warn(search, "idle-trigger", path, "pick",
         _("This event has no attacker or victim, so the trigger never fires"));
}

static void
check_move(const Search *search, RpNode *trigger, const char *path)
{
  const char *event = rp_node_get_text(trigger, "event");
  const char *name = rp_node_get_text(trigger, "move");
  RpNode *move = rp_moves_find(search->root, name);
  g_autoptr(GPtrArray) steps = rp_moves_gather_steps(search->root, name);

  if (move == NULL)
    return;
  if (is_about_a_blow(event) && rp_node_get(trigger, "pick") == NULL &&
      !rp_node_get_bool(move, "heals") && rp_steps_land_results(steps) &&
      !rp_steps_include(steps, RP_STEP_REVIVES))
    warn(search, "self-aimed", path, "pick",
         _("This move does damage, and is aimed at the trigger’s own bearer. Choose its targets"));
  if (!is_about_damage(event) && (reads_dealt(rp_node_get_text(move, "amount")) ||
                                  reads_dealt(rp_node_get_text(trigger, "when"))))
    warn(search, "nothing-dealt", path, "event",
         _("Only being hurt and dealing damage give cmd.dealt, so here it is always 0"));
}

static void
check_triggers(Search *search, const char *section)
{
  RpNode *owners = rp_node_get(search->root, section);

  for (guint i = 0; i < rp_node_get_length(owners); i++) {
    g_autofree char *list = rp_path_join("", section, rp_node_get_key(owners, i), "on", NULL);
    RpNode *triggers = rp_node_get(rp_node_get_nth(owners, i), "on");

    for (guint j = 0; j < rp_node_get_length(triggers); j++) {
      g_autofree char *path = rp_path_index(list, j);

      if (search->doubts_turns)
        warn(search, "idle-trigger", path, NULL,
             _("Triggers fire only in automatic turns, and no battle has any"));
      search->doubts_turns = FALSE;
      check_pick(search, rp_node_get_nth(triggers, j), path, g_str_equal(section, "statuses"));
      check_move(search, rp_node_get_nth(triggers, j), path);
    }
  }
}

static gboolean
lacks_turns(RpNode *root)
{
  RpNode *battles = rp_node_get(root, "battles");

  for (guint i = 0; i < rp_node_get_length(battles); i++) {
    RpNode *battle = rp_node_get_nth(battles, i);
    RpNode *commands = rp_node_get(battle, "commands");

    /* Frozen turns have played their triggers. */
    if (rp_node_get(battle, "auto") != NULL ||
        rp_node_get(rp_node_get_nth(commands, rp_node_get_length(commands) - 1), "round") != NULL)
      return FALSE;
  }
  return TRUE;
}

/* ---- Statuses ---- */

static gboolean
is_step(const RpStepPlace *place, const char *kind)
{
  return g_str_equal(rp_node_get_record_type(place->step)->name, kind);
}

/* The set of the groups that statuses are in. */
static GHashTable *
gather_groups(RpNode *statuses, RpDictionary *dictionary)
{
  GHashTable *groups = g_hash_table_new(g_str_hash, g_str_equal);

  for (guint i = 0; i < rp_node_get_length(statuses); i++) {
    RpNode *own = rp_node_get(rp_node_get_nth(statuses, i), "group");

    for (guint j = 0; j < rp_node_count_values(own); j++) {
      const char *group = rp_node_as_text(rp_node_get_value(own, j));

      if (g_hash_table_add(groups, (gpointer)group))
        rp_dictionary_add(dictionary, group, group);
    }
  }
  return groups;
}

static void
check_groups(const Search *search, const GArray *places)
{
  g_autoptr(RpDictionary) dictionary = rp_dictionary_new();
  g_autoptr(GHashTable) groups = gather_groups(rp_node_get(search->root, "statuses"), dictionary);

  for (guint i = 0; i < places->len; i++) {
    const RpStepPlace *place = &g_array_index(places, RpStepPlace, i);
    const char *group = is_step(place, "cleanse") ? rp_node_get_text(place->step, "group") : NULL;

    if (group != NULL && !g_hash_table_contains(groups, group)) {
      g_autofree char *path = rp_step_place_get_path(place);
      g_autofree char *fault = g_strdup_printf(_("No status is in the group “%s”"), group);
      g_autofree char *message =
          rp_word_suggest(fault, rp_dictionary_find(dictionary, group, RP_LIKENESS_HINT));

      warn(search, "unknown-group", path, "group", message);
    }
  }
}

/* The set of the statuses that some step ends, or gives turns of its own. */
static GHashTable *
gather_ended(const GArray *places)
{
  GHashTable *ended = g_hash_table_new(g_str_hash, g_str_equal);

  for (guint i = 0; i < places->len; i++) {
    const RpStepPlace *place = &g_array_index(places, RpStepPlace, i);
    const char *status = is_step(place, "status") ? rp_node_get_text(place->step, "status") : NULL;

    if (status != NULL &&
        (!rp_node_get_bool(place->step, "on") || rp_node_get(place->step, "turns") != NULL))
      g_hash_table_add(ended, (gpointer)status);
  }
  return ended;
}

static void
check_stuns(const Search *search, const GArray *places)
{
  g_autoptr(GHashTable) ended = gather_ended(places);
  RpNode *statuses = rp_node_get(search->root, "statuses");

  for (guint i = 0; i < rp_node_get_length(statuses); i++) {
    RpNode *status = rp_node_get_nth(statuses, i);
    g_autofree char *path = rp_path_join("/statuses", rp_node_get_key(statuses, i), NULL);

    if (rp_node_get_bool(status, "skips") && !rp_node_get_bool(status, "ends_when_hit") &&
        rp_node_get(status, "turns") == NULL && rp_node_get(status, "absorb") == NULL &&
        rp_node_get(status, "group") == NULL &&
        !g_hash_table_contains(ended, rp_node_get_key(statuses, i)))
      warn(
          search, "endless-stun", path, "turns",
          _("Nothing ends this status, so its bearer never acts again. Give it a number of turns"));
  }
}

void
rp_status_problems_find(RpNode *root, GPtrArray *problems)
{
  Search search = { root, problems, lacks_turns(root) };
  g_autoptr(GArray) places = rp_steps_list(root);

  check_triggers(&search, "statuses");
  check_triggers(&search, "characters");
  check_groups(&search, places);
  check_stuns(&search, places);
}
