#include "import/reports/offers.h"

#include "runtime/base/message.h"
#include "runtime/reports/codebook.h"

#define MAX_OFFERS 300
#define MAX_CODES 300
#define MAX_SAMPLES 8
#define MAX_ITEMS_ENTERED 10
#define MAX_LIST_DEPTH 6
#define MAX_VALUE_DEPTH 4
#define MAX_TUPLE_LENGTH 20
#define MAX_SORTS 24
/* How many items of a list are looked at to find each sort of entry in it. */
#define MAX_SORTED 2000

typedef struct {
  GPtrArray *offers;
  GHashTable *by_selector;
  gboolean is_from_top;
  guint n_visits_left;
} Survey;

/* How an item was reached. */
typedef struct {
  const char *selector;
  int depth_left;
  gboolean is_narrow;
  gboolean is_in_list;
} Way;

static void
free_offer(gpointer data)
{
  RpSelectorOffer *offer = data;

  g_free(offer->selector);
  rp_codes_free(offer->samples);
  g_free(offer);
}

/* Returns NULL once there are too many. */
static RpSelectorOffer *
note(Survey *survey, const Way *way)
{
  RpSelectorOffer *offer = g_hash_table_lookup(survey->by_selector, way->selector);

  if (offer == NULL && survey->offers->len < MAX_OFFERS) {
    offer = g_new(RpSelectorOffer, 1);
    *offer =
        (RpSelectorOffer){ g_strdup(way->selector), rp_codes_new(), .is_narrow = way->is_narrow };
    g_ptr_array_add(survey->offers, offer);
    g_hash_table_insert(survey->by_selector, offer->selector, offer);
  }
  if (offer != NULL)
    offer->count++;
  return offer;
}

typedef void (*Explore)(Survey *survey, const RpDatum *item, const Way *way);

/* Calls @explore for @item, which lies one @step further along @way. */
static void
go_on(Survey *survey, const RpDatum *item, Way way, const char *step, Explore explore)
{
  g_autofree char *selector = NULL;

  if (survey->n_visits_left == 0 || way.depth_left == 0)
    return;
  survey->n_visits_left--;
  selector = way.selector[0] != '\0' ? g_strconcat(way.selector, "/", step, NULL) : g_strdup(step);
  way.selector = selector;
  way.depth_left--;
  explore(survey, item, &way);
}

/* Goes on to each member of an object, or each position of an array. */
static void
go_to_children(Survey *survey, const RpDatum *item, const Way *way, Explore explore)
{
  RpDatum child = { .parent = item };
  RpDigits digits;

  RP_JSON_FOR_EACH (value, item->value) {
    if (child.index == (value->key != NULL ? MAX_OFFERS : MAX_TUPLE_LENGTH))
      break;
    child.value = value;
    go_on(survey, &child, *way,
          value->key != NULL ? value->key : rp_digits_spell(&digits, child.index), explore);
    child.index++;
  }
}

/* The key that tells the sorts of entry in @array apart, such as "type"; or NULL. */
static const char *
find_sorting_key(const RpJsonValue *array)
{
  static const char *const keys[] = { "type",      "action",     "event", "kind", "op",
                                      "eventType", "event_type", "cmd",   "phase" };

  for (guint i = 0; array->n_children > 1 && i < G_N_ELEMENTS(keys); i++) {
    const RpJsonValue *member = rp_json_find_member(array + 1, keys[i]);

    if (member != NULL && rp_json_is_plain(member))
      return keys[i];
  }
  return NULL;
}

