#include "analysis/surveys/literals.h"

#include <math.h>

#include "model/fields/expression.h"
#include "model/tree/path.h"
#include "runtime/program/step-kinds.h"

#define MAX_DECIMALS 6

/* @field describes @node, or the list or map that holds it. */
static void
list_within(GPtrArray *paths, RpNode *node, const char *path, const RpField *field)
{
  const RpType *type = rp_node_get_record_type(node);
  gboolean only_shows = type != NULL && type->traits != 0 && (type->traits & RP_STEP_FIGHTS) == 0;

  if (field->kind == RP_KIND_EXPRESSION && rp_node_get_length(node) == 0)
    g_ptr_array_add(paths, g_strdup(path));
  for (guint i = 0; i < rp_node_get_length(node); i++) {
    const RpField *inner =
        type != NULL ? rp_type_find_field(type, rp_node_get_key(node, i)) : field;

    if (inner != NULL &&
        (inner->kind == RP_KIND_RECORD || (inner->kind == RP_KIND_EXPRESSION && !only_shows))) {
      g_autofree char *inner_path = rp_path_nth(path, node, i);

      list_within(paths, rp_node_get_nth(node, i), inner_path, inner);
    }
  }
}

GPtrArray *
rp_literals_list_expressions(RpNode *root)
{
  static const char *const keys[] = { "formulas",   "moves",    "statuses",
                                      "characters", "machines", "critical_multiplier" };
  GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);

  for (guint i = 0; i < G_N_ELEMENTS(keys); i++) {
    g_autofree char *path = rp_path_join("", keys[i], NULL);

    if (rp_node_get(root, keys[i]) != NULL)
      list_within(paths, rp_node_get(root, keys[i]), path, rp_path_get_field(root, path, NULL));
  }
  return paths;
}

/* Whether the term at @index is an operand of a product, a quotient or a formula. */
static gboolean
scales_another(const GArray *terms, guint index)
{
  guint n_above = 0; /* the values that lie on top of it, as the terms are worked out */

  for (guint i = index + 1; i < terms->len; i++) {
    const RpTerm *term = &g_array_index(terms, RpTerm, i);

    if (term->n_operands > n_above)
      return term->kind == RP_TERM_FORMULA || g_str_equal(term->text, "*") ||
             g_str_equal(term->text, "/");
    n_above = n_above + 1 - term->n_operands;
  }
  return FALSE;
}

static void
add_literal(GArray *literals, const char *source, guint start, guint end, gboolean scales)
{
  g_autofree char *text = g_strndup(source + start, end - start);
  const char *point = strchr(text, '.');
  RpLiteral literal = { g_ascii_strtod(text, NULL), start, end, point != NULL };

  if (scales || point != NULL)
    literal.n_decimals = fabs(literal.number) < 10 ? 2 : fabs(literal.number) < 100;
  if (point != NULL)
    literal.n_decimals = CLAMP(strlen(point + 1), literal.n_decimals, MAX_DECIMALS);
  g_array_append_val(literals, literal);
}

GArray *
rp_literals_find(RpNode *root, const char *path)
{
  GArray *literals = g_array_new(FALSE, FALSE, sizeof(RpLiteral));
  const RpField *field = rp_path_get_field(root, path, NULL);
  RpNode *node = rp_path_lookup(root, path);
  const char *source = rp_node_as_text(node);
  g_autoptr(GArray) terms = NULL;
  gboolean is_factor;

  if (field == NULL || field->kind != RP_KIND_EXPRESSION)
    return literals;
  is_factor = field->keys == RP_NAMES_INPUT || field->factor;
  if (rp_node_get_kind(node) == RP_NODE_INT) {
    g_autofree char *text = g_strdup_printf("%" G_GINT64_FORMAT, rp_node_as_int(node));

    add_literal(literals, text, 0, strlen(text), is_factor);
  }
  terms = source != NULL ? rp_expression_parse(source, NULL, NULL) : NULL;
  for (guint i = 0; terms != NULL && i < terms->len; i++) {
    const RpTerm *term = &g_array_index(terms, RpTerm, i);

    /* The power of ten under a decimal is a term with no text. */
    if (term->kind == RP_TERM_NUMBER && term->end > term->start)
      add_literal(literals, source, term->start, term->end,
                  terms->len == 1 ? is_factor : scales_another(terms, i));
  }
  return literals;
}
