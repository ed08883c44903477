#include "editor/importing/sheet-view.h"

#include <glib/gi18n.h>
#include <math.h>

#include "art/clip-edits.h"
#include "draw/painter.h"
#include "draw/shapes.h"
#include "editor/sprites/picture-drawing.h"
#include "editor/widgets/viewport.h"

#define MAX_FIT 6
/* A larger page than a square of this side is shown reduced. */
#define MAX_SIDE 2048
/* A page of more pixels than this is prepared on a worker. */
#define MAX_PROMPT_PIXELS (1024 * 1024)
/* Closer lines than this, in widget units, would only hide the art. */
#define MIN_PITCH 6
#define NUMBER_SIZE 10

struct _RpSheetView {
  GtkDrawingArea parent_instance;
  RpViewport *viewport;
  RpClipCursor *cursor;
  RpSheet *sheet; /* NULL if the frame has none */
  int page;
  RpStill *still;           /* all of that page, less the clip's color key */
  cairo_surface_t *surface; /* that still, divided by get_divisor(); NULL until it is made */
  RpGrid grid;              /* it has no cells unless the sheet is a plain image */
  int anchor;               /* the cell where a drag began, or -1 */
};

G_DEFINE_FINAL_TYPE(RpSheetView, rp_sheet_view, GTK_TYPE_DRAWING_AREA)

static RpNode *
get_clip(RpSheetView *self)
{
  return rp_clip_cursor_get_clip(self->cursor);
}

static void
trace_area(RpSheetView *self, cairo_t *cr, RpRect area)
{
  graphene_point_t start = rp_viewport_to_widget(self->viewport, area.x, area.y);
  graphene_point_t end =
      rp_viewport_to_widget(self->viewport, area.x + area.width, area.y + area.height);

  cairo_rectangle(cr, roundf(start.x) + 0.5, roundf(start.y) + 0.5, roundf(end.x) - roundf(start.x),
                  roundf(end.y) - roundf(start.y));
}

/* Whether @area is in the widget, and wider there than @least. */
static gboolean
shows(RpSheetView *self, RpRect area, double least)
{
  graphene_point_t corner = rp_viewport_to_widget(self->viewport, area.x, area.y);
  double zoom = rp_viewport_get_zoom(self->viewport);

  return area.width * zoom >= least && corner.x + area.width * zoom >= 0 &&
         corner.y + area.height * zoom >= 0 && corner.x <= gtk_widget_get_width(GTK_WIDGET(self)) &&
         corner.y <= gtk_widget_get_height(GTK_WIDGET(self));
}

static void
outline(RpSheetView *self, cairo_t *cr, RpRect area)
{
  if (!shows(self, area, MIN_PITCH))
    return;
  trace_area(self, cr, area);
  cairo_stroke(cr);
}

static void
draw_cut_lines(RpSheetView *self, cairo_t *cr)
{
  rp_set_color(cr, RP_INK, 0.35);
  cairo_set_line_width(cr, 1);
  for (int i = 0; i < MIN(self->grid.columns * self->grid.rows, RP_SHEET_MAX_FRAMES); i++)
    outline(self, cr, rp_grid_get_area(&self->grid, i));
  for (guint i = 0; self->sheet->kind != RP_SHEET_IMAGE && i < self->sheet->frames->len; i++) {
    if (rp_sheet_get_frame(self->sheet, i)->cut.page == self->page)
      outline(self, cr, rp_sheet_get_frame(self->sheet, i)->cut.area);
  }
}

static void
draw_number(RpSheetView *self, cairo_t *cr, RpRect area, int number)
{
  g_autofree char *text = g_strdup_printf("%d", number);
  graphene_point_t corner = rp_viewport_to_widget(self->viewport, area.x, area.y);
  cairo_text_extents_t extents;

  cairo_set_font_size(cr, NUMBER_SIZE);
  cairo_text_extents(cr, text, &extents);
  cairo_rectangle(cr, roundf(corner.x), roundf(corner.y), extents.x_advance + 5, NUMBER_SIZE + 2);
  cairo_fill(cr);
  rp_set_color(cr, RP_INK, 1);
  cairo_move_to(cr, roundf(corner.x) + 3, roundf(corner.y) + NUMBER_SIZE);
  cairo_show_text(cr, text);
  cairo_new_path(cr);
}

