/* First guesses at a mapping, from the words that servers use and from which values are ids. */
#include <string.h>

#include "import/report-reading.h"
#include "import/report-survey.h"
#include "model/document/value.h"
#include "model/editing/edits.h"
#include "model/fields/types.h"

/* The usual names for a key, the likeliest first, in lower case and without separators. */
typedef struct {
  const char *part;
  const char *key;
  const char *words;
} Hint;

static const Hint hints[] = {
  { "roster", "id", "id uid unitid fighterid instanceid entityid i u" },
  { "roster", "character",
    "character characterid char charid hero heroid template templateid tpl tid cid configid class "
    "model type kind name c" },
  { "roster", "side", "side team teamid camp faction party isenemy enemy s t" },
  { "roster", "slot", "slot pos position seat place index idx p" },
  { "roster", "max_hp", "maxhp hpmax maxhealth healthmax totalhp max m" },
  { "roster", "hp", "hp curhp currenthp starthp inithp health life h" },
  { "roster", "reserve", "reserve bench summoned" },
  { "actions", "attacker",
    "attacker attackerid actor actorid caster casterid source sourceid src from user by who unit "
    "uid id a f s" },
  { "results", "target",
    "target targetid targets defender defenderid victim dst to tgt unit uid id t d" },
  { "actions", "skill",
    "skill skillid cmd move moveid ability abilityid spell spellid action sid s" },
  { "actions", "round", "round roundid roundno turn number no r n" },
  { "actions", "together", "together parallel simultaneous" },
  { "results", "amount", "hurt damage dmg amount value val delta hpchange change num v d" },
  { "results", "heal", "heal healing healed recover" },
  { "results", "hp",
    "hp hpafter hpleft lefthp remaininghp remainhp curhp newhp health healthafter remaining left "
    "h" },
  { "results", "kind", "kind type outcome result effect flag k" },
  { "results", "crit", "crit critical iscrit iscritical c" },
  { "results", "miss", "miss missed ismiss dodge dodged isdodge evaded m" },
  { "results", "status", "status statuses buff buffs addbuff" },
  { "results", "cure", "cure cured removebuff" },
  { NULL, "winner", "winner winnerside winningteam winningside victor win result outcome w" },
};

static const Hint kind_hints[] = {
  { NULL, "crit", "crit critical" },
  { NULL, "heal", "heal healing recover restore regen drain lifesteal" },
  { NULL, "miss", "miss missed dodge dodged evade evaded" },
};

static const Hint side_hints[] = {
  { NULL, "left", "left win won victory" },
  { NULL, "right", "right lose loss lost defeat" },
  { NULL, "draw", "draw tie" },
};

/* The place of @name among @words, from 1; or 0. "../Hit_Points" is looked up as "hitpoints". */
static guint
rank_word(const char *words, const char *name)
{
  g_auto(GStrv) list = g_strsplit(words, " ", -1);
  g_autoptr(GString) plain = g_string_new(NULL);

  for (const char *c = name; *c != '\0'; c++) {
    if (g_ascii_isalnum(*c))
      g_string_append_c(plain, g_ascii_tolower(*c));
  }
  for (guint i = 0; list[i] != NULL; i++) {
    if (g_str_equal(list[i], plain->str))
      return i + 1;
  }
  return 0;
}

/* Lower is better, and 0 is no match. A nested key may match by its last part alone. */
static guint
rank_selector(const Hint *hint, const char *selector)
{
  enum {
    NESTED = 100,
    ENCLOSING = 200
  };
  const char *slash = strrchr(selector, '/');
  guint rank = rank_word(hint->words, selector);
  gboolean may_go_up = rank_word("round side target kind", hint->key) > 0;

  if (g_str_has_prefix(selector, ".."))
    return rank > 0 && may_go_up ? rank + ENCLOSING : 0;
  if (rank > 0 || slash == NULL)
    return rank;
  rank = rank_word(hint->words, slash + 1);
  return rank > 0 ? rank + NESTED : 0;
}

static void
set_text(RpNode **mapping, const char *part, const char *key, const char *text)
{
  g_autoptr(RpNode) old = *mapping;
  g_autofree char *path =
      part != NULL ? rp_path_join("", part, key, NULL) : rp_path_join("", key, NULL);

  *mapping = rp_path_replace(old, path, text != NULL ? rp_node_new_text(text) : NULL);
}

static gboolean
uses(const RpNode *part, const char *selector)
{
  for (guint i = 0; i < rp_node_get_length(part); i++) {
    if (g_strcmp0(rp_node_as_text(rp_node_get_nth(part, i)), selector) == 0)
      return TRUE;
  }
  return FALSE;
}

