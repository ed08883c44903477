#include "analysis/checks/typo-problems.h"

#include <glib/gi18n.h>
#include <string.h>

#include "analysis/checks/key-guesser.h"
#include "analysis/surveys/census.h"
#include "analysis/surveys/starting-stats.h"
#include "compile/ids.h"
#include "model/document/built-ins.h"
#include "model/document/name.h"
#include "model/editing/offers.h"
#include "model/fields/types.h"

/* A typo that a program wrote into every row would otherwise bury the other problems. */
#define MAX_PROBLEMS 200

typedef struct {
  RpNode *root;
  const char *battle;
  const char *prefix; /* of the paths */
  RpCensus *census;
  RpKeyGuesser *guesser;
  GHashTable *met; /* the names that are reported only once, each with its battle */
  GPtrArray *problems;
  guint max_problems;
} Search;

static Search
begin_search(RpNode *root, const char *battle, const char *prefix, GPtrArray *problems)
{
  RpCensus *census = rp_census_new(root);

  return (Search){ root,
                   battle,
                   prefix,
                   census,
                   rp_key_guesser_new(census),
                   g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                   problems,
                   problems->len + MAX_PROBLEMS };
}

static void
end_search(Search *search)
{
  rp_key_guesser_free(search->guesser);
  rp_census_free(search->census);
  g_hash_table_unref(search->met);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Search, end_search)

static void G_GNUC_PRINTF(5, 6) warn(const Search *search, const RpWalkPlace *place,
                                     const char *code, const char *meant, const char *format, ...)
{
  g_autofree char *below = rp_walk_place_get_path(place);
  g_autofree char *path = g_strconcat(search->prefix, below, NULL);
  g_autofree char *fault = NULL;
  g_autofree char *message = NULL;
  va_list arguments;

  va_start(arguments, format);
  fault = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  message = rp_word_suggest(fault, meant);
  if (search->problems->len < search->max_problems)
    rp_problems_add(search->problems, RP_SEVERITY_WARNING, code, path, "%s", message);
}

/* Whether @place is no part of a command, or else the first in its list to have @name. */
static gboolean
is_first_among_commands(const Search *search, const RpWalkPlace *place, const char *name)
{
  const char *battle = rp_walk_place_get_thing(place, "battles");

  return !rp_node_get_record_type(rp_walk_place_get_record(place))->open ||
         g_hash_table_add(search->met, g_strjoin("\n", name, battle, NULL));
}

/* Keys */

static gboolean
is_unread_key(const Search *search, const RpWalkPlace *place)
{
  return place->field == NULL &&
         (rp_node_get_record_type(place->parent->node) != &rp_command_type ||
          !rp_census_has(search->census, RP_CENSUS_READ_KEYS, place->key));
}

static void
report_key(const Search *search, const RpWalkPlace *place, RpKeyGuess guess)
{
  const RpType *type = rp_node_get_record_type(place->parent->node);

  if (guess.kind == RP_MEANT_STAT)
    warn(search, place, "unread-key", NULL,
         _("Nothing reads “%s” here. The stat “%s” belongs in “stats”"), place->key, guess.meant);
  else if (guess.kind == RP_MEANT_OTHER_STEP)
    warn(search, place, "unread-key", NULL, _("The step “%s” does not read “%s”"), _(type->label),
         place->key);
  else
    warn(search, place, "unread-key", guess.meant, _("Nothing reads “%s”"), place->key);
}

/* Where a command's own key is like one that is only read, the typo may as well be in the
 * expression, which has its own warning. */
static void
check_key(const Search *search, const RpWalkPlace *place)
{
  RpKeyGuess guess = rp_key_guesser_guess(search->guesser, place->parent->node, place->key);

  if (guess.kind == RP_MEANT_NONE ||
      (guess.kind == RP_MEANT_READ_KEY &&
       !rp_census_has(search->census, RP_CENSUS_GIVEN_KEYS, guess.meant)))
    return;
  if (is_first_among_commands(search, place, place->key))
    report_key(search, place, guess);
}

