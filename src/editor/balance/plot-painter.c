#include "editor/balance/plot-painter.h"

#include <math.h>

#include "draw/shapes.h"
#include "editor/widgets/widget.h"

#define AXIS_HEIGHT 18
#define SCALE_WIDTH 40
#define HEADROOM 18
#define WHISKER_HEIGHT 8
#define WIDEST_COLUMN 48
#define RADIUS 4
#define ROW_HEIGHT 20
#define LOWEST_CELL 14
#define TALLEST_CELL 26
#define NARROWEST_FIGURE 22
#define WIDEST_ROW_HEADING 130

typedef struct {
  const RpPlot *plot;
  GtkWidget *widget;
  cairo_t *cr;
  int current;
  double width, height;
  guint32 ink;
} Canvas;

static const RpPlotMark *
get_mark(const RpPlot *plot, guint index)
{
  return &g_array_index(plot->marks, RpPlotMark, index);
}

static double
find_greatest(const RpPlot *plot)
{
  double greatest = G_MINDOUBLE;

  for (guint i = 0; i < plot->marks->len; i++)
    greatest = MAX(greatest, get_mark(plot, i)->value);
  return greatest;
}

int
rp_plot_get_least_height(const RpPlot *plot)
{
  if (plot->style == RP_PLOT_GRID)
    return (int)(plot->rows->len + 1) * LOWEST_CELL;
  return plot->style == RP_PLOT_ROWS ? (int)plot->marks->len * ROW_HEIGHT : 0;
}

static graphene_rect_t
get_cell(const RpPlot *plot, GtkWidget *widget, guint row, guint column)
{
  int width = gtk_widget_get_width(widget);
  int start = MIN(width / 4, WIDEST_ROW_HEADING);
  int height =
      CLAMP(gtk_widget_get_height(widget) / (int)(plot->rows->len + 1), LOWEST_CELL, TALLEST_CELL);
  guint left = (width - start) * column / plot->columns->len;
  guint right = (width - start) * (column + 1) / plot->columns->len;

  return GRAPHENE_RECT_INIT(start + left, (row + 1) * height, right - left, height);
}

graphene_rect_t
rp_plot_get_area(const RpPlot *plot, GtkWidget *widget, guint index)
{
  float width = (float)gtk_widget_get_width(widget);
  float height = (float)gtk_widget_get_height(widget);
  float start = plot->style == RP_PLOT_CURVE ? SCALE_WIDTH : 0;
  float pitch = (width - start) / (float)plot->marks->len;

  if (plot->style == RP_PLOT_GRID)
    return get_cell(plot, widget, index / plot->columns->len, index % plot->columns->len);
  if (plot->style == RP_PLOT_ROWS)
    return GRAPHENE_RECT_INIT(0, index * ROW_HEIGHT, width, ROW_HEIGHT);
  if (plot->style != RP_PLOT_SHARES)
    return GRAPHENE_RECT_INIT(start + pitch * index, 0, pitch, height - AXIS_HEIGHT);
  for (guint i = 0; i < index; i++)
    start += (float)get_mark(plot, i)->value * width;
  return GRAPHENE_RECT_INIT(start, 0, get_mark(plot, index)->value * width,
                            height - WHISKER_HEIGHT);
}

static int
measure_text(const Canvas *canvas, const char *text)
{
  g_autoptr(PangoLayout) layout = rp_widget_create_line_layout(canvas->widget, text);
  int width;

  pango_layout_get_pixel_size(layout, &width, NULL);
  return width;
}

/* Shows @text, shortened to fit, within @width from @x and centered on @y. */
static void
show_text(const Canvas *canvas, const char *text, double x, double y, double width,
          PangoAlignment alignment)
{
  g_autoptr(PangoLayout) layout = rp_widget_create_line_layout(canvas->widget, text);
  int height;

  pango_layout_set_width(layout, pango_units_from_double(MAX(width, 1)));
  pango_layout_set_alignment(layout, alignment);
  pango_layout_get_pixel_size(layout, NULL, &height);
  cairo_move_to(canvas->cr, round(x), round(y - height / 2.0));
  pango_cairo_show_layout(canvas->cr, layout);
  cairo_new_path(canvas->cr);
}

static void
fill_box(const Canvas *canvas, double x, double y, double width, double height, double radius)
{
  rp_trace_rounded_box(canvas->cr, x, y, width, height, MIN(radius, MIN(width, height) / 2));
  cairo_fill(canvas->cr);
}

static void
use_mark_color(const Canvas *canvas, guint index, double alpha)
{
  guint32 color = get_mark(canvas->plot, index)->color;

  rp_set_color(canvas->cr,
               (int)index == canvas->current ? rp_color_mix(color, canvas->ink, 1, 4) : color,
               alpha);
}

static void
paint_whisker(const Canvas *canvas, double from, double to)
{
  double y = canvas->height - WHISKER_HEIGHT + 2;

  rp_set_color(canvas->cr, canvas->ink, 0.75);
  fill_box(canvas, round(from), y + 2, round(to) - round(from), 1, 0);
  fill_box(canvas, MIN(round(from), canvas->width - 1), y, 1, 5, 0);
  fill_box(canvas, MAX(round(to) - 1, 0), y, 1, 5, 0);
}

