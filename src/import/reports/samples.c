#include "import/reports/samples.h"

#include "runtime/reports/codebook.h"

typedef struct {
  GPtrArray *items;
  guint limit;
} Collection;

const char *
rp_samples_get_selector(const RpNode *mapping, const char *part, const char *key)
{
  return rp_node_get_text(part != NULL ? rp_node_get(mapping, part) : mapping, key);
}

/* One block that holds @item and all above it. */
static RpDatum *
copy_datum(const RpDatum *item)
{
  guint depth = 0;
  RpDatum *copies;

  for (const RpDatum *above = item; above != NULL; above = above->parent)
    depth++;
  copies = g_new(RpDatum, depth);
  for (guint i = 0; i < depth; i++, item = item->parent)
    copies[i] = (RpDatum){ item->value, i + 1 < depth ? &copies[i + 1] : NULL, item->index };
  return copies;
}

static bool
collect(const RpDatum *item, int selector, void *user_data)
{
  const Collection *collection = user_data;

  g_ptr_array_add(collection->items, copy_datum(item));
  return collection->items->len < collection->limit;
}

static void
add_list(GPtrArray *items, const RpDatum *from, const char *selector, guint limit)
{
  if (items->len < limit)
    rp_select_lists(from, &(RpSelection){ { selector != NULL ? selector : "" },
                                          collect,
                                          &(Collection){ items, limit } });
}

GPtrArray *
rp_samples_select(const RpDatum *item, const char *selector, guint limit)
{
  GPtrArray *items = g_ptr_array_new_with_free_func(g_free);

  add_list(items, item, selector, limit);
  return items;
}

GPtrArray *
rp_samples_select_top(const RpReport *report, const char *selector, guint limit)
{
  return rp_samples_select(&(RpDatum){ rp_report_get_top(report) }, selector, limit);
}

static void
add_units(GPtrArray *items, const RpDatum *top, const RpNode *roster, guint limit)
{
  static const char *const lists[] = { "list", "right_list", "details", "arrivals" };

  for (guint i = 0; i < G_N_ELEMENTS(lists); i++) {
    if (rp_node_get_text(roster, lists[i]) != NULL)
      add_list(items, top, rp_node_get_text(roster, lists[i]), MIN(limit, G_MAXINT) + items->len);
  }
}

GPtrArray *
rp_samples_select_part(const RpReport *report, const RpNode *mapping, const char *part, guint limit)
{
  const RpDatum top = { rp_report_get_top(report) };
  GPtrArray *items = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GPtrArray) actions = NULL;

  if (part == NULL)
    g_ptr_array_add(items, copy_datum(&top));
  else if (g_str_equal(part, "roster"))
    add_units(items, &top, rp_node_get(mapping, part), limit);
  else if (g_str_equal(part, "actions"))
    add_list(items, &top, rp_samples_get_selector(mapping, part, "list"), limit);
  else
    actions = rp_samples_select_part(report, mapping, "actions", limit);
  for (guint i = 0; actions != NULL && i < actions->len; i++)
    add_list(items, actions->pdata[i], rp_samples_get_selector(mapping, part, "list"), limit);
  return items;
}

RpCodes *
rp_codes_new(void)
{
  RpCodes *codes = g_new(RpCodes, 1);

  *codes = (RpCodes){ g_ptr_array_new_with_free_func(g_free),
                      g_hash_table_new(g_str_hash, g_str_equal) };
  return codes;
}

void
rp_codes_free(RpCodes *codes)
{
  g_hash_table_unref(codes->seen);
  g_ptr_array_unref(codes->all);
  g_free(codes);
}

void
rp_codes_add_value(RpCodes *codes, const RpJsonValue *value, guint limit)
{
  RpScratch scratch = { 0 };
  const char *code = codes->all->len < limit ? rp_code_from_value(value, &scratch) : NULL;

  if (code != NULL && code[0] != '\0' && !rp_codes_contain(codes, code)) {
    char *copy = g_strdup(code);

    g_ptr_array_add(codes->all, copy);
    g_hash_table_add(codes->seen, copy);
  }
  rp_scratch_clear(&scratch);
  if (value == NULL || value->type != RP_JSON_ARRAY)
    return;
  RP_JSON_FOR_EACH (item, value) {
    if (codes->all->len >= limit)
      break;
    rp_codes_add_value(codes, item, limit);
  }
}

void
rp_codes_add_selected(RpCodes *codes, const GPtrArray *items, const char *selector, guint limit)
{
  RpJsonValue key;

  for (guint i = 0; i < items->len && codes->all->len < limit; i++)
    rp_codes_add_value(codes, rp_select_value(items->pdata[i], selector, &key), limit);
}

RpCodes *
rp_codes_select(const GPtrArray *items, const char *selector)
{
  RpCodes *codes = rp_codes_new();

  rp_codes_add_selected(codes, items, selector, RP_MAX_ACTORS);
  return codes;
}

guint
rp_samples_count(const GPtrArray *items, const char *selector)
{
  RpJsonValue key;
  guint count = 0;

  for (guint i = 0; i < items->len; i++)
    count += rp_select_value(items->pdata[i], selector, &key) != NULL;
  return count;
}
