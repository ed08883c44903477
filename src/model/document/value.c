#include "model/document/value.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "model/document/name.h"
#include "model/fields/curve.h"
#include "model/fields/types.h"
#include "model/json/json.h"
#include "model/tree/children.h"
#include "runtime/reading/spelling.h"

static char *
list_choices(const RpField *field)
{
  GString *keys = g_string_new(NULL);

  for (const RpChoice *choice = field->choices; choice->key != NULL; choice++)
    g_string_append_printf(keys, "%s%s", keys->len > 0 ? ", " : "", choice->key);
  return g_string_free(keys, FALSE);
}

RpNode *
rp_value_fail(const RpField *field, GError **error)
{
  static const char *const expectations[] = {
    [RP_KIND_BOOL] = N_("This must be true or false"),
    [RP_KIND_INT] = N_("This must be a whole number that fits in 64 bits"),
    [RP_KIND_NUMBER] = N_("This must be a number"),
    [RP_KIND_TEXT] = N_("This must be text"),
    [RP_KIND_NAME] = N_("This must be a name"),
    [RP_KIND_REFERENCE] = N_("This must be a name"),
    [RP_KIND_COLOR] = N_("This must be a color, such as #ff8000"),
    [RP_KIND_FILE] = N_("This must be the path of a file"),
    [RP_KIND_POINT] = N_("This must be two whole numbers, such as [3, 4]"),
    [RP_KIND_EXPRESSION] = N_("This must be a number or an expression"),
    [RP_KIND_CURVE] = N_("This must be a whole number, or keys of a time and a value, such as "
                         "[[0, 100], [100, 0]]"),
    [RP_KIND_RECORD] = N_("This must be an object, in { }"),
  };
  g_autofree char *choices = field->choices != NULL ? list_choices(field) : NULL;

  if (choices != NULL)
    rp_input_fail(error, _("This must be one of: %s"), choices);
  else
    rp_input_fail(error, "%s", _(expectations[field->kind]));
  return NULL;
}

static gboolean
check_range(const RpField *field, double number, GError **error)
{
  if (field->min == field->max || (number >= field->min && number <= field->max))
    return TRUE;
  return rp_input_fail(error, _("This must be from %.15g to %.15g"), field->min, field->max);
}

RpNode *
rp_value_from_int(const RpField *field, gint64 number, GError **error)
{
  if (rp_field_is_easing(field))
    return rp_value_fail(field, error);
  switch (field->kind) {
  case RP_KIND_BOOL:
    return number == 0 || number == 1 ? rp_node_new_bool(number == 1) : rp_value_fail(field, error);
  case RP_KIND_INT:
  case RP_KIND_EXPRESSION:
  case RP_KIND_CURVE:
    return check_range(field, (double)number, error) ? rp_node_new_int(number) : NULL;
  case RP_KIND_NUMBER:
    return check_range(field, (double)number, error) ? rp_node_new_number((double)number) : NULL;
  case RP_KIND_TEXT:
  case RP_KIND_NAME:
  case RP_KIND_REFERENCE:
    return rp_node_new_numeric_name(number);
  default:
    return rp_value_fail(field, error);
  }
}

static RpNode *
from_number(const RpField *field, double number, GError **error)
{
  g_autoptr(RpNode) plain = rp_node_new_plain_number(number);

  return isfinite(number) ? rp_value_from_node(field, plain, error) : rp_value_fail(field, error);
}

static RpNode *
from_point(const RpField *field, gint64 x, gint64 y, GError **error)
{
  if (!check_range(field, (double)x, error) || !check_range(field, (double)y, error))
    return NULL;
  if (x != (int)x || y != (int)y)
    return rp_value_fail(field, error);
  return rp_node_new_point((int)x, (int)y);
}