/* Goes on to the first entry of each sort in @array. Returns whether it has several sorts. */
static gboolean
go_to_sorts(Survey *survey, const RpDatum *array, Way way, Explore explore)
{
  const char *key = find_sorting_key(array->value);
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GArray) firsts = g_array_new(FALSE, FALSE, sizeof(RpDatum));
  RpDatum item = { .parent = array, .index = -1 };

  RP_JSON_FOR_EACH (value, array->value) {
    const RpJsonValue *sort = key != NULL ? rp_json_find_member(value, key) : NULL;

    if (key == NULL || firsts->len == MAX_SORTS ||
        (item.index > MAX_SORTED && !survey->is_from_top))
      break;
    item.value = value;
    item.index++;
    if (sort != NULL && sort->text != NULL && strpbrk(sort->text, "/|") == NULL &&
        g_hash_table_add(seen, (gpointer)sort->text))
      g_array_append_val(firsts, item);
  }
  way.is_narrow = way.is_in_list = TRUE;
  for (guint i = 0; firsts->len > 1 && i < firsts->len; i++) {
    const RpDatum *first = &g_array_index(firsts, RpDatum, i);
    g_autofree char *test =
        g_strconcat(key, "=", rp_json_find_member(first->value, key)->text, NULL);

    go_on(survey, first, way, test, explore);
  }
  return firsts->len > 1;
}

/* An object whose members are objects that start alike is a list, with ids for keys. */
static gboolean
is_keyed_list(const RpJsonValue *object)
{
  if (object->type != RP_JSON_OBJECT || object->n_children < 2)
    return FALSE;
  RP_JSON_FOR_EACH (member, object) {
    if (member->type != RP_JSON_OBJECT || member->n_children == 0 ||
        !g_str_equal(member[1].key, object[2].key))
      return FALSE;
  }
  return TRUE;
}

/* ---- Values ---- */

static gboolean
holds_objects(const RpJsonValue *value)
{
  while (value->type == RP_JSON_ARRAY && value->n_children > 0)
    value++;
  return value->type == RP_JSON_OBJECT;
}

static void
note_value(Survey *survey, const RpDatum *item, const Way *way)
{
  const RpJsonValue *value = item->value;
  gboolean is_empty =
      rp_json_is_blank(value) || (value->type == RP_JSON_ARRAY && value->n_children == 0);
  RpSelectorOffer *offer = !is_empty && !holds_objects(value) ? note(survey, way) : NULL;

  if (offer != NULL)
    rp_codes_add_value(offer->samples, value, MAX_SAMPLES);
}

/* Of a list of objects, what stands for the whole comes first in an action, and last in a report.
 */
static void
find_values(Survey *survey, const RpDatum *item, const Way *way)
{
  const RpJsonValue *value = item->value;
  int index = survey->is_from_top ? value->n_children - 1 : 0;
  Way narrow = *way;

  narrow.is_narrow = TRUE;
  if (is_keyed_list(value) && value->n_children > 2 && way->selector[0] != '\0')
    return;
  if (value->type == RP_JSON_OBJECT)
    go_to_children(survey, item, way, find_values);
  else if (!holds_objects(value))
    note_value(survey, item, way);
  else if (!go_to_sorts(survey, item, *way, find_values))
    go_on(survey, &(RpDatum){ rp_json_get_item(value, index, NULL), item, index }, narrow,
          survey->is_from_top ? "-1" : "0", find_values);
}

static void
note_key(Survey *survey, const RpDatum *item, const char *selector)
{
  RpJsonValue key;
  const RpJsonValue *value = rp_select_value(item, selector, &key);

  if (value != NULL)
    note_value(survey, &(RpDatum){ value }, &(Way){ selector, .is_narrow = TRUE });
}

static void
find_values_around(Survey *survey, const RpDatum *item)
{
  g_autoptr(GString) prefix = g_string_new("..");

  note_key(survey, item, "@list");
  note_key(survey, item, "@key");
  for (const RpDatum *above = rp_datum_get_enclosing(item); above != NULL && above->parent != NULL;
       above = rp_datum_get_enclosing(above)) {
    g_autofree char *own_key = g_strconcat(prefix->str, "/@key", NULL);

    go_to_children(survey, above, &(Way){ prefix->str, 2 }, find_values);
    note_key(survey, item, own_key);
    g_string_append(prefix, "/..");
  }
}

static void
survey_values(Survey *survey, const RpDatum *item)
{
  const Way start = { "", MAX_VALUE_DEPTH };

  if (rp_json_is_plain(item->value))
    note_value(survey, item, &(Way){ "." });
  else if (rp_datum_is_tuple(item))
    go_to_children(survey, item, &start, find_values);
  else if (holds_objects(item->value))
    find_values(survey, item, &start);
  find_values_around(survey, item);
}

