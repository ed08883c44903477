/* The menu of every kind of step, in its groups, and of the recipes, with a search that Enter
 * completes. */
#pragma once

#include <gtk/gtk.h>

#include "editor/steps/recipes.h"

G_BEGIN_DECLS

#define RP_TYPE_STEP_MENU (rp_step_menu_get_type())
G_DECLARE_FINAL_TYPE(RpStepMenu, rp_step_menu, RP, STEP_MENU, GtkPopover)

/* The signal "chosen" carries a pointer to the step's RpType, once the menu has closed, and
 * "recipe-chosen" one to an RpRecipe. */

GtkWidget *rp_step_menu_new(void);

/* Opens the menu on the step @current, or with @search typed already. Either may be NULL.
 * Recipes are on offer only without a @current one. */
void rp_step_menu_open(RpStepMenu *self, const RpType *current, const char *search);

G_END_DECLS
