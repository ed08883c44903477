#include "model/fields/curve.h"

#include "runtime/program/program.h"

RpCurve
rp_curve_from_node(const RpField *field, const RpNode *value)
{
  RpCurve curve = { 1,
                    { { 0, value != NULL ? (int)rp_node_as_int(value) : (int)field->fallback } } };

  if (rp_field_is_easing(field) && rp_node_get_length(value) == 0) {
    const char *name = value != NULL ? rp_node_as_text(value) : field->fallback_text;

    return (RpCurve){ 2, { { 0, 0 }, { 100, 100, rp_names_find(rp_ease_names, name) } } };
  }
  for (guint i = 0; i < MIN(rp_node_get_length(value), RP_CURVE_MAX_KEYS); i++) {
    const RpNode *key = rp_node_get_nth(value, i);
    const char *ease = rp_node_as_text(rp_node_get_nth(key, 2));

    curve.keys[i] =
        (RpCurveKeyRecord){ (int)rp_node_as_int(rp_node_get_nth(key, 0)),
                            (int)rp_node_as_int(rp_node_get_nth(key, 1)),
                            ease != NULL ? rp_names_find(rp_ease_names, ease) : RP_EASE_LINEAR };
    curve.n_keys = (int)i + 1;
  }
  return curve;
}

RpNode *
rp_curve_to_node(const RpField *field, const RpCurve *curve)
{
  RpNode *keys[RP_CURVE_MAX_KEYS];

  if (curve->n_keys == 1)
    return rp_node_new_int(curve->keys[0].value);
  if (curve->n_keys == 2 && rp_field_is_easing(field))
    return rp_node_new_text(rp_ease_names[curve->keys[1].ease]);
  for (int i = 0; i < curve->n_keys; i++) {
    const RpCurveKeyRecord *key = &curve->keys[i];
    gboolean is_eased = key->ease != RP_EASE_LINEAR;
    RpNode *parts[] = { rp_node_new_int(key->at), rp_node_new_int(key->value),
                        is_eased ? rp_node_new_text(rp_ease_names[key->ease]) : NULL };

    keys[i] = rp_node_new_list(parts, is_eased ? 3 : 2);
  }
  return rp_node_new_list(keys, curve->n_keys);
}

char *
rp_curve_summarize(const RpCurve *curve)
{
  GString *text = g_string_new(NULL);

  for (int i = 0; i < curve->n_keys; i++) {
    if (i == 0 || curve->keys[i].value != curve->keys[i - 1].value)
      g_string_append_printf(text, "%s%d", i > 0 ? " → " : "", curve->keys[i].value);
  }
  return g_string_free(text, FALSE);
}
