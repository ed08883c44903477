/* Painting the graph. Only what is in view is drawn, and no text that is too small to read. */
#include <math.h>

#include "draw/shapes.h"
#include "editor/machines/graph-private.h"
#include "editor/machines/machine.h"
#include "editor/machines/obstacles.h"
#include "editor/table/problem-marks.h"

#define CORNER 7
#define ARROW_LENGTH 9
#define LEAST_ZOOM_FOR_TEXT 0.4
/* With more edges than this they are drawn fainter, so that those of the selection stand out. */
#define MOST_BOLD_EDGES 60
#define MOST_DRAWN_EDGES 1500
/* Farther off than this, a state is a speck of a few pixels. */
#define LEAST_ZOOM_FOR_OUTLINES 0.1

typedef struct {
  RpGraph *graph;
  cairo_t *cr;
  graphene_rect_t visible;
  double zoom;
  GdkRGBA ink, paper, accent, accent_fill, on_accent, warning;
} Canvas;

static PangoLayout *
get_layout(RpGraph *self, const char *text)
{
  PangoLayout *layout = g_hash_table_lookup(self->layouts, text);

  if (layout == NULL) {
    layout = gtk_widget_create_pango_layout(GTK_WIDGET(self->area), text);
    pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
    g_hash_table_insert(self->layouts, g_strdup(text), layout);
  }
  return layout;
}

graphene_size_t
rp_graph_measure_text(const char *text, gpointer self)
{
  int width, height;

  pango_layout_get_pixel_size(get_layout(self, text), &width, &height);
  return GRAPHENE_SIZE_INIT(width, height);
}

static void
use_color(const Canvas *canvas, const GdkRGBA *color, double alpha)
{
  cairo_set_source_rgba(canvas->cr, color->red, color->green, color->blue, color->alpha * alpha);
}

/* Lines keep at least a pixel's width when zoomed out. */
static void
stroke(const Canvas *canvas, double width)
{
  cairo_set_line_width(canvas->cr, width / MIN(canvas->zoom, 1));
  cairo_stroke(canvas->cr);
}

static void
trace_box(const Canvas *canvas, const graphene_rect_t *box, double growth)
{
  rp_trace_rounded_box(canvas->cr, box->origin.x - growth, box->origin.y - growth,
                       box->size.width + 2 * growth, box->size.height + 2 * growth,
                       CORNER + growth);
}

static void
write_centered(const Canvas *canvas, const char *text, const graphene_rect_t *box)
{
  graphene_size_t size = rp_graph_measure_text(text, canvas->graph);

  if (canvas->zoom < LEAST_ZOOM_FOR_TEXT)
    return;
  cairo_move_to(canvas->cr, box->origin.x + floorf((box->size.width - size.width) / 2),
                box->origin.y + floorf((box->size.height - size.height) / 2));
  pango_cairo_show_layout(canvas->cr, get_layout(canvas->graph, text));
  cairo_new_path(canvas->cr);
}

static void
paint_arrowhead(cairo_t *cr, graphene_point_t from, graphene_point_t tip)
{
  double angle = atan2f(tip.y - from.y, tip.x - from.x);

  cairo_move_to(cr, tip.x, tip.y);
  cairo_line_to(cr, tip.x - ARROW_LENGTH * cos(angle - 0.42),
                tip.y - ARROW_LENGTH * sin(angle - 0.42));
  cairo_line_to(cr, tip.x - ARROW_LENGTH * cos(angle + 0.42),
                tip.y - ARROW_LENGTH * sin(angle + 0.42));
  cairo_fill(cr);
}

static void
paint_curve(const Canvas *canvas, const RpDiagramEdge *edge, double width)
{
  const graphene_point_t *p = edge->curve;

  cairo_move_to(canvas->cr, p[0].x, p[0].y);
  cairo_curve_to(canvas->cr, p[1].x, p[1].y, p[2].x, p[2].y, p[3].x, p[3].y);
  stroke(canvas, width);
  if (canvas->zoom >= LEAST_ZOOM_FOR_TEXT)
    paint_arrowhead(canvas->cr, rp_diagram_follow_edge(edge, 0.92F), p[3]);
}

static void
paint_label(const Canvas *canvas, const RpDiagramEdge *edge, const GdkRGBA *color, double alpha)
{
  const graphene_rect_t *box = &edge->label_box;

  if (canvas->zoom < LEAST_ZOOM_FOR_TEXT || !rp_rects_overlap(&canvas->visible, box))
    return;
  use_color(canvas, &canvas->paper, 0.92);
  cairo_rectangle(canvas->cr, box->origin.x, box->origin.y, box->size.width, box->size.height);
  cairo_fill(canvas->cr);
  use_color(canvas, color, alpha);
  write_centered(canvas, edge->label, box);
}

