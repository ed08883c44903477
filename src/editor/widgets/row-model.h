/* A list model that is only a length and a selection.
 *
 * Its items carry nothing and are made on demand: a view reads what a row holds by its position. So
 * an edit of a long list costs no more than the rows in sight. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define RP_TYPE_ROW_MODEL (rp_row_model_get_type())
G_DECLARE_FINAL_TYPE(RpRowModel, rp_row_model, RP, ROW_MODEL, GObject)

/* Makes an empty GtkSelectionModel in which any rows can be selected. */
RpRowModel *rp_row_model_new(void);

/* Adds or drops rows at the end. */
void rp_row_model_set_length(RpRowModel *self, guint length);

G_END_DECLS