gboolean
rp_value_parse_int(const char *text, gint64 *number, GError **error)
{
  switch (rp_spelling_read_whole(text, number)) {
  case RP_WHOLE_READ:
    return TRUE;
  case RP_WHOLE_AMBIGUOUS:
    return rp_input_fail(
        error,
        _("The point in “%s” could mark thousands or a fraction. Write a whole number without it"),
        text);
  case RP_WHOLE_ROUNDED:
    return rp_input_fail(error,
                         _("A spreadsheet may have rounded “%s”. Format the column as whole "
                           "numbers, and save it again"),
                         text);
  default:
    return rp_input_fail(error, _("“%s” is not a whole number that fits in 64 bits"), text);
  }
}

/* Each parser is given text without spaces around it, which it may overwrite. */

static RpNode *
parse_bool(const RpField *field, char *text, GError **error)
{
  bool truth;

  return rp_spelling_read_truth(text, &truth) ? rp_node_new_bool(truth)
                                              : rp_value_fail(field, error);
}

static RpNode *
parse_int(const RpField *field, char *text, GError **error)
{
  gint64 number;

  return rp_value_parse_int(text, &number, error) ? rp_value_from_int(field, number, error) : NULL;
}

static RpNode *
parse_number(const RpField *field, char *text, GError **error)
{
  gint64 whole;
  double number;
  char *end;

  if (rp_value_parse_int(text, &whole, NULL))
    return rp_value_from_int(field, whole, error);
  number = g_ascii_strtod(g_strdelimit(text, ",", '.'), &end);
  if (end == text || *end != '\0')
    return rp_value_fail(field, error);
  return from_number(field, number, error);
}

static RpNode *
parse_choice(const RpField *field, char *text, GError **error)
{
  for (const RpChoice *choice = field->choices; choice->key != NULL; choice++) {
    if (g_ascii_strcasecmp(text, choice->key) == 0)
      return rp_node_new_text(choice->key);
  }
  return rp_value_fail(field, error);
}

static RpNode *
parse_color(const RpField *field, char *text, GError **error)
{
  if (text[0] != '#' || strlen(text) != strlen("#rrggbb") ||
      text[1 + strspn(text + 1, "0123456789abcdefABCDEF")] != '\0')
    return rp_value_fail(field, error);
  return rp_node_new_text(text);
}

static RpNode *
parse_file(const RpField *field, char *text, GError **error)
{
  return rp_node_new_text(g_strdelimit(text, "\\", '/'));
}

static RpNode *
parse_point(const RpField *field, char *text, GError **error)
{
  gint64 x;
  gint64 y;

  if (!rp_spelling_read_point(text, &x, &y))
    return rp_value_fail(field, error);
  return from_point(field, x, y, error);
}

static RpNode *
parse_expression(const RpField *field, char *text, GError **error)
{
  RpNode *number = parse_int(field, text, NULL);

  return number != NULL ? number : rp_node_new_text(text);
}

static RpNode *
parse_curve(const RpField *field, char *text, GError **error)
{
  g_autoptr(RpNode) keys = text[0] == '[' ? rp_json_read(text, strlen(text), NULL) : NULL;

  if (keys != NULL)
    return rp_value_from_node(field, keys, error);
  return (rp_field_is_easing(field) ? parse_choice : parse_int)(field, text, error);
}

static RpNode *
parse_record(const RpField *field, char *text, GError **error)
{
  return rp_value_fail(field, error);
}

/* A kind without one takes any text as it is. */
static RpNode *(*const parsers[])(const RpField *field, char *text, GError **error) = {
  [RP_KIND_BOOL] = parse_bool,     [RP_KIND_INT] = parse_int,
  [RP_KIND_NUMBER] = parse_number, [RP_KIND_CHOICE] = parse_choice,
  [RP_KIND_COLOR] = parse_color,   [RP_KIND_FILE] = parse_file,
  [RP_KIND_POINT] = parse_point,   [RP_KIND_EXPRESSION] = parse_expression,
  [RP_KIND_CURVE] = parse_curve,   [RP_KIND_RECORD] = parse_record,
};

