#include "import/report-survey.h"

#include "import/report-reading.h"

#define MAX_CANDIDATES 200
#define MAX_CODES 300
#define MAX_ITEMS_ENTERED 10
#define MAX_LIST_DEPTH 5
#define MAX_VALUE_DEPTH 2
#define MAX_TUPLE_LENGTH 20

typedef struct {
  GPtrArray *candidates;
  GHashTable *by_selector;
} Survey;

static void
free_candidate(gpointer data)
{
  RpCandidate *candidate = data;

  g_free(candidate->selector);
  g_free(candidate->sample);
  g_free(candidate);
}

static void
note(Survey *survey, const char *selector, const RpDatum *sample, guint count)
{
  RpCandidate *candidate = g_hash_table_lookup(survey->by_selector, selector);

  if (candidate == NULL && survey->candidates->len < MAX_CANDIDATES) {
    candidate = g_new(RpCandidate, 1);
    *candidate = (RpCandidate){ g_strdup(selector), rp_datum_get_code(sample) };
    g_ptr_array_add(survey->candidates, candidate);
    g_hash_table_insert(survey->by_selector, candidate->selector, candidate);
  }
  if (candidate != NULL)
    candidate->count += count;
}

static char *
extend(const char *selector, const char *key)
{
  return selector[0] != '\0' ? g_strconcat(selector, "/", key, NULL) : g_strdup(key);
}

/* The keys of an object, or the positions in a tuple. */
static GPtrArray *
list_keys(const RpDatum *item)
{
  GPtrArray *keys = g_ptr_array_new_with_free_func(g_free);
  guint limit = rp_datum_is_array(item) ? MAX_TUPLE_LENGTH : MAX_CANDIDATES;

  for (guint i = 0; i < MIN(rp_node_get_length(item->node), limit); i++) {
    const char *key = rp_node_get_key(item->node, i);

    g_ptr_array_add(keys, key != NULL ? g_strdup(key) : g_strdup_printf("%u", i));
  }
  return keys;
}

static void
find_values(Survey *survey, RpDatum *item, const char *prefix, int depth)
{
  g_autoptr(GPtrArray) keys = list_keys(item);

  for (guint i = 0; i < keys->len; i++) {
    g_autoptr(RpDatum) child = rp_datum_select_value(item, keys->pdata[i]);
    g_autofree char *selector = extend(prefix, keys->pdata[i]);
    g_autoptr(GPtrArray) first = child != NULL ? rp_datum_select_list(child, NULL, 1) : NULL;

    if (child != NULL && rp_datum_is_object(child) && depth > 0)
      find_values(survey, child, selector, depth - 1);
    else if (first != NULL && first->len > 0 && rp_datum_is_value(first->pdata[0]))
      note(survey, selector, first->pdata[0], 1);
  }
}

static void
find_enclosing_values(Survey *survey, const RpDatum *item)
{
  g_autoptr(GString) prefix = g_string_new("..");

  for (RpDatum *above = rp_datum_get_enclosing(item); above != NULL && above->parent != NULL;
       above = rp_datum_get_enclosing(above)) {
    find_values(survey, above, prefix->str, 0);
    g_string_append(prefix, "/..");
  }
}

/* An object whose members are objects that start alike is a list, with ids for keys. */
static gboolean
is_keyed_list(RpDatum *item, const GPtrArray *keys)
{
  g_autofree char *shape = NULL;

  for (guint i = 0; i < keys->len; i++) {
    g_autoptr(RpDatum) child = rp_datum_select_value(item, keys->pdata[i]);
    g_autoptr(GPtrArray) inner =
        child != NULL && rp_datum_is_object(child) ? list_keys(child) : NULL;

    if (inner == NULL || inner->len == 0 || (i > 0 && !g_str_equal(shape, inner->pdata[0])))
      return FALSE;
    if (i == 0)
      shape = g_strdup(inner->pdata[0]);
  }
  return keys->len > 1;
}

static void find_lists(Survey *survey, RpDatum *item, const char *prefix, int depth);

static void
enter_list(Survey *survey, RpDatum *from, const char *key, const char *prefix, int depth)
{
  g_autoptr(GPtrArray) items = rp_datum_select_list(from, key, RP_REPORT_SAMPLE);
  g_autofree char *selector = extend(prefix, key);

  for (guint i = 0; i < items->len; i++) {
    RpDatum *item = items->pdata[i];

    if (rp_datum_is_value(item))
      return;
    if (item->key == NULL || g_str_equal(key, "*"))
      note(survey, selector, NULL, 1);
    if (i < MAX_ITEMS_ENTERED)
      find_lists(survey, item, selector, depth - 1);
  }
}

static void
find_lists(Survey *survey, RpDatum *item, const char *prefix, int depth)
{
  g_autoptr(GPtrArray) keys = list_keys(item);

  if (depth == 0 || !rp_datum_is_object(item))
    return;
  if (is_keyed_list(item, keys)) {
    enter_list(survey, item, "*", prefix, depth);
    return;
  }
  for (guint i = 0; i < keys->len; i++)
    enter_list(survey, item, keys->pdata[i], prefix, depth);
}

