/* Fit, zoom and pan for a widget that draws a flat world: the stage, a graph, a sheet.
 *
 * The wheel or a pinch zooms about the pointer, and the middle button or a touchpad pans. While the
 * widget has the focus, + and - zoom, 0 fits and 1 shows the actual size. The same are actions of
 * the widget: "view.zoom-in", "view.zoom-out", "view.fit" and "view.actual-size". */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define RP_TYPE_VIEWPORT (rp_viewport_get_type())
G_DECLARE_FINAL_TYPE(RpViewport, rp_viewport, RP, VIEWPORT, GObject)

/* The signal "changed" says that the world shows somewhere else. A redraw is queued already. */

/* Makes the viewport of @area, which owns it. It starts fitted, and never fits by zooming past
 * @max_fit. */
RpViewport *rp_viewport_attach(GtkDrawingArea *area, double max_fit);

/* The "view" actions, to insert into an ancestor whose buttons use them. Borrowed. */
GActionGroup *rp_viewport_get_actions(RpViewport *self);

/* Says which part of the world holds something. A fitted view goes on showing all of it. */
void rp_viewport_set_bounds(RpViewport *self, const graphene_rect_t *bounds);
/* Shows all of the bounds, also as the widget is resized, until the next zoom or pan. */
void rp_viewport_fit(RpViewport *self);
gboolean rp_viewport_is_fitted(RpViewport *self);

/* Widget units for each unit of the world. */
double rp_viewport_get_zoom(RpViewport *self);
/* Zooms about the middle of the widget. */
void rp_viewport_set_zoom(RpViewport *self, double zoom);
/* Moves the world by widget units, though never quite out of sight. A pan by nothing keeps the view
 * still while the bounds change, as they may during a drag. */
void rp_viewport_pan(RpViewport *self, double dx, double dy);

/* Convert a point. The world's origin always lies on a whole pixel of the widget. */
graphene_point_t rp_viewport_to_world(RpViewport *self, double x, double y);
graphene_point_t rp_viewport_to_widget(RpViewport *self, double x, double y);
/* The part of the world that is in view. */
graphene_rect_t rp_viewport_get_visible(RpViewport *self);
/* Makes @cr draw in the world's units. */
void rp_viewport_transform(RpViewport *self, cairo_t *cr);

G_END_DECLS