RpNode *
rp_value_from_text(const RpField *field, const char *text, GError **error)
{
  g_autofree char *copy = NULL;

  if (parsers[field->kind] == NULL)
    return rp_node_new_text(text);
  copy = g_strdup(text);
  return parsers[field->kind](field, g_strstrip(copy), error);
}

static RpNode *
from_pair(const RpField *field, const RpNode *list, GError **error)
{
  static const RpField any_int = { .kind = RP_KIND_INT };
  g_autoptr(RpNode) x = rp_value_from_node(&any_int, rp_node_get_nth(list, 0), NULL);
  g_autoptr(RpNode) y = rp_value_from_node(&any_int, rp_node_get_nth(list, 1), NULL);

  if (x == NULL || y == NULL || rp_node_get_length(list) != 2)
    return rp_value_fail(field, error);
  return from_point(field, rp_node_as_int(x), rp_node_as_int(y), error);
}

/* A bare number is a key that keeps the time that @key has. */
static gboolean
read_key(const RpField *field, RpNode *plain, RpCurveKeyRecord *key, GError **error)
{
  static const RpField percent = { .kind = RP_KIND_INT, .max = 100 };
  const RpField number = { .kind = RP_KIND_INT, .min = field->min, .max = field->max };
  const RpField *const fields[] = { &percent, &number, &rp_ease_field };
  int32_t *const parts[] = { &key->at, &key->value, &key->ease };
  guint count = rp_node_count_values(plain);

  if (count == 0 || count > G_N_ELEMENTS(parts))
    return rp_value_fail(field, error) != NULL;
  for (guint i = 0; i < count; i++) {
    guint part = count > 1 ? i : 1;
    g_autoptr(RpNode) read = rp_value_from_node(fields[part], rp_node_get_value(plain, i), error);
    const RpChoice *ease = rp_field_find_choice(&rp_ease_field, rp_node_as_text(read));

    if (read == NULL)
      return FALSE;
    *parts[part] = (int32_t)(ease != NULL ? ease - rp_ease_field.choices : rp_node_as_int(read));
  }
  return TRUE;
}

static gboolean
has_ends_of_easing(const RpCurve *curve)
{
  const RpCurveKeyRecord *first = curve->keys, *last = &curve->keys[curve->n_keys - 1];

  return first->at == 0 && first->value == 0 && last->at == 100 && last->value == 100;
}

/* Bare numbers are evenly spaced. */
static RpNode *
from_keys(const RpField *field, const RpNode *list, GError **error)
{
  RpCurve curve = { (int)rp_node_get_length(list) };

  if (curve.n_keys == 0 || curve.n_keys > RP_CURVE_MAX_KEYS) {
    rp_input_fail(error, _("A curve has from 1 to %d keys"), RP_CURVE_MAX_KEYS);
    return NULL;
  }
  for (int i = 0; i < curve.n_keys; i++) {
    curve.keys[i].at = 100 * i / MAX(curve.n_keys - 1, 1);
    if (!read_key(field, rp_node_get_nth(list, i), &curve.keys[i], error))
      return NULL;
    if (i > 0 && curve.keys[i].at < curve.keys[i - 1].at) {
      rp_input_fail(error, _("The keys of a curve must be in order of time"));
      return NULL;
    }
  }
  if (rp_field_is_easing(field) && !has_ends_of_easing(&curve)) {
    rp_input_fail(error, _("The keys of an easing must go from [0, 0] to [100, 100]"));
    return NULL;
  }
  return rp_curve_to_node(field, &curve);
}

/* An expression keeps its decimals as text, which is exact. */
static RpNode *
from_decimal(const RpNode *number)
{
  g_autofree char *text = rp_json_format_line(number);

  return rp_node_new_text(text);
}

