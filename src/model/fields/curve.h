/* What a curve is in a project: a whole number, or a list of keys such as [[0, 100], [100, 0,
 * "in"]]. A key has its time in percent of the life, its value, and the easing that leads to it
 * unless that is linear. */
#pragma once

#include "model/tree/node.h"
#include "runtime/program/format.h"

G_BEGIN_DECLS

#define RP_CURVE_MAX_KEYS 16

typedef struct {
  int n_keys;
  RpCurveKeyRecord keys[RP_CURVE_MAX_KEYS];
} RpCurve;

/* The keys of @value, or if that is NULL, of the default of @field. A number has one. */
RpCurve rp_curve_from_node(const RpField *field, const RpNode *value);
/* A number if @curve has only one key. */
RpNode *rp_curve_to_node(const RpCurve *curve);
/* Its values in turn, such as "0 → 100". */
char *rp_curve_summarize(const RpCurve *curve);

G_END_DECLS