static void
check_read_value(const Search *search, const RpWalkPlace *place)
{
  const char *text = rp_node_as_text(place->node);

  if (text != NULL && text[0] != '\0' &&
      !rp_census_has(search->census, RP_CENSUS_TEXT_KEYS, place->key) &&
      is_first_among_commands(search, place, place->key))
    warn(search, place, "not-a-number", NULL,
         _("“%s” is no number, so expressions read cmd.%s as 0"), text, place->key);
}

/* Stats */

/* max_mp is one letter from max_hp, but it is no typo where there is an mp. */
static gboolean
is_maximum(const Search *search, const char *stat)
{
  const char *bounded = g_str_has_prefix(stat, "max_") ? stat + strlen("max_") : NULL;

  return bounded != NULL && g_ascii_strcasecmp(bounded, "hp") != 0 &&
         rp_census_has(search->census, RP_CENSUS_GIVEN_STATS, bounded);
}

/* A stat that only the game reads is no fault, so it takes a likeness to one that counts. HP is
 * one even if expressions read it, since it is not the health. */
static void
check_given_stat(const Search *search, const RpWalkPlace *place, const char *stat)
{
  gboolean is_read = rp_census_has(search->census, RP_CENSUS_READ_STATS, stat);
  const char *meant = rp_census_suggest(search->census, RP_CENSUS_LIVE_STATS, stat,
                                        is_read ? RP_LIKENESS_CASE : RP_LIKENESS_TYPO);

  if (meant == NULL || g_str_equal(meant, stat) ||
      (is_read && g_ascii_strcasecmp(meant, stat) != 0) || is_maximum(search, stat) ||
      rp_node_get(place->parent->node, meant) != NULL ||
      !is_first_among_commands(search, place, stat))
    return;
  if (is_read)
    warn(search, place, "unread-stat", meant, _("“%s” is a stat of its own"), stat);
  else
    warn(search, place, "unread-stat", meant, _("Nothing reads the stat “%s”"), stat);
}

static void
check_cost(const Search *search, const RpWalkPlace *place, const char *stat)
{
  if (!rp_census_has(search->census, RP_CENSUS_GIVEN_STATS, stat))
    warn(search, place, "unaffordable-move",
         rp_census_suggest(search->census, RP_CENSUS_GIVEN_STATS, stat, RP_LIKENESS_HINT),
         _("Nobody has or gains “%s”, so nobody can pay for this move"), stat);
}

/* The fault is laid on the stats that give the health, or else on those that give the maximum. */
static void
check_health(const Search *search, const RpWalkPlace *place)
{
  RpStartingStats stats = rp_starting_stats_find(search->root, place->parent->parent->node);
  RpNode *health = rp_starting_stats_get(&stats, "hp");
  RpNode *most = rp_starting_stats_get(&stats, "max_hp");
  const char *blamed = rp_node_get(place->parent->node, "hp") != NULL ? "hp" : "max_hp";
  g_autofree char *stated = NULL;
  g_autofree char *kept = NULL;

  if (health == NULL || most == NULL || rp_node_as_int(health) <= rp_node_as_int(most) ||
      !g_str_equal(place->key, blamed))
    return;
  stated = g_strdup_printf("%" G_GINT64_FORMAT, rp_node_as_int(health));
  kept = g_strdup_printf("%" G_GINT64_FORMAT, rp_node_as_int(most));
  warn(search, place, "health-above-maximum", NULL,
       _("The health of %s is cut to the maximum of %s. Raise “max_hp”, or lower “hp”"), stated,
       kept);
}

static gboolean
is_starting_health(const RpWalkPlace *place)
{
  return place->field != NULL && g_str_equal(place->field->key, "stats") &&
         (g_strcmp0(place->key, "hp") == 0 || g_strcmp0(place->key, "max_hp") == 0);
}

