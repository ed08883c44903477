/* The popover in which a curve is edited: presets, the graph, and the selected key's numbers. */
#pragma once

#include <gtk/gtk.h>

#include "editor/forms/controls/slot.h"

G_BEGIN_DECLS

#define RP_TYPE_CURVE_POPOVER (rp_curve_popover_get_type())
G_DECLARE_FINAL_TYPE(RpCurvePopover, rp_curve_popover, RP, CURVE_POPOVER, GtkPopover)

/* Makes one for the field that @slot has now. */
GtkWidget *rp_curve_popover_new(RpSlot *slot);

G_END_DECLS
