/* Where the steps of a project are: in its moves, and in the states of its machines. */
#pragma once

#include "model/tree/node.h"
#include "runtime/program/step-kinds.h"

G_BEGIN_DECLS

/* Everything here is borrowed from the root. */
typedef struct {
  RpNode *step;
  const char *owner; /* the move or machine */
  const char *state; /* NULL in a move */
  const char *list;  /* the key of the list that holds it */
  guint index;
} RpStepPlace;

/* Returns an RpStepPlace for every step of @root. */
GArray *rp_steps_list(RpNode *root);

/* The caller frees the path. */
char *rp_step_place_get_path(const RpStepPlace *place);

/* Whether @step has one of the RpStepTraits in @traits. */
gboolean rp_step_is(const RpNode *step, unsigned traits);

/* Whether @step applies to @role, such as "self". */
gboolean rp_step_applies_to(const RpNode *step, const char *role);

/* Borrows the project's move called @name, or else the built-in one; or returns NULL. */
RpNode *rp_moves_find(RpNode *root, const char *name);
/* The same for the move that @character, which may be NULL, plays for @cmd. */
RpNode *rp_moves_find_for(RpNode *root, const RpNode *character, const char *cmd);

/* Lists, borrowed and once each, the steps of the move @name and of the moves that it calls or
 * starts timers for. */
GPtrArray *rp_moves_gather_steps(RpNode *root, const char *name);

/* Whether one of those @steps has one of @traits. */
gboolean rp_steps_include(const GPtrArray *steps, unsigned traits);

/* Whether one of @steps lands a command's result. */
gboolean rp_steps_land_results(const GPtrArray *steps);

G_END_DECLS
