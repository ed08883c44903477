/* A knob: one number of a project that a sweep or a solver turns.
 *
 * It is a stat of an actor or a character, named as in "knight.atk"; or a number in an expression,
 * named by the expression's path and which of its numbers it is, as in "/moves/slash/amount#2".
 * Its values are whole counts of its last decimal, so with two decimals, 180 stands for 1.8. */
#pragma once

#include "model/tree/node.h"

G_BEGIN_DECLS

/* The largest size of a value. */
#define RP_KNOB_MAX_VALUE G_GINT64_CONSTANT(1000000000000000)

/* Its strings are interned. */
typedef struct {
  const char *name;
  const char *battle;
  const char *subject; /* an actor of that battle, or else a character in all its parts there */
  const char *stat;
  const char *path; /* of an expression, in place of those two */
  guint index;      /* among its numbers, from 0 */
  guint n_decimals;
  gint64 current; /* its value in the root that it was found in */
} RpKnob;

/* A knob, and the values to try, from the lowest to the highest. */
typedef struct {
  RpKnob knob;
  gint64 from, to;
} RpKnobRange;

/* The names of the stats of the cast of @battle, and then of the numbers in the project's rules. */
GStrv rp_knob_list(RpNode *root, const char *battle);
/* Fills in the knob called @name. "#1" may be left out where an expression has only one number. */
gboolean rp_knob_find(RpNode *root, const char *battle, const char *name, RpKnob *knob,
                      GError **error);

/* Returns a copy of @root in which the knob has @value. Health raises a maximum that is too low for
 * it. */
RpNode *rp_knob_apply(const RpKnob *knob, RpNode *root, gint64 value);

/* Between values and the numbers that they stand for. */
double rp_knob_to_number(const RpKnob *knob, gint64 value);
gint64 rp_knob_from_number(const RpKnob *knob, double number);

/* The caller frees these texts. */

/* The number as an expression spells it: "1.8". */
char *rp_knob_format(const RpKnob *knob, gint64 value);
/* The knob at @value: "knight.atk = 52", or "slash.amount: self.atk * [1.8]". */
char *rp_knob_describe(const RpKnob *knob, RpNode *root, gint64 value);
/* A sentence that says so, if @range takes the maximum below the health that an actor starts with;
 * or NULL. */
char *rp_knob_describe_cut(const RpKnobRange *range, RpNode *root);

G_END_DECLS
