#include "editor/things/arrangement.h"

#include <string.h>

#include "model/document/value.h"
#include "model/editing/edits.h"
#include "model/fields/dictionary.h"

#define TERM "([^\\s<>=]+)\\s*([<>]=?|=)\\s*(-?[0-9.]+)|\\S+"

static RpNode *
ref_value(const RpDataColumn *column, const RpNode *thing)
{
  RpNode *value = rp_column_get_value(column, thing);

  return value != NULL || column->key != NULL ? rp_node_ref(value)
                                              : rp_edit_get_default(column->field);
}

/* A switch counts as 0 or 1, and an expression may be a decimal. */
static gboolean
read_number(const RpNode *value, double *number)
{
  const char *text = rp_node_as_text(value);
  RpNodeKind kind = rp_node_get_kind(value);
  char *end;

  if (text != NULL && (g_ascii_isdigit(text[0]) || (text[0] == '-' && g_ascii_isdigit(text[1])))) {
    *number = g_ascii_strtod(text, &end);
    return *end == '\0';
  }
  *number = kind == RP_NODE_BOOL ? (double)rp_node_as_int(value) : rp_node_as_number(value);
  return kind == RP_NODE_BOOL || kind == RP_NODE_INT || kind == RP_NODE_NUMBER;
}

/* Filtering */

typedef struct {
  char *text;          /* a word, folded; or the operator of a comparison */
  RpDataColumn column; /* without a field for a word */
  double limit;
} Term;

static void
clear_term(gpointer term)
{
  g_free(((Term *)term)->text);
}

static Term
read_term(const GMatchInfo *match, const RpType *type)
{
  g_autofree char *whole = g_match_info_fetch(match, 0);
  g_autofree char *title = g_match_info_fetch(match, 1);
  g_autofree char *limit = g_match_info_fetch(match, 3);
  RpDataColumn column;

  if (title != NULL && *title != '\0' && rp_column_find(type, title, &column))
    return (Term){ g_match_info_fetch(match, 2), column, g_ascii_strtod(limit, NULL) };
  return (Term){ g_strdup(whole) };
}

static GArray *
read_terms(const char *filter, const RpType *type)
{
  GArray *terms = g_array_new(FALSE, FALSE, sizeof(Term));
  g_autofree char *folded = rp_word_fold(filter);
  g_autoptr(GRegex) regex = g_regex_new(TERM, 0, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;

  g_array_set_clear_func(terms, clear_term);
  for (g_regex_match(regex, folded, 0, &match); g_match_info_matches(match);
       g_match_info_next(match, NULL)) {
    Term term = read_term(match, type);

    g_array_append_val(terms, term);
  }
  return terms;
}

static gboolean
holds_word(const char *text, const char *word)
{
  g_autofree char *folded = text != NULL ? rp_word_fold(text) : NULL;

  return folded != NULL && strstr(folded, word) != NULL;
}

static gboolean
has_word(const RpNode *thing, const char *word)
{
  for (guint i = 0; i < rp_node_get_length(thing); i++) {
    RpNode *value = rp_node_get_nth(thing, i);

    for (guint j = 0; j < rp_node_count_values(value); j++) {
      if (holds_word(rp_node_as_text(rp_node_get_value(value, j)), word))
        return TRUE;
    }
  }
  return FALSE;
}

static gboolean
meets_comparison(const RpNode *thing, const Term *term)
{
  g_autoptr(RpNode) value = ref_value(&term->column, thing);
  double number;

  return read_number(value, &number) && strchr(term->text, number < term->limit   ? '<'
                                                           : number > term->limit ? '>'
                                                                                  : '=') != NULL;
}

static gboolean
meets_all(const char *name, const RpNode *thing, const GArray *terms)
{
  for (guint i = 0; i < terms->len; i++) {
    const Term *term = &g_array_index(terms, Term, i);

    if (term->column.field != NULL ? !meets_comparison(thing, term)
                                   : !holds_word(name, term->text) && !has_word(thing, term->text))
      return FALSE;
  }
  return TRUE;
}

/* Sorting */

typedef struct {
  enum {
    NUMBER,
    TEXT,
    BLANK
  } rank;
  double number;
  char *text; /* a key that sorts "imp-2" before "imp-10" */
} SortKey;

typedef struct {
  SortKey *keys; /* by index */
  int direction;
} Sorting;

static SortKey
make_key(const RpDataColumn *column, const char *name, const RpNode *thing)
{
  g_autoptr(RpNode) value =
      column->field != NULL ? ref_value(column, thing) : rp_node_new_text(name);
  g_autofree char *text = rp_value_format(value);
  g_autofree char *folded = rp_word_fold(text);
  double number;

  if (read_number(value, &number))
    return (SortKey){ NUMBER, number };
  return (SortKey){ *text != '\0' ? TEXT : BLANK, 0, g_utf8_collate_key_for_filename(folded, -1) };
}

static int
compare_rows(gconstpointer a, gconstpointer b, gpointer data)
{
  const Sorting *sorting = data;
  const SortKey *first = &sorting->keys[*(const guint *)a];
  const SortKey *second = &sorting->keys[*(const guint *)b];

  if (first->rank != second->rank)
    return (int)first->rank - (int)second->rank;
  if (first->rank == NUMBER)
    return sorting->direction *
           ((first->number > second->number) - (first->number < second->number));
  return sorting->direction * g_strcmp0(first->text, second->text);
}

GArray *
rp_arrangement_apply(const RpArrangement *arrangement, const RpType *type, const RpNode *things,
                     const RpNode *earlier)
{
  GArray *order = g_array_new(FALSE, FALSE, sizeof(guint));
  g_autoptr(GArray) terms = read_terms(arrangement->filter, type);
  g_autofree SortKey *keys = g_new0(SortKey, rp_node_get_length(things));

  for (guint i = 0; i < rp_node_get_length(things); i++) {
    const char *name = rp_node_get_key(things, i);
    const RpNode *thing = rp_node_get_nth(things, i);

    if (rp_node_get(earlier, name) == NULL || meets_all(name, thing, terms)) {
      keys[i] = make_key(&arrangement->sorted_by, name, thing);
      g_array_append_val(order, i);
    }
  }
  g_array_sort_with_data(order, compare_rows, &(Sorting){ keys, arrangement->descends ? -1 : 1 });
  for (guint i = 0; i < rp_node_get_length(things); i++)
    g_free(keys[i].text);
  return order;
}
