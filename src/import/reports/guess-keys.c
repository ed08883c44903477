#include "import/reports/guess-keys.h"

#include "model/tree/path.h"
#include "runtime/reading/spelling.h"
#include "runtime/reports/decimal.h"

/* What a key's values must look like. */
typedef enum {
  ANY,
  NUMBERS,
  TRUTHS,
  OWN_IDS,   /* best if each unit has another */
  UNIT_IDS,  /* best if they are in the roster, and then the key's name matters little */
  SIDES,     /* at most two */
  UNIT_SIDES /* the same, and only wanted where ids repeat */
} Values;

/* The usual names for a key, the likeliest first, in lower case and without separators. A star
 * stands for any letters. */
typedef struct {
  const char *part;
  const char *key;
  Values values;
  const char *words;
} Hint;

static const Hint hints[] = {
  { "roster", "id", OWN_IDS,
    "id uid sid unitid uniqueid fighterid instanceid entityid guid uuid ids i u name names pos "
    "position" },
  { "roster", "character", ANY,
    "character characterid char charid hero heroid template templateid tpl tid cid configid class "
    "model type kind name c" },
  { "roster", "side", SIDES, "side team teamid camp faction party isenemy enemy sides teams s t" },
  { "roster", "slot", NUMBERS, "slot pos position seat place index idx p" },
  { "roster", "max_hp", NUMBERS,
    "maxhp hpmax maxhealth healthmax totalhp basehp maxblood maxlife max m" },
  { "roster", "hp", NUMBERS,
    "hp curhp currenthp starthp inithp health currenthealth life blood hps h" },
  { "roster", "reserve", TRUTHS, "reserve bench summoned" },
  { "actions", "side", UNIT_SIDES,
    "attackerside attackerteam actorside actorteam fromside side team camp from" },
  { "actions", "attacker", UNIT_IDS,
    "attacker attackerid attackers actor actorid actors caster casterid source sourceid src from "
    "user by who unit uid id pos position a f s" },
  { "results", "side", UNIT_SIDES,
    "targetside targetteam defenderside toside side team camp from" },
  { "results", "target", UNIT_IDS,
    "target targetid targets targetids defender defenderid defenders victim dst to tgt unit uid id "
    "pos position t d target*id defend*id" },
  { "actions", "skill", ANY,
    "skill skillid skills cmd move moveid ability abilityid spell spellid fromskill skillname "
    "actionname sid s" },
  { "actions", "round", NUMBERS, "round roundid roundno turn number no r n" },
  { "actions", "together", TRUTHS, "together parallel simultaneous" },
  { "actions", "skill", ANY, "action" },
  { "results", "amount", NUMBERS,
    "hurt damage dmg amount value val delta hpchange effecthp change damages amounts values num v "
    "d" },
  { "results", "heal", NUMBERS, "heal healing healed recover" },
  { "results", "hp", NUMBERS,
    "hp hpafter hpleft lefthp remaininghp remainhp curhp newhp targethp defenderhp "
    "targethpremaining health healthafter blood remaining left h target*hp defend*hp "
    "*hpafter" },
  { "results", "kind", ANY,
    "kind type attacktype hittype outcome result effect event action flag k" },
  { "results", "crit", TRUTHS, "crit critical iscrit iscritical crits c" },
  { "results", "miss", TRUTHS, "miss missed ismiss dodge dodged isdodge evaded m" },
  { "results", "status", ANY, "status statuses buff buffs addbuff buffapplied" },
  { "results", "cure", ANY, "cure cured removebuff" },
  { NULL, "winner", ANY,
    "winner winnerside winnerid winnerteam winningteam winningside victor win iswin won result "
    "outcome w" },
};

guint
rp_guess_rank_word(const char *words, const char *name)
{
  g_autoptr(GString) plain = g_string_new(NULL);
  g_auto(GStrv) patterns = g_strsplit(words, " ", -1);

  for (const char *c = name; *c != '\0'; c++) {
    if (g_ascii_isalnum(*c))
      g_string_append_c(plain, g_ascii_tolower(*c));
  }
  for (guint i = 0; patterns[i] != NULL; i++) {
    if (g_pattern_match_simple(patterns[i], plain->str))
      return i + 1;
  }
  return 0;
}

