#include "editor/table/line-painter.h"

#include "editor/widgets/widget.h"

#define LINE_SPACING 2
#define METER_WIDTH 44
#define METER_HEIGHT 6
#define METER_GAP 6
#define METER_TROUGH_ALPHA 0.15F
#define LOW_METER 0.25
#define MOST_MEASURED 4

int
rp_line_get_height(GtkWidget *widget)
{
  PangoFontMetrics *metrics =
      pango_context_get_metrics(gtk_widget_get_pango_context(widget), NULL, NULL);
  int height = pango_font_metrics_get_ascent(metrics) + pango_font_metrics_get_descent(metrics);

  pango_font_metrics_unref(metrics);
  return PANGO_PIXELS_CEIL(height) + LINE_SPACING;
}

static int
get_indent(const RpLine *line)
{
  return line->has_meter ? METER_WIDTH + METER_GAP : 0;
}

static PangoLayout *
create_layout(const RpLine *line, GtkWidget *widget)
{
  PangoLayout *layout = rp_widget_create_line_layout(widget, line->text->str);

  pango_layout_set_attributes(layout, line->attributes);
  return layout;
}

int
rp_line_measure(const RpLine *line, GtkWidget *widget)
{
  g_autoptr(PangoLayout) layout = create_layout(line, widget);
  int width;

  pango_layout_get_pixel_size(layout, &width, NULL);
  return get_indent(line) + width;
}

guint
rp_line_find_value(const RpLine *line, GtkWidget *widget, double x)
{
  g_autoptr(PangoLayout) layout = create_layout(line, widget);
  guint i = line->values->len - 1;
  int offset;

  pango_layout_xy_to_index(layout, pango_units_from_double(x), 0, &offset, NULL);
  while (i > 0 && g_array_index(line->values, RpLineValue, i).offset > offset)
    i--;
  return g_array_index(line->values, RpLineValue, i).index;
}

/* Wide scripts take more bytes too, so the count of bytes is a fair guess at the width. */
static int
compare_longest_first(gconstpointer a, gconstpointer b)
{
  const GString *one = (*(RpLine *const *)a)->text, *other = (*(RpLine *const *)b)->text;

  return one->len != other->len ? (one->len < other->len) - (one->len > other->len)
                                : g_strcmp0(one->str, other->str);
}

/* Laying text out is slow, so only the few longest that differ are measured. */
int
rp_lines_measure_widest(GPtrArray *lines, GtkWidget *widget)
{
  int widest = 0, n_measured = 0;

  g_ptr_array_sort(lines, compare_longest_first);
  for (guint i = 0; i < lines->len && n_measured < MOST_MEASURED; i++) {
    if (i == 0 || compare_longest_first(&lines->pdata[i - 1], &lines->pdata[i]) != 0) {
      int width = rp_line_measure(lines->pdata[i], widget);

      widest = MAX(widest, width);
      n_measured++;
    }
  }
  return widest;
}

static void
snapshot_meter(double value, GtkWidget *widget, const graphene_rect_t *room, GdkRGBA color,
               GtkSnapshot *snapshot)
{
  int top = (int)(room->size.height - METER_HEIGHT) / 2;
  graphene_rect_t bar = GRAPHENE_RECT_INIT(0, top, METER_WIDTH, METER_HEIGHT);

  color.alpha = METER_TROUGH_ALPHA;
  gtk_snapshot_append_color(snapshot, &color, &bar);
  gtk_style_context_lookup_color(gtk_widget_get_style_context(widget),
                                 value <= LOW_METER ? "error_color" : "success_color", &color);
  bar.size.width = value > 0 ? MAX(1, (int)(METER_WIDTH * MIN(value, 1))) : 0;
  gtk_snapshot_append_color(snapshot, &color, &bar);
}

/* A script that comes from another font makes a taller layout, which still keeps to the
 * baseline. */
static int
find_top(PangoLayout *layout)
{
  PangoFontMetrics *metrics =
      pango_context_get_metrics(pango_layout_get_context(layout), NULL, NULL);
  int drop = pango_font_metrics_get_ascent(metrics) - pango_layout_get_baseline(layout);

  pango_font_metrics_unref(metrics);
  return LINE_SPACING / 2 + PANGO_PIXELS(drop);
}

void
rp_line_snapshot(const RpLine *line, GtkWidget *widget, const graphene_rect_t *room,
                 PangoAlignment alignment, const GdkRGBA *ink, GtkSnapshot *snapshot)
{
  g_autoptr(PangoLayout) layout = NULL;

  if (line->text->len == 0)
    return;
  layout = create_layout(line, widget);
  pango_layout_set_width(layout, MAX((int)room->size.width - get_indent(line), 1) * PANGO_SCALE);
  pango_layout_set_alignment(layout, alignment);
  gtk_snapshot_save(snapshot);
  gtk_snapshot_translate(snapshot, &room->origin);
  if (line->has_meter)
    snapshot_meter(line->meter, widget, room, *ink, snapshot);
  gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(get_indent(line), find_top(layout)));
  gtk_snapshot_append_layout(snapshot, layout, ink);
  gtk_snapshot_restore(snapshot);
}
