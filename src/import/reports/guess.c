/* Guessing which of a report's lists are its roster, its actions and their results. */
#include "import/reports/guess.h"

#include "import/reports/guess-keys.h"
#include "model/editing/edits.h"
#include "model/fields/types.h"

/* The best mapping among those tried so far. */
typedef struct {
  RpNode *mapping;
  guint score;
} Best;

static void
consider(Best *best, RpNode *trial, guint score)
{
  if (score > best->score) {
    rp_node_unref(best->mapping);
    *best = (Best){ rp_node_ref(trial), score };
  }
}

static const char *
get_roster_key(const RpNode *mapping, const char *key)
{
  return rp_samples_get_selector(mapping, "roster", key);
}

/* Whether one of the two lists lies within the items of the other, or is the same. */
static gboolean
overlap(const char *a, const char *b)
{
  g_autofree char *first = g_strconcat(a, "/", NULL);
  g_autofree char *second = g_strconcat(b, "/", NULL);

  return g_str_has_prefix(first, second) || g_str_has_prefix(second, first);
}

/* A key that reaches into a list for one item may pass over the rest. */
static gboolean
picks_from_a_list(const RpNode *mapping, const char *part, const char *key)
{
  const char *selector = rp_samples_get_selector(mapping, part, key);

  return selector != NULL && (strchr(selector, '=') != NULL || strstr(selector, "/0/") != NULL);
}

/* ---- The roster ---- */

static RpCodes *
select_ids(const RpReport *report, const RpNode *mapping, const char *list)
{
  g_autoptr(GPtrArray) units = rp_samples_select_top(report, list, RP_MAX_ACTORS);
  const char *id = get_roster_key(mapping, "id");
  g_autofree char *selector = g_strconcat(id != NULL ? id : "", "|.", NULL);

  return rp_codes_select(units,
                         id != NULL || rp_samples_count(units, "@list") == 0 ? selector : "@key");
}

static guint
count_shared(const RpCodes *codes, const RpCodes *others)
{
  guint count = 0;

  for (guint i = 0; i < codes->all->len; i++)
    count += rp_codes_contain(others, codes->all->pdata[i]);
  return count;
}

/* Whether some list among the units has one id twice, as a list of actions would. */
static gboolean
repeats_within_a_list(const GPtrArray *units, const char *id)
{
  g_autoptr(RpCodes) seen = NULL;
  const RpJsonValue *list = NULL;
  RpJsonValue key;

  for (guint i = 0; id != NULL && i < units->len; i++) {
    const RpDatum *unit = units->pdata[i];
    const RpJsonValue *value = rp_select_value(unit, id, &key);
    guint n_before;

    if (seen == NULL || unit->parent->value != list) {
      g_clear_pointer(&seen, rp_codes_free);
      seen = rp_codes_new();
      list = unit->parent->value;
    }
    n_before = seen->all->len;
    rp_codes_add_value(seen, value, RP_MAX_ACTORS);
    if (value != NULL && seen->all->len == n_before)
      return TRUE;
  }
  return FALSE;
}

/* Units have an id of their own, and best of all a side and some health. They have no targets. */
static guint
score_roster(const RpReport *report, RpNode **trial)
{
  guint score = rp_guess_keys(report, trial, "roster", NULL);
  g_autoptr(GPtrArray) units = rp_samples_select_part(report, *trial, "roster", RP_N_SAMPLES);
  g_autoptr(RpCodes) sides = rp_codes_select(units, get_roster_key(*trial, "side"));
  const char *id = get_roster_key(*trial, "id");
  const char *list = get_roster_key(*trial, "list");

  if ((id == NULL && !g_str_has_suffix(list, "*")) || repeats_within_a_list(units, id) ||
      picks_from_a_list(*trial, "roster", "id") ||
      rp_samples_count(units, "target|targets|attacker|damage|hurt|effect") > 0)
    return 0;
  return score + (sides->all->len == 2) + (get_roster_key(*trial, "hp") != NULL) +
         (rp_samples_count(units, get_roster_key(*trial, "hp")) == units->len);
}