/* Backward, so that a picture shown twice bears its first number. */
static void
draw_own_cells(RpSheetView *self, cairo_t *cr)
{
  RpNode *clip = get_clip(self);
  int current = rp_clip_cursor_get_frame(self->cursor);

  for (int i = rp_clip_count_frames(clip) - 1; i >= 0; i--) {
    RpSheetFrame frame;

    if (g_strcmp0(rp_clip_get_file(clip, i), rp_clip_get_file(clip, current)) != 0 ||
        !rp_clip_locate(clip, i, rp_clip_cursor_get_direction(self->cursor), self->sheet, &frame,
                        NULL) ||
        frame.cut.page != self->page || !shows(self, frame.cut.area, i == current ? 0 : MIN_PITCH))
      continue;
    trace_area(self, cr, frame.cut.area);
    rp_set_color(cr, RP_PICTURE_HIGHLIGHT, 1);
    cairo_set_line_width(cr, i == current ? 3 : 1);
    cairo_stroke(cr);
    if (shows(self, frame.cut.area, 2.5 * NUMBER_SIZE))
      draw_number(self, cr, frame.cut.area, i);
  }
}

static int
get_divisor(const RpStill *still)
{
  RpPoint size = rp_still_get_size(still);

  return (int)ceil(sqrt((double)size.x * size.y) / MAX_SIDE);
}

static void
draw_page(RpSheetView *self, cairo_t *cr)
{
  int divisor = get_divisor(self->still);
  gboolean is_enlarged = rp_viewport_get_zoom(self->viewport) * divisor >= 1;

  rp_viewport_transform(self->viewport, cr);
  cairo_scale(cr, divisor, divisor);
  cairo_set_source_surface(cr, self->surface, 0, 0);
  cairo_pattern_set_filter(cairo_get_source(cr),
                           is_enlarged ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_BILINEAR);
  cairo_paint(cr);
}

static void
draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  RpSheetView *self = RP_SHEET_VIEW(area);
  RpPoint size;

  if (self->sheet == NULL)
    return;
  size = rp_still_get_size(self->still);
  cairo_save(cr);
  trace_area(self, cr, (RpRect){ 0, 0, size.x, size.y });
  cairo_clip(cr);
  rp_picture_draw_checks(cr);
  if (self->surface != NULL)
    draw_page(self, cr);
  cairo_restore(cr);
  draw_cut_lines(self, cr);
  draw_own_cells(self, cr);
}

static cairo_surface_t *
make_surface(RpStill *still)
{
  RpPoint size = rp_still_get_size(still);
  int divisor = get_divisor(still);
  cairo_surface_t *surface = cairo_image_surface_create(
      CAIRO_FORMAT_ARGB32, (size.x + divisor - 1) / divisor, (size.y + divisor - 1) / divisor);
  g_autoptr(cairo_t) cr = cairo_create(surface);

  rp_paint_still(cr, still, 1.0 / divisor, NULL);
  return surface;
}

static void
make_surface_in_thread(GTask *task, gpointer source, gpointer still, GCancellable *cancellable)
{
  g_task_return_pointer(task, make_surface(still), (GDestroyNotify)cairo_surface_destroy);
}

static void
on_surface_made(GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr(RpSheetView) self = user_data;

  if (g_task_get_task_data(G_TASK(result)) == self->still && self->surface == NULL) {
    self->surface = g_task_propagate_pointer(G_TASK(result), NULL);
    gtk_widget_queue_draw(GTK_WIDGET(self));
  }
}

/* A small page is shown at once, since a clip may have a page for each frame. */
static void
set_still(RpSheetView *self, RpStill *still)
{
  RpPoint size = rp_still_get_size(still);
  g_autoptr(GTask) task = NULL;

  g_clear_pointer(&self->still, rp_still_unref);
  g_clear_pointer(&self->surface, cairo_surface_destroy);
  self->still = rp_still_ref(still);
  if (size.x * size.y <= MAX_PROMPT_PIXELS) {
    self->surface = make_surface(still);
    return;
  }
  task = g_task_new(NULL, NULL, on_surface_made, g_object_ref(self));
  g_task_set_task_data(task, rp_still_ref(still), (GDestroyNotify)rp_still_unref);
  g_task_run_in_thread(task, make_surface_in_thread);
}

