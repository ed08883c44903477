/* The menu of every kind of step, in its groups, with a search that Enter completes. */
#pragma once

#include <gtk/gtk.h>

#include "model/tree/field.h"

G_BEGIN_DECLS

#define RP_TYPE_STEP_MENU (rp_step_menu_get_type())
G_DECLARE_FINAL_TYPE(RpStepMenu, rp_step_menu, RP, STEP_MENU, GtkPopover)

/* The signal "chosen" carries a pointer to the step's RpType, once the menu has closed. */

GtkWidget *rp_step_menu_new(void);

/* Opens the menu on the step @current, or with @search typed already. Either may be NULL. */
void rp_step_menu_open(RpStepMenu *self, const RpType *current, const char *search);

G_END_DECLS