/* Where the best list tells no sides apart, two others may share its ids out. */
static void
guess_teams(const RpReport *report, RpNode **mapping, const GPtrArray *lists)
{
  g_autofree char *all = g_strdup(get_roster_key(*mapping, "list"));
  g_autoptr(RpCodes) ids = select_ids(report, *mapping, all);
  g_autoptr(RpCodes) left_ids = NULL;
  const char *left = NULL;

  for (guint i = 0; i < lists->len; i++) {
    const char *list = ((RpSelectorOffer *)lists->pdata[i])->selector;
    g_autoptr(RpCodes) team = select_ids(report, *mapping, list);
    guint size = team->all->len;

    if (size == 0 || size == ids->all->len || count_shared(team, ids) < size)
      continue;
    if (left != NULL && size + left_ids->all->len == ids->all->len &&
        count_shared(team, left_ids) == 0) {
      rp_guess_set(mapping, "roster", "list", left);
      rp_guess_set(mapping, "roster", "right_list", list);
      rp_guess_set(mapping, "roster", "details", all);
      return;
    }
    g_clear_pointer(&left_ids, rp_codes_free);
    left_ids = g_steal_pointer(&team);
    left = list;
  }
}

/* The first list that is called by one of @words, and whose units have the roster's keys. */
static const char *
find_more_units(const RpReport *report, const RpNode *mapping, const GPtrArray *lists,
                const char *words)
{
  for (guint i = 0; i < lists->len; i++) {
    const char *list = ((RpSelectorOffer *)lists->pdata[i])->selector;
    g_autoptr(GPtrArray) units = NULL;

    if (rp_guess_rank_last_step(words, list) == 0 || overlap(list, get_roster_key(mapping, "list")))
      continue;
    units = rp_samples_select_top(report, list, 1);
    if (rp_samples_count(units, get_roster_key(mapping, "id")) > 0 &&
        rp_samples_count(units, get_roster_key(mapping, "hp")) > 0)
      return list;
  }
  return NULL;
}

/* Whether the roster so far has one side alone. */
static gboolean
lacks_sides(const RpReport *report, const RpNode *mapping)
{
  g_autoptr(GPtrArray) units = rp_samples_select_part(report, mapping, "roster", RP_MAX_ACTORS);
  g_autoptr(RpCodes) sides = rp_codes_select(units, get_roster_key(mapping, "side"));

  return sides->all->len < 2 && get_roster_key(mapping, "right_list") == NULL;
}

static guint
count_steps(const char *selector)
{
  g_auto(GStrv) steps = g_strsplit(selector, "/", -1);

  return g_strv_length(steps);
}

/* A second list just like the first is the other side. */
static RpNode *
guess_roster(const RpReport *report, RpNode *start, const GPtrArray *lists)
{
  Best best = { rp_node_ref(start), 1 };

  for (guint i = 0; i < lists->len; i++) {
    const RpSelectorOffer *list = lists->pdata[i];
    g_autoptr(RpNode) trial = rp_node_ref(start);
    guint score;

    rp_guess_set(&trial, "roster", "list", list->selector);
    score = score_roster(report, &trial);
    if (score == best.score && score > 1 && !list->is_narrow && lacks_sides(report, best.mapping) &&
        count_steps(list->selector) == count_steps(get_roster_key(best.mapping, "list")))
      rp_guess_set(&best.mapping, "roster", "right_list", list->selector);
    consider(&best, trial, score);
  }
  if (get_roster_key(best.mapping, "list") == NULL)
    return best.mapping;
  if (lacks_sides(report, best.mapping))
    guess_teams(report, &best.mapping, lists);
  rp_guess_set(&best.mapping, "roster", "arrivals",
               find_more_units(report, best.mapping, lists,
                               "spawn spawns summon summons supply reinforcements arrivals join"));
  rp_guess_set(&best.mapping, "roster", "final",
               find_more_units(report, best.mapping, lists,
                               "final finalunits finalstate survivors winningteam"));
  return best.mapping;
}

static gboolean
repeats_ids_across_sides(const RpReport *report, const RpNode *mapping)
{
  g_autoptr(GPtrArray) units = rp_samples_select_part(report, mapping, "roster", RP_N_SAMPLES);
  g_autoptr(GHashTable) sides = g_hash_table_new(g_str_hash, g_str_equal);
  const char *id_selector = get_roster_key(mapping, "id");
  RpJsonValue keys[2];

  if (get_roster_key(mapping, "right_list") != NULL) {
    g_autoptr(RpCodes) left = select_ids(report, mapping, get_roster_key(mapping, "list"));
    g_autoptr(RpCodes) right = select_ids(report, mapping, get_roster_key(mapping, "right_list"));

    return count_shared(left, right) > 0;
  }
  for (guint i = 0; i < units->len; i++) {
    const RpJsonValue *id =
        rp_select_value(units->pdata[i], id_selector != NULL ? id_selector : "@key", &keys[0]);
    const RpJsonValue *side =
        rp_select_value(units->pdata[i], get_roster_key(mapping, "side"), &keys[1]);

    if (id == NULL || id->text == NULL || side == NULL || side->text == NULL)
      continue;
    if (g_hash_table_contains(sides, id->text) &&
        !g_str_equal(g_hash_table_lookup(sides, id->text), side->text))
      return TRUE;
    g_hash_table_insert(sides, (gpointer)id->text, (gpointer)side->text);
  }
  return FALSE;
}