/* An action that is its own result shares its keys with it. */
static gboolean
is_taken(const RpNode *mapping, const char *part, const char *selector)
{
  gboolean is_flat = rp_mapping_get_selector(mapping, "results", "list") == NULL;

  if (is_flat && part != NULL && !g_str_equal(part, "roster"))
    return uses(rp_node_get(mapping, "actions"), selector) ||
           uses(rp_node_get(mapping, "results"), selector);
  return uses(rp_node_get(mapping, part), selector);
}

static gboolean
has_plausible_sample(const Hint *hint, const char *sample)
{
  RpField field = { .kind = RP_KIND_TEXT };
  g_autoptr(RpNode) value = NULL;

  if (rank_word("slot hp maxhp round amount heal", hint->key) > 0)
    field.kind = RP_KIND_INT;
  else if (rank_word("reserve together crit miss", hint->key) > 0)
    field.kind = RP_KIND_BOOL;
  value = rp_value_from_text(&field, sample, NULL);
  return value != NULL;
}

/* With a roster, a key that holds a unit's id may be the attacker or target whatever its name. */
static const char *
choose(const Hint *hint, const RpNode *mapping, const GPtrArray *candidates, GStrv ids)
{
  enum {
    NOT_AN_ID = 400,
    ONLY_AN_ID = 300
  };
  gboolean names_unit = ids[0] != NULL && rank_word("attacker target", hint->key) > 0;
  const char *best = NULL;
  guint best_rank = G_MAXUINT;

  for (guint i = 0; i < candidates->len; i++) {
    const RpCandidate *candidate = candidates->pdata[i];
    gboolean is_id = names_unit && g_strv_contains((const char *const *)ids, candidate->sample);
    guint rank = rank_selector(hint, candidate->selector);

    if (rank == 0)
      rank = is_id && !g_str_has_prefix(candidate->selector, "..") ? ONLY_AN_ID : 0;
    else if (names_unit && !is_id)
      rank += NOT_AN_ID;
    if (rank > 0 && rank < best_rank && !is_taken(mapping, hint->part, candidate->selector) &&
        has_plausible_sample(hint, candidate->sample)) {
      best = candidate->selector;
      best_rank = rank;
    }
  }
  return best;
}

/* Fills in the selectors of the @parts, which are separated by spaces. Returns how many it set. */
static guint
guess_keys(const RpReport *report, RpNode **mapping, const char *parts)
{
  g_auto(GStrv) ids = rp_report_list_codes(report, *mapping, "roster", "id");
  g_autoptr(GHashTable) offers =
      g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_ptr_array_unref);
  guint count = 0;

  for (const Hint *hint = hints; hint < hints + G_N_ELEMENTS(hints); hint++) {
    const char *name = hint->part != NULL ? hint->part : hint->key;
    const char *selector;

    if (rank_word(parts, name) == 0)
      continue;
    if (!g_hash_table_contains(offers, name))
      g_hash_table_insert(offers, (gpointer)name,
                          rp_report_list_candidates(report, *mapping, hint->part, hint->key));
    selector = choose(hint, *mapping, g_hash_table_lookup(offers, name), ids);
    set_text(mapping, hint->part, hint->key, selector);
    count += selector != NULL;
  }
  return count;
}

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

/* Units have different ids and no targets. A second list just like the first is the other side. */
static RpNode *
guess_roster(const RpReport *report, RpNode *start)
{
  g_autoptr(GPtrArray) lists = rp_report_list_candidates(report, start, "roster", "list");
  Best best = { rp_node_ref(start), 1 };

  for (guint i = 0; i < lists->len; i++) {
    const RpCandidate *list = lists->pdata[i];
    g_autoptr(RpNode) trial = rp_node_ref(start);
    g_auto(GStrv) ids = NULL;
    guint score;

    set_text(&trial, "roster", "list", list->selector);
    score = guess_keys(report, &trial, "roster");
    ids = rp_report_list_codes(report, trial, "roster", "id");
    if (g_strv_length(ids) < list->count && !g_str_has_suffix(list->selector, "*"))
      continue;
    if (score == best.score && score > 1 &&
        rp_mapping_get_selector(best.mapping, "roster", "right_list") == NULL)
      set_text(&best.mapping, "roster", "right_list", list->selector);
    consider(&best, trial, score);
  }
  return best.mapping;
}

