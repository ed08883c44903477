/* One line of a form: a field's label, its control, its help, and what is wrong with it. */
#pragma once

#include "editor/forms/controls/slot.h"

G_BEGIN_DECLS

#define RP_TYPE_FIELD_ROW (rp_field_row_get_type())
G_DECLARE_FINAL_TYPE(RpFieldRow, rp_field_row, RP, FIELD_ROW, GtkBox)

GtkWidget *rp_field_row_new(RpSession *session);
/* Borrows the slot, through which the row is bound. */
RpSlot *rp_field_row_get_slot(RpFieldRow *self);

G_END_DECLS