static guint
count_edges_in_view(const Canvas *canvas, const RpDiagram *diagram)
{
  guint count = 0;

  for (guint i = 0; i < diagram->n_edges; i++)
    count += rp_rects_overlap(&canvas->visible, &diagram->edges[i].bounds);
  return count;
}

static gboolean
ends_in_view(const Canvas *canvas, const RpDiagram *diagram, const RpDiagramEdge *edge)
{
  return rp_rects_overlap(&canvas->visible, &diagram->states[edge->from].box) ||
         rp_rects_overlap(&canvas->visible, &diagram->states[edge->to].box);
}

/* A throng of lines is a grey haze that takes long to draw. Of those, only the ones that end in
 * view are drawn, and none from too far off to read. */
static void
paint_plain_edges(const Canvas *canvas, const RpDiagram *diagram)
{
  gboolean is_throng = count_edges_in_view(canvas, diagram) > MOST_DRAWN_EDGES;

  if (is_throng && canvas->zoom < LEAST_ZOOM_FOR_TEXT)
    return;
  use_color(canvas, &canvas->ink, diagram->n_edges > MOST_BOLD_EDGES ? 0.25 : 0.6);
  for (const RpDiagramEdge *edge = diagram->edges; edge < diagram->edges + diagram->n_edges;
       edge++) {
    if (is_throng ? ends_in_view(canvas, diagram, edge)
                  : rp_rects_overlap(&canvas->visible, &edge->bounds))
      paint_curve(canvas, edge, 1.2);
  }
  for (const RpDiagramEdge *edge = diagram->edges; edge < diagram->edges + diagram->n_edges;
       edge++) {
    if (edge->label_fits && (!is_throng || ends_in_view(canvas, diagram, edge)))
      paint_label(canvas, edge, &canvas->ink, 0.85);
  }
}

static gboolean
has_row_in(const RpDiagramEdge *edge, GtkBitset *rows)
{
  for (guint i = 0; i < edge->rows->len; i++) {
    if (gtk_bitset_contains(rows, g_array_index(edge->rows, guint, i)))
      return TRUE;
  }
  return FALSE;
}

/* The live edge is thick, and a selected one has a ring around its label. */
static void
paint_special_edges(const Canvas *canvas, int selected_state)
{
  RpGraph *graph = canvas->graph;
  g_autoptr(GtkBitset) rows = rp_graph_dup_selected_rows(graph);

  for (int i = 0; i < (int)graph->diagram->n_edges; i++) {
    const RpDiagramEdge *edge = &graph->diagram->edges[i];
    gboolean is_selected = has_row_in(edge, rows);
    gboolean is_live = i == graph->live_edge;
    const GdkRGBA *color = is_live || is_selected ? &canvas->accent : &canvas->ink;

    if (!is_selected && !is_live && i != graph->hovered_edge && (int)edge->from != selected_state &&
        (int)edge->to != selected_state)
      continue;
    use_color(canvas, color, 1);
    paint_curve(canvas, edge, is_live ? 3 : 1.5);
    if (edge->label_fits || is_selected || is_live || i == graph->hovered_edge)
      paint_label(canvas, edge, color, 1);
    if (is_selected) {
      trace_box(canvas, &edge->label_box, 1);
      stroke(canvas, 1.5);
    }
  }
}

static void
paint_problem_badge(const Canvas *canvas, int index)
{
  const graphene_rect_t *box = &canvas->graph->diagram->states[index].box;
  g_autofree char *path = rp_machine_dup_state_path(canvas->graph->session, index);

  if (path == NULL || rp_problem_marks_find(canvas->graph->session, path) == 0)
    return;
  use_color(canvas, &canvas->warning, 1);
  rp_trace_ellipse(canvas->cr, box->origin.x, box->origin.y, 8, 8);
  cairo_fill(canvas->cr);
  use_color(canvas, &canvas->paper, 1);
  write_centered(canvas, "!", &(graphene_rect_t){ box->origin });
}

static void
paint_state(const Canvas *canvas, int index, gboolean is_selected)
{
  const RpDiagramState *state = &canvas->graph->diagram->states[index];
  gboolean is_live = index == canvas->graph->live_state;

  trace_box(canvas, &state->box, -0.5);
  use_color(canvas, &canvas->paper, 1);
  cairo_fill_preserve(canvas->cr);
  use_color(canvas, is_live ? &canvas->accent_fill : &canvas->ink, is_live ? 1 : 0.08);
  cairo_fill_preserve(canvas->cr);
  use_color(canvas, is_live ? &canvas->accent_fill : &canvas->ink, 0.6);
  cairo_set_dash(canvas->cr, (double[]){ 4, 3 }, state->name == NULL ? 2 : 0, 0);
  stroke(canvas, 1);
  cairo_set_dash(canvas->cr, NULL, 0, 0);
  use_color(canvas, is_live ? &canvas->on_accent : &canvas->ink, 1);
  write_centered(canvas, state->label, &state->box);
  if (state->final) {
    trace_box(canvas, &state->box, -3.5);
    stroke(canvas, 1);
  }
  if (is_selected) {
    use_color(canvas, &canvas->accent, 1);
    trace_box(canvas, &state->box, 3);
    stroke(canvas, 2);
  }
  paint_problem_badge(canvas, index);
}