static void
paint_share(const Canvas *canvas, guint index, graphene_rect_t area)
{
  const RpPlotMark *mark = get_mark(canvas->plot, index);
  gboolean is_last = index + 1 == canvas->plot->marks->len;
  const char *text = measure_text(canvas, mark->description) + 16 < area.size.width
                         ? mark->description
                         : mark->label;

  use_mark_color(canvas, index, 1);
  fill_box(canvas, round((double)area.origin.x), 0, MAX(area.size.width - (is_last ? 0 : 2), 2),
           area.size.height, RADIUS);
  rp_set_color(canvas->cr, RP_WHITE, 1);
  if (measure_text(canvas, text) + 8 < area.size.width)
    show_text(canvas, text, area.origin.x, area.size.height / 2, area.size.width,
              PANGO_ALIGN_CENTER);
  if (index == 0)
    paint_whisker(canvas, mark->low * canvas->width, mark->high * canvas->width);
  else if (is_last)
    paint_whisker(canvas, (1 - mark->high) * canvas->width, (1 - mark->low) * canvas->width);
}

static void
paint_column(const Canvas *canvas, guint index, graphene_rect_t area)
{
  const RpPlotMark *mark = get_mark(canvas->plot, index);
  double width = CLAMP(floor(area.size.width - 1.5), 1, WIDEST_COLUMN);
  double height = MAX(round(mark->value / find_greatest(canvas->plot) * area.size.height), 2);

  use_mark_color(canvas, index, 1);
  if (mark->runs.count > 0)
    fill_box(canvas, round(area.origin.x + (area.size.width - width) / 2),
             area.size.height - height, width, height, 2);
}

static void
paint_axis(const Canvas *canvas)
{
  static const PangoAlignment alignments[] = { PANGO_ALIGN_LEFT, PANGO_ALIGN_CENTER,
                                               PANGO_ALIGN_RIGHT };

  rp_set_color(canvas->cr, canvas->ink, 0.2);
  fill_box(canvas, 0, canvas->height - AXIS_HEIGHT, canvas->width, 1, 0);
  rp_set_color(canvas->cr, canvas->ink, 0.65);
  for (guint i = 0; i < G_N_ELEMENTS(alignments); i++)
    show_text(canvas, canvas->plot->axis[i], 0, canvas->height - AXIS_HEIGHT / 2.0 + 1,
              canvas->width, alignments[i]);
}

static void
paint_row(const Canvas *canvas, guint index, graphene_rect_t area)
{
  const RpPlotMark *mark = get_mark(canvas->plot, index);
  double width = MAX(mark->value / find_greatest(canvas->plot) * area.size.width, 3);
  double middle = area.origin.y + area.size.height / 2;
  double text_width = area.size.width - 14;

  use_mark_color(canvas, index, 0.28);
  fill_box(canvas, 0, area.origin.y + 1, width, area.size.height - 2, 3);
  use_mark_color(canvas, index, 1);
  fill_box(canvas, 0, area.origin.y + 1, 3, area.size.height - 2, 1.5);
  rp_set_color(canvas->cr, canvas->ink, 0.9);
  show_text(canvas, mark->figure, 8, middle, text_width, PANGO_ALIGN_RIGHT);
  show_text(canvas, mark->label, 8, middle, text_width - measure_text(canvas, mark->figure) - 6,
            PANGO_ALIGN_LEFT);
}

static void
paint_headings(const Canvas *canvas)
{
  const RpPlot *plot = canvas->plot;

  rp_set_color(canvas->cr, canvas->ink, 0.9);
  for (guint row = 0; row < plot->rows->len; row++) {
    graphene_rect_t cell = get_cell(plot, canvas->widget, row, 0);

    show_text(canvas, plot->rows->pdata[row], 0, cell.origin.y + cell.size.height / 2,
              cell.origin.x - 4, PANGO_ALIGN_LEFT);
  }
  rp_set_color(canvas->cr, canvas->ink, 0.65);
  for (guint column = 0; column < plot->columns->len; column++) {
    graphene_rect_t cell = get_cell(plot, canvas->widget, 0, column);

    if (cell.size.width >= NARROWEST_FIGURE)
      show_text(canvas, plot->columns->pdata[column], cell.origin.x, cell.size.height / 2,
                cell.size.width, PANGO_ALIGN_CENTER);
  }
}

static void
paint_cell(const Canvas *canvas, guint index, graphene_rect_t area)
{
  const RpPlotMark *mark = get_mark(canvas->plot, index);

  if (mark->figure == NULL)
    return;
  rp_set_color(canvas->cr, canvas->ink, 0.04);
  fill_box(canvas, area.origin.x, area.origin.y, area.size.width - 1, area.size.height - 1, 2);
  use_mark_color(canvas, index, mark->value);
  fill_box(canvas, area.origin.x, area.origin.y, area.size.width - 1, area.size.height - 1, 2);
  rp_set_color(canvas->cr, canvas->ink, 0.9);
  if (area.size.width >= NARROWEST_FIGURE)
    show_text(canvas, mark->figure, area.origin.x, area.origin.y + (area.size.height - 1) / 2,
              area.size.width, PANGO_ALIGN_CENTER);
}