/* Expressions */

/* A game may push commands with any key, so it takes a likeness to a known one. Unlike a command's
 * own keys, the engine's names count only in lower case. */
static void
check_command_key(const Search *search, const RpWalkPlace *place, const char *key)
{
  const RpField names = { .choices = rp_expression_command_names };
  g_autofree char *lower = g_ascii_strdown(key, -1);
  gboolean is_known = rp_field_find_choice(&names, lower) != NULL
                          ? g_str_equal(key, lower)
                          : rp_census_has(search->census, RP_CENSUS_GIVEN_KEYS, key);
  const char *meant =
      is_known ? NULL
               : rp_census_suggest(search->census, RP_CENSUS_GIVEN_KEYS, key, RP_LIKENESS_TYPO);

  if (!is_known && rp_type_find_field(&rp_command_type, key) != NULL)
    warn(search, place, "unknown-key", meant, _("Expressions cannot read a command’s “%s”"), key);
  else if (meant != NULL)
    warn(search, place, "unknown-key", meant, _("No command has the key “%s”"), key);
}

/* In a transition, self has the machine that the row is in. Anyone else may have any. */
static void
check_state(const Search *search, const RpWalkPlace *place, const RpTerm *name, const char *state)
{
  const RpNode *machine = rp_node_get(rp_node_get(search->root, "machines"),
                                      rp_walk_place_get_thing(place, "machines"));
  g_autofree char *path = NULL;

  if (g_str_equal(name->owner, "self") &&
      rp_node_get_record_type(place->parent->node) == &rp_transition_type) {
    if (rp_node_get(rp_node_get(machine, "states"), state) != NULL)
      return;
    path = rp_walk_place_get_path(place);
    warn(search, place, "unknown-state",
         rp_offers_find_alike(search->root, RP_NAMES_STATE, path, state, RP_LIKENESS_HINT),
         _("The machine has no state called “%s”"), state);
  } else if (state[0] != '\0' && !rp_census_has(search->census, RP_CENSUS_STATES, state)) {
    warn(search, place, "unknown-state",
         rp_census_suggest(search->census, RP_CENSUS_STATES, state, RP_LIKENESS_HINT),
         _("No machine has a state called “%s”"), state);
  }
}

/* A game may bring other characters and skills, so it takes a likeness to one of the project's. */
static void
check_thing(const Search *search, const RpWalkPlace *place, const char *section, const char *text)
{
  RpNames names = rp_type_find_field(&rp_project_type, section)->keys;
  const char *name = rp_id_resolve(search->root, section, text);
  const char *meant = rp_offers_find_alike(search->root, names, "", name, RP_LIKENESS_TYPO);

  if (rp_node_get(rp_node_get(search->root, section), name) == NULL && meant != NULL &&
      !g_str_equal(meant, name))
    warn(search, place, "unknown-name", meant, _("Nothing is called “%s”"), text);
}

static void
check_comparison(const Search *search, const RpWalkPlace *place, const RpTerm *name,
                 const RpTerm *text)
{
  if (rp_term_reads_command(name)) {
    if (g_str_equal(name->text, "cmd"))
      check_thing(search, place, "moves", text->text);
  } else if (g_str_equal(name->text, "state")) {
    check_state(search, place, name, text->text);
  } else if (g_str_equal(name->text, "character")) {
    check_thing(search, place, "characters", text->text);
  }
}

/* The built-in skins show a level and the like only for those who have one, and so do their copies.
 */
static gboolean
is_optional(const RpWalkPlace *place, const char *stat)
{
  static RpCensus *built_in;

  if (rp_walk_place_get_thing(place, "skins") == NULL)
    return FALSE;
  if (g_once_init_enter(&built_in)) {
    g_autoptr(RpNode) project = rp_node_build(&rp_project_type, "skins",
                                              rp_node_ref(rp_built_ins_get(RP_NAMES_SKIN)), NULL);

    g_once_init_leave(&built_in, rp_census_new(project));
  }
  return rp_census_has(built_in, RP_CENSUS_READ_STATS, stat);
}