/* Slots count from 0 or 1. If no number is on both sides, the right side's count on from the
 * left's. */
static RpNode *
guess_first_slots(const RpReport *report, RpNode *mapping)
{
  g_autoptr(GPtrArray) units = rp_samples_select_part(report, mapping, "roster", RP_MAX_ACTORS);
  g_autoptr(RpCodes) slots = rp_codes_select(units, get_roster_key(mapping, "slot"));
  int first = rp_codes_contain(slots, "0") ? 0 : 1;
  g_autoptr(RpNode) counted =
      rp_edit_set(mapping, "/roster/first_slots", rp_node_new_point(first, first));
  g_autoptr(RpNode) cast = slots->all->len > 0 ? rp_report_read_cast(report, counted) : NULL;
  gint64 last_left = 0;
  gint64 first_right = G_MAXINT;

  for (guint i = 0; i < rp_node_get_length(cast); i++) {
    RpNode *actor = rp_node_get_nth(cast, i);

    if (g_str_equal(rp_node_get_text(actor, "side"), "left"))
      last_left = MAX(last_left, rp_node_get_int(actor, "slot"));
    else
      first_right = MIN(first_right, rp_node_get_int(actor, "slot"));
  }
  if (first_right == G_MAXINT || first_right <= MAX(last_left, 3))
    return g_steal_pointer(&counted);
  return rp_edit_set(mapping, "/roster/first_slots",
                     rp_node_new_point(first, (int)first_right + first - 1));
}

/* ---- Actions ---- */

/* A result is worth much only with a target, and more with a number. */
static guint
score_results(const RpReport *report, RpNode **trial, const RpRosterClues *clues, guint n_keys)
{
  n_keys += rp_guess_keys(report, trial, "results", clues);
  if (rp_samples_get_selector(*trial, "results", "target") == NULL)
    return n_keys;
  return 2 * n_keys + 4 * (rp_samples_get_selector(*trial, "results", "amount") != NULL);
}

/* Whether @list leads to the object that holds the attacker's id. */
static gboolean
describes_attacker(const RpNode *mapping, const char *list)
{
  const char *attacker = rp_samples_get_selector(mapping, "actions", "attacker");

  return attacker != NULL && overlap(list, attacker) &&
         !picks_from_a_list(mapping, "actions", "attacker");
}

static gboolean
lists_units(const RpNode *mapping, const char *list)
{
  const RpNode *roster = rp_node_get(mapping, "roster");

  for (guint i = 0; i < rp_node_get_length(roster); i++) {
    if (rp_selector_leads_to_list(rp_node_get_key(roster, i)) &&
        g_strcmp0(rp_node_as_text(rp_node_get_nth(roster, i)), list) == 0)
      return TRUE;
  }
  return FALSE;
}

/* Some logs say only what happens to whom. Any list with attackers is likelier. */
static void
try_bare_results(const RpReport *report, RpNode **trial, const RpRosterClues *clues, Best *best)
{
  rp_guess_keys(report, trial, "results", clues);
  if (rp_samples_get_selector(*trial, "results", "target") != NULL &&
      !picks_from_a_list(*trial, "results", "target"))
    consider(best, *trial,
             (rp_samples_get_selector(*trial, "results", "amount") != NULL) +
                 (rp_samples_get_selector(*trial, "results", "hp") != NULL));
}