/* ---- Lists ---- */

static void find_lists(Survey *survey, const RpDatum *item, const Way *way);

static gboolean
has_parallel_arrays(const RpJsonValue *object)
{
  int length = 0;

  RP_JSON_FOR_EACH (member, object) {
    if (member->type != RP_JSON_ARRAY || holds_objects(member) || member->n_children == 0)
      continue;
    if (member->n_children == length)
      return TRUE;
    length = member->n_children;
  }
  return FALSE;
}

static void
note_item(Survey *survey, const RpDatum *item, const Way *way)
{
  RpSelectorOffer *offer = way->selector[0] != '\0' ? note(survey, way) : NULL;

  if (offer == NULL || offer->count > 1)
    return;
  if (item->value->type != RP_JSON_OBJECT)
    rp_codes_add_value(offer->samples, item->value, MAX_SAMPLES);
  RP_JSON_FOR_EACH (member, item->value) {
    if (member->key != NULL)
      rp_codes_add_value(offer->samples,
                         &(RpJsonValue){ .text = member->key, .type = RP_JSON_STRING },
                         MAX_SAMPLES);
  }
}

/* The last is entered too, since a report tends to end with something else. */
static void
enter_items(Survey *survey, const GPtrArray *items, Way way)
{
  way.is_in_list = TRUE;
  for (guint i = 0; i < items->len; i++) {
    if (i < MAX_ITEMS_ENTERED || i + 1 == items->len)
      find_lists(survey, items->pdata[i], &way);
  }
}

static void
enter_keyed_list(Survey *survey, const RpDatum *object, const Way *way)
{
  g_autoptr(GPtrArray) items = rp_samples_select(object, "*", RP_N_SAMPLES);

  enter_items(survey, items, *way);
}

/* A pair may well be the two sides. */
static void
enter_array(Survey *survey, const RpDatum *array, const Way *way)
{
  g_autoptr(GPtrArray) items = rp_samples_select(array, NULL, RP_N_SAMPLES);
  Way narrow = { way->selector, way->depth_left, TRUE };

  enter_items(survey, items, *way);
  if (way->is_narrow && !find_sorting_key(array->value))
    return;
  if (!go_to_sorts(survey, array, *way, find_lists) && array->value->n_children == 2 &&
      holds_objects(array->value) && !way->is_in_list)
    go_to_children(survey, array, &narrow, find_lists);
}

static void
find_lists(Survey *survey, const RpDatum *item, const Way *way)
{
  const RpJsonValue *value = item->value;
  gboolean is_member = value->key != NULL && !g_str_has_suffix(way->selector, "*");

  if (value->type == RP_JSON_ARRAY && !rp_datum_is_tuple(item)) {
    enter_array(survey, item, way);
    return;
  }
  if (is_keyed_list(value)) {
    go_on(survey, item, *way, "*", enter_keyed_list);
    if (value->n_children > 2)
      return;
  } else if (is_member
                 ? value->type == RP_JSON_OBJECT && (way->is_in_list || has_parallel_arrays(value))
                 : way->is_in_list && value->type != RP_JSON_NULL && item->parent != NULL &&
                       !rp_datum_is_tuple(item->parent)) {
    note_item(survey, item, way);
  }
  if (value->type >= RP_JSON_ARRAY)
    go_to_children(survey, item, way, find_lists);
}

/* ---- Offers ---- */

gboolean
rp_selector_leads_to_list(const char *key)
{
  static const char *const keys[] = { "list", "right_list", "details", "arrivals", "final", NULL };

  return g_strv_contains(keys, key);
}

static int
compare_offers(gconstpointer a, gconstpointer b)
{
  return (*(RpSelectorOffer *const *)a)->is_narrow - (*(RpSelectorOffer *const *)b)->is_narrow;
}

