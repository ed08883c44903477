/* Guessing what a report's kinds, sides and winner mean. */
#include "import/reports/guess-keys.h"
#include "import/reports/guess.h"

typedef struct {
  const char *meaning;
  const char *words;
} Hint;

static const Hint kind_hints[] = {
  { "crit", "crit critical cri" },
  { "heal", "heal heals healing recover restore regen drain lifesteal" },
  { "miss", "miss missed dodge dodged dod evade evaded" },
  { "revive", "revive revived revival resurrect respawn" },
  { "enter", "enter switchin" },
  { "leave", "leave flee switchout" },
  { 0 },
};

static const Hint side_hints[] = {
  { "left", "left player ally allies hero heroes false 0" },
  { "right", "right enemy enemies foe foes monster monsters true 2" },
  { 0 },
};

static const Hint winner_hints[] = {
  { "left", "win won victory true 1 player team1 a" },
  { "right", "lose loss lost defeat false 2 enemy team2 b" },
  { "draw", "tie" },
  { 0 },
};

static const char *
match(const Hint *hint, const char *code)
{
  while (hint->words != NULL && rp_guess_rank_word(hint->words, code) == 0)
    hint++;
  return hint->meaning;
}

static const char *
get_meaning(const RpNode *mapping, const char *table, const char *code)
{
  return rp_node_as_text(rp_node_get(rp_node_get(mapping, table), code));
}

/* ---- Kinds ---- */

/* The kinds of the results that state anything. */
static RpCodes *
list_telling_kinds(const GPtrArray *results, const RpNode *keys)
{
  static const char *const telling[] = { "amount", "heal", "hp", "status", "cure", "miss" };
  RpCodes *kinds = rp_codes_new();
  RpJsonValue key;

  for (guint i = 0; i < results->len; i++) {
    for (guint j = 0; j < G_N_ELEMENTS(telling); j++) {
      if (rp_select_value(results->pdata[i], rp_node_get_text(keys, telling[j]), &key) == NULL)
        continue;
      rp_codes_add_value(kinds,
                         rp_select_value(results->pdata[i], rp_node_get_text(keys, "kind"), &key),
                         RP_MAX_ACTORS);
      break;
    }
  }
  return kinds;
}

static gboolean
has_both_signs(const GPtrArray *results, const RpNode *keys)
{
  g_autoptr(RpCodes) amounts = rp_codes_select(results, rp_node_get_text(keys, "amount"));
  guint n_negative = 0;

  for (guint i = 0; i < amounts->all->len; i++)
    n_negative += *(const char *)amounts->all->pdata[i] == '-';
  return n_negative > 0 && n_negative + rp_codes_contain(amounts, "0") < amounts->all->len;
}

/* A word that never comes with a number is something like a step or a death notice. */
static void
guess_kinds(const RpReport *report, RpNode **mapping)
{
  g_auto(GStrv) codes = rp_report_list_codes(report, *mapping, "kinds");
  g_autoptr(RpNode) keys = rp_node_ref(rp_node_get(*mapping, "results"));
  g_autoptr(GPtrArray) results = NULL;
  g_autoptr(RpCodes) telling = NULL;
  const char *usual = NULL;

  for (char **code = codes; *code != NULL; code++) {
    const char *meaning = match(kind_hints, *code);

    if (get_meaning(*mapping, "kinds", *code) != NULL)
      continue;
    if (results == NULL) {
      results = rp_samples_select_part(report, *mapping, "results", G_MAXUINT);
      telling = list_telling_kinds(results, keys);
      usual = has_both_signs(results, keys) ? "signed" : "hurt";
    }
    if (meaning == NULL)
      meaning = rp_codes_contain(telling, *code) || g_ascii_isdigit(**code) ? usual : "skip";
    rp_guess_set(mapping, "kinds", *code, meaning);
  }
}

/* ---- Sides and the winner ---- */

/* The side that none of @codes has, the left one first; or NULL. */
static const char *
find_free_side(const RpNode *mapping, const GPtrArray *codes)
{
  gboolean has_left = FALSE;
  gboolean has_right = FALSE;

  for (guint i = 0; i < codes->len; i++) {
    has_left |= g_strcmp0(get_meaning(mapping, "sides", codes->pdata[i]), "left") == 0;
    has_right |= g_strcmp0(get_meaning(mapping, "sides", codes->pdata[i]), "right") == 0;
  }
  return !has_left ? "left" : !has_right ? "right" : NULL;
}

/* Units and actions may each have their own pair of codes. */
static void
guess_sides_of(const RpReport *report, RpNode **mapping, const char *part, GStrv spellings)
{
  const char *selector = rp_samples_get_selector(*mapping, part, "side");
  g_autoptr(GPtrArray) items =
      rp_samples_select_part(report, *mapping, part, selector != NULL ? RP_MAX_ACTORS : 0);
  g_autoptr(RpCodes) codes = rp_codes_select(items, selector);

  for (int by_order = FALSE; by_order <= TRUE; by_order++) {
    for (guint i = 0; i < codes->all->len; i++) {
      const char *code = codes->all->pdata[i];

      if (get_meaning(*mapping, "sides", code) == NULL &&
          g_strv_contains((const char *const *)spellings, code))
        rp_guess_set(mapping, "sides", code,
                     by_order ? find_free_side(*mapping, codes->all) : match(side_hints, code));
    }
  }
}

static void
guess_sides(const RpReport *report, RpNode **mapping)
{
  g_auto(GStrv) codes = rp_report_list_codes(report, *mapping, "sides");

  guess_sides_of(report, mapping, "roster", codes);
  guess_sides_of(report, mapping, "actions", codes);
  guess_sides_of(report, mapping, "results", codes);
}

/* A key such as "is_win" speaks of the player, whatever the codes of the sides are. */
static void
guess_winner(const RpReport *report, RpNode **mapping)
{
  const char *selector = rp_node_get_text(*mapping, "winner");
  g_auto(GStrv) codes = rp_report_list_codes(report, *mapping, "winners");
  g_autoptr(RpCodes) ids = rp_guess_list_ids(report, *mapping);
  const char *code = codes[0];

  if (code == NULL || rp_node_get(*mapping, "winners") != NULL)
    return;
  if (rp_guess_rank_last_step("iswin win won", selector) > 0 &&
      rp_guess_rank_word("0 1 false true", code) > 0)
    rp_guess_set(mapping, "winners", code,
                 rp_guess_rank_word("1 true", code) > 0 ? "left" : "right");
  else if (get_meaning(*mapping, "sides", code) == NULL && !rp_codes_contain(ids, code))
    rp_guess_set(mapping, "winners", code, match(winner_hints, code));
}

RpNode *
rp_report_guess_codes(const RpReport *report, RpNode *mapping)
{
  RpNode *result = rp_node_ref(mapping);

  guess_kinds(report, &result);
  guess_sides(report, &result);
  guess_winner(report, &result);
  return result;
}