static void
try_actions(const RpReport *report, RpNode *start, const char *list, const RpRosterClues *clues,
            Best *best)
{
  g_autoptr(RpNode) with_list = rp_node_ref(start);
  g_autoptr(GPtrArray) inner = NULL;
  guint n_keys;

  rp_guess_set(&with_list, "actions", "list", list);
  n_keys = rp_guess_keys(report, &with_list, "actions", clues);
  if (list == NULL && rp_report_get_top(report)->type == RP_JSON_OBJECT &&
      picks_from_a_list(with_list, "actions", "attacker"))
    return;
  if (rp_samples_get_selector(with_list, "actions", "attacker") == NULL) {
    try_bare_results(report, &with_list, clues, best);
    return;
  }
  inner = rp_report_list_offers(report, with_list, "results", "list");
  for (guint i = 0; i <= inner->len; i++) {
    g_autoptr(RpNode) trial = rp_node_ref(with_list);
    const RpSelectorOffer *results = i > 0 ? inner->pdata[i - 1] : NULL;
    guint score;

    if (results != NULL && results->is_narrow)
      break;
    if (results != NULL && describes_attacker(with_list, results->selector))
      continue;
    rp_guess_set(&trial, "results", "list", results != NULL ? results->selector : NULL);
    score = score_results(report, &trial, clues, n_keys);
    if (!picks_from_a_list(trial, "results", "target"))
      consider(best, trial,
               picks_from_a_list(trial, "actions", "attacker") ? score * 2 / 3 : score);
  }
}

/* Whether the lists of @trial hold the keys that were guessed for others. */
static gboolean
is_alike(const RpReport *report, const RpNode *trial)
{
  g_autoptr(GPtrArray) actions = rp_samples_select_part(report, trial, "actions", RP_N_SAMPLES);
  g_autoptr(GPtrArray) results = rp_samples_select_part(report, trial, "results", RP_N_SAMPLES);
  const RpNode *keys = rp_node_get(trial, "results");

  return rp_samples_count(results, rp_node_get_text(keys, "target")) > 0 &&
         rp_samples_count(results, rp_node_get_text(keys, "amount")) > 0 &&
         rp_samples_count(actions, rp_samples_get_selector(trial, "actions", "attacker")) > 0;
}

/* Adds the phases, or the other lists of results, in the order in which the report has them. */
static void
add_lists_alike(const RpReport *report, RpNode **mapping, const char *part)
{
  g_autofree char *chosen = g_strdup(rp_samples_get_selector(*mapping, part, "list"));
  g_autoptr(GPtrArray) lists = rp_report_list_offers(report, *mapping, part, "list");
  g_autoptr(GString) all = g_string_new(NULL);

  for (guint i = 0; chosen != NULL && i < lists->len; i++) {
    const RpSelectorOffer *list = lists->pdata[i];
    g_autoptr(RpNode) trial = rp_node_ref(*mapping);

    rp_guess_set(&trial, part, "list", list->selector);
    if (g_str_equal(list->selector, chosen) ||
        (!list->is_narrow && strchr(list->selector, '*') == NULL && strchr(chosen, '*') == NULL &&
         !overlap(list->selector, chosen) && !describes_attacker(trial, list->selector) &&
         is_alike(report, trial)))
      g_string_append_printf(all, "%s%s", all->len > 0 ? "|" : "", list->selector);
  }
  if (all->len > 0)
    rp_guess_set(mapping, part, "list", all->str);
}

/* A part of the results is enough if it has all of their amounts and healths. */
static void
narrow_results(const RpReport *report, RpNode **mapping)
{
  g_autofree char *chosen = g_strdup(rp_samples_get_selector(*mapping, "results", "list"));
  const RpNode *keys = rp_node_get(*mapping, "results");
  g_autofree char *numbers =
      g_strjoin("|", rp_node_get_text(keys, "amount"), rp_node_get_text(keys, "hp"), NULL);
  g_autoptr(GPtrArray) lists = rp_report_list_offers(report, *mapping, "results", "list");
  g_autoptr(GPtrArray) all = NULL;

  for (guint i = 0; chosen != NULL && rp_node_get(keys, "status") == NULL && i < lists->len; i++) {
    const RpSelectorOffer *list = lists->pdata[i];
    g_autoptr(RpNode) trial = rp_node_ref(*mapping);
    g_autoptr(GPtrArray) some = NULL;

    if (!list->is_narrow || !overlap(list->selector, chosen) ||
        strchr(list->selector + strlen(chosen) + 1, '/') != NULL)
      continue;
    rp_guess_set(&trial, "results", "list", list->selector);
    all = all != NULL ? all : rp_samples_select_part(report, *mapping, "results", G_MAXUINT);
    some = rp_samples_select_part(report, trial, "results", G_MAXUINT);
    if (rp_samples_count(some, numbers) == rp_samples_count(all, numbers) &&
        rp_samples_count(some, numbers) > 0) {
      rp_guess_set(mapping, "results", "list", list->selector);
      return;
    }
  }
}