static void
paint_speck(const Canvas *canvas, const graphene_rect_t *box)
{
  use_color(canvas, &canvas->ink, 0.6);
  cairo_rectangle(canvas->cr, box->origin.x, box->origin.y, box->size.width, box->size.height);
  cairo_fill(canvas->cr);
}

graphene_point_t
rp_graph_locate_handle(RpGraph *self, int state)
{
  const graphene_rect_t *box = &self->diagram->states[state].box;

  return rp_viewport_to_widget(self->viewport, box->origin.x + box->size.width,
                               box->origin.y + box->size.height);
}

/* The rest is drawn in the widget's own pixels. */
static void
paint_handle(const Canvas *canvas, int state)
{
  graphene_point_t center = rp_graph_locate_handle(canvas->graph, state);
  graphene_point_t tip = GRAPHENE_POINT_INIT(center.x + 5.5F, center.y);

  use_color(canvas, &canvas->paper, 1);
  rp_trace_ellipse(canvas->cr, center.x, center.y, RP_GRAPH_HANDLE_RADIUS, RP_GRAPH_HANDLE_RADIUS);
  cairo_fill_preserve(canvas->cr);
  use_color(canvas, &canvas->accent, 1);
  cairo_set_line_width(canvas->cr, 1.5);
  cairo_stroke(canvas->cr);
  paint_arrowhead(canvas->cr, center, tip);
}

static void
paint_new_edge(const Canvas *canvas)
{
  RpGraph *graph = canvas->graph;
  graphene_point_t start = rp_graph_locate_handle(graph, graph->dragged_state);

  use_color(canvas, &canvas->accent, 1);
  cairo_move_to(canvas->cr, start.x, start.y);
  cairo_line_to(canvas->cr, graph->pointer.x, graph->pointer.y);
  cairo_set_line_width(canvas->cr, 2);
  cairo_stroke(canvas->cr);
  paint_arrowhead(canvas->cr, start, graph->pointer);
}

static Canvas
make_canvas(RpGraph *self, cairo_t *cr)
{
  GtkStyleContext *style = gtk_widget_get_style_context(GTK_WIDGET(self->area));
  Canvas canvas = { self, cr, rp_viewport_get_visible(self->viewport),
                    rp_viewport_get_zoom(self->viewport) };

  gtk_style_context_get_color(style, &canvas.ink);
  gtk_style_context_lookup_color(style, "view_bg_color", &canvas.paper);
  gtk_style_context_lookup_color(style, "accent_color", &canvas.accent);
  gtk_style_context_lookup_color(style, "accent_bg_color", &canvas.accent_fill);
  gtk_style_context_lookup_color(style, "accent_fg_color", &canvas.on_accent);
  gtk_style_context_lookup_color(style, "warning_color", &canvas.warning);
  return canvas;
}

void
rp_graph_paint(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  RpGraph *self = data;
  Canvas canvas = make_canvas(self, cr);
  gboolean is_connecting = self->drag == RP_GRAPH_CONNECTING;
  int selected = rp_machine_get_selected_state(self->session);
  int with_handle = self->hovered_state >= 0 ? self->hovered_state : selected;

  cairo_save(cr);
  rp_viewport_transform(self->viewport, cr);
  if (canvas.zoom < LEAST_ZOOM_FOR_TEXT) {
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_FAST);
    cairo_set_tolerance(cr, 0.5);
  }
  paint_plain_edges(&canvas, self->diagram);
  paint_special_edges(&canvas, selected);
  for (int i = 0; i < (int)self->diagram->n_states; i++) {
    const graphene_rect_t *box = &self->diagram->states[i].box;
    gboolean is_selected = i == (is_connecting ? self->hovered_state : selected);

    if (!rp_rects_overlap(&canvas.visible, box))
      continue;
    if (canvas.zoom < LEAST_ZOOM_FOR_OUTLINES && !is_selected && i != self->live_state)
      paint_speck(&canvas, box);
    else
      paint_state(&canvas, i, is_selected);
  }
  cairo_restore(cr);
  if (is_connecting)
    paint_new_edge(&canvas);
  else if (with_handle >= 0)
    paint_handle(&canvas, with_handle);
}
