/* Keeps the model of a list in step with what it should show. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Makes @list hold @strings by replacing only the stretch that differs, so that the rows before and
 * after it keep their widgets, their focus and their place on screen. */
void rp_string_list_update(GtkStringList *list, GStrv strings);

G_END_DECLS