static RpNode *
guess_actions(const RpReport *report, RpNode *start, const GPtrArray *lists)
{
  g_autoptr(RpCodes) ids = rp_guess_list_ids(report, start);
  const RpRosterClues clues = { ids, repeats_ids_across_sides(report, start) };
  Best best = { rp_node_ref(start) };

  try_actions(report, start, NULL, &clues, &best);
  /* The whole of an object is the actions only if nothing within it does as well. */
  best.score -= best.score > 0 && rp_report_get_top(report)->type == RP_JSON_OBJECT;
  for (guint i = 0; i < lists->len; i++) {
    const RpSelectorOffer *list = lists->pdata[i];

    if (!list->is_narrow && !lists_units(start, list->selector))
      try_actions(report, start, list->selector, &clues, &best);
  }
  narrow_results(report, &best.mapping);
  add_lists_alike(report, &best.mapping, "actions");
  add_lists_alike(report, &best.mapping, "results");
  return best.mapping;
}

/* With damage in one list and healing in another, the list is the kind. */
static void
guess_signs(const RpReport *report, RpNode **mapping)
{
  g_autoptr(GPtrArray) results = rp_samples_select_part(report, *mapping, "results", RP_MAX_ACTORS);
  g_autoptr(RpCodes) amounts =
      rp_codes_select(results, rp_samples_get_selector(*mapping, "results", "amount"));
  g_autoptr(RpCodes) lists = rp_codes_select(results, "@list");
  guint n_negative = 0;

  for (guint i = 0; i < amounts->all->len; i++)
    n_negative += *(const char *)amounts->all->pdata[i] == '-';
  if (2 * n_negative > amounts->all->len)
    rp_guess_set(mapping, "results", "negative", "hurt");
  for (guint i = 0; i < lists->all->len; i++) {
    if (rp_guess_rank_word("heal heals healing", lists->all->pdata[i]) > 0 &&
        rp_samples_get_selector(*mapping, "results", "kind") == NULL)
      rp_guess_set(mapping, "results", "kind", "@list");
  }
}

RpNode *
rp_report_guess_mapping(const RpReport *report)
{
  g_autoptr(RpNode) empty = rp_node_new_record(&rp_report_type, NULL, 0);
  g_autoptr(GPtrArray) lists = rp_report_list_offers(report, empty, "roster", "list");
  g_autoptr(RpNode) with_roster = guess_roster(report, empty, lists);
  g_autoptr(RpNode) mapping = guess_actions(report, with_roster, lists);
  g_autoptr(RpNode) with_codes = NULL;

  rp_guess_keys(report, &mapping, NULL, NULL);
  guess_signs(report, &mapping);
  with_codes = rp_report_guess_codes(report, mapping);
  return guess_first_slots(report, with_codes);
}

/* Returns whether it had to. */
static gboolean
guess_part_again(const RpReport *report, RpNode **mapping, const char *part, const char *unit_key)
{
  g_autoptr(GPtrArray) items = rp_samples_select_part(report, *mapping, part, RP_N_SAMPLES);
  g_autoptr(RpCodes) ids = rp_guess_list_ids(report, *mapping);
  g_autoptr(RpNode) keys = rp_node_ref(rp_node_get(*mapping, part));
  const RpRosterClues clues = { ids, repeats_ids_across_sides(report, *mapping) };

  if (items->len == 0 || rp_samples_count(items, rp_node_get_text(keys, unit_key)) > 0)
    return FALSE;
  for (guint i = 0; i < rp_node_get_length(keys); i++) {
    const char *selector = rp_node_as_text(rp_node_get_nth(keys, i));

    if (!rp_selector_leads_to_list(rp_node_get_key(keys, i)) &&
        rp_samples_count(items, selector) == 0)
      rp_guess_set(mapping, part, rp_node_get_key(keys, i), NULL);
  }
  return rp_guess_keys(report, mapping, part, &clues) > 0;
}

RpNode *
rp_report_guess_again(const RpReport *report, RpNode *mapping, const char *part)
{
  RpNode *result = rp_node_ref(mapping);

  if (g_str_equal(part, "roster")) {
    guess_part_again(report, &result, "roster", "id");
    return result;
  }
  guess_part_again(report, &result, "actions", "attacker");
  if (guess_part_again(report, &result, "results", "target"))
    guess_signs(report, &result);
  return result;
}
