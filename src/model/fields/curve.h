/* What a curve is in a project: a whole number, or a list of keys such as [[0, 100], [100, 0,
 * "in"]]. A key has its time in percent of the life, its value, and the easing that leads to it
 * unless that is linear.
 *
 * A curve whose field has choices is an easing. It goes from [0, 0] to [100, 100], and without
 * other keys it is the name of a choice. */
#pragma once

#include "model/tree/node.h"
#include "runtime/program/format.h"

G_BEGIN_DECLS

#define RP_CURVE_MAX_KEYS 16

typedef struct {
  int n_keys;
  RpCurveKeyRecord keys[RP_CURVE_MAX_KEYS];
} RpCurve;

static inline gboolean
rp_field_is_easing(const RpField *field)
{
  return field->kind == RP_KIND_CURVE && field->choices != NULL;
}

/* The keys of @value, or if that is NULL, of the default of @field. A number has one. */
RpCurve rp_curve_from_node(const RpField *field, const RpNode *value);
/* A number if @curve has only one key, and a name for an easing with only two. */
RpNode *rp_curve_to_node(const RpField *field, const RpCurve *curve);
/* Its values in turn, such as "0 → 100". */
char *rp_curve_summarize(const RpCurve *curve);

G_END_DECLS
