#include "analysis/surveys/census.h"

#include "analysis/surveys/command-kinds.h"
#include "model/fields/phrase.h"
#include "model/fields/types.h"

typedef struct {
  GHashTable *members; /* owns the names */
  GPtrArray *in_order;
  RpDictionary *dictionary;
} Set;

struct RpCensus {
  Set sets[RP_N_CENSUS_SETS];
};

typedef struct {
  RpPlaceFunc visit;
  gpointer user_data;
} Visitor;

/* Automatic turns read the last three, without any expression of the project's naming them. */
static const char *const engine_stats[] = { "hp", "max_hp", "speed", "atk", "def" };
#define N_HEALTH_STATS 2

static void visit_children(const Visitor *visitor, const RpWalkPlace *place);

static void
visit_place(const Visitor *visitor, const RpWalkPlace *place)
{
  visitor->visit(place, visitor->user_data);
  if (place->field != NULL && rp_node_get_length(place->node) > 0)
    visit_children(visitor, place);
}

static void
visit_command_kinds(const Visitor *visitor, const RpWalkPlace *list)
{
  const RpNode *kinds = rp_battle_get_command_kinds(list->parent->node);

  for (guint i = 0, kind = 0; kind < rp_node_get_length(kinds); i++) {
    RpNode *command = rp_node_get_nth(list->node, i);

    if (command == rp_node_get_nth(kinds, kind)) {
      visit_place(visitor, &(RpWalkPlace){ list, NULL, i, command, list->field });
      kind++;
    }
  }
}

static void
visit_children(const Visitor *visitor, const RpWalkPlace *place)
{
  const RpType *type = rp_node_get_record_type(place->node);

  if (type == NULL && place->parent != NULL && place->field->type == &rp_command_type) {
    visit_command_kinds(visitor, place);
    return;
  }
  for (guint i = 0; i < rp_node_get_length(place->node); i++) {
    const char *key = rp_node_get_key(place->node, i);

    visit_place(visitor,
                &(RpWalkPlace){ place, key, i, rp_node_get_nth(place->node, i),
                                type != NULL ? rp_type_find_field(type, key) : place->field });
  }
}

void
rp_places_visit(RpNode *top, RpPlaceFunc visit, gpointer user_data)
{
  static const RpField records = { "", RP_KIND_RECORD };

  visit_children(&(Visitor){ visit, user_data }, &(RpWalkPlace){ .node = top, .field = &records });
}

static char *
add_value(const char *expression, gpointer sum)
{
  g_string_append_printf(sum, "+(%s)", expression);
  return NULL;
}

/* The values of a text read the names that their sum would. */
static GArray *
parse_values(const char *text)
{
  g_autoptr(GString) sum = g_string_new(NULL);

  rp_phrase_rewrite(text, add_value, sum);
  return sum->len > 0 ? rp_expression_parse(sum->str + 1, NULL, NULL) : NULL;
}

GArray *
rp_place_parse_expression(const RpWalkPlace *place)
{
  const char *source = rp_node_as_text(place->node);

  if (source != NULL && place->field != NULL && place->field->shown)
    return parse_values(source);
  if (source == NULL || place->field == NULL || place->field->kind != RP_KIND_EXPRESSION)
    return NULL;
  return rp_expression_parse(source, NULL, NULL);
}

static gboolean
is_entry_of(const RpWalkPlace *place, RpNames names)
{
  return place->field != NULL && place->field->keys == names &&
         rp_node_get_kind(place->parent->node) == RP_NODE_MAP;
}

const char *
rp_place_get_cost(const RpWalkPlace *place)
{
  return is_entry_of(place, RP_NAMES_STAT) && g_str_equal(place->field->key, "cost") ? place->key
                                                                                     : NULL;
}

const char *
rp_place_get_given_stat(const RpWalkPlace *place)
{
  RpNames refers = place->field != NULL ? place->field->refers : RP_NAMES_NONE;

  if (rp_place_get_cost(place) != NULL)
    return NULL;
  if (refers == RP_NAMES_STAT || refers == RP_NAMES_STATUS)
    return rp_node_as_text(place->node);
  return is_entry_of(place, RP_NAMES_STAT) || is_entry_of(place, RP_NAMES_STATUS) ? place->key
                                                                                  : NULL;
}

gboolean
rp_term_reads_command(const RpTerm *term)
{
  return term->kind == RP_TERM_NAME && g_str_equal(term->owner, "cmd");
}

gboolean
rp_term_reads_stat(const RpTerm *term)
{
  const RpField facts = { .choices = rp_expression_actor_names };

  return rp_term_names_an_actor(term) && rp_field_find_choice(&facts, term->text) == NULL;
}

/* The parser lets a text stand only beside the name that it is compared with, in either order. */
gboolean
rp_terms_get_comparison(const GArray *terms, guint index, const RpTerm **name, const RpTerm **text)
{
  const RpTerm *term = &g_array_index(terms, RpTerm, index);

  if (term->n_operands != 2)
    return FALSE;
  *text = term[-1].kind == RP_TERM_TEXT ? term - 1 : term - 2;
  *name = term[-1].kind == RP_TERM_TEXT ? term - 2 : term - 1;
  return (*text)->kind == RP_TERM_TEXT && (*name)->kind == RP_TERM_NAME;
}

