/* Recipes: ready-made runs of steps, which the Add Step menu offers beside the single ones. */
#pragma once

#include "model/tree/node.h"

G_BEGIN_DECLS

/* The texts are marked for translation. */
typedef struct {
  const char *label;
  const char *help;
  const char *json; /* its list of steps */
} RpRecipe;

/* Ends with an empty row. */
extern const RpRecipe rp_recipes[];

/* A new list of the steps of @recipe. */
RpNode *rp_recipe_make_steps(const RpRecipe *recipe);

G_END_DECLS
