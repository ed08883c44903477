/* The graph of a slot's curve, with keys to drag; and small pictures of curves. */
#pragma once

#include <gtk/gtk.h>

#include "editor/forms/controls/slot.h"
#include "model/fields/curve.h"

G_BEGIN_DECLS

#define RP_TYPE_CURVE_GRAPH (rp_curve_graph_get_type())
G_DECLARE_FINAL_TYPE(RpCurveGraph, rp_curve_graph, RP, CURVE_GRAPH, GtkDrawingArea)

/* The signal "changed" says that the curve or the selected key is another. The actions
 * "curve.add-key" and "curve.remove-key" act at the selected key. */

void rp_curve_graph_bind(RpCurveGraph *self, RpSlot *slot);

/* The curve that it shows, in which a plain number has a key at each end. */
const RpCurve *rp_curve_graph_get_curve(RpCurveGraph *self);
int rp_curve_graph_get_selected(RpCurveGraph *self);
/* Whether the selected key is an end of an easing, of which only the easing can change. */
gboolean rp_curve_graph_is_key_fixed(RpCurveGraph *self);
/* Replaces the selected key, as far as its neighbors and the field's range allow. Calls in a row
 * are one undo step. */
void rp_curve_graph_set_key(RpCurveGraph *self, RpCurveKeyRecord key);

/* A picture of @curve, as large as an icon. */
GtkWidget *rp_curve_icon_new(const RpCurve *curve);
void rp_curve_icon_set_curve(GtkWidget *icon, const RpCurve *curve);

G_END_DECLS