static void
try_actions(const RpReport *report, RpNode *start, const char *list, Best *best)
{
  g_autoptr(RpNode) with_list = rp_node_ref(start);
  g_autoptr(GPtrArray) inner = NULL;

  set_text(&with_list, "actions", "list", list);
  inner = rp_report_list_candidates(report, with_list, "results", "list");
  for (guint i = 0; i <= inner->len; i++) {
    g_autoptr(RpNode) trial = rp_node_ref(with_list);
    guint score;

    if (i > 0)
      set_text(&trial, "results", "list", ((RpCandidate *)inner->pdata[i - 1])->selector);
    score = guess_keys(report, &trial, "actions results");
    if (rp_mapping_get_selector(trial, "actions", "attacker") != NULL)
      consider(best, trial, score * (rp_mapping_get_selector(trial, "results", "target") ? 2 : 1));
  }
}

static RpNode *
guess_actions(const RpReport *report, RpNode *start)
{
  g_autoptr(GPtrArray) lists = rp_report_list_candidates(report, start, "actions", "list");
  g_autoptr(RpDatum) top = rp_report_get_top(report);
  Best best = { rp_node_ref(start) };

  if (rp_datum_is_array(top))
    try_actions(report, start, NULL, &best);
  for (guint i = 0; i < lists->len; i++) {
    const char *list = ((RpCandidate *)lists->pdata[i])->selector;

    if (!uses(rp_node_get(start, "roster"), list))
      try_actions(report, start, list, &best);
  }
  return best.mapping;
}

static const char *
match_code(const Hint *table, guint length, const char *code, const char *fallback)
{
  for (guint i = 0; i < length; i++) {
    if (rank_word(table[i].words, code) > 0)
      return table[i].key;
  }
  return fallback;
}

/* The codes for sides that the units use, which come before the winner's. */
static GStrv
list_teams(const RpReport *report, RpNode *mapping)
{
  g_autoptr(RpNode) without_winner = rp_node_with(mapping, "winner", NULL);

  return rp_report_list_table_codes(report, without_winner, "sides");
}

RpNode *
rp_report_guess_codes(const RpReport *report, RpNode *mapping)
{
  g_auto(GStrv) kinds = rp_report_list_table_codes(report, mapping, "kinds");
  g_auto(GStrv) teams = list_teams(report, mapping);
  g_auto(GStrv) sides = rp_report_list_table_codes(report, mapping, "sides");
  RpNode *result = rp_node_ref(mapping);

  for (char **code = kinds; *code != NULL; code++) {
    if (rp_node_get(rp_node_get(result, "kinds"), *code) == NULL)
      set_text(&result, "kinds", *code,
               match_code(kind_hints, G_N_ELEMENTS(kind_hints), *code, "hurt"));
  }
  for (guint i = 0; sides[i] != NULL && rp_node_get(mapping, "sides") == NULL; i++) {
    const char *by_order = i >= MIN(g_strv_length(teams), 2) ? NULL : i == 0 ? "left" : "right";

    set_text(&result, "sides", sides[i],
             match_code(side_hints, G_N_ELEMENTS(side_hints), sides[i], by_order));
  }
  return result;
}

/* Slots count from 0 or 1. If no number is on both sides, the right side's count on from the
 * left's. */
static RpNode *
guess_first_slots(const RpReport *report, RpNode *mapping)
{
  g_auto(GStrv) slots = rp_report_list_codes(report, mapping, "roster", "slot");
  int first = g_strv_contains((const char *const *)slots, "0") ? 0 : 1;
  g_autoptr(RpNode) counted =
      rp_edit_set(mapping, "/roster/first_slots", rp_node_new_point(first, first));
  g_autoptr(RpNode) cast = rp_report_read_cast(report, counted);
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

static void
guess_sign(const RpReport *report, RpNode **mapping)
{
  g_auto(GStrv) amounts = rp_report_list_codes(report, *mapping, "results", "amount");
  guint n_negative = 0;

  for (char **amount = amounts; *amount != NULL; amount++)
    n_negative += (*amount)[0] == '-';
  if (2 * n_negative > g_strv_length(amounts))
    set_text(mapping, "results", "negative", "hurt");
}

RpNode *
rp_report_guess_mapping(const RpReport *report)
{
  g_autoptr(RpNode) empty = rp_node_new_record(&rp_report_type, NULL, 0);
  g_autoptr(RpNode) with_roster = guess_roster(report, empty);
  g_autoptr(RpNode) mapping = guess_actions(report, with_roster);
  g_autoptr(RpNode) with_codes = NULL;

  guess_keys(report, &mapping, "winner");
  guess_sign(report, &mapping);
  with_codes = rp_report_guess_codes(report, mapping);
  return guess_first_slots(report, with_codes);
}