/* A command's own keys are matched in any letter case. */
static char *
normalize(RpCensusSet set, const char *name)
{
  return set >= RP_CENSUS_GIVEN_KEYS && set <= RP_CENSUS_TEXT_KEYS ? g_ascii_strdown(name, -1)
                                                                   : g_strdup(name);
}

static void
add(RpCensus *census, RpCensusSet which, const char *name)
{
  Set *set = &census->sets[which];
  char *own;

  if (name == NULL || rp_census_has(census, which, name))
    return;
  own = normalize(which, name);
  g_hash_table_add(set->members, own);
  g_ptr_array_add(set->in_order, own);
  rp_dictionary_add(set->dictionary, own, own);
  if (which != RP_CENSUS_STATES)
    rp_dictionary_add_synonyms(set->dictionary, own);
}

static void
count_place(const RpWalkPlace *place, gpointer census)
{
  g_autoptr(GArray) terms = rp_place_parse_expression(place);

  add(census, RP_CENSUS_GIVEN_STATS, rp_place_get_given_stat(place));
  add(census, RP_CENSUS_READ_STATS, rp_place_get_cost(place));
  if (is_entry_of(place, RP_NAMES_STATUS))
    add(census, RP_CENSUS_READ_STATS, place->key);
  if (is_entry_of(place, RP_NAMES_STATE))
    add(census, RP_CENSUS_STATES, place->key);
  if (is_entry_of(place, RP_NAMES_REPORT))
    add(census, RP_CENSUS_GIVEN_KEYS, "skill");
  if (place->field == NULL && rp_node_get_record_type(place->parent->node) == &rp_command_type)
    add(census, RP_CENSUS_GIVEN_KEYS, place->key);
  for (guint i = 0; terms != NULL && i < terms->len; i++) {
    const RpTerm *term = &g_array_index(terms, RpTerm, i);
    const RpTerm *name, *text;

    if (rp_terms_get_comparison(terms, i, &name, &text) && rp_term_reads_command(name))
      add(census, RP_CENSUS_TEXT_KEYS, name->text);
    if (rp_term_reads_command(term) || rp_term_names_an_actor(term))
      add(census, rp_term_reads_command(term) ? RP_CENSUS_READ_KEYS : RP_CENSUS_READ_STATS,
          term->text);
  }
}

static void
count_engine_names(RpCensus *census)
{
  for (guint i = 0; i < G_N_ELEMENTS(engine_stats); i++) {
    add(census, RP_CENSUS_READ_STATS, engine_stats[i]);
    add(census, RP_CENSUS_LIVE_STATS, engine_stats[i]);
    if (i < N_HEALTH_STATS)
      add(census, RP_CENSUS_GIVEN_STATS, engine_stats[i]);
  }
  for (const RpChoice *name = rp_expression_command_names; name->key != NULL; name++)
    add(census, RP_CENSUS_GIVEN_KEYS, name->key);
  /* Automatic turns give these two, and the built-in move "end" reads the first. */
  for (RpCensusSet set = RP_CENSUS_GIVEN_KEYS; set <= RP_CENSUS_TEXT_KEYS; set++)
    add(census, set, "winner");
  add(census, RP_CENSUS_GIVEN_KEYS, "wave");
}

RpCensus *
rp_census_new(RpNode *root)
{
  RpCensus *census = g_new(RpCensus, 1);
  const GPtrArray *read;

  for (guint i = 0; i < RP_N_CENSUS_SETS; i++)
    census->sets[i] = (Set){ g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                             g_ptr_array_new(), rp_dictionary_new() };
  count_engine_names(census);
  rp_places_visit(root, count_place, census);
  read = census->sets[RP_CENSUS_READ_STATS].in_order;
  for (guint i = 0; i < read->len; i++) {
    if (rp_census_has(census, RP_CENSUS_GIVEN_STATS, read->pdata[i]))
      add(census, RP_CENSUS_LIVE_STATS, read->pdata[i]);
  }
  /* They are not given, but may be what an expression meant to read. */
  for (const RpChoice *fact = rp_expression_actor_names; fact->key != NULL; fact++)
    rp_dictionary_add(census->sets[RP_CENSUS_GIVEN_STATS].dictionary, fact->key, fact->key);
  return census;
}

void
rp_census_free(RpCensus *census)
{
  for (guint i = 0; i < RP_N_CENSUS_SETS; i++) {
    g_hash_table_unref(census->sets[i].members);
    g_ptr_array_unref(census->sets[i].in_order);
    rp_dictionary_free(census->sets[i].dictionary);
  }
  g_free(census);
}

const GPtrArray *
rp_census_list(const RpCensus *census, RpCensusSet set)
{
  return census->sets[set].in_order;
}

gboolean
rp_census_has(const RpCensus *census, RpCensusSet set, const char *name)
{
  g_autofree char *normal = normalize(set, name);

  return g_hash_table_contains(census->sets[set].members, normal);
}

const char *
rp_census_suggest(const RpCensus *census, RpCensusSet set, const char *name, RpLikeness likeness)
{
  return rp_dictionary_find(census->sets[set].dictionary, name, likeness);
}