guint
rp_guess_rank_last_step(const char *words, const char *selector)
{
  g_autofree char *named =
      g_strndup(selector, strlen(selector) - (g_str_has_suffix(selector, "/*") ? 2 : 0));
  const char *last = named;

  for (const char *c = named; *c != '\0'; c++)
    last = *c == '/' || *c == '=' ? c + 1 : last;
  return rp_guess_rank_word(words, last);
}

void
rp_guess_set(RpNode **mapping, const char *part, const char *key, const char *text)
{
  g_autoptr(RpNode) old = *mapping;
  g_autofree char *path =
      part != NULL ? rp_path_join("", part, key, NULL) : rp_path_join("", key, NULL);

  *mapping = rp_path_replace(old, path, text != NULL ? rp_node_new_text(text) : NULL);
}

RpCodes *
rp_guess_list_ids(const RpReport *report, const RpNode *mapping)
{
  g_autoptr(GPtrArray) units = rp_samples_select_part(report, mapping, "roster", RP_MAX_ACTORS);
  const char *id = rp_samples_get_selector(mapping, "roster", "id");

  return rp_codes_select(units, id != NULL ? id : "@key");
}

/* The first words for an attacker or a target can mean nothing else. */
#define N_SURE_WORDS 3

/* Ranks add up from these, and lower is better. */
enum {
  NARROW = 50,
  NESTED = 100,
  ENCLOSING = 200,
  NAMELESS = 300,
  UNLIKELY = 400
};

/* 0 is no match. A nested key may match by its last steps alone, unless that is one letter. */
static guint
rank_name(const Hint *hint, const char *selector)
{
  gboolean goes_up = g_str_has_prefix(selector, "..");

  if (goes_up && rp_guess_rank_word("round side target kind crit", hint->key) == 0)
    return 0;
  for (const char *tail = selector; tail != NULL; tail = strchr(tail + 1, '/')) {
    guint rank =
        tail == selector || strlen(tail) > sizeof "/" ? rp_guess_rank_word(hint->words, tail) : 0;

    if (rank > 0)
      return rank + (goes_up ? ENCLOSING : 0) + (tail != selector ? NESTED : 0);
  }
  return 0;
}

static gboolean
is_number(const char *text)
{
  gint64 whole;
  RpDecimal decimal;

  return rp_spelling_read_whole(text, &whole) != RP_WHOLE_NONE || rp_decimal_read(text, &decimal);
}

static gboolean
is_truth(const char *text)
{
  bool truth;

  return rp_spelling_read_truth(text, &truth);
}

static gboolean
is_word_for_side(const char *text)
{
  return rp_guess_rank_word("left right attacker defender attack defend player enemy ally", text) >
         0;
}

static gboolean
all_are(const RpSelectorOffer *offer, gboolean (*test)(const char *text))
{
  for (guint i = 0; i < offer->samples->all->len; i++) {
    if (!test(offer->samples->all->pdata[i]))
      return FALSE;
  }
  return TRUE;
}

/* Servers write 0 or -1 for nobody, and a unit may be missing from the roster. */
static gboolean
holds_ids(const RpSelectorOffer *offer, const RpCodes *ids)
{
  guint n_ids = 0;
  guint n_others = 0;

  for (guint i = 0; i < offer->samples->all->len; i++) {
    const char *sample = offer->samples->all->pdata[i];

    n_ids += rp_codes_contain(ids, sample);
    n_others +=
        !rp_codes_contain(ids, sample) && !g_str_equal(sample, "0") && !g_str_equal(sample, "-1");
  }
  return n_ids > 0 && n_ids >= n_others;
}

/* Whether no two of the units that stand in one list with the first have the same value. */
static gboolean
tells_apart(const GPtrArray *units, const char *selector)
{
  const RpDatum *list = ((const RpDatum *)units->pdata[0])->parent;
  g_autoptr(GPtrArray) together = g_ptr_array_new();
  g_autoptr(RpCodes) values = NULL;

  for (guint i = 0; i < units->len && list != NULL; i++) {
    if (((const RpDatum *)units->pdata[i])->parent->value == list->value)
      g_ptr_array_add(together, units->pdata[i]);
  }
  values = rp_codes_select(together, selector);
  return values->all->len >= rp_samples_count(together, selector);
}

/* One part of a mapping while its keys are guessed. */
typedef struct {
  GPtrArray *offers;
  GPtrArray *units; /* NULL outside the roster */
  const RpRosterClues *clues;
} Guessing;