static void
show_page(RpSheetView *self, RpNode *clip)
{
  g_autoptr(RpStill) still =
      rp_sheet_cut_page(self->sheet, self->page, rp_node_as_text(rp_node_get(clip, "key")));
  RpPoint size = rp_still_get_size(still);

  if (still != self->still)
    set_still(self, still);
  if (self->sheet->kind == RP_SHEET_IMAGE)
    self->grid = rp_grid_measure(clip, size, (int)rp_node_get_int(clip, "frames"));
  rp_viewport_set_bounds(self->viewport, &GRAPHENE_RECT_INIT(0, 0, size.x, size.y));
}

static void
on_moved(RpSheetView *self)
{
  RpNode *clip = get_clip(self);
  int index = rp_clip_cursor_get_frame(self->cursor);
  RpSheetFrame frame;

  g_clear_pointer(&self->sheet, rp_sheet_unref);
  self->sheet = rp_art_library_get_sheet(rp_clip_cursor_get_art(self->cursor),
                                         rp_clip_get_file(clip, index), NULL);
  self->grid = (RpGrid){ 0 };
  if (self->sheet != NULL) {
    self->page = rp_clip_locate(clip, index, 0, self->sheet, &frame, NULL) ? frame.cut.page : 0;
    show_page(self, clip);
  }
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static int
find_cell(RpSheetView *self, double x, double y)
{
  const RpGrid *grid = &self->grid;
  graphene_point_t at = rp_viewport_to_world(self->viewport, x, y);
  double column = floorf((at.x - grid->margin.x) / (grid->cell.x + grid->spacing.x));
  double row = floorf((at.y - grid->margin.y) / (grid->cell.y + grid->spacing.y));

  return (int)CLAMP(row, 0, grid->rows - 1) * grid->columns +
         (int)CLAMP(column, 0, grid->columns - 1);
}

static void
on_drag_begin(RpSheetView *self, double x, double y)
{
  self->anchor = self->grid.columns * self->grid.rows > 1 ? find_cell(self, x, y) : -1;
  gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void
on_drag_update(GtkGestureDrag *drag, double dx, double dy, RpSheetView *self)
{
  double x;
  double y;

  if (self->anchor < 0 || self->grid.columns == 0 || hypot(dx, dy) < 3)
    return;
  gtk_gesture_drag_get_start_point(drag, &x, &y);
  rp_clip_cursor_commit(self->cursor,
                        rp_clip_span_cells(get_clip(self), &self->grid, self->anchor,
                                           find_cell(self, x + dx, y + dy)),
                        _("Choose Cells"), "cells");
}

static void
rp_sheet_view_finalize(GObject *object)
{
  RpSheetView *self = RP_SHEET_VIEW(object);

  g_clear_object(&self->cursor);
  g_clear_pointer(&self->sheet, rp_sheet_unref);
  g_clear_pointer(&self->still, rp_still_unref);
  g_clear_pointer(&self->surface, cairo_surface_destroy);
  G_OBJECT_CLASS(rp_sheet_view_parent_class)->finalize(object);
}

static void
rp_sheet_view_class_init(RpSheetViewClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = rp_sheet_view_finalize;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
rp_sheet_view_init(RpSheetView *self)
{
  GtkGesture *drag = gtk_gesture_drag_new();

  self->viewport = rp_viewport_attach(GTK_DRAWING_AREA(self), MAX_FIT);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
  g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
  g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag_update), self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drag));
}

void
rp_sheet_view_bind(RpSheetView *self, RpClipCursor *cursor)
{
  self->cursor = g_object_ref(cursor);
  g_signal_connect_object(cursor, "moved", G_CALLBACK(on_moved), self, G_CONNECT_SWAPPED);
  on_moved(self);
}