static double
place_share(const Canvas *canvas, double share)
{
  return HEADROOM + (1 - share) * (canvas->height - AXIS_HEIGHT - HEADROOM - RADIUS);
}

static double
place_point(const Canvas *canvas, guint index)
{
  graphene_rect_t area = rp_plot_get_area(canvas->plot, canvas->widget, index);

  return area.origin.x + area.size.width / 2;
}

static void
paint_scale(const Canvas *canvas)
{
  for (int percent = 0; percent <= 100; percent += canvas->height > 140 ? 25 : 50) {
    g_autofree char *label = g_strdup_printf("%d%%", percent);
    double y = round(place_share(canvas, percent / 100.0));

    rp_set_color(canvas->cr, canvas->ink, percent == 50 ? 0.35 : 0.1);
    fill_box(canvas, SCALE_WIDTH, y, canvas->width - SCALE_WIDTH, 1, 0);
    rp_set_color(canvas->cr, canvas->ink, 0.65);
    show_text(canvas, label, 0, y, SCALE_WIDTH - 4, PANGO_ALIGN_RIGHT);
  }
}

static void
paint_curve(const Canvas *canvas)
{
  const RpPlot *plot = canvas->plot;
  cairo_t *cr = canvas->cr;

  paint_scale(canvas);
  for (guint i = 0; i < plot->marks->len; i++)
    cairo_line_to(cr, place_point(canvas, i), place_share(canvas, get_mark(plot, i)->high));
  for (guint i = plot->marks->len; i-- > 0;)
    cairo_line_to(cr, place_point(canvas, i), place_share(canvas, get_mark(plot, i)->low));
  rp_set_color(cr, get_mark(plot, 0)->color, 0.25);
  cairo_fill(cr);
  for (guint i = 0; i < plot->marks->len; i++)
    cairo_line_to(cr, place_point(canvas, i), place_share(canvas, get_mark(plot, i)->value));
  rp_set_color(cr, get_mark(plot, 0)->color, 1);
  cairo_set_line_width(cr, 2);
  cairo_stroke(cr);
}

static void
paint_point(const Canvas *canvas, guint index, graphene_rect_t area)
{
  const RpPlotMark *mark = get_mark(canvas->plot, index);
  g_autofree char *figure = g_strdup_printf("%.0f%%", 100 * mark->value);
  double y = place_share(canvas, mark->value);

  use_mark_color(canvas, index, 1);
  fill_box(canvas, place_point(canvas, index) - RADIUS, y - RADIUS, 2 * RADIUS, 2 * RADIUS, RADIUS);
  rp_set_color(canvas->cr, canvas->ink, 0.9);
  show_text(canvas, figure, area.origin.x, y - 12, area.size.width, PANGO_ALIGN_CENTER);
  rp_set_color(canvas->cr, canvas->ink, 0.65);
  show_text(canvas, mark->label, area.origin.x, canvas->height - AXIS_HEIGHT / 2.0, area.size.width,
            PANGO_ALIGN_CENTER);
}

static const struct {
  void (*paint_ground)(const Canvas *canvas);
  void (*paint_mark)(const Canvas *canvas, guint index, graphene_rect_t area);
} styles[] = {
  [RP_PLOT_SHARES] = { NULL, paint_share },
  [RP_PLOT_COLUMNS] = { paint_axis, paint_column },
  [RP_PLOT_ROWS] = { NULL, paint_row },
  [RP_PLOT_CURVE] = { paint_curve, paint_point },
  [RP_PLOT_GRID] = { paint_headings, paint_cell },
};

static guint32
get_text_color(GtkWidget *widget)
{
  GdkRGBA color;

  gtk_style_context_get_color(gtk_widget_get_style_context(widget), &color);
  return (guint32)(color.red * 255) << 16 | (guint32)(color.green * 255) << 8 |
         (guint32)(color.blue * 255);
}

void
rp_plot_paint(const RpPlot *plot, GtkWidget *widget, cairo_t *cr, int current)
{
  const Canvas canvas = {
    plot,
    widget,
    cr,
    current,
    gtk_widget_get_width(widget),
    gtk_widget_get_height(widget),
    get_text_color(widget),
  };

  if (current >= 0) {
    graphene_rect_t area = rp_plot_get_area(plot, widget, current);

    rp_set_color(cr, canvas.ink, 0.08);
    fill_box(&canvas, area.origin.x, area.origin.y, area.size.width, area.size.height, 3);
  }
  if (styles[plot->style].paint_ground != NULL && plot->marks->len > 0)
    styles[plot->style].paint_ground(&canvas);
  for (guint i = 0; i < plot->marks->len; i++)
    styles[plot->style].paint_mark(&canvas, i, rp_plot_get_area(plot, widget, i));
}