/* The items that the selectors of @part start from. */
static GPtrArray *
select_part(RpDatum *top, const RpNode *mapping, const char *part, guint limit)
{
  const char *list = rp_mapping_get_selector(mapping, part, "list");
  g_autoptr(GPtrArray) actions = NULL;
  GPtrArray *items;

  if (g_strcmp0(part, "results") == 0) {
    actions = select_part(top, mapping, "actions", limit);
    return rp_datum_select_lists(actions, list, limit);
  }
  items = rp_datum_select_list(top, list, limit);
  if (g_strcmp0(part, "roster") == 0) {
    const char *right_list = rp_mapping_get_selector(mapping, part, "right_list");

    if (list == NULL)
      g_ptr_array_set_size(items, 0);
    else if (right_list != NULL)
      g_ptr_array_extend_and_steal(items, rp_datum_select_list(top, right_list, limit));
  }
  return items;
}

GPtrArray *
rp_report_list_candidates(const RpReport *report, const RpNode *mapping, const char *part,
                          const char *key)
{
  g_autoptr(RpDatum) top = rp_report_get_top(report);
  g_autoptr(GHashTable) by_selector = g_hash_table_new(g_str_hash, g_str_equal);
  Survey survey = { g_ptr_array_new_with_free_func(free_candidate), by_selector };
  gboolean is_list = g_str_has_suffix(key, "list");
  const char *from = !is_list ? part : g_str_equal(part, "results") ? "actions" : NULL;
  g_autoptr(GPtrArray) items = select_part(top, mapping, from, RP_REPORT_SAMPLE);

  for (guint i = 0; i < items->len; i++) {
    if (is_list)
      find_lists(&survey, items->pdata[i], "", MAX_LIST_DEPTH);
    else if (part != NULL || items->pdata[i] == top)
      find_values(&survey, items->pdata[i], "", MAX_VALUE_DEPTH);
  }
  if (!is_list && items->len > 0)
    find_enclosing_values(&survey, items->pdata[0]);
  return survey.candidates;
}

static void
add_codes(const RpReport *report, const RpNode *mapping, const char *part, const char *key,
          GPtrArray *codes)
{
  g_autoptr(RpDatum) top = rp_report_get_top(report);
  const char *selector =
      part != NULL ? rp_mapping_get_selector(mapping, part, key) : rp_node_get_text(mapping, key);
  g_autoptr(GPtrArray) items = select_part(top, mapping, part, selector != NULL ? G_MAXUINT : 0);
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);

  for (guint i = 0; i < codes->len; i++)
    g_hash_table_add(seen, codes->pdata[i]);
  for (guint i = 0; i < items->len && codes->len < MAX_CODES; i++) {
    g_autofree char *code = rp_datum_select_code(items->pdata[i], selector);

    if (code != NULL && !g_hash_table_contains(seen, code)) {
      g_hash_table_add(seen, code);
      g_ptr_array_add(codes, g_steal_pointer(&code));
    }
  }
}

static GStrv
finish_codes(GPtrArray *codes)
{
  g_ptr_array_add(codes, NULL);
  return (GStrv)g_ptr_array_free(codes, FALSE);
}

GStrv
rp_report_list_codes(const RpReport *report, const RpNode *mapping, const char *part,
                     const char *key)
{
  GPtrArray *codes = g_ptr_array_new();

  add_codes(report, mapping, part, key, codes);
  return finish_codes(codes);
}

/* Lists each of @codes once: as the mapping's @table spells it, or else as it first comes. */
static GStrv
unify_spellings(const GPtrArray *codes, const RpNode *table)
{
  g_autoptr(RpCodebook) spellings = rp_codebook_new();
  g_autoptr(GHashTable) listed = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GStrvBuilder) list = g_strv_builder_new();

  rp_codebook_add_things(spellings, table);
  for (guint i = 0; i < codes->len; i++) {
    const char *code = rp_codebook_find(spellings, codes->pdata[i], NULL);

    if (code == NULL) {
      code = codes->pdata[i];
      rp_codebook_add(spellings, code, code);
    }
    if (g_hash_table_add(listed, (gpointer)code))
      g_strv_builder_add(list, code);
  }
  return g_strv_builder_end(list);
}

GStrv
rp_report_list_table_codes(const RpReport *report, const RpNode *mapping, const char *table)
{
  static const struct {
    const char *table;
    const char *part;
    const char *key;
  } sources[] = {
    { "kinds", "results", "kind" },
    { "sides", "roster", "side" },
    { "sides", NULL, "winner" },
    { "moves", "actions", "skill" },
    { "characters", "roster", "character" },
  };
  g_autoptr(GPtrArray) found = g_ptr_array_new_with_free_func(g_free);

  for (guint i = 0; i < G_N_ELEMENTS(sources); i++) {
    if (g_str_equal(sources[i].table, table))
      add_codes(report, mapping, sources[i].part, sources[i].key, found);
  }
  return unify_spellings(found, rp_node_get(mapping, table));
}