RpNode *
rp_value_from_node(const RpField *field, RpNode *plain, GError **error)
{
  RpNodeKind kind = rp_node_get_kind(plain);

  if (kind == RP_NODE_TEXT)
    return parsers[field->kind] == NULL ? rp_node_ref(plain)
                                        : rp_value_from_text(field, rp_node_as_text(plain), error);
  if ((kind == RP_NODE_INT && field->kind == RP_KIND_INT) ||
      (kind == RP_NODE_NUMBER && field->kind == RP_KIND_NUMBER) ||
      (kind == RP_NODE_BOOL && field->kind == RP_KIND_BOOL))
    return check_range(field, rp_node_as_number(plain), error) ? rp_node_ref(plain) : NULL;
  if (kind == RP_NODE_INT || (kind == RP_NODE_BOOL && field->kind == RP_KIND_EXPRESSION))
    return rp_value_from_int(field, rp_node_as_int(plain), error);
  if (kind == RP_NODE_NUMBER && field->kind == RP_KIND_EXPRESSION)
    return from_decimal(plain);
  if (kind == RP_NODE_LIST && field->kind == RP_KIND_POINT)
    return from_pair(field, plain, error);
  if (kind == RP_NODE_LIST && field->kind == RP_KIND_CURVE)
    return from_keys(field, plain, error);
  return rp_value_fail(field, error);
}

RpNode *
rp_value_guess(const char *text)
{
  gint64 number;
  RpGuess guess = rp_spelling_guess(text, &number);

  if (guess == RP_GUESS_TEXT)
    return rp_node_new_text(text);
  return guess == RP_GUESS_TRUTH ? rp_node_new_bool(number != 0) : rp_node_new_int(number);
}

static RpNode *
parse_several(const RpField *field, const char *text, GError **error)
{
  g_auto(GStrv) parts = g_strsplit_set(text, RP_VALUE_SEPARATORS, -1);
  g_autoptr(GArray) items = rp_children_new(0);
  g_autoptr(RpNode) list = NULL;

  for (char **part = parts; *part != NULL; part++) {
    if (g_strstrip(*part)[0] != '\0' &&
        !rp_children_add(items, NULL, rp_value_from_text(field, *part, error)))
      return NULL;
  }
  list = rp_children_to_list(items);
  return rp_node_ref(rp_node_get_length(list) == 1 ? rp_node_get_nth(list, 0) : list);
}

gboolean
rp_value_parse(const RpField *field, const char *text, RpNode **value, GError **error)
{
  g_autofree char *trimmed = g_strstrip(g_strdup(text));

  *value = NULL;
  if (trimmed[0] == '\0')
    return TRUE;
  if ((field->kind == RP_KIND_NAME || field->kind == RP_KIND_REFERENCE) &&
      !rp_name_check(trimmed, error))
    return FALSE;
  if (field->shape == RP_SHAPE_ONE_OR_LIST)
    *value = parse_several(field, trimmed, error);
  else
    *value = rp_value_from_text(field, field->kind == RP_KIND_TEXT ? text : trimmed, error);
  return *value != NULL;
}

char *
rp_value_format(const RpNode *value)
{
  GString *text;

  if (rp_node_get_kind(value) == RP_NODE_NULL || rp_node_get_kind(value) == RP_NODE_TEXT)
    return g_strdup(rp_node_as_text(value) != NULL ? rp_node_as_text(value) : "");
  if (rp_node_get_kind(value) != RP_NODE_LIST ||
      rp_node_get_kind(rp_node_get_nth(value, 0)) >= RP_NODE_LIST)
    return rp_json_format_line(value);
  text = g_string_new(NULL);
  for (guint i = 0; i < rp_node_get_length(value); i++) {
    g_autofree char *item = rp_value_format(rp_node_get_nth(value, i));

    g_string_append_printf(text, "%s%s", i > 0 ? ", " : "", item);
  }
  return g_string_free(text, FALSE);
}