static void
check_name(const Search *search, const RpWalkPlace *place, const RpTerm *term)
{
  if (rp_term_reads_stat(term) &&
      !rp_census_has(search->census, RP_CENSUS_GIVEN_STATS, term->text) &&
      !is_optional(place, term->text))
    warn(search, place, "unknown-stat",
         rp_census_suggest(search->census, RP_CENSUS_GIVEN_STATS, term->text, RP_LIKENESS_HINT),
         _("Nothing gives an actor the stat “%s”, so it is always 0"), term->text);
  if (rp_term_reads_command(term))
    check_command_key(search, place, term->text);
}

static void
check_expression(const Search *search, const RpWalkPlace *place, const GArray *terms)
{
  for (guint i = 0; i < terms->len; i++) {
    const RpTerm *name, *text;

    check_name(search, place, &g_array_index(terms, RpTerm, i));
    if (rp_terms_get_comparison(terms, i, &name, &text))
      check_comparison(search, place, name, text);
  }
}

/* The editor refuses such a name, but a file or pasted rows can bring one. */
static void
check_one_line(const Search *search, const RpWalkPlace *place, const char *name)
{
  g_autoptr(GError) error = NULL;

  if (name != NULL && *name != '\0' && !rp_name_check(name, &error))
    warn(search, place, "broken-name", NULL, "%s", error->message);
}

static gboolean
is_searched(const Search *search, const RpWalkPlace *place)
{
  const char *battle = search->battle != NULL ? rp_walk_place_get_thing(place, "battles") : NULL;

  return search->problems->len < search->max_problems &&
         (battle == NULL || g_str_equal(battle, search->battle));
}

static void
check_place(const RpWalkPlace *place, gpointer search)
{
  g_autoptr(GArray) terms = NULL;

  if (!is_searched(search, place))
    return;
  if (place->parent != NULL && rp_node_get_kind(place->parent->node) == RP_NODE_MAP &&
      (place->field == NULL || place->field->keys != RP_NAMES_TEXT))
    check_one_line(search, place, place->key);
  if (place->field != NULL && place->field->kind == RP_KIND_NAME)
    check_one_line(search, place, rp_node_as_text(place->node));
  terms = rp_place_parse_expression(place);
  if (terms != NULL)
    check_expression(search, place, terms);
  else if (is_unread_key(search, place))
    check_key(search, place);
  else if (place->field == NULL)
    check_read_value(search, place);
  else if (is_starting_health(place))
    check_health(search, place);
  else if (rp_place_get_cost(place) != NULL)
    check_cost(search, place, place->key);
  else if (rp_place_get_given_stat(place) != NULL)
    check_given_stat(search, place, rp_place_get_given_stat(place));
}

void
rp_typo_problems_find(RpNode *root, const char *battle, GPtrArray *problems)
{
  g_autoptr(GPtrArray) found = rp_problems_new();
  g_auto(Search) search = begin_search(root, battle, "", found);

  rp_places_visit(root, check_place, &search);
  rp_problems_merge(problems, found);
}

static void
name_unread_key(const RpWalkPlace *place, gpointer user_data)
{
  const Search *search = user_data;

  if (is_unread_key(search, place) && g_hash_table_add(search->met, g_strdup(place->key)))
    report_key(search, place,
               rp_key_guesser_guess(search->guesser, place->parent->node, place->key));
}

void
rp_typo_problems_find_unread(RpNode *root, RpNode *rows, const char *path, GPtrArray *problems)
{
  g_autoptr(GPtrArray) found = rp_problems_new();
  g_auto(Search) search = begin_search(root, NULL, path, found);

  rp_places_visit(rows, name_unread_key, &search);
  rp_problems_merge(problems, found);
}