static guint
rank_unit_ids(const Guessing *guessing, const RpSelectorOffer *offer, guint rank)
{
  if (guessing->clues->ids->all->len == 0)
    return rank;
  if (!holds_ids(offer, guessing->clues->ids))
    return rank > 0 && rank <= N_SURE_WORDS ? rank + UNLIKELY : 0;
  return rank > 0 || offer->selector[0] == '@' || g_str_has_prefix(offer->selector, "..")
             ? rank
             : NAMELESS;
}

static guint
rank_offer(const Guessing *guessing, const Hint *hint, const RpSelectorOffer *offer)
{
  guint rank = rank_name(hint, offer->selector);
  guint n_values = offer->samples->all->len;

  switch (hint->values) {
  case NUMBERS:
    return rank > 0 && all_are(offer, is_number) ? rank : 0;
  case TRUTHS:
    return rank > 0 && all_are(offer, is_truth) ? rank : 0;
  case OWN_IDS:
    return rank > 0 && !tells_apart(guessing->units, offer->selector) ? rank + UNLIKELY : rank;
  case UNIT_IDS:
    if (g_str_equal(hint->key, "attacker") &&
        rp_guess_rank_word("target* defend* victim*", offer->selector) > 0)
      return 0;
    return rank_unit_ids(guessing, offer, rank);
  case SIDES:
    return rank == 0 && n_values == 2 && all_are(offer, is_word_for_side) ? NAMELESS : rank;
  case UNIT_SIDES:
    return guessing->clues->repeats_ids && n_values <= 2 ? rank : 0;
  default:
    return rank;
  }
}

static gboolean
uses(const RpNode *part, const char *selector)
{
  for (guint i = 0; i < rp_node_get_length(part); i++) {
    if (!rp_selector_leads_to_list(rp_node_get_key(part, i)) &&
        g_strcmp0(rp_node_as_text(rp_node_get_nth(part, i)), selector) == 0)
      return TRUE;
  }
  return FALSE;
}

/* An action that is its own result shares its keys with it. A unit's id may also name its character
 * or its slot. */
static gboolean
is_taken(const RpNode *mapping, const Hint *hint, const char *selector)
{
  gboolean is_flat = rp_samples_get_selector(mapping, "results", "list") == NULL;

  if (g_strcmp0(hint->part, "roster") == 0 && rp_guess_rank_word("name pos position", selector) > 0)
    return FALSE;
  return uses(rp_node_get(mapping, hint->part), selector) ||
         (is_flat && g_strcmp0(hint->part, "results") == 0 &&
          uses(rp_node_get(mapping, "actions"), selector));
}

/* Of keys that rank alike, the one that most items have. */
static const char *
choose(const Guessing *guessing, const Hint *hint, const RpNode *mapping)
{
  const RpSelectorOffer *best = NULL;
  guint best_rank = G_MAXUINT;

  for (guint i = 0; i < guessing->offers->len; i++) {
    const RpSelectorOffer *offer = guessing->offers->pdata[i];
    guint rank = rank_offer(guessing, hint, offer);

    rank += rank > 0 && offer->is_narrow ? NARROW : 0;
    if (rank > 0 && (rank < best_rank || (rank == best_rank && offer->count > best->count)) &&
        !is_taken(mapping, hint, offer->selector)) {
      best = offer;
      best_rank = rank;
    }
  }
  return best != NULL ? best->selector : NULL;
}

guint
rp_guess_keys(const RpReport *report, RpNode **mapping, const char *part,
              const RpRosterClues *clues)
{
  g_autoptr(GPtrArray) offers = rp_report_list_offers(report, *mapping, part, "");
  g_autoptr(GPtrArray) units = g_strcmp0(part, "roster") == 0
                                   ? rp_samples_select_part(report, *mapping, part, RP_N_SAMPLES)
                                   : NULL;
  guint count = 0;

  for (const Hint *hint = hints; hint < hints + G_N_ELEMENTS(hints); hint++) {
    const char *selector = g_strcmp0(hint->part, part) == 0 &&
                                   rp_samples_get_selector(*mapping, part, hint->key) == NULL
                               ? choose(&(Guessing){ offers, units, clues }, hint, *mapping)
                               : NULL;

    if (selector != NULL)
      rp_guess_set(mapping, part, hint->key, selector);
    count += selector != NULL;
  }
  return count;
}