GPtrArray *
rp_report_list_offers(const RpReport *report, const RpNode *mapping, const char *part,
                      const char *key)
{
  enum {
    MAX_VISITS = 30000
  };
  gboolean is_list = rp_selector_leads_to_list(key);
  const char *from = !is_list ? part : g_str_equal(part, "results") ? "actions" : NULL;
  g_autoptr(GPtrArray) items = rp_samples_select_part(report, mapping, from, RP_N_SAMPLES);
  g_autoptr(GHashTable) by_selector = g_hash_table_new(g_str_hash, g_str_equal);
  Survey survey = { g_ptr_array_new_with_free_func(free_offer), by_selector, from == NULL,
                    MAX_VISITS };

  for (guint i = 0; i < items->len; i++) {
    if (!is_list)
      survey_values(&survey, items->pdata[i]);
    else if (from == NULL)
      find_lists(&survey, items->pdata[i], &(Way){ "", MAX_LIST_DEPTH });
    else
      go_to_children(&survey, items->pdata[i], &(Way){ "", MAX_LIST_DEPTH / 2, .is_in_list = TRUE },
                     find_lists);
  }
  g_ptr_array_sort(survey.offers, compare_offers);
  return survey.offers;
}

/* ---- Codes ---- */

static GStrv
unify_spellings(const GPtrArray *codes, const RpNode *table)
{
  g_autoptr(GPtrArray) spellings = g_ptr_array_new();
  g_autoptr(GHashTable) listed = g_hash_table_new(NULL, NULL);
  g_autoptr(GStrvBuilder) list = g_strv_builder_new();
  RpBudget budget = { SIZE_MAX };
  RpScratch scratch = { 0 };
  RpCodebook book = { 0 };

  for (guint i = 0; i < rp_node_get_length(table); i++) {
    rp_codebook_add(&book, rp_node_get_key(table, i), (int)i, &budget);
    g_ptr_array_add(spellings, (gpointer)rp_node_get_key(table, i));
  }
  for (guint i = 0; i < codes->len; i++) {
    int index = rp_codebook_find(&book, codes->pdata[i], &scratch);

    if (index < 0) {
      index = (int)spellings->len;
      rp_codebook_add(&book, codes->pdata[i], index, &budget);
      g_ptr_array_add(spellings, codes->pdata[i]);
    }
    if (g_hash_table_add(listed, spellings->pdata[index]))
      g_strv_builder_add(list, spellings->pdata[index]);
  }
  rp_codebook_clear(&book);
  rp_scratch_clear(&scratch);
  return g_strv_builder_end(list);
}

/* An arrival that states no side goes by the key of its list. */
static void
add_arrival_codes(RpCodes *codes, const RpReport *report, const RpNode *roster)
{
  const char *list = rp_node_get_text(roster, "arrivals");
  const char *side = rp_node_get_text(roster, "side");
  g_autofree char *selector = g_strconcat(side != NULL ? side : "", "|@list", NULL);
  g_autoptr(GPtrArray) items = rp_samples_select_top(report, list, list != NULL ? G_MAXUINT : 0);

  rp_codes_add_selected(codes, items, selector, MAX_CODES);
}

GStrv
rp_report_list_codes(const RpReport *report, const RpNode *mapping, const char *table)
{
  static const struct {
    const char *table;
    const char *part;
    const char *key;
  } sources[] = {
    { "kinds", "results", "kind" },          { "sides", "roster", "side" },
    { "sides", "actions", "side" },          { "sides", "results", "side" },
    { "winners", NULL, "winner" },           { "moves", "actions", "skill" },
    { "characters", "roster", "character" },
  };
  g_autoptr(RpCodes) codes = rp_codes_new();

  for (guint i = 0; i < G_N_ELEMENTS(sources); i++) {
    const char *selector = rp_samples_get_selector(mapping, sources[i].part, sources[i].key);
    g_autoptr(GPtrArray) items = NULL;

    if (selector == NULL || !g_str_equal(sources[i].table, table))
      continue;
    items = rp_samples_select_part(report, mapping, sources[i].part, G_MAXUINT);
    rp_codes_add_selected(codes, items, selector, MAX_CODES);
  }
  if (g_str_equal(table, "sides"))
    add_arrival_codes(codes, report, rp_node_get(mapping, "roster"));
  return unify_spellings(codes->all, rp_node_get(mapping, table));
}
